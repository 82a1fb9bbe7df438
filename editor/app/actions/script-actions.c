/* Asking before a library's own script runs. The answer holds for that text of it, in any library. */
#include <glib/gi18n.h>

#include "editor/app/actions/actions.h"
#include "editor/dialogs/library-settings.h"
#include "editor/widgets/compat.h"
#include "games/named-format.h"

static const GwSettings *
settings_of (GwWindow *window)
{
  GwLevelFile *file = gw_editor_get_file (gw_window_get_editor (window));
  return file != NULL ? gw_level_file_get_entry (file)->shelf->settings : NULL;
}

static void
take_up_allowed (GwWindow *window)
{
  g_auto (GStrv) checksums = g_settings_get_strv (gw_window_get_preferences (window), "allowed-scripts");
  for (char **checksum = checksums; *checksum != NULL; checksum++)
    gw_allow_script (*checksum);
  GwWorkspace *workspace = gw_editor_get_workspace (gw_window_get_editor (window));
  if (workspace != NULL)
    gw_workspace_read_again (workspace);
}

static void
on_response (GtkWidget *alert, const char *response, gpointer window)
{
  if (!g_str_equal (response, "run"))
    return;
  g_auto (GStrv) old = g_settings_get_strv (gw_window_get_preferences (window), "allowed-scripts");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_addv (builder, (const char **) old);
  g_strv_builder_add (builder, g_object_get_data (G_OBJECT (alert), "checksum"));
  g_auto (GStrv) all = g_strv_builder_end (builder);
  g_settings_set_strv (gw_window_get_preferences (window), "allowed-scripts", (const char *const *) all);
}

/* NULL if there is no script that waits for leave. */
static char *
find_waiting (GwWindow *window)
{
  const GwSettings *settings = settings_of (window);
  g_autofree char *checksum = settings != NULL ? gw_named_script_checksum (settings) : NULL;
  g_auto (GStrv) allowed = g_settings_get_strv (gw_window_get_preferences (window), "allowed-scripts");
  return checksum != NULL && !g_strv_contains ((const char *const *) allowed, checksum) ? g_steal_pointer (&checksum)
                                                                                        : NULL;
}

gboolean
gw_window_ask_for_script (GwWindow *window)
{
  char *checksum = find_waiting (window);
  if (checksum == NULL)
    return FALSE;
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” describes the game’s own level files. With it, Gemwright reports what the game cannot "
         "hold, and sends levels in that format. A script cannot reach your files or the network."),
      settings_of (window)->game_format);
  GtkWidget *alert = gw_alert_new (_ ("Run the Library’s Script?"), body);
  gw_alert_add_response (alert, "close", _ ("_Not Now"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "run", _ ("_Run"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (alert), "checksum", checksum, g_free);
  g_object_set_data_full (G_OBJECT (window), "script-asked-for", g_strdup (checksum), g_free);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_response), window, 0);
  gw_alert_present (alert, gw_library_settings_or_owner (window));
  return TRUE;
}

static gboolean
ask_once (gpointer window)
{
  g_autofree char *checksum = gtk_widget_get_mapped (window) ? find_waiting (window) : NULL;
  if (checksum != NULL && g_strcmp0 (checksum, g_object_get_data (window, "script-asked-for")) != 0)
    gw_window_ask_for_script (window);
  return G_SOURCE_REMOVE;
}

/* A library that is being opened has yet to present its window. */
static void
ask_soon (GwWindow *window)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, ask_once, g_object_ref (window), g_object_unref);
}

static void
on_changed (GwWindow *window, guint changes)
{
  const GwSettings *settings = changes & GW_CHANGE_CONTENT ? settings_of (window) : NULL;
  if (settings != NULL && settings->game_format != NULL && !gw_editor_is_stroking (gw_window_get_editor (window)))
    ask_soon (window);
}

static void
on_map (GwWindow *window)
{
  on_changed (window, GW_CHANGE_ALL);
}

void
gw_script_actions_attach (GwWindow *window)
{
  take_up_allowed (window);
  g_signal_connect_object (gw_window_get_preferences (window), "changed::allowed-scripts", G_CALLBACK (take_up_allowed),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (on_changed), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (window, "map", G_CALLBACK (on_map), NULL);
}
