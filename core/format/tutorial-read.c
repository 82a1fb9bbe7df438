/* The moves that a level forces. */
#include <glib/gi18n-lib.h>

#include "format/level-read.h"

static gboolean
read_move (GwReader *reader, GwJson *node, GwMove *move)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return FALSE;
  g_autofree char *tidy = gw_tidy_name (text), *quoted = gw_reader_quote (node);
  if (gw_move_parse (tidy, move))
    return TRUE;
  gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("%s is not a move"), quoted),
                       _ ("write a drag like “C3-C4”, a tap like “C3”, or a tilt like “left”"));
  return FALSE;
}

static gboolean
read_text_key (GwReader *reader, GwJson *node, GwTutorialStep *step)
{
  const char *text = "";
  if (node && !gw_read_text (reader, node, &text))
    return FALSE;
  if (strlen (text) < sizeof step->text) {
    g_strlcpy (step->text, text, sizeof step->text);
    return TRUE;
  }
  gw_finding_set_help (
      gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("a text key can be at most %d bytes long"), GW_MAX_ID),
      _ ("give the key under which the game keeps the text, like “tutorial.first-swap”"));
  return FALSE;
}

void
gw_read_tutorial (GwReader *reader, GwJson *list, GwLevel *level)
{
  if (!gw_read_list (reader, list, "[{ \"move\": \"C3-C4\", \"text\": \"tutorial.first-swap\" }]"))
    return;
  if (gw_json_length (list) > GW_MAX_STEPS)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, gw_json_child (list, GW_MAX_STEPS),
                                           _ ("a tutorial can force at most %d moves"), GW_MAX_STEPS),
                         _ ("remove this one, and any after it"));

  for (guint i = 0; i < gw_json_length (list); i++) {
    GwJson *node = gw_json_child (list, i);
    GwTutorialStep step = { .origin = (int) i + 1 };
    node->rejected = i >= GW_MAX_STEPS
                     || !gw_read_object (reader, node, "{ \"move\": \"C3-C4\", \"text\": \"tutorial.first-swap\" }");
    if (node->rejected)
      continue;
    node->rejected = !read_move (reader, gw_read_required (reader, node, "move", "\"C3-C4\""), &step.move);
    node->rejected |= !read_text_key (reader, gw_read_member (node, "text"), &step);
    gw_read_check_keys (reader, node, GW_KEYS ("move", "text"));
    if (!node->rejected)
      level->steps[level->n_steps++] = step;
  }
}
