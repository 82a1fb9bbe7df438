#include "editor/model/forms/look-import.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "editor/model/forms/blank.h"
#include "editor/model/forms/defaults.h"
#include "io/file.h"
#include "io/same-file.h"
#include "picture/studio-art.h"

#define ART_FOLDER "art"

enum {
  LONGEST_STEM = 80
};

typedef struct {
  const char *folder;
  GPtrArray *files;
  GString *refusals;
  GwJson *root;
  GwSettings *settings; /* of `root` */
  GString *made;        /* sentences on the obstacles that were made or given more hits */
} Importer;

void
gw_look_import_clear (GwLookImport *import)
{
  g_free (import->summary);
  g_free (import->refusals);
}

static void
refuse (Importer *importer, const char *reason)
{
  g_string_append_printf (importer->refusals, importer->refusals->len > 0 ? "\n%s" : "%s", reason);
}

static void
load (Importer *importer, const char *path)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autofree char *name = g_filename_display_basename (path);
  GBytes *bytes = gw_picture_load (path, name, GW_MARK_START, findings);
  g_autoptr (GError) error = NULL;
  if (bytes != NULL)
    g_ptr_array_add (importer->files, gw_look_file_new (path, bytes));
  else if (!gw_values_refuse (&error, findings->pdata[0]))
    refuse (importer, error->message);
}

static void
load_all (Importer *importer, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  if (folder == NULL)
    load (importer, path);
  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *inside = g_build_filename (path, name, NULL);
    if (*name != '.' && gw_is_picture_name (name))
      load (importer, inside);
  }
}

/* A name that every system can hold, without its ending. */
static char *
stem_for (const GwLookFile *file)
{
  g_autofree char *stem = g_strdup (file->name);
  if (strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  for (char *at = stem; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at) || strchr ("\\:*?\"<>|", *at) != NULL || (at == stem && *at == '.'))
      *at = '-';
  while (strlen (stem) > LONGEST_STEM)
    *g_utf8_prev_char (stem + strlen (stem)) = '\0';
  return g_strdup (*stem != '\0' ? stem : "picture");
}

/* Returns the picture's path in the library. One that is there already, under its name, is not copied again. */
static char *
copy_in (const GwLookFile *file, const char *library, GError **error)
{
  g_autofree char *real = gw_real_path (file->path), *real_library = gw_real_path (library);
  const char *inside = gw_path_below (real, real_library);
  if (inside != NULL && strlen (inside) < GW_ART_SIZE && g_utf8_validate (inside, -1, NULL)
      && strchr (inside, '\\') == NULL)
    return g_strdup (inside);

  g_autofree char *folder = g_build_filename (library, ART_FOLDER, NULL), *real_folder = gw_real_path (folder);
  if (gw_path_below (real_folder, real_library) == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” leads out of the library’s folder"), ART_FOLDER);
    return NULL;
  }
  if (g_mkdir_with_parents (folder, 0777) != 0) {
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (errno), _ ("“%s” cannot be used: %s"), ART_FOLDER,
                 g_strerror (errno));
    return NULL;
  }
  g_autofree char *stem = stem_for (file);
  for (int number = 1;; number++) {
    g_autofree char *mark = number > 1 ? g_strdup_printf (" (%d)", number) : g_strdup ("");
    g_autofree char *art
        = g_strconcat (ART_FOLDER "/", stem, mark, gw_picture_is_png (file->bytes) ? ".png" : ".svg", NULL);
    g_autofree char *path = g_build_filename (library, art, NULL);
    if (!g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
      return gw_file_save (path, g_bytes_get_data (file->bytes, NULL), (gssize) g_bytes_get_size (file->bytes), error)
                 ? g_steal_pointer (&art)
                 : NULL;
    g_autoptr (GBytes) there = gw_studio_art_read (art, library);
    if (there != NULL && g_bytes_equal (there, file->bytes))
      return g_steal_pointer (&art);
  }
}

static void
read_again (Importer *importer)
{
  g_autofree char *text = gw_json_format_file (importer->root);
  gw_settings_unref (importer->settings);
  importer->settings = gw_settings_parse (GW_LIBRARY_FILE, text);
}

/* All files of that title become its pictures. */
static void
make_obstacle (Importer *importer, const char *title)
{
  GwJson *entry = gw_blank_new_named (&importer->settings->catalog, title);
  gw_values_put (importer->root, "/obstacles/-", entry);
  read_again (importer);
  int kind = gw_defaults_find_obstacle (&importer->settings->catalog, entry);
  if (kind == GW_NO_KIND) {
    g_ptr_array_remove (entry->parent->children, entry);
    read_again (importer);
    refuse (importer,
            _ ("a library can have at most 64 obstacles, items, collectibles and chains, the built-in ones included"));
  }
  for (guint i = 0; i < importer->files->len; i++) {
    GwLookFile *file = importer->files->pdata[i];
    if (file->slot.subject == GW_LOOK_NEW_OBSTACLE && g_strcmp0 (file->title, title) == 0)
      file->slot.subject
          = kind != GW_NO_KIND && file->slot.part <= GW_MAX_HITS ? GW_TARGET_OBSTACLE + kind : GW_NO_TARGET;
  }
}

static void
fit_hits (Importer *importer, int kind, gboolean is_new)
{
  int hits = 1;
  for (guint i = 0; i < importer->files->len; i++) {
    GwLookSlot slot = ((const GwLookFile *) importer->files->pdata[i])->slot;
    hits = MAX (hits, slot.subject == GW_TARGET_OBSTACLE + kind ? slot.part : 0);
  }
  gboolean grows = hits > MAX (gw_kind_count_parts (&importer->settings->catalog.kinds[kind]), 1);
  const GwJson *list = gw_json_member (importer->root, "obstacles");
  for (guint i = 0; grows && i < gw_json_length (list); i++)
    if (gw_defaults_find_obstacle (&importer->settings->catalog, gw_json_child (list, i)) == kind)
      gw_json_set (gw_json_child (list, i), "/most_hits", gw_json_new_number (hits));
  if (!grows && !is_new)
    return;
  g_autofree char *title = gw_look_full_title (importer->settings, (GwLookSlot){ GW_TARGET_OBSTACLE + kind, 0 });
  g_string_append_printf (g_string_append (importer->made, " · "),
                          is_new ? ngettext ("%s is a new obstacle of %d hit", "%s is a new obstacle of %d hits", hits)
                                 : ngettext ("%s can now take %d hit", "%s can now take %d hits", hits),
                          title, hits);
}

static void
put (Importer *importer, GwLookSlot slot, const char *key, const char *text)
{
  g_autofree char *pointer = gw_look_pointer (importer->root, &importer->settings->catalog, slot, key);
  gw_values_put (importer->root, pointer, gw_json_new_string (text));
}

static gboolean
give (Importer *importer, const GwLookFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *art = file->slot.subject != GW_NO_TARGET ? copy_in (file, importer->folder, &error) : NULL;
  if (art == NULL) {
    g_autofree char *unplaced
        = g_strdup_printf (_ ("“%s” has no place: drop it on the thing that it shows"), file->name);
    refuse (importer, error != NULL ? error->message : unplaced);
    return FALSE;
  }
  const GwCatalog *catalog = &importer->settings->catalog;
  GwLookSlot whole = { file->slot.subject, 0 };
  /* A name in another script can be no obstacle's word. */
  if (file->title != NULL && *gw_look (catalog, whole.subject, 0)->title == '\0'
      && (whole.subject < GW_N_COLORS || !g_str_has_prefix (gw_target_word (catalog, whole.subject), file->title)))
    put (importer, whole, "title", file->title);
  put (importer, file->slot, "art", art);
  return TRUE;
}

static void
import_files (Importer *importer, GwEditor *editor, GwLookImport *result)
{
  int n_kinds = importer->settings->catalog.n_kinds, given = 0;
  for (guint i = 0; i < importer->files->len; i++)
    if (((const GwLookFile *) importer->files->pdata[i])->slot.subject == GW_LOOK_NEW_OBSTACLE)
      make_obstacle (importer, ((const GwLookFile *) importer->files->pdata[i])->title);
  for (int kind = 0; kind < importer->settings->catalog.n_kinds; kind++)
    fit_hits (importer, kind, kind >= n_kinds);
  GwLookSlot last = result->last;
  for (guint i = 0; i < importer->files->len; i++)
    if (give (importer, importer->files->pdata[i])) {
      last = ((const GwLookFile *) importer->files->pdata[i])->slot;
      given++;
    }

  g_autoptr (GError) error = NULL;
  if (given > 0 && !gw_values_commit (editor, GW_SCOPE_LIBRARY, importer->root, NULL, "/look", &error))
    refuse (importer, error->message);
  if (given == 0 || error != NULL)
    return;
  /* A file that the library named and lacked may just have come. */
  gw_workspace_sync_art (gw_editor_get_workspace (editor));
  g_autofree char *title = gw_look_full_title (gw_values_shelf (editor)->settings, last);
  g_autofree char *done = given > 1 ? g_strdup_printf (ngettext ("Added %d picture", "Added %d pictures", given), given)
                                    : g_strdup_printf (_ ("New picture for %s"), title);
  result->last = last;
  result->summary = g_strconcat (done, importer->made->str, NULL);
}

GwLookImport
gw_look_import (GwEditor *editor, const char *const *paths, GwLookSlot target, GwMainColor main_color)
{
  gw_editor_finish_typing (editor);
  const GwShelf *shelf = gw_values_shelf (editor);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (gw_look_file_free);
  g_autoptr (GString) refusals = g_string_new (NULL), made = g_string_new (NULL);
  g_autoptr (GwJson) root = gw_values_copy (editor, GW_SCOPE_LIBRARY);
  Importer importer = { shelf->folder, files, refusals, root, gw_settings_ref (shelf->settings), made };
  GwLookImport result = { { GW_NO_TARGET, 0 } };
  for (; root != NULL && *paths != NULL; paths++)
    load_all (&importer, *paths);
  if (root == NULL)
    refuse (&importer,
            _ ("gemwright.json cannot be read. Mend it in a text editor, at the place that the problem list names."));
  else if (files->len == 0 && refusals->len == 0)
    refuse (&importer, _ ("There is no PNG or SVG file among these."));
  gw_look_match (importer.settings, files, target, main_color);
  if (files->len > 0)
    import_files (&importer, editor, &result);
  gw_settings_unref (importer.settings);
  result.refusals = refusals->len > 0 ? g_strdup (refusals->str) : NULL;
  return result;
}
