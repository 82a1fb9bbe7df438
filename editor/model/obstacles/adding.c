#include "editor/model/obstacles/adding.h"

#include "editor/model/forms/blank.h"
#include "editor/model/forms/defaults.h"
#include "editor/model/forms/values.h"
#include "io/file.h"

static void
take_in_hand (GwEditor *editor, const char *name)
{
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  int kind = gw_catalog_find_name (catalog, name);
  if (kind == GW_NO_KIND || gw_editor_get_level (editor) == NULL)
    return;
  GwBrush brush = gw_kind_brush (catalog, kind);
  if (gw_brush_suits (brush, gw_editor_get_level (editor), catalog))
    gw_editor_set_brush (editor, brush);
}

static gboolean
write_pictures (const GwGalleryCopy *copy, GError **error)
{
  for (guint i = 0; i < copy->files->len; i++) {
    const GwGalleryFile *file = copy->files->pdata[i];
    if (file->id != NULL)
      continue;
    g_autofree char *folder = g_path_get_dirname (file->path);
    g_mkdir_with_parents (folder, 0777);
    if (!gw_file_save (file->path, file->text, -1, error))
      return FALSE;
  }
  return TRUE;
}

GwGalleryCopy *
gw_obstacles_add_from_gallery (GwEditor *editor, const GwGalleryEntry *entry, GwLevelFile **example, GError **error)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  GwShelf *shelf = gw_values_shelf (editor);
  if (example != NULL)
    gw_workspace_settle (workspace);
  g_autoptr (GwGalleryCopy) copy = gw_gallery_copy_new (
      (const GwGalleryEntry *[]){ entry, NULL },
      &(GwGalleryTarget){ shelf->folder, shelf->settings, example != NULL ? shelf->entries : NULL }, example != NULL,
      error);
  if (copy == NULL || !write_pictures (copy, error))
    return NULL;

  const char *text = copy->library_text;
  GwLevelFile *first
      = copy->kept_paths->len > 0 ? gw_workspace_find_path (workspace, copy->kept_paths->pdata[0]) : NULL;
  for (guint i = 0; i < copy->files->len; i++) {
    const GwGalleryFile *file = copy->files->pdata[i];
    GwLevelFile *level = file->id != NULL ? gw_workspace_add_level_with_settings (workspace, shelf, file->path,
                                                                                  file->text, g_steal_pointer (&text))
                                          : NULL;
    first = first != NULL ? first : level;
  }
  if (text != NULL)
    gw_workspace_set_settings_text (workspace, shelf, text, TRUE);
  if (example != NULL)
    *example = first;
  if (entry->first_kind < entry->settings->catalog.n_kinds)
    take_in_hand (editor, entry->settings->catalog.kinds[entry->first_kind].name);
  return g_steal_pointer (&copy);
}

gboolean
gw_library_is_new (GwEditor *editor)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  if (workspace == NULL || gw_workspace_get_n_levels (workspace) > 0)
    return FALSE;
  /* Its pictures may have come first. */
  const GwSettings *settings = gw_values_shelf (editor)->settings;
  return settings->path == NULL
         || (settings->catalog.n_looks > 0 && gw_json_member (settings->root, "options") == NULL
             && gw_json_member (settings->root, "new_levels") == NULL);
}

gboolean
gw_library_start_game (GwEditor *editor, GwGameKind kind, GError **error)
{
  GwShelf *shelf = gw_values_shelf (editor);
  /* It needs no library file. */
  if (kind == GW_GAME_CLASSIC)
    return TRUE;
  g_autoptr (GwGalleryCopy) copy
      = gw_game_kind_start_library (kind, &(GwGalleryTarget){ shelf->folder, shelf->settings }, error);
  if (copy == NULL || !write_pictures (copy, error))
    return FALSE;
  gw_workspace_set_settings_text (gw_editor_get_workspace (editor), shelf, copy->library_text, TRUE);
  return TRUE;
}

int
gw_obstacles_add_blank (GwEditor *editor, GError **error)
{
  g_autoptr (GwJson) root = gw_values_copy (editor, GW_SCOPE_LIBRARY);
  if (root == NULL)
    return -1;
  GwJson *entry = gw_blank_new (&gw_values_shelf (editor)->settings->catalog);
  g_autofree char *name = g_strdup (gw_json_member (entry, "name")->text);
  gw_values_put (root, "/obstacles/-", entry);
  if (!gw_values_commit (editor, GW_SCOPE_LIBRARY, root, NULL, "/obstacles", error))
    return -1;
  take_in_hand (editor, name);
  return gw_obstacles_find_entry (editor, name);
}

int
gw_obstacles_find_entry (GwEditor *editor, const char *name)
{
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  const GwJson *list = gw_values_find (editor, GW_SCOPE_LIBRARY, "/obstacles");
  int kind = gw_catalog_find_name (catalog, name);
  for (guint i = 0; kind != GW_NO_KIND && i < gw_json_length (list); i++)
    if (gw_defaults_find_obstacle (catalog, gw_json_child (list, i)) == kind)
      return (int) i;
  return -1;
}

const char *
gw_obstacles_find_example (const char *name)
{
  const GPtrArray *entries = gw_gallery_entries ();
  for (guint i = 0; i < entries->len; i++) {
    const GwGalleryEntry *entry = entries->pdata[i];
    if (gw_catalog_find_name (&entry->settings->catalog, name) >= entry->first_kind)
      return entry->examples[0];
  }
  return NULL;
}
