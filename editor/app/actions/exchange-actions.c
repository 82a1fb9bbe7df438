/* Importing a game's levels or its players' results, and exporting a picture, the report, a play-test or the
 * whole library. */
#include <glib/gi18n.h>

#include "editor/app/actions/actions.h"
#include "editor/dialogs/import-window.h"
#include "editor/dialogs/studies.h"
#include "editor/model/files/export.h"
#include "editor/model/files/stand-ins.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "playtest/page.h"

static GwEditor *
editor_of (gpointer window)
{
  return gw_window_get_editor (window);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_import_window_present (window);
}

/* That of the export under way, or NULL. */
static const char *
variant_of (gpointer window)
{
  return g_object_get_data (window, "export-variant");
}

static void
tell_exported (gpointer window, const GwShelf *shelf, const char *done)
{
  g_autofree char *text = gw_export_tell_done (gw_editor_get_workspace (editor_of (window)), shelf, done);
  gw_window_show_toast (window, text);
}

static void
export_to (GwWindow *window, GFile *target, GwLevelFile *pictured)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor_of (window));
  const char *path = g_file_peek_path (target);
  g_autoptr (GError) error = NULL;
  if (path == NULL)
    gw_window_show_error (window, _ ("Could Not Export"), _ ("Only folders on this computer can be used."));
  else if (pictured != NULL && gw_export_picture (workspace, pictured, path, &error))
    gw_window_show_toast (window, _ ("Exported"));
  else if (pictured == NULL && gw_export_library (workspace, variant_of (window), path, &error))
    tell_exported (window, NULL, NULL);
  else
    gw_window_show_error (window, _ ("Could Not Export"), error->message);
}

static void
on_picture_chosen (GtkWindow *window, GFile *target)
{
  GwLevelFile *file = gw_editor_get_file (editor_of (window));
  if (file != NULL)
    export_to (GW_WINDOW (window), target, file);
}

static void
on_export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!gw_window_take_typing (window, gw_editor_get_file (editor_of (window)), "win.export-picture"))
    return;
  g_autofree char *name = g_strconcat (gw_editor_get_level (editor_of (window))->id, ".svg", NULL);
  gw_choose_file (window, _ ("Export the Level’s Picture"), name, on_picture_chosen);
}

static void
on_library_chosen (GtkWindow *window, GFile *target)
{
  export_to (GW_WINDOW (window), target, NULL);
}

static const GwShelf *
shelf_of (gpointer window)
{
  GwLevelFile *file = gw_editor_get_file (editor_of (window));
  return file != NULL ? gw_level_file_get_entry (file)->shelf : NULL;
}

static void
on_game_folder_chosen (GtkWindow *window, GFile *target)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_file_is_native (target) ? g_file_get_path (target) : g_file_get_parse_name (target);
  if (shelf_of (window) == NULL)
    return;
  if (gw_export_game_files (gw_editor_get_workspace (editor_of (window)), shelf_of (window), variant_of (window),
                            folder, &error))
    tell_exported (window, shelf_of (window), NULL);
  else
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Export"), error->message);
}

static void
export_library (gpointer window, const char *variant)
{
  g_object_set_data_full (window, "export-variant", g_strdup (variant), g_free);
  if (shelf_of (window) == NULL)
    return;
  if (shelf_of (window)->settings->game_format != NULL) {
    if (!gw_window_ask_for_script (window))
      gw_choose_folder (window, _ ("Choose the Folder of the Game’s Levels"), on_game_folder_chosen);
    return;
  }
  GwLevelFile *first;
  g_autofree char *errors = gw_export_tell_errors (gw_editor_get_workspace (editor_of (window)), variant, &first);
  if (first != NULL)
    gw_window_edit_level (window, first);
  g_autofree char *name = variant != NULL ? g_strdup_printf ("levels-%s.json", variant) : g_strdup ("levels.json");
  if (errors != NULL)
    gw_window_show_error (window, _ ("Could Not Export"), errors);
  else
    gw_choose_file (window, _ ("Export the Library"), name, on_library_chosen);
}

static void
on_variant_response (GObject *alert, const char *response, gpointer window)
{
  GStrv names = g_object_get_data (alert, "names");
  guint row = gtk_drop_down_get_selected (g_object_get_data (alert, "list"));
  if (g_str_equal (response, "export"))
    export_library (window, row > 0 ? names[row - 1] : NULL);
}

/* It takes the names. */
static void
ask_for_variant (gpointer window, GStrv names)
{
  GtkStringList *rows = gtk_string_list_new ((const char *[]){ _ ("No Variants"), NULL });
  for (char **name = names; *name != NULL; name++)
    gtk_string_list_take (rows, g_strdup_printf (_ ("The Variants Called “%s”"), *name));
  GtkWidget *list = gtk_drop_down_new (G_LIST_MODEL (rows), NULL);
  GtkWidget *alert = gw_alert_new (_ ("Export Which Variants?"),
                                   _ ("A level that has the chosen variant is written with that variant’s contents."));
  gw_field_set_label (list, _ ("Variants to Export"));
  gw_alert_set_content (alert, list);
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "export", _ ("_Export…"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data (G_OBJECT (alert), "list", list);
  g_object_set_data_full (G_OBJECT (alert), "names", names, (GDestroyNotify) g_strfreev);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_variant_response), window, 0);
  gw_alert_present (alert, window);
}

static void
on_export_library (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!gw_window_take_typing (window, NULL, "win.export-library"))
    return;
  g_auto (GStrv) names = gw_variant_names (gw_editor_get_workspace (editor_of (window)));
  if (*names != NULL)
    ask_for_variant (window, g_steal_pointer (&names));
  else
    export_library (window, NULL);
}

static GPtrArray *
list_to_play (gpointer window)
{
  return g_object_get_data (window, "play-test-all")
             ? gw_export_list_shipped (gw_editor_get_workspace (editor_of (window)))
             : gw_editor_list_chosen (editor_of (window));
}

static void
on_play_test_chosen (GtkWindow *window, GFile *target)
{
  g_autoptr (GPtrArray) files = list_to_play (window);
  g_autoptr (GError) error = NULL;
  if (g_file_peek_path (target) == NULL)
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Export"), _ ("Only folders on this computer can be used."));
  else if (!gw_export_play_test (gw_editor_get_workspace (editor_of (window)), files, g_file_peek_path (target),
                                 &error))
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Export"), error->message);
  else if (g_object_get_data (G_OBJECT (window), "play-test-all"))
    tell_exported (window, NULL, _ ("Exported the play-test, which any web browser opens"));
  else
    gw_window_show_toast (GW_WINDOW (window), _ ("Exported the play-test, which any web browser opens"));
}

static void
on_play_test_response (gpointer window, const char *response)
{
  if (g_str_equal (response, "cancel"))
    return;
  g_object_set_data (window, "play-test-all", GINT_TO_POINTER (g_str_equal (response, "all")));
  g_autoptr (GPtrArray) files = list_to_play (window);
  g_autofree char *errors = gw_export_tell_unplayable (gw_editor_get_workspace (editor_of (window)), files);
  if (errors != NULL)
    gw_window_show_error (window, _ ("Could Not Export"), errors);
  else
    gw_choose_file (window, _ ("Export the Play-Test"), "play-test.html", on_play_test_chosen);
}

static void
on_export_play_test (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (gw_play_test_tell_lack () != NULL)
    gw_window_show_error (window, _ ("Could Not Export"), gw_play_test_tell_lack ());
  if (gw_play_test_tell_lack () != NULL || !gw_window_take_typing (window, NULL, "win.export-play-test"))
    return;
  g_autoptr (GPtrArray) chosen = gw_editor_list_chosen (editor_of (window));
  g_autofree char *some
      = g_strdup_printf (ngettext ("%u _Selected Level", "%u _Selected Levels", chosen->len), chosen->len);
  GtkWidget *alert = gw_alert_new (_ ("A Play-Test for Anyone"),
                                   _ ("One file plays the levels in a web browser, on a phone too. Testers send back a "
                                      "log, which Import Players’ Results and Open a Replay read."));
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "chosen", chosen->len > 1 ? some : _ ("_This Level"),
                         chosen->len > 1 ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "all", _ ("_All Levels"),
                         chosen->len > 1 ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (alert, "response", G_CALLBACK (on_play_test_response), window);
  gw_alert_present (alert, window);
}

static void
on_other_library_chosen (GtkWindow *window, GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwWorkspace) other
      = g_file_peek_path (folder) != NULL ? gw_workspace_open (g_file_peek_path (folder), &error) : NULL;
  if (other == NULL) {
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Open the File"),
                          error != NULL ? error->message : _ ("Only folders on this computer can be used."));
    return;
  }
  GwEditor *editor = editor_of (window);
  g_autoptr (GPtrArray) copies
      = gw_workspace_copy_levels_of (gw_editor_get_workspace (editor), gw_editor_get_file (editor), other);
  guint left = gw_workspace_get_n_levels (other) - copies->len;
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%u level copied", "%u levels copied", copies->len), copies->len);
  if (left > 0)
    g_string_append_printf (g_string_append (text, ". "),
                            ngettext ("%u was left out, since its id is taken or missing",
                                      "%u were left out, since their ids are taken or missing", left),
                            left);
  gw_editor_choose (editor, copies, NULL);
  (copies->len > 0 ? gw_window_show_undo_toast : gw_window_show_toast) (GW_WINDOW (window), text->str);
}

static void
on_copy_library (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_choose_folder (window, _ ("Library to Copy Levels From"), on_other_library_chosen);
}

static void
on_results_chosen (GtkWindow *window, const GSList *files)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (; files != NULL && g_file_peek_path (files->data) != NULL; files = files->next)
    g_ptr_array_add (paths, (gpointer) g_file_peek_path (files->data));
  if (files == NULL)
    gw_results_window_present (GW_WINDOW (window), (const char *const *) paths->pdata);
  else
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Open the File"),
                          _ ("Only folders on this computer can be used."));
}

static void
on_import_results (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_choose_files (window, _ ("File of Players’ Results"), NULL, on_results_chosen);
}

static void
on_report_chosen (GtkWindow *window, GFile *target)
{
  if (g_file_peek_path (target) != NULL)
    gw_report_dialog_present (GW_WINDOW (window), target);
  else
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Export"), _ ("Only folders on this computer can be used."));
}

static void
on_report (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (gw_window_take_typing (window, NULL, "win.report"))
    gw_choose_file (window, _ ("Write the Report"), "report.html", on_report_chosen);
}

static void
update (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_window_enable_action (window, "export-picture",
                           gw_editor_get_level (editor) != NULL && gw_editor_get_analysis (editor)->plan != NULL);
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  gw_window_enable_action (window, "copy-library", workspace != NULL && gw_workspace_is_whole_folder (workspace));
  gw_window_enable_action (window, "import-results", shelf_of (window) != NULL);
  gw_window_enable_action (window, "report", shelf_of (window) != NULL);
  gw_window_enable_action (window, "export-library", gw_editor_get_file (editor) != NULL);
  gw_window_enable_action (window, "export-play-test", gw_editor_get_file (editor) != NULL);
}

void
gw_exchange_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "import", on_import },
    { "copy-library", on_copy_library },
    { "import-results", on_import_results },
    { "report", on_report },
    { "export-picture", on_export_picture },
    { "export-library", on_export_library },
    { "export-play-test", on_export_play_test },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window);
}
