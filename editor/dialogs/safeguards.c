#include "editor/dialogs/safeguards.h"

#include <glib/gi18n.h>

#include "editor/model/files/recovery.h"
#include "editor/widgets/compat.h"

typedef struct {
  GwWindow *window;
  GwWorkspace *workspace;
  GwRecovery *recovery;
  GHashTable *postponed; /* the paths of conflicts that wait for the next save */
  char *asking_about;
  guint ask_source;
  gboolean then_save, discarded;
} Safeguards;

static Safeguards *
safeguards_of (GwWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "safeguards");
}

static void
safeguards_free (gpointer data)
{
  Safeguards *guards = data;
  g_signal_handlers_disconnect_by_data (guards->workspace, guards);
  g_clear_handle_id (&guards->ask_source, g_source_remove);
  gw_recovery_finish (guards->recovery, guards->discarded);
  g_hash_table_unref (guards->postponed);
  g_object_unref (guards->workspace);
  g_free (guards->asking_about);
  g_free (guards);
}

static void ask_soon (Safeguards *guards);

static void
on_answer (GtkWidget *alert, const char *response, GwWindow *window)
{
  Safeguards *guards = safeguards_of (window);
  if (guards == NULL || guards->asking_about == NULL)
    return;
  g_autofree char *path = g_steal_pointer (&guards->asking_about);
  if (g_str_equal (response, "later")) {
    g_hash_table_add (guards->postponed, g_steal_pointer (&path));
    guards->then_save = FALSE;
  } else {
    gw_workspace_resolve (guards->workspace, path, g_str_equal (response, "mine"));
  }
  ask_soon (guards);
}

static void
ask (Safeguards *guards, const GwDiskFile *disk)
{
  g_autofree char *name = g_filename_display_basename (disk->path);
  g_autofree char *body
      = disk->found.exists
            ? g_strdup_printf (_ ("“%s” has unsaved changes here, and another program has changed it too. If you use "
                                  "theirs, Undo brings yours back. If you keep yours, theirs goes into the folder %s."),
                               name, GW_TRASH_FOLDER)
            : g_strdup_printf (_ ("“%s” has unsaved changes here, and another program has removed it."), name);
  GtkWidget *alert = gw_alert_new (_ ("File Changed Outside Gemwright"), body);
  gw_alert_add_response (alert, "later", _ ("Decide _Later"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "theirs", disk->found.exists ? _ ("Use _Theirs") : _ ("_Discard Mine"),
                         disk->found.text != NULL ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_DESTRUCTIVE);
  gw_alert_add_response (alert, "mine", _ ("Keep _Mine"), ADW_RESPONSE_DEFAULT);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_answer), guards->window, 0);
  guards->asking_about = g_strdup (disk->path);
  gw_editor_end_stroke (gw_window_get_editor (guards->window));
  gw_alert_present (alert, GTK_WINDOW (guards->window));
}

static void
ask_next (gpointer data)
{
  Safeguards *guards = data;
  guards->ask_source = 0;
  g_autoptr (GPtrArray) conflicts = gw_workspace_list_conflicts (guards->workspace);
  for (guint i = 0; guards->asking_about == NULL && i < conflicts->len; i++)
    if (!g_hash_table_contains (guards->postponed, ((GwDiskFile *) conflicts->pdata[i])->path))
      ask (guards, conflicts->pdata[i]);
  if (conflicts->len > 0)
    return;
  g_hash_table_remove_all (guards->postponed);
  if (guards->then_save) {
    guards->then_save = FALSE;
    g_action_group_activate_action (G_ACTION_GROUP (guards->window), "save", NULL);
  }
}

static void
ask_soon (Safeguards *guards)
{
  if (guards->ask_source == 0)
    guards->ask_source = g_idle_add_once (ask_next, guards);
}

static void
on_reloaded (Safeguards *guards, guint count)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u file was read again from disk", "%u files were read again from disk", count), count);
  gw_window_show_toast (guards->window, text);
}

static void
on_recovery_failed (gpointer window, const GError *error)
{
  g_autofree char *reason
      = g_strconcat (error->message, "\n\n", _ ("Save often: a crash would lose what is unsaved."), NULL);
  gw_window_show_error (window, _ ("Could Not Back Up Unsaved Work"), reason);
}

static void
resume_typing (gpointer window)
{
  if (gtk_widget_get_mapped (window))
    g_action_group_activate_action (window, "resume-typing", NULL);
  g_object_unref (window);
}

static void
show_recovered (Safeguards *guards)
{
  GwLevelFile *file = NULL;
  for (guint i = 0; (file = gw_workspace_get_level (guards->workspace, i)) != NULL; i++)
    if (gw_level_file_is_modified (file))
      break;
  if (file != NULL)
    gw_editor_show (gw_window_get_editor (guards->window), file);
  gw_window_add_toast (guards->window, adw_toast_new (_ ("Unsaved work from last time is back")));
  /* Its fields exist once the window is on screen. */
  g_idle_add_once (resume_typing, g_object_ref (guards->window));
}

static void
on_unrealize (GwWindow *window)
{
  g_object_set_data (G_OBJECT (window), "safeguards", NULL);
}

void
gw_safeguards_start (GwWindow *window)
{
  GwWorkspace *workspace = gw_editor_get_workspace (gw_window_get_editor (window));
  Safeguards *guards = g_new (Safeguards, 1);
  *guards = (Safeguards){ window, g_object_ref (workspace), gw_recovery_new (workspace, on_recovery_failed, window),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  g_object_set_data_full (G_OBJECT (window), "safeguards", guards, safeguards_free);
  /* A closed window may be finalized late, or never if the program ends first. */
  g_signal_connect (window, "unrealize", G_CALLBACK (on_unrealize), NULL);
  g_signal_connect_swapped (workspace, "level-changed", G_CALLBACK (ask_soon), guards);
  g_signal_connect_swapped (workspace, "checked", G_CALLBACK (ask_soon), guards);
  g_signal_connect_swapped (workspace, "reloaded", G_CALLBACK (on_reloaded), guards);
  gw_workspace_watch (workspace, TRUE);
  if (gw_workspace_is_modified (workspace))
    show_recovered (guards);
  ask_soon (guards);
}

gboolean
gw_safeguards_ask_before_saving (GwWindow *window)
{
  Safeguards *guards = safeguards_of (window);
  g_autoptr (GPtrArray) conflicts = guards != NULL ? gw_workspace_list_conflicts (guards->workspace) : NULL;
  if (conflicts == NULL || conflicts->len == 0)
    return FALSE;
  g_hash_table_remove_all (guards->postponed);
  guards->then_save = TRUE;
  ask_soon (guards);
  return TRUE;
}

void
gw_safeguards_discard (GwWindow *window)
{
  if (safeguards_of (window) != NULL)
    safeguards_of (window)->discarded = TRUE;
}
