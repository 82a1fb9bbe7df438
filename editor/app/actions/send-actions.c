/* Send to Game. Its folder, and whether it is automatic, are the user's settings for each library. */
#include <glib/gi18n.h>

#include "editor/app/actions/actions.h"
#include "editor/model/files/send.h"
#include "editor/model/state/bulk.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "io/same-file.h"

/* A stroke or a slider changes the level many times a second, and a game reloads on each sending. */
enum {
  QUIET_MS = 150
};

typedef struct {
  GwWindow *window;
  AdwSplitButton *button;
  guint timer;
  gboolean refused; /* by the last automatic sending, which has been said */
} Sender;

static Sender *
sender_of (gpointer window)
{
  return g_object_get_data (window, "sender");
}

static GwLevelFile *
file_of (GwWindow *window)
{
  return gw_editor_get_file (gw_window_get_editor (window));
}

/* A setting holds only UTF-8, which a path need not be. */
static char *
library_uri (GwWindow *window)
{
  g_autofree char *folder = gw_real_path (gw_level_file_get_entry (file_of (window))->shelf->folder);
  return g_filename_to_uri (folder, NULL, NULL);
}

/* NULL if none has been chosen. */
static char *
get_game_folder (GwWindow *window, gboolean *automatic)
{
  g_autofree char *library = file_of (window) != NULL ? library_uri (window) : NULL;
  g_autoptr (GVariant) all = g_settings_get_value (gw_window_get_preferences (window), "game-folders");
  const char *uri = NULL;
  *automatic = FALSE;
  return library != NULL && g_variant_lookup (all, library, "(&sb)", &uri, automatic)
             ? g_filename_from_uri (uri, NULL, NULL)
             : NULL;
}

static void
set_game_folder (GwWindow *window, const char *folder, gboolean automatic)
{
  g_autofree char *library = library_uri (window), *uri = g_filename_to_uri (folder, NULL, NULL);
  g_autoptr (GVariant) all = g_settings_get_value (gw_window_get_preferences (window), "game-folders");
  GVariantBuilder builder;
  g_variant_builder_init (&builder, g_variant_get_type (all));
  for (gsize i = 0; i < g_variant_n_children (all); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (all, i);
    g_autoptr (GVariant) key = g_variant_get_child_value (entry, 0);
    if (!g_str_equal (g_variant_get_string (key, NULL), library))
      g_variant_builder_add_value (&builder, entry);
  }
  g_variant_builder_add (&builder, "{s(sb)}", library, uri, automatic);
  g_settings_set_value (gw_window_get_preferences (window), "game-folders", g_variant_builder_end (&builder));
}

/* A toast is soon gone, and the game goes on showing an older level. */
static void
show_refusal (Sender *sender, const GError *error)
{
  sender->refused = error != NULL;
  gw_button_set_label (sender->button, error != NULL ? _ ("Not Sent") : _ ("Send to Game"));
  gw_widget_set_tooltip (GTK_WIDGET (sender->button),
                         error != NULL ? error->message : _ ("Send This Level to the Running Game"));
  gw_widget_set_style (sender->button, "error", error != NULL);
}

static void
on_folder_response (GwWindow *window, const char *response)
{
  if (g_str_equal (response, "choose"))
    g_action_group_activate_action (G_ACTION_GROUP (window), "choose-game-folder", NULL);
}

static void
show_failure (GwWindow *window, const GError *error)
{
  if (error->code == GW_SEND_ERROR_LEVEL) {
    gw_window_show_error (window, _ ("Not Sent: The Level Has Errors"), error->message);
    return;
  }
  GtkWidget *alert = gw_alert_new (_ ("Could Not Send the Level"), error->message);
  gw_alert_add_response (alert, "close", _ ("_Close"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "choose", _ ("Choose _Folder…"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_folder_response), window, G_CONNECT_SWAPPED);
  gw_alert_present (alert, GTK_WINDOW (window));
}

static gboolean
send_level (GwWindow *window, const char *folder, GError **error)
{
  if (gw_level_file_get_entry (file_of (window))->shelf->settings->game_format != NULL)
    gw_workspace_settle (gw_editor_get_workspace (gw_window_get_editor (window)));
  return gw_send_level (file_of (window), folder, error);
}

static void
send_to (GwWindow *window, const char *folder)
{
  g_autoptr (GError) error = NULL;
  GwEditor *editor = gw_window_get_editor (window);
  gboolean several = gw_editor_count_chosen (editor) > 1;
  gw_editor_end_stroke (editor);
  if (several && gw_send_check_folder (gw_level_file_get_entry (file_of (window))->shelf, folder, &error)) {
    gw_workspace_settle (gw_editor_get_workspace (editor));
    gw_bulk_start (editor, NULL, gw_job_send (folder, file_of (window)));
  } else if (!several && send_level (window, folder, &error)) {
    gw_window_show_toast (window, _ ("Sent to the game"));
  } else {
    show_failure (window, error);
  }
  if (error == NULL)
    show_refusal (sender_of (window), NULL);
}

static void
take_folder (GwWindow *window, GFile *file, gboolean automatic)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_file_is_native (file) ? g_file_get_path (file) : g_file_get_parse_name (file);
  if (file_of (window) == NULL)
    return;
  if (!gw_send_check_folder (gw_level_file_get_entry (file_of (window))->shelf, folder, &error)) {
    show_failure (window, error);
    return;
  }
  set_game_folder (window, folder, automatic);
  send_to (window, folder);
}

static void
on_folder_chosen (GtkWindow *window, GFile *file)
{
  take_folder (GW_WINDOW (window), file, FALSE);
}

static void
on_automatic_folder_chosen (GtkWindow *window, GFile *file)
{
  take_folder (GW_WINDOW (window), file, TRUE);
}

static void
choose_folder (GwWindow *window, gboolean automatic)
{
  gw_choose_folder (GTK_WINDOW (window), _ ("Choose the Folder That the Game Watches"),
                    automatic ? on_automatic_folder_chosen : on_folder_chosen);
}

static void
on_send (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!gw_window_take_typing (window, file_of (window), "win.send") || gw_window_ask_for_script (window))
    return;
  gboolean automatic;
  g_autofree char *folder = get_game_folder (window, &automatic);
  if (folder != NULL)
    send_to (window, folder);
  else
    choose_folder (window, FALSE);
}

static void
on_choose (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gboolean automatic;
  g_free (get_game_folder (window, &automatic));
  choose_folder (window, automatic);
}

static void
on_automatic (GSimpleAction *action, GVariant *state, gpointer window)
{
  gboolean automatic;
  g_autofree char *folder = get_game_folder (window, &automatic);
  if (folder == NULL) {
    choose_folder (window, TRUE);
    return;
  }
  set_game_folder (window, folder, g_variant_get_boolean (state));
  if (g_variant_get_boolean (state))
    send_to (window, folder);
}

static gboolean
on_quiet (gpointer data)
{
  Sender *sender = data;
  GwWindow *window = sender->window;
  if (gw_editor_is_stroking (gw_window_get_editor (window)))
    return G_SOURCE_CONTINUE;
  sender->timer = 0;

  gboolean automatic;
  g_autofree char *folder = get_game_folder (window, &automatic);
  g_autoptr (GError) error = NULL;
  gboolean refused = folder != NULL && automatic && !send_level (window, folder, &error);
  if (refused && !sender->refused && error->code == GW_SEND_ERROR_LEVEL) {
    /* Translators: the level's first error. */
    g_autofree char *text = g_strdup_printf (_ ("Not sent: %s"), error->message);
    text[strcspn (text, "\n")] = '\0';
    gw_window_show_toast (window, text);
  } else if (refused && !sender->refused) {
    show_failure (window, error);
  }
  show_refusal (sender, error);
  return G_SOURCE_REMOVE;
}

static gboolean
show_automatic (GwWindow *window)
{
  gboolean automatic;
  g_free (get_game_folder (window, &automatic));
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (window), "send-automatically");
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (automatic));
  if (!automatic)
    show_refusal (sender_of (window), NULL);
  return automatic;
}

static void
stop (GwWindow *window)
{
  g_clear_handle_id (&sender_of (window)->timer, g_source_remove);
}

static void
update (GwWindow *window, guint changes)
{
  static const char *const names[] = { "send", "choose-game-folder", "send-automatically" };
  for (gsize i = 0; changes & GW_CHANGE_LEVEL && i < G_N_ELEMENTS (names); i++)
    gw_window_enable_action (window, names[i], file_of (window) != NULL);
  if (!(changes & GW_CHANGE_CONTENT))
    return;
  stop (window);
  if (show_automatic (window))
    sender_of (window)->timer = g_timeout_add (QUIET_MS, on_quiet, sender_of (window));
}

void
gw_send_actions_attach (GwWindow *window, AdwSplitButton *button)
{
  static const GActionEntry actions[] = {
    { "send", on_send },
    { "choose-game-folder", on_choose },
    { "send-automatically", NULL, NULL, "false", on_automatic },
  };
  g_object_set_data_full (G_OBJECT (window), "sender", g_memdup2 (&(Sender){ window, button }, sizeof (Sender)),
                          g_free);
  gw_field_set_name (gw_find_widget (GTK_WIDGET (button), GTK_TYPE_MENU_BUTTON), _ ("Sending Options"));
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "destroy", G_CALLBACK (stop), NULL);
  g_signal_connect_object (gw_window_get_preferences (window), "changed::game-folders", G_CALLBACK (show_automatic),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window, GW_CHANGE_ALL);
}
