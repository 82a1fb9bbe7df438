/* What the window does about typed text that a file has not taken: it asks before that matters, and leads back to it.
 */
#include <glib/gi18n.h>

#include "editor/app/actions/actions.h"
#include "editor/model/files/typed-text.h"
#include "editor/widgets/compat.h"
#include "finding/phrase.h"

typedef struct {
  GwWindow *window;
  GwTypedText *typed;
  const char *action;
  gboolean discard;
} Question;

static GwWorkspace *
workspace_of (GwWindow *window)
{
  return gw_editor_get_workspace (gw_window_get_editor (window));
}

/* Returns the field, or NULL if it is gone. */
static GtkWidget *
reveal (GwWindow *window, const GwTypedText *typed)
{
  GwEditor *editor = gw_window_get_editor (window);
  GwLevelFile *file = typed->file;
  for (guint i = 0; file == NULL && gw_values_shelf (editor) != typed->shelf
                    && i < gw_workspace_get_n_levels (workspace_of (window));
       i++)
    if (gw_level_file_get_entry (gw_workspace_get_level (workspace_of (window), i))->shelf == typed->shelf)
      gw_editor_show (editor, gw_workspace_get_level (workspace_of (window), i));
  if (file != NULL && (file != gw_editor_get_file (editor) || g_strcmp0 (gw_window_get_view (window), "edit") != 0))
    gw_window_edit_level (window, file);
  if (typed->cell != GW_NO_CELL && gw_editor_get_level (editor) != NULL
      && gw_level_contains (gw_editor_get_level (editor), typed->cell))
    gw_editor_set_cursor (editor, typed->cell);
  GtkWidget *field = gw_window_reveal_field (window, file != NULL ? GW_SCOPE_LEVEL : GW_SCOPE_LIBRARY, typed->pointer);
  /* Taking the focus selects all of an entry, which the next key would replace. */
  if (field != NULL && GTK_IS_EDITABLE (field))
    gtk_editable_set_position (GTK_EDITABLE (field), -1);
  return field;
}

/* Only a field can take its text, so each is brought on screen. Returns a copy of the first that is left, or NULL. */
static GwTypedText *
take_all (GwWindow *window, GwLevelFile *only, GtkWidget **field)
{
  gw_editor_finish_typing (gw_window_get_editor (window));
  g_autoptr (GPtrArray) texts = gw_typed_text_list (workspace_of (window));
  for (guint i = 0; i < texts->len; i++) {
    const GwTypedText *typed = texts->pdata[i];
    if (only != NULL && typed->file != only)
      continue;
    *field = reveal (window, typed);
    gw_editor_finish_typing (gw_window_get_editor (window));
    if ((typed = gw_typed_text_find (workspace_of (window), typed)) != NULL)
      return gw_typed_text_copy (typed);
  }
  return NULL;
}

static void
carry_out_answer (gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr (GwWindow) window = question->window;
  g_autoptr (GwTypedText) typed = question->typed;
  g_object_set_data (G_OBJECT (window), "asking-about-text", NULL);
  if (!question->discard || !gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;
  gw_typed_text_drop (workspace_of (window), typed);
  gtk_widget_activate_action (GTK_WIDGET (window), question->action, NULL);
}

static void
on_answer (Question *question, const char *response)
{
  question->discard = g_str_equal (response, "discard");
  /* The alert still uses its window after this returns. */
  g_idle_add_once (carry_out_answer, question);
}

static const char *
title_of (GwWindow *window, const GwTypedText *typed)
{
  return typed->file != NULL ? gw_level_file_get_title (typed->file) : gw_workspace_get_title (workspace_of (window));
}

gboolean
gw_window_take_typing (GwWindow *window, GwLevelFile *only, const char *action)
{
  if (g_object_get_data (G_OBJECT (window), "asking-about-text") != NULL)
    return FALSE;
  GtkWidget *field = NULL;
  GwTypedText *typed = take_all (window, only, &field);
  if (typed == NULL)
    return TRUE;

  g_autofree char *heading = g_strdup_printf (_ ("“%s” Needs Mending"), typed->label),
                  *text = gw_phrase_excerpt (typed->text);
  /* Translators: a level or a library, the text that was typed, and what is wrong with it. */
  g_autofree char *body
      = g_strdup_printf (_ ("“%1$s” keeps its old value in place of “%2$s”: %3$s"), title_of (window, typed), text,
                         typed->refusal != NULL ? typed->refusal : _ ("the field is gone"));
  GtkWidget *alert = gw_alert_new (heading, body);
  gw_alert_add_response (alert, "mend", _ ("_Keep Typing"), ADW_RESPONSE_SUGGESTED);
  gw_alert_add_response (alert, "discard", _ ("_Discard Text"), ADW_RESPONSE_DESTRUCTIVE);
  Question question = { g_object_ref (window), typed, action };
  g_signal_connect_swapped (alert, "response", G_CALLBACK (on_answer), g_memdup2 (&question, sizeof question));
  g_object_set_data (G_OBJECT (window), "asking-about-text", alert);
  gw_alert_present (alert, field != NULL ? GTK_WINDOW (gtk_widget_get_root (field)) : GTK_WINDOW (window));
  return FALSE;
}

static void
on_show_typed (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const GwTypedText *latest = gw_typed_text_latest (workspace_of (window), NULL);
  g_autoptr (GwTypedText) typed = latest != NULL ? gw_typed_text_copy (latest) : NULL;
  if (typed != NULL)
    reveal (window, typed);
}

static void
on_resume_typing (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWidget *field = NULL;
  g_autoptr (GwTypedText) refused = take_all (window, NULL, &field);
}

static void
remind (GwWindow *window, const GwTypedText *typed)
{
  /* Translators: a field, and the level or library that it is of. */
  g_autofree char *markup = g_markup_printf_escaped (_ ("“%1$s” in “%2$s” needs mending, and keeps its old value"),
                                                     typed->label, title_of (window, typed));
  gw_window_add_toast (window, g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("_Show"),
                                             "action-name", "win.show-typed", NULL));
}

static void
on_remind_of_typed (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_editor_finish_typing (gw_window_get_editor (window));
  const GwTypedText *typed = workspace_of (window) != NULL ? gw_typed_text_latest (workspace_of (window), NULL) : NULL;
  if (typed != NULL)
    remind (window, typed);
}

static void
on_view_changed (GwWindow *window)
{
  if (g_strcmp0 (gw_window_get_view (window), "edit") != 0)
    on_remind_of_typed (NULL, NULL, window);
}

static void
on_editor_changed (GwWindow *window, guint changes, GwEditor *editor)
{
  if (!(changes & GW_CHANGE_LEVEL))
    return;
  const GwTypedText *typed = gw_typed_text_latest (workspace_of (window), NULL);
  if (typed != NULL && typed->file != NULL && typed->file == g_object_get_data (G_OBJECT (window), "level-on-show")
      && typed->file != gw_editor_get_file (editor))
    remind (window, typed);
  g_object_set_data (G_OBJECT (window), "level-on-show", gw_editor_get_file (editor));
}

void
gw_typing_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "show-typed", on_show_typed },
    { "resume-typing", on_resume_typing },
    { "remind-of-typed", on_remind_of_typed },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "notify::view", G_CALLBACK (on_view_changed), NULL);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (on_editor_changed), window,
                           G_CONNECT_SWAPPED);
}
