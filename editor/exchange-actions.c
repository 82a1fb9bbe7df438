/* Importing a kit's levels, and exporting a picture or the whole library. */
#include <glib/gi18n.h>

#include "editor/compat.h"
#include "editor/panels/import-dialog.h"
#include "format/file.h"
#include "library/shipment.h"
#include "picture/board.h"

static char *
path_of (GFile *file)
{
  return g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file);
}

static void
on_destination_chosen (GtkWindow *window, GFile *folder)
{
  g_autofree char *source = g_object_steal_data (G_OBJECT (window), "import-source"), *path = path_of (folder);
  g_autoptr (GError) error = NULL;
  GwImport *import = source != NULL ? gw_import_new (source, path, &error) : NULL;
  if (import != NULL)
    gw_import_dialog_present (GW_WINDOW (window), import);
  else if (error != NULL)
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Import"), error->message);
}

static void
on_source_chosen (GtkWindow *window, GFile *folder)
{
  g_object_set_data_full (G_OBJECT (window), "import-source", path_of (folder), g_free);
  gw_choose_folder (window, _ ("Choose a Library, or an Empty Folder, for Them"), on_destination_chosen);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_choose_folder (window, _ ("Choose the Folder With the Kit’s Levels"), on_source_chosen);
}

static void
on_target_chosen (GtkWindow *window, GFile *file)
{
  g_autofree char *text = g_object_steal_data (G_OBJECT (window), "export"), *path = path_of (file);
  g_autoptr (GError) error = NULL;
  if (text != NULL && gw_file_save (path, text, -1, &error))
    gw_window_show_toast (GW_WINDOW (window), _ ("Exported"));
  else if (error != NULL)
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Export"), error->message);
}

/* Takes the text. */
static void
export_as (GwWindow *window, char *text, const char *title, const char *name)
{
  g_object_set_data_full (G_OBJECT (window), "export", text, g_free);
  gw_choose_file (GTK_WINDOW (window), title, name, on_target_chosen);
}

static void
on_export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwEditor *editor = gw_window_get_editor (window);
  const GwPlan *plan = gw_editor_get_analysis (editor)->plan;
  const char *folder = gw_level_file_get_entry (gw_editor_get_file (editor))->shelf->folder;
  g_autofree char *name = g_strconcat (plan->level->id, ".svg", NULL);
  export_as (window, gw_picture_of_board (plan, folder), _ ("Export the Level’s Picture"), name);
}

/* The file of the first thing that keeps the library from a game, or NULL. */
static const char *
find_blocker (const GwLibrary *library)
{
  for (guint i = 0; i < library->shelves->len; i++)
    if (gw_shelf_blocks_shipping (library->shelves->pdata[i]))
      return GW_LIBRARY_FILE;
  for (guint i = 0; i < library->entries->len; i++)
    if (gw_entry_blocks_shipping (library->entries->pdata[i]))
      return ((const GwEntry *) library->entries->pdata[i])->path;
  return NULL;
}

static void
on_export_library (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GwWorkspace *workspace = gw_editor_get_workspace (gw_window_get_editor (window));
  gw_workspace_settle (workspace);
  const GwLibrary *library = gw_workspace_get_library (workspace);
  const char *blocker = find_blocker (library);
  char *text = blocker == NULL ? gw_entries_resolve (library->entries) : NULL;
  if (text != NULL) {
    export_as (window, text, _ ("Export the Library"), "levels.json");
    return;
  }
  g_autofree char *name = blocker != NULL ? g_filename_display_basename (blocker) : NULL;
  g_autofree char *reason
      = name != NULL
            ? g_strdup_printf (_ ("“%s” has errors. Mend them, or mark the level as a draft to leave it out."), name)
            : g_strdup (_ ("There are only drafts, which are not exported."));
  gw_window_show_error (window, _ ("Could Not Export"), reason);
}

static void
update (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_window_enable_action (window, "export-picture",
                           gw_editor_get_level (editor) != NULL && gw_editor_get_analysis (editor)->plan != NULL);
  gw_window_enable_action (window, "export-library", gw_editor_get_file (editor) != NULL);
}

void
gw_exchange_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = {
    { "import", on_import },
    { "export-picture", on_export_picture },
    { "export-library", on_export_library },
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update), window, G_CONNECT_SWAPPED);
  update (window);
}
