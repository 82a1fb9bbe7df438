/* Copies kinds, sets of specials and their pictures. Each goes to the end of its list, and no old one is touched. Some
 * kinds then get higher numbers, but the old ones keep their order among themselves, and only that decides draws. */
#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "gallery/private.h"
#include "io/file.h"

gboolean
gw_copier_refuse (GError **error, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_IO_ERROR, G_IO_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

const char *
gw_copier_first_error (const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    if (((const GwFinding *) findings->pdata[i])->severity == GW_SEVERITY_ERROR)
      return ((const GwFinding *) findings->pdata[i])->message;
  return NULL;
}

char *
gw_copier_numbered (const char *stem, int number, const char *ending)
{
  return number == 1 ? g_strconcat (stem, ending, NULL) : g_strdup_printf ("%s-%d%s", stem, number, ending);
}

static const GwGalleryFile *
find_file (const GwCopier *copier, const char *path)
{
  for (guint i = 0; i < copier->copy->files->len; i++)
    if (g_str_equal (((const GwGalleryFile *) copier->copy->files->pdata[i])->path, path))
      return copier->copy->files->pdata[i];
  return NULL;
}

gboolean
gw_copier_is_taken (const GwCopier *copier, const char *path)
{
  const GPtrArray *levels = copier->target->levels;
  for (guint i = 0; levels && i < levels->len; i++)
    if (g_ascii_strcasecmp (((const GwEntry *) levels->pdata[i])->path, path) == 0)
      return TRUE;
  return find_file (copier, path) || g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

void
gw_copier_add_file (GwCopier *copier, const char *path, const char *text, const char *id)
{
  GwGalleryFile file = { g_strdup (path), g_strdup (text), g_strdup (id) };
  g_ptr_array_add (copier->copy->files, g_memdup2 (&file, sizeof file));
}

GwJson *
gw_copier_list (GwJson *object, const char *key)
{
  g_autofree char *pointer = g_strconcat ("/", key, NULL);
  if (gw_json_length (gw_json_member (object, key)) == 0)
    gw_json_set (object, pointer, gw_json_new (GW_JSON_ARRAY));
  return gw_json_member (object, key);
}

static gboolean
holds_text (const GwCopier *copier, const char *path, const char *text)
{
  const GwGalleryFile *file = find_file (copier, path);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autofree char *there = file ? g_strdup (file->text) : gw_file_read_text (path, GW_MAX_LEVEL_BYTES, findings);
  return g_strcmp0 (there, text) == 0;
}

/* Returns the picture's path in the library. One that the library names is taken even if its file is missing. */
static char *
place_picture (GwCopier *copier, const char *wanted, const char *svg)
{
  const char *library = copier->target->settings->text;
  g_autofree char *stem = g_strndup (wanted, strlen (wanted) - strlen (".svg"));
  for (int number = 1;; number++) {
    g_autofree char *name = gw_copier_numbered (stem, number, ".svg");
    g_autofree char *path = gw_path_in (copier->target->folder, name), *quoted = g_strdup_printf ("\"%s\"", name);
    if (holds_text (copier, path, svg))
      return g_steal_pointer (&name);
    if (!gw_copier_is_taken (copier, path) && !(library && strstr (library, quoted))) {
      gw_copier_add_file (copier, path, svg, NULL);
      return g_steal_pointer (&name);
    }
  }
}

static void
copy_pictures (GwCopier *copier, const GwGalleryEntry *entry, GwJson *node)
{
  const GwJson *art = gw_json_member (node, "art");
  g_autoptr (GBytes) bytes = art ? gw_gallery_read (entry, art->text) : NULL;
  g_autofree char *placed = bytes ? place_picture (copier, art->text, g_bytes_get_data (bytes, NULL)) : NULL;
  if (placed)
    gw_json_set (node, "/art", gw_json_new_string (placed));
  for (guint i = 0; i < gw_json_length (node); i++)
    copy_pictures (copier, entry, gw_json_child (node, i));
}

static gboolean
is_in_gallery (const char *symbol)
{
  const GPtrArray *entries = gw_gallery_entries ();
  for (guint i = 0; i < entries->len; i++)
    if (gw_catalog_find_symbol (&((const GwGalleryEntry *) entries->pdata[i])->settings->catalog, symbol) != GW_NO_KIND)
      return TRUE;
  return FALSE;
}

/* The first letter stays if it can, and the second is one of the name's. No other entry is robbed of its own. */
void
gw_gallery_choose_symbol (const GwCatalog *catalog, const GwObstacle *kind, char symbol[3])
{
  g_autofree char *seconds = g_strconcat (kind->name + 1, G_CSET_a_2_z, NULL);
  for (int step = 0;; step++)
    for (const char *second = seconds; *second; second++) {
      g_snprintf (symbol, 3, "%c%c", 'A' + (kind->symbol[0] - 'A' + step) % 26, *second);
      if (g_ascii_isalpha (*second) && gw_catalog_find_symbol (catalog, symbol) == GW_NO_KIND
          && !is_in_gallery (symbol))
        return;
    }
}

static void
read_again (GwCopier *copier)
{
  g_autofree char *text = gw_json_format_file (copier->root);
  g_autofree char *path = gw_path_in (copier->target->folder, GW_LIBRARY_FILE);
  gw_settings_unref (copier->settings);
  copier->settings = gw_settings_parse (path, text);
}

static void
list_once (GPtrArray *names, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (name));
}

static gboolean
add_kind (GwCopier *copier, const GwGalleryEntry *entry, const GwJson *listed, GError **error)
{
  const GwCatalog *own = &entry->settings->catalog, *catalog = &copier->settings->catalog;
  const GwObstacle *kind = &own->kinds[gw_catalog_find_name (own, gw_json_member (listed, "name")->text)];
  int namesake = gw_catalog_find_name (catalog, kind->name);
  if (namesake != GW_NO_KIND && gw_kinds_play_differently (kind, &catalog->kinds[namesake]))
    return gw_copier_refuse (
        error, _ ("The library has a “%s” of its own, which plays differently. Rename that one first."), kind->name);
  if (namesake != GW_NO_KIND) {
    if (gw_catalog_find_name (&copier->target->settings->catalog, kind->name) != GW_NO_KIND)
      list_once (copier->copy->kept, kind->name);
    return TRUE;
  }

  GwJson *node = gw_json_add (gw_copier_list (copier->root, listed->parent->key), NULL, gw_json_copy (listed));
  if (*kind->symbol && gw_catalog_find_symbol (catalog, kind->symbol) != GW_NO_KIND) {
    char symbol[3];
    gw_gallery_choose_symbol (catalog, kind, symbol);
    gw_json_set (node, "/symbol", gw_json_new_string (symbol));
    g_ptr_array_add (copier->copy->notes, g_strdup_printf (_ ("“%s” has the symbol %s, since %s is taken."), kind->name,
                                                           symbol, kind->symbol));
  }
  copy_pictures (copier, entry, node);
  list_once (copier->copy->added, kind->name);
  read_again (copier);
  return TRUE;
}

/* The library's own; the built-in set is none. */
static const GwSpecialSet *
find_set (const GwSettings *settings, const char *name)
{
  const GwSpecialSet *set = gw_settings_find_special_set (settings, name);
  return set == &gw_classic_specials ? NULL : set;
}

static gboolean
add_set (GwCopier *copier, const GwGalleryEntry *entry, const GwJson *listed, GError **error)
{
  const GwSpecialSet *set = find_set (entry->settings, gw_json_member (listed, "name")->text);
  const GwSpecialSet *namesake = find_set (copier->settings, set->name);
  if (namesake && gw_special_sets_differ (set, namesake))
    return gw_copier_refuse (
        error, _ ("The library has a “%s” of its own, which plays differently. Rename that one first."), set->name);
  list_once (namesake ? copier->copy->kept : copier->copy->added, set->name);
  if (namesake == NULL) {
    copy_pictures (copier, entry,
                   gw_json_add (gw_copier_list (copier->root, "special_sets"), NULL, gw_json_copy (listed)));
    read_again (copier);
  }
  if (gw_settings_find_special_set (copier->settings, copier->settings->options.special_set)
      != find_set (copier->settings, set->name))
    g_ptr_array_add (
        copier->copy->notes,
        g_strdup_printf (_ ("A level plays with “%s” if it has the option \"special_set\": \"%s\". For all levels, "
                            "put that among the \"options\" of gemwright.json."),
                         set->name, set->name));
  return TRUE;
}

static gboolean
add_entry (GwCopier *copier, const GwGalleryEntry *entry, GError **error)
{
  gw_keys_foreach (key, gw_library_key.keys) {
    gboolean of_kinds = key->type == GW_KEY_LIST && key->keys->keys == gw_kind_keys;
    gboolean of_sets = key->type == GW_KEY_LIST && key->keys->keys == gw_special_set_keys;
    const GwJson *list = of_kinds || of_sets ? gw_json_member (entry->settings->root, key->name) : NULL;
    for (guint i = 0; i < gw_json_length (list); i++)
      if (!(of_sets ? add_set : add_kind) (copier, entry, gw_json_child (list, i), error))
        return FALSE;
  }
  const char *fault = gw_copier_first_error (copier->settings->findings);
  return !fault || gw_copier_refuse (error, _ ("“%s” does not fit into this library: %s"), entry->name, fault);
}

static GwJson *
start_tree (const GwGalleryTarget *target)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autofree char *whole = g_canonicalize_filename (target->folder, NULL), *name = g_filename_display_basename (whole);
  g_autofree char *text = target->settings->path
                              ? gw_settings_write (target->settings, NULL, NULL)
                              : gw_settings_write (target->settings, "/name", gw_json_new_string (name));
  return text && !gw_copier_first_error (target->settings->findings) ? gw_json_parse (text, findings, NULL) : NULL;
}

void
gw_gallery_file_free (gpointer data)
{
  GwGalleryFile *file = data;
  g_free (file->path);
  g_free (file->text);
  g_free (file->id);
  g_free (file);
}

GwGalleryCopy *
gw_gallery_copy_new (const GwGalleryEntry *const *entries, const GwGalleryTarget *target, gboolean with_examples,
                     GError **error)
{
  g_autoptr (GwJson) root = start_tree (target);
  if (root == NULL) {
    gw_copier_refuse (error, _ ("The library file has errors. Mend them first."));
    return NULL;
  }
  g_autoptr (GwJson) before = gw_json_copy (root);
  g_autoptr (GwGalleryCopy) copy = g_new0 (GwGalleryCopy, 1);
  copy->files = g_ptr_array_new_with_free_func (gw_gallery_file_free);
  copy->added = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  copy->kept = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  copy->kept_paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  copy->notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  GwCopier copier = { target, copy, root, gw_settings_ref (target->settings) };
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  gboolean good = TRUE;
  for (; good && *entries; entries++)
    if (g_hash_table_add (seen, (gpointer) *entries))
      good = add_entry (&copier, *entries, error)
             && (!with_examples || gw_copier_add_examples (&copier, *entries, error));

  if (good && (target->settings->path == NULL || !gw_json_equal (before, root))) {
    read_again (&copier);
    copy->library_text = gw_settings_write (copier.settings, NULL, NULL);
  }
  gw_settings_unref (copier.settings);
  return good ? g_steal_pointer (&copy) : NULL;
}

void
gw_gallery_copy_free (GwGalleryCopy *copy)
{
  if (copy == NULL)
    return;
  g_free (copy->library_text);
  g_ptr_array_unref (copy->files);
  g_ptr_array_unref (copy->added);
  g_ptr_array_unref (copy->kept);
  g_ptr_array_unref (copy->kept_paths);
  g_ptr_array_unref (copy->notes);
  g_free (copy);
}
