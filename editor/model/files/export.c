#include "editor/model/files/export.h"

#include <glib/gi18n.h>

#include "editor/model/files/send.h"
#include "editor/model/files/stand-ins.h"
#include "io/file.h"
#include "library/export.h"
#include "library/own-files.h"
#include "picture/board-svg.h"
#include "playtest/page.h"

static gboolean
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, reason);
  return FALSE;
}

gboolean
gw_export_text (GwWorkspace *workspace, const char *path, const char *text, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  if (gw_workspace_find_path (workspace, path) == NULL && !g_str_equal (name, GW_LIBRARY_FILE)
      && !gw_library_owns_file (gw_workspace_get_library (workspace), path))
    return gw_file_save (path, text, -1, error);
  g_autofree char *reason = g_strdup_printf (_ ("“%s” is part of the library. Choose another name or folder."), name);
  return refuse (error, reason);
}

gboolean
gw_export_picture (GwWorkspace *workspace, GwLevelFile *file, const char *path, GError **error)
{
  const GwAnalysis *analysis = gw_level_file_get_analysis (file);
  if (analysis == NULL || analysis->plan == NULL)
    return refuse (error, _ ("The level has no board to picture."));
  g_autofree char *svg = gw_picture_of_board (analysis->plan, gw_level_file_get_entry (file)->shelf->folder);
  return gw_export_text (workspace, path, svg, error);
}

char *
gw_export_tell_errors (GwWorkspace *workspace, const char *variant, GwLevelFile **first)
{
  guint count = 0;
  *first = NULL;
  g_autoptr (GPtrArray) entries = gw_entries_with_variant (workspace, NULL, variant);
  for (guint i = 0; i < entries->len; i++)
    if (gw_entry_blocks_shipping (entries->pdata[i]) && count++ == 0)
      *first = gw_level_or_variant (workspace, gw_workspace_get_level (workspace, i), variant);

  const GPtrArray *shelves = gw_workspace_get_library (workspace)->shelves;
  for (guint i = 0; i < shelves->len; i++) {
    const GwShelf *shelf = shelves->pdata[i];
    if (gw_shelf_blocks_shipping (shelf) && (shelf->settings->broken || count == 0))
      return g_strdup (_ ("The library file has errors. Mend them first."));
  }
  if (count == 0)
    return NULL;
  if (count == 1)
    return g_strdup_printf (_ ("“%s” has errors. Mend them, or mark the level as a draft to leave it out."),
                            gw_level_file_get_title (*first));
  return g_strdup_printf (ngettext ("%u level has errors. Mend it, or mark it as a draft to leave it out.",
                                    "%u levels have errors. Mend them, or mark them as drafts to leave them out.",
                                    count),
                          count);
}

gboolean
gw_export_library (GwWorkspace *workspace, const char *variant, const char *path, GError **error)
{
  GwLevelFile *first;
  g_autofree char *errors = gw_export_tell_errors (workspace, variant, &first);
  if (errors != NULL)
    return refuse (error, errors);

  g_autoptr (GPtrArray) entries = gw_entries_with_variant (workspace, NULL, variant);
  g_autofree char *text = gw_entries_resolve (entries);
  if (text == NULL)
    return refuse (error, _ ("There are only drafts and variants, which are not exported."));
  return gw_export_text (workspace, path, text, error);
}

gboolean
gw_export_game_files (GwWorkspace *workspace, const GwShelf *shelf, const char *variant, const char *folder,
                      GError **error)
{
  g_autoptr (GPtrArray) entries = gw_entries_with_variant (workspace, shelf, variant);
  GwShelf exported = *shelf;
  exported.entries = entries;
  return gw_send_as_game_files (&exported, NULL, folder, error);
}

char *
gw_export_tell_done (GwWorkspace *workspace, const GwShelf *shelf, const char *done)
{
  guint shipped = 0, drafts = 0;
  for (guint i = 0; i < gw_workspace_get_n_places (workspace); i++) {
    const GwEntry *entry = gw_level_file_get_entry (gw_workspace_get_level_in_place (workspace, i));
    if (shelf != NULL && entry->shelf != shelf)
      continue;
    shipped += !gw_entry_is_left_out (entry);
    drafts += entry->summary != NULL && entry->summary->draft;
  }
  g_autofree char *start
      = done != NULL ? g_strdup (done)
                     : g_strdup_printf (ngettext ("Exported %u level", "Exported %u levels", shipped), shipped);
  if (drafts == 0)
    return g_steal_pointer (&start);
  /* Translators: the first is "Exported 12 levels". */
  return g_strdup_printf (ngettext ("%1$s. %2$u draft was left out", "%1$s. %2$u drafts were left out", drafts), start,
                          drafts);
}

GPtrArray *
gw_export_list_shipped (GwWorkspace *workspace)
{
  GPtrArray *files = g_ptr_array_new ();
  gw_workspace_settle (workspace);
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++)
    if (!gw_entry_is_left_out (gw_level_file_get_entry (gw_workspace_get_level (workspace, i))))
      g_ptr_array_add (files, gw_workspace_get_level (workspace, i));
  return files;
}

char *
gw_export_tell_unplayable (GwWorkspace *workspace, const GPtrArray *files)
{
  gw_workspace_settle (workspace);
  for (guint i = 0; i < files->len; i++) {
    const GwEntry *entry = gw_level_file_get_entry (files->pdata[i]);
    if (entry->shelf->settings->broken)
      return g_strdup (_ ("The library file has errors. Mend them first."));
    if (!gw_play_test_takes (entry))
      return g_strdup_printf (_ ("“%s” has errors. Mend them, or select only the levels to play."),
                              gw_level_file_get_title (files->pdata[i]));
  }
  return g_strdup (files->len > 0 ? gw_play_test_tell_lack ()
                                  : _ ("There are only drafts and variants, which are not exported."));
}

gboolean
gw_export_play_test (GwWorkspace *workspace, const GPtrArray *files, const char *path, GError **error)
{
  g_autofree char *errors = gw_export_tell_unplayable (workspace, files);
  if (errors != NULL)
    return refuse (error, errors);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (entries, gw_level_file_get_entry (files->pdata[i]));
  g_autoptr (GString) page = gw_play_test_write (entries);
  return gw_export_text (workspace, path, page->str, error);
}
