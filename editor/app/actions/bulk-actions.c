/* The edits of the chosen levels or of a chapter's, and the progress of those that take long. */
#include <glib/gi18n.h>

#include "editor/app/actions/actions.h"
#include "editor/dialogs/fit-dialog.h"
#include "editor/dialogs/replace-dialog.h"
#include "editor/model/files/level-filter.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"

static void
start (GwWindow *window, GwBulkJob job)
{
  gw_editor_finish_typing (gw_window_get_editor (window));
  gw_bulk_start (gw_window_get_editor (window), NULL, job);
}

static void
on_rate (GSimpleAction *action, GVariant *rating, gpointer window)
{
  start (window, gw_job_rate (CLAMP (g_variant_get_int32 (rating), GW_NO_RATING, GW_PEAK)));
}

static void
on_add_moves (GSimpleAction *action, GVariant *moves, gpointer window)
{
  start (window, gw_job_add_moves (g_variant_get_int32 (moves)));
}

static void
on_finish_drafts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  start (window, gw_job_finish_drafts ());
}

static void
on_replace (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_replace_dialog_present (window);
}

/* Tuning goes by any aim that a level has. Fitting goes by the aims only if some have been drawn. */
static void
on_fit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gboolean tunes = g_str_has_prefix (g_action_get_name (G_ACTION (action)), "tune"), aimed = FALSE;
  gw_workspace_settle (gw_editor_get_workspace (editor));
  const GwEntry *shown = gw_level_file_get_entry (gw_editor_get_file (editor));
  g_autoptr (GPtrArray) files
      = tunes || gw_editor_count_chosen (editor) > 1
            ? gw_editor_list_chosen (editor)
            : gw_chapter_list_levels (gw_editor_get_workspace (editor), shown->shelf, shown->chapter);
  for (guint i = 0; i < files->len; i++) {
    GwAim aim = gw_entry_aim (gw_level_file_get_entry (files->pdata[i]));
    aimed |= tunes ? aim.known : aim.exact;
  }
  gw_fit_dialog_present (window, files, aimed ? GW_FIT_OWN_AIMS : GW_FIT_SUGGESTED_CURVE);
}

static void
on_edit_shared (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  g_autoptr (GPtrArray) files = gw_editor_list_chosen (editor);
  for (guint i = 0; i < files->len && gw_editor_get_level (editor) == NULL; i++)
    gw_editor_lead_with (editor, files->pdata[i]);
  gw_window_show_view (window, "edit");
  gw_window_reveal_field (window, GW_SCOPE_LEVEL, files->len > 1 ? GW_SHARED_CLAIM "/expected" : "/expected");
}

static void
on_unselect (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_editor_show (gw_window_get_editor (window), gw_editor_get_file (gw_window_get_editor (window)));
}

/* Chooses the levels of a chapter, and then takes another action, if one is named. */
static void
on_for_chapter (GSimpleAction *action, GVariant *target, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  const GPtrArray *shelves = gw_workspace_get_library (gw_editor_get_workspace (editor))->shelves;
  guint shelf = 0;
  int chapter = 0;
  const char *detailed = NULL;
  g_variant_get (target, "((ui)&s)", &shelf, &chapter, &detailed);
  g_return_if_fail (shelf < shelves->len);
  g_autoptr (GPtrArray) files
      = gw_chapter_list_levels (gw_editor_get_workspace (editor), shelves->pdata[shelf], chapter);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;
  gw_editor_choose (editor, files, NULL);
  if (files->len > 0 && g_action_parse_detailed_name (detailed, &name, &parameter, NULL))
    g_action_group_activate_action (window, name, parameter);
}

static void
on_stop (GwWindow *window)
{
  GwBulk *bulk = g_object_steal_data (G_OBJECT (window), "bulk");
  g_object_set_data (G_OBJECT (window), "bulk-alert", NULL);
  if (bulk != NULL)
    bulk->stopped = TRUE;
}

static void
show_progress (GwWindow *window, GwBulk *bulk)
{
  GtkWidget *alert = g_object_get_data (G_OBJECT (window), "bulk-alert");
  if (alert == NULL) {
    GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
    gw_field_set_label (bar, _ ("Progress"));
    alert = gw_alert_new (_ ("Working Through the Levels…"), NULL);
    gw_alert_set_content (alert, bar);
    gw_alert_add_response (alert, "stop", _ ("_Stop"), ADW_RESPONSE_DEFAULT);
    g_signal_connect_object (alert, "response", G_CALLBACK (on_stop), window, G_CONNECT_SWAPPED);
    g_object_set_data (G_OBJECT (alert), "bar", bar);
    g_object_set_data (G_OBJECT (window), "bulk", bulk);
    g_object_set_data_full (G_OBJECT (window), "bulk-alert", g_object_ref_sink (alert), g_object_unref);
    gw_alert_present (alert, GTK_WINDOW (window));
  }
  /* Translators: how many levels are done. */
  g_autofree char *text = g_strdup_printf (_ ("%1$u of %2$u"), bulk->done, bulk->total);
  g_object_set (g_object_get_data (G_OBJECT (alert), "bar"), "text", text, "fraction",
                (double) bulk->done / bulk->total, NULL);
}

static void
on_bulk (GwWindow *window, GwBulk *bulk)
{
  if (!bulk->finished) {
    show_progress (window, bulk);
    return;
  }
  if (g_object_get_data (G_OBJECT (window), "bulk") == bulk) {
    g_autoptr (GtkWidget) alert = g_object_steal_data (G_OBJECT (window), "bulk-alert");
    g_object_set_data (G_OBJECT (window), "bulk", NULL);
    gw_alert_close (alert);
  }
  if (bulk->failure != NULL)
    gw_window_show_error (window, _ ("Could Not Finish"), bulk->failure->message);
  else if (bulk->report != NULL)
    (bulk->undoable ? gw_window_show_undo_toast : gw_window_show_toast) (window, bulk->report);
}

static const GActionEntry actions[] = {
  { "rate-levels", on_rate, "i" },     { "add-moves", on_add_moves, "i" }, { "finish-drafts", on_finish_drafts },
  { "replace-in-levels", on_replace }, { "tune-levels", on_fit },          { "fit", on_fit },
  { "edit-shared", on_edit_shared },   { "unselect-levels", on_unselect }, { "for-chapter", on_for_chapter, "((ui)s)" },
};

static gboolean
is_draft (GwLevelFile *file)
{
  const GwSummary *summary = file != NULL ? gw_level_file_get_entry (file)->summary : NULL;
  return summary != NULL && summary->draft;
}

static gboolean
chooses_a_draft (GwEditor *editor)
{
  g_autoptr (GPtrArray) files = gw_editor_count_chosen (editor) > 1 ? gw_editor_list_chosen (editor) : NULL;
  gboolean found = is_draft (gw_editor_get_file (editor));
  for (guint i = 0; files != NULL && i < files->len && !found; i++)
    found = is_draft (files->pdata[i]);
  return found;
}

static void
update (GwWindow *window, guint changes)
{
  for (gsize i = 0; changes & GW_CHANGE_LEVEL && i < G_N_ELEMENTS (actions); i++)
    gw_window_enable_action (window, actions[i].name, gw_editor_get_file (gw_window_get_editor (window)) != NULL);
  if (changes & (GW_CHANGE_STATUS | GW_CHANGE_CHOSEN))
    gw_window_enable_action (window, "finish-drafts", chooses_a_draft (gw_window_get_editor (window)));
}

void
gw_bulk_actions_attach (GwWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_window_get_editor (window), "bulk", G_CALLBACK (on_bulk), window, G_CONNECT_SWAPPED);
  update (window, GW_CHANGE_ALL);
}
