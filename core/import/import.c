#include "import/import.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/random.h"
#include "import/conversion.h"
#include "io/file.h"
#include "io/same-file.h"
#include "library/library.h"
#include "library/template.h"

typedef struct {
  GwImport *import;
  GwSettings *library;    /* as it stands */
  GwSettings *with_syrup; /* the same, with every obstacle that a kit can need */
  GHashTable *owners;     /* from each id in the library to its file's canonical path */
  GHashTable *targets;    /* the paths that have been given out */
  gboolean needs_syrup;
} Importer;

static void
free_level (gpointer data)
{
  GwImportedLevel *level = data;
  g_free (level->source);
  g_free (level->reason);
  g_free (level->path);
  g_free (level->id);
  g_free (level->text);
  g_ptr_array_unref (level->notes);
  g_free (level);
}

static int
compare_paths (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally (*(char *const *) one, *(char *const *) other);
}

static GPtrArray *
list_sources (const char *source, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  if (g_file_test (source, G_FILE_TEST_EXISTS) && !g_file_test (source, G_FILE_TEST_IS_DIR)) {
    g_ptr_array_add (paths, g_strdup (source));
    return g_steal_pointer (&paths);
  }
  g_autoptr (GDir) folder = g_dir_open (source, 0, error);
  if (folder == NULL)
    return NULL;
  /* Unity keeps a .meta file beside every other. */
  for (const char *name; (name = g_dir_read_name (folder));)
    if (name[0] != '.' && !g_str_has_suffix (name, ".meta"))
      g_ptr_array_add (paths, g_build_filename (source, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return g_steal_pointer (&paths);
}

static char *
name_of (const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  return g_filename_display_basename (absolute);
}

/* Takes the value. */
static GwSettings *
settings_with (const GwSettings *settings, const char *pointer, GwJson *value)
{
  g_autofree char *text = gw_settings_write (settings, pointer, value);
  return gw_settings_parse (settings->path, text);
}

/* Takes the entry. */
static GwSettings *
settings_with_entry (const GwSettings *settings, const char *key, GwJson *entry)
{
  g_autofree char *pointer = g_strconcat ("/", key, NULL);
  const GwJson *old = gw_json_member (settings->root, key);
  GwJson *list = old && old->type == GW_JSON_ARRAY ? gw_json_copy (old) : gw_json_new (GW_JSON_ARRAY);
  gw_json_add (list, NULL, entry);
  return settings_with (settings, pointer, list);
}

static void
list_owners (Importer *importer)
{
  g_autofree char *folder = g_path_get_dirname (importer->library->path);
  g_autoptr (GwLibrary) library = gw_library_open ((const char *const[]){ folder, NULL }, NULL);
  if (library)
    gw_library_read (library, &GW_RUN_OPTIONS_INIT);
  for (guint i = 0; library && i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (entry->id)
      g_hash_table_insert (importer->owners, g_strdup (entry->id), g_canonicalize_filename (entry->path, NULL));
  }
}

static gboolean
open_library (Importer *importer, GError **error)
{
  GwImport *import = importer->import;
  g_autoptr (GwSettings) found = gw_settings_find (import->folder);
  g_autofree char *new_path = g_build_filename (import->folder, GW_LIBRARY_FILE, NULL);
  importer->library = found->path ? gw_settings_ref (found) : gw_settings_parse (new_path, "{\"format\": 1}");

  g_autoptr (GPtrArray) findings = gw_findings_new ();
  gboolean as_it_is = importer->library->broken || importer->library->root == NULL
                      || gw_catalog_find_name (&importer->library->catalog, GW_SYRUP) != GW_NO_KIND;
  importer->with_syrup
      = as_it_is ? gw_settings_ref (importer->library)
                 : settings_with_entry (importer->library, "obstacles", gw_json_parse (GW_SYRUP_ENTRY, findings, NULL));
  if (importer->with_syrup->broken || importer->with_syrup->root == NULL) {
    g_autofree char *name = g_filename_display_name (importer->library->path);
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                 _ ("The library file “%s” has errors, or no room for the obstacle “syrup” with the symbol “Sy”"),
                 name);
    return FALSE;
  }
  list_owners (importer);
  import->starts_library = found->path == NULL && g_hash_table_size (importer->owners) == 0;
  return TRUE;
}

/* The file's name, as players' logs have it, unless another level of the library has that. */
static char *
choose_id (Importer *importer, const char *stem, const char *path)
{
  g_autofree char *plain = gw_id_is_valid (stem) ? g_strdup (stem) : gw_id_from_name (stem);
  g_autofree char *own = g_canonicalize_filename (path, NULL);
  char *id = g_strdup (plain);
  for (int number = 2;
       g_hash_table_contains (importer->owners, id) && !g_str_equal (g_hash_table_lookup (importer->owners, id), own);
       number++) {
    g_free (id);
    id = g_strdup_printf ("%.50s-%d", plain, number);
  }
  g_hash_table_insert (importer->owners, g_strdup (id), g_steal_pointer (&own));
  return id;
}

static GwImportState
state_of_target (const GwImportedLevel *level)
{
  if (!g_file_test (level->path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return GW_IMPORT_NEW;
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autofree char *old = gw_file_read_text (level->path, GW_MAX_LEVEL_BYTES, findings);
  return g_strcmp0 (old, level->text) == 0 ? GW_IMPORT_UNCHANGED : GW_IMPORT_TAKEN;
}

/* Returns why it cannot be done, or NULL. */
static char *
convert (Importer *importer, GwImportedLevel *level)
{
  if (g_file_test (level->source, G_FILE_TEST_IS_DIR))
    return g_strdup (_ ("it is a folder; import it by itself"));
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autofree char *text = gw_file_read_text (level->source, GW_MAX_LEVEL_BYTES, findings);
  if (text == NULL)
    return g_strdup (((const GwFinding *) findings->pdata[0])->message);
  g_auto (GwConversion) conversion = { 0 };
  const GwCatalog *catalog = &importer->with_syrup->catalog;
  if (!gw_conversion_run (&conversion, text, catalog))
    return g_steal_pointer (&conversion.refusal);

  g_autofree char *stem = g_path_get_basename (level->source);
  if (strrchr (stem + 1, '.'))
    *strrchr (stem + 1, '.') = '\0';
  g_autofree char *name = g_strconcat (stem, ".json", NULL),
                  *path = g_build_filename (importer->import->folder, name, NULL);
  if (gw_file_is_same (path, level->source))
    return g_strdup (_ ("the level would replace its own source; choose another folder for the output"));
  if (g_str_equal (name, GW_LIBRARY_FILE) || !g_hash_table_add (importer->targets, g_strdup (path)))
    return g_strdup (_ ("another file has the name that its level would get"));

  level->id = choose_id (importer, stem, path);
  g_strlcpy (conversion.level->id, level->id, sizeof conversion.level->id);
  conversion.level->seed = gw_random_mix (g_str_hash (stem)) % 100000;
  importer->needs_syrup |= gw_conversion_uses (&conversion, GW_SYRUP);
  level->kit = conversion.kit;
  level->text = gw_conversion_write (&conversion, importer->with_syrup);
  level->path = g_steal_pointer (&path);
  level->state = state_of_target (level);
  g_ptr_array_extend_and_steal (level->notes, g_steal_pointer (&conversion.notes));
  return NULL;
}

static gboolean
is_listed (const GwSettings *settings, const char *id)
{
  for (guint i = 0; i < settings->chapters->len; i++) {
    const GPtrArray *levels = g_array_index (settings->chapters, GwChapter, i).levels;
    for (guint j = 0; j < levels->len; j++)
      if (g_str_equal (((const GwJson *) levels->pdata[j])->text, id))
        return TRUE;
  }
  return FALSE;
}

/* Levels that have no chapter get one of their own, unless the library goes by file names. */
static gboolean
write_library (GwImport *import, GError **error)
{
  const GwSettings *settings = import->library;
  g_autoptr (GwJson) chapter = gw_json_new (GW_JSON_OBJECT);
  gw_json_add (chapter, "name", gw_json_new_string (import->chapter));
  GwJson *ids = gw_json_add (chapter, "levels", gw_json_new (GW_JSON_ARRAY));
  for (guint i = 0; i < import->levels->len; i++) {
    const GwImportedLevel *level = import->levels->pdata[i];
    gboolean is_there = level->state == GW_IMPORT_WRITTEN || level->state == GW_IMPORT_UNCHANGED;
    if (is_there && !is_listed (settings, level->id))
      gw_json_add (ids, NULL, gw_json_new_string (level->id));
  }

  g_autoptr (GwSettings) listed = NULL;
  gboolean lists = gw_json_length (ids) > 0 && (settings->chapters->len > 0 || import->starts_library);
  if (lists) {
    listed = settings_with_entry (settings, "chapters", g_steal_pointer (&chapter));
    settings = listed;
  }
  import->library_written = lists || import->adds_obstacle;
  return !import->library_written || gw_file_save (settings->path, settings->text, -1, error);
}

GwImport *
gw_import_new (const char *source, const char *folder, GError **error)
{
  g_autoptr (GwImport) import = g_new0 (GwImport, 1);
  import->folder = g_strdup (folder);
  import->levels = g_ptr_array_new_with_free_func (free_level);
  g_autoptr (GPtrArray) sources = list_sources (source, error);
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Importer importer = { import, .owners = owners, .targets = targets };

  gboolean opened = sources && open_library (&importer, error);
  for (guint i = 0; opened && i < sources->len; i++) {
    GwImportedLevel *level = g_new0 (GwImportedLevel, 1);
    level->source = g_strdup (sources->pdata[i]);
    level->state = GW_IMPORT_SKIPPED;
    level->notes = g_ptr_array_new_with_free_func (g_free);
    level->reason = convert (&importer, level);
    g_ptr_array_add (import->levels, level);
  }
  if (opened) {
    import->chapter = name_of (source);
    import->library = gw_settings_ref (importer.needs_syrup ? importer.with_syrup : importer.library);
    import->adds_obstacle = import->library != importer.library;
  }
  g_clear_pointer (&importer.library, gw_settings_unref);
  g_clear_pointer (&importer.with_syrup, gw_settings_unref);
  return opened ? g_steal_pointer (&import) : NULL;
}

void
gw_import_free (GwImport *import)
{
  g_ptr_array_unref (import->levels);
  g_free (import->folder);
  g_free (import->chapter);
  g_clear_pointer (&import->library, gw_settings_unref);
  g_free (import);
}

int
gw_import_count (const GwImport *import, GwImportState state)
{
  int count = 0;
  for (guint i = 0; i < import->levels->len; i++)
    count += ((const GwImportedLevel *) import->levels->pdata[i])->state == state;
  return count;
}

static char *
files_with_note (const GwImport *import, guint states, const char *note)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0, total = 0;
  for (guint i = 0; i < import->levels->len; i++) {
    const GwImportedLevel *level = import->levels->pdata[i];
    if (!(states & 1U << level->state))
      continue;
    total++;
    g_autofree char *name = g_filename_display_basename (level->source);
    if (g_ptr_array_find_with_equal_func (level->notes, note, g_str_equal, NULL))
      g_string_append_printf (names, "%s%s", count++ > 0 ? ", " : "", name);
  }
  return count > 1 && count == total ? NULL : g_strdup (names->str);
}

static void
free_note (gpointer note)
{
  g_free (((GwImportNote *) note)->files);
  g_free (note);
}

GPtrArray *
gw_import_gather_notes (const GwImport *import, guint states)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func (free_note);
  g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < import->levels->len; i++) {
    const GwImportedLevel *level = import->levels->pdata[i];
    for (guint j = 0; j < level->notes->len && states & 1U << level->state; j++) {
      if (!g_hash_table_add (told, level->notes->pdata[j]))
        continue;
      GwImportNote note = { level->notes->pdata[j], files_with_note (import, states, level->notes->pdata[j]) };
      g_ptr_array_add (notes, g_memdup2 (&note, sizeof note));
    }
  }
  return notes;
}

gboolean
gw_import_write (GwImport *import, gboolean replace, GError **error)
{
  if (gw_import_count (import, GW_IMPORT_SKIPPED) < (int) import->levels->len
      && g_mkdir_with_parents (import->folder, 0777) != 0) {
    int number = errno;
    g_autofree char *name = g_filename_display_name (import->folder);
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), _ ("Cannot make the folder “%s”: %s"), name,
                 g_strerror (number));
    return FALSE;
  }

  for (guint i = 0; i < import->levels->len; i++) {
    GwImportedLevel *level = import->levels->pdata[i];
    if (level->state != GW_IMPORT_NEW && !(replace && level->state == GW_IMPORT_TAKEN))
      continue;
    if (!gw_file_save (level->path, level->text, -1, error))
      return FALSE;
    level->state = GW_IMPORT_WRITTEN;
  }
  return write_library (import, error);
}
