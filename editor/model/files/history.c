#include "editor/model/files/history.h"

struct GwHistory {
  GPtrArray *texts;
  GArray *times; /* of the step that leads to each text */
  guint cursor;
  char *open_step; /* the name of the step at the cursor, while it can still grow */

  /* What could be redone before that step, which is given back if the step comes to nothing. */
  GPtrArray *displaced_texts;
  GArray *displaced_times;
};

guint
gw_history_tick (void)
{
  static guint now;
  return ++now;
}

static void
stamp (GwHistory *history)
{
  g_array_set_size (history->times, history->texts->len);
  g_array_index (history->times, guint, history->cursor) = gw_history_tick ();
}

GwHistory *
gw_history_new (const char *text)
{
  GwHistory *history = g_new0 (GwHistory, 1);
  history->texts = g_ptr_array_new_with_free_func (g_free);
  history->times = g_array_new (FALSE, TRUE, sizeof (guint));
  g_ptr_array_add (history->texts, g_strdup (text));
  return history;
}

void
gw_history_free (GwHistory *history)
{
  g_ptr_array_unref (history->texts);
  g_array_unref (history->times);
  gw_history_end_step (history);
  g_free (history);
}

const char *
gw_history_text (const GwHistory *history)
{
  return history->texts->pdata[history->cursor];
}

gboolean
gw_history_push (GwHistory *history, const char *text, const char *step)
{
  if (g_str_equal (text, gw_history_text (history)))
    return FALSE;

  char *copy = g_strdup (text);
  if (step != NULL && g_strcmp0 (step, history->open_step) == 0)
    gw_history_take_back (history);
  gw_history_end_step (history);

  /* A step that comes back to where it began leaves nothing to undo. */
  if (g_str_equal (copy, gw_history_text (history))) {
    g_free (copy);
    return TRUE;
  }
  history->displaced_texts = g_ptr_array_new_with_free_func (g_free);
  history->displaced_times = g_array_copy (history->times);
  while (gw_history_can_redo (history))
    g_ptr_array_add (history->displaced_texts, g_ptr_array_steal_index (history->texts, history->texts->len - 1));
  g_ptr_array_add (history->texts, copy);
  history->cursor++;
  stamp (history);
  history->open_step = g_strdup (step);
  return TRUE;
}

void
gw_history_end_step (GwHistory *history)
{
  g_clear_pointer (&history->open_step, g_free);
  g_clear_pointer (&history->displaced_texts, g_ptr_array_unref);
  g_clear_pointer (&history->displaced_times, g_array_unref);
}

gboolean
gw_history_take_back (GwHistory *history)
{
  if (history->open_step == NULL)
    return FALSE;
  g_ptr_array_set_size (history->texts, (int) history->cursor--);
  for (GPtrArray *texts = history->displaced_texts; texts->len > 0;)
    g_ptr_array_add (history->texts, g_ptr_array_steal_index (texts, texts->len - 1));
  g_array_unref (history->times);
  history->times = g_steal_pointer (&history->displaced_times);
  gw_history_end_step (history);
  return TRUE;
}

gboolean
gw_history_can_undo (const GwHistory *history)
{
  return history->cursor > 0;
}

gboolean
gw_history_can_redo (const GwHistory *history)
{
  return history->cursor + 1 < history->texts->len;
}

gboolean
gw_history_undo (GwHistory *history)
{
  gw_history_end_step (history);
  if (!gw_history_can_undo (history))
    return FALSE;
  stamp (history);
  history->cursor--;
  return TRUE;
}

gboolean
gw_history_redo (GwHistory *history)
{
  gw_history_end_step (history);
  if (!gw_history_can_redo (history))
    return FALSE;
  history->cursor++;
  stamp (history);
  return TRUE;
}

guint
gw_history_get_time (const GwHistory *history, gboolean redo)
{
  gboolean possible = redo ? gw_history_can_redo (history) : gw_history_can_undo (history);
  return possible ? g_array_index (history->times, guint, history->cursor + (redo ? 1 : 0)) : 0;
}
