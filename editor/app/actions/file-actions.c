/* Opening, making, choosing and saving levels, and closing with unsaved work. */
#include <glib/gi18n.h>

#include "editor/app/actions/actions.h"
#include "editor/dialogs/draft-window.h"
#include "editor/dialogs/new-level.h"
#include "editor/dialogs/safeguards.h"
#include "editor/widgets/compat.h"

static GwWorkspace *
workspace_of (GwWindow *window)
{
  return gw_editor_get_workspace (gw_window_get_editor (window));
}

static void
on_folder_chosen (GtkWindow *window, GFile *folder)
{
  g_application_open (g_application_get_default (), &folder, 1, "");
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_choose_folder (window, _ ("Open a Library"), on_folder_chosen);
}

static void
on_new_library (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_choose_folder (window, _ ("Choose or Create an Empty Folder for the Library"), on_folder_chosen);
}

static void
on_new_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_new_level_ask (window);
}

static void
on_draft (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_draft_window_present (window, g_str_equal (g_action_get_name (G_ACTION (action)), "fill-board"));
}

static gboolean
save (GwWindow *window)
{
  g_autoptr (GError) error = NULL;
  gw_editor_end_stroke (gw_window_get_editor (window));
  if (gw_workspace_save (workspace_of (window), &error))
    return TRUE;
  if (gw_safeguards_ask_before_saving (window))
    return FALSE;
  g_autofree char *reason
      = g_strconcat (error->message, "\n\n", _ ("Your changes are still here, and no file was damaged."), NULL);
  gw_window_show_error (window, _ ("Could Not Save"), reason);
  return FALSE;
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  /* One refused text does not hold up the rest. */
  gw_window_take_typing (window, NULL, "win.save");
  guint count = gw_workspace_count_modified_levels (workspace_of (window));
  /* The title shows that the level on show is saved; others are out of sight. */
  if (save (window) && count > 1) {
    g_autofree char *text = g_strdup_printf (ngettext ("Saved %u level", "Saved %u levels", count), count);
    gw_window_show_toast (window, text);
  }
}

static GwLevelFile *
level_beside (GwWindow *window, int step)
{
  GwLevelFile *file = gw_editor_get_file (gw_window_get_editor (window));
  int position = file != NULL ? gw_workspace_get_position (workspace_of (window), file) + step : -1;
  return position >= 0 ? gw_workspace_get_level (workspace_of (window), position) : NULL;
}

static void
on_previous_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_editor_show (gw_window_get_editor (window), level_beside (window, -1));
}

static void
on_next_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_editor_show (gw_window_get_editor (window), level_beside (window, 1));
}

static void
destroy_window (gpointer window)
{
  gw_safeguards_discard (window);
  gtk_window_destroy (window);
  g_object_unref (window);
}

static void
on_close_response (GtkWidget *alert, const char *response, GwWindow *window)
{
  g_object_set_data (G_OBJECT (window), "asking-to-close", NULL);
  /* The alert still uses its window after this returns. */
  if (g_str_equal (response, "discard") || (g_str_equal (response, "save") && save (window)))
    g_idle_add_once (destroy_window, g_object_ref (window));
}

static gboolean
on_close_request (GwWindow *window)
{
  GwWorkspace *workspace = workspace_of (window);
  if (workspace != NULL && !gw_window_take_typing (window, NULL, "window.close"))
    return GDK_EVENT_STOP;
  if (workspace == NULL || !gw_workspace_is_modified (workspace))
    return GDK_EVENT_PROPAGATE;
  if (g_object_get_data (G_OBJECT (window), "asking-to-close") != NULL)
    return GDK_EVENT_STOP;

  guint count = gw_workspace_count_modified_levels (workspace);
  g_autofree char *body
      = count > 0 ? g_strdup_printf (
            ngettext ("%u level has unsaved changes.", "%u levels have unsaved changes.", count), count)
                  : g_strdup (_ ("The library’s settings have unsaved changes."));
  GtkWidget *alert = gw_alert_new (_ ("Save Changes?"), body);
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
  gw_alert_add_response (alert, "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_close_response), window, 0);
  g_object_set_data (G_OBJECT (window), "asking-to-close", alert);
  gw_alert_present (alert, GTK_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
update (GwWindow *window, guint changes)
{
  if (!(changes & GW_CHANGE_STATUS))
    return;
  GwWorkspace *workspace = workspace_of (window);
  /* In the library view, their keys turn pages. */
  gboolean steps = g_strcmp0 (gw_window_get_view (window), "library") != 0;
  gw_window_enable_action (window, "new-level", workspace != NULL);
  const GwLevel *level = gw_editor_get_level (gw_window_get_editor (window));
  gw_window_enable_action (window, "draft-levels", workspace != NULL);
  gw_window_enable_action (window, "fill-board", level != NULL && level->width > 0 && !level->locked);
  gw_window_enable_action (window, "save", workspace != NULL && gw_workspace_is_modified (workspace));
  gw_window_enable_action (window, "previous-level", steps && level_beside (window, -1) != NULL);
  gw_window_enable_action (window, "next-level", steps && level_beside (window, 1) != NULL);
}

static void
on_view_changed (GwWindow *window)
{
  update (window, GW_CHANGE_ALL);
}

void
gw_file_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "open", on_open },
    { "new-library", on_new_library },
    { "new-level", on_new_level },
    { "game-kind", NULL, "i", "0" },
    { "save", on_save },
    { "previous-level", on_previous_level },
    { "next-level", on_next_level },
    { "draft-levels", on_draft },
    { "fill-board", on_draft },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "notify::view", G_CALLBACK (on_view_changed), NULL);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window, GW_CHANGE_ALL);
}
