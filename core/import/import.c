#include "import/import.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "design/template.h"
#include "gallery/gallery.h"
#include "games/kept.h"
#include "import/incoming.h"
#include "import/joining.h"
#include "import/saving.h"
#include "io/file.h"
#include "io/same-file.h"
#include "library/library.h"

enum {
  LARGEST_BATCH = 32
};

typedef struct {
  GwImport *import;
  const GwGameFormat *format; /* that of the file at hand */
  GHashTable *joined;         /* from each format that the library has taken in to the notes on that */
  GHashTable *owners;         /* from each id in the library to its file's canonical path */
  GHashTable *targets;        /* the paths that have been given out */
  GHashTable *endings;        /* those that the names of level files have */
  GError *error;              /* what ends the import */
} Importer;

static void
free_level (gpointer data)
{
  GwImportedLevel *level = data;
  g_free (level->source);
  g_free (level->part);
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

static const char *
ending_of (const char *path)
{
  const char *dot = strrchr (path, '.');
  return dot && !strchr (dot, '/') ? dot : "";
}

/* Unity keeps a .meta file beside every other, and a format's script may lie among its levels. */
static gboolean
may_name_a_level (const char *name)
{
  static const char *const papers[] = { "readme", "license", "licence", "copying", "notice", "changelog", NULL };
  g_autofree char *stem = g_ascii_strdown (name, (gssize) strcspn (name, "."));
  return *stem && !g_strv_contains (papers, stem) && !g_str_has_suffix (name, ".meta")
         && !g_str_has_suffix (name, ".lua");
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
  for (const char *name; (name = g_dir_read_name (folder));)
    if (may_name_a_level (name))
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
  g_autofree char *folder = g_path_get_dirname (importer->import->library->path);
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
  import->library = found->path ? gw_settings_ref (found) : gw_settings_parse (new_path, "{\"format\": 1}");
  if (import->library->broken || gw_findings_find (import->library->findings, GW_CODE_KEY_DUPLICATE)) {
    g_autofree char *name = g_filename_display_name (import->library->path);
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("The library file “%s” has errors. Mend them first."),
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

static GwImportedLevel *
add_level (Importer *importer, const char *source, const char *part)
{
  GwImportedLevel level = { g_strdup (source), g_strdup (part), GW_IMPORT_SKIPPED };
  level.notes = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (importer->import->levels, g_memdup2 (&level, sizeof level));
  return importer->import->levels->pdata[importer->import->levels->len - 1];
}

static void
skip (Importer *importer, GwImportedLevel *level, const GwIncoming *incoming)
{
  g_autofree char *name = gw_imported_level_name (level);
  level->reason = g_utf8_make_valid (incoming->error->message, -1);
  if (gw_incoming_is_fatal (incoming))
    g_set_error (&importer->error, GW_LUA_ERROR, GW_LUA_ERROR_STOPPED, _ ("%s (in the level %s)"), level->reason, name);
}

/* Returns why the level cannot have a file, or NULL. */
static const char *
refuse_target (Importer *importer, const GwImportedLevel *level, const char *name, const char *path)
{
  if (gw_file_is_same (path, level->source))
    return _ ("the level would replace its own source; choose another folder for the output");
  if (g_str_equal (name, GW_LIBRARY_FILE) || g_hash_table_contains (importer->targets, path))
    return _ ("another file has the name that its level would get");
  return NULL;
}

static void
convert_level (Importer *importer, GwImportedLevel *level, const GwIncoming *incoming)
{
  if (incoming->level == NULL) {
    skip (importer, level, incoming);
    return;
  }
  GwImport *import = importer->import;
  g_autofree char *own_name = gw_source_name (incoming->source);
  g_autofree char *stem = !level->part || gw_id_is_valid (own_name) ? g_strdup (own_name) : gw_id_from_name (own_name);
  g_autofree char *name = g_strconcat (stem, ".json", NULL), *path = g_build_filename (import->folder, name, NULL);
  g_autofree char *id = choose_id (importer, stem, path);

  /* The library takes in a format only once that has given a level. */
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (gw_gallery_file_free);
  GPtrArray *known = g_hash_table_lookup (importer->joined, importer->format);
  g_autoptr (GPtrArray) notes = known ? g_ptr_array_ref (known) : g_ptr_array_new_with_free_func (g_free);
  gboolean is_first = import->starts_library && g_hash_table_size (importer->joined) == 0;
  g_autoptr (GwSettings) library
      = known ? gw_settings_ref (import->library)
              : gw_library_joined (import->library, importer->format, is_first, pictures, notes, &importer->error);
  if (library == NULL)
    return;
  g_autofree char *text = gw_game_level_write (incoming->level, id, library, &error);
  if (text && refuse_target (importer, level, name, path))
    g_set_error_literal (&error, G_FILE_ERROR, G_FILE_ERROR_EXIST, refuse_target (importer, level, name, path));
  if (error) {
    level->reason = g_utf8_make_valid (error->message, -1);
    return;
  }

  import->adds_things |= library != import->library;
  gw_settings_unref (import->library);
  import->library = g_steal_pointer (&library);
  g_ptr_array_extend_and_steal (import->pictures, g_steal_pointer (&pictures));
  for (guint i = 0; i < incoming->level->notes->len; i++)
    g_ptr_array_add (level->notes, g_strdup (incoming->level->notes->pdata[i]));
  for (guint i = 0; i < notes->len; i++)
    g_ptr_array_add (level->notes, g_strdup (notes->pdata[i]));
  g_hash_table_insert (importer->joined, (gpointer) importer->format, g_steal_pointer (&notes));
  g_hash_table_insert (importer->owners, g_strdup (id), g_canonicalize_filename (path, NULL));
  g_hash_table_add (importer->targets, g_strdup (path));
  g_hash_table_add (importer->endings, g_ascii_strdown (ending_of (level->source), -1));
  level->kit = importer->format->name;
  level->id = g_steal_pointer (&id);
  level->text = g_steal_pointer (&text);
  level->path = g_steal_pointer (&path);
  level->state = state_of_target (level);
}

/* What the file has besides the levels that were converted is kept in the library file. */
static void
keep_surroundings (Importer *importer, const GwIncoming *file, const GwJson *converted)
{
  const GwGameFormat *format = file->format;
  g_autoptr (GwLua) lua = gw_game_format_start (format, &importer->error);
  g_autoptr (GwJson) joined = lua ? gw_lua_call (lua, "join", converted, NULL, &importer->error) : NULL;
  g_autoptr (GwJson) entries = gw_json_new (GW_JSON_ARRAY);
  if (joined == NULL)
    return;
  gw_syntax_settle (format->syntax, joined);
  gw_kept_find (entries, file->data, joined);

  GwImport *import = importer->import;
  g_autoptr (GString) pointer = g_string_new (gw_json_text_of (file->source, "file", ""));
  g_string_replace (pointer, "~", "~0", 0);
  g_string_prepend (pointer, "/sources/");
  const GwJson *old = gw_json_find (import->library->root, pointer->str);
  if (gw_json_length (old) + gw_json_length (entries) == 0 || gw_json_equal (old, entries))
    return;
  g_autoptr (GwSettings) before = import->library;
  import->library = settings_with (before, pointer->str, g_steal_pointer (&entries));
  import->adds_things = TRUE;
}

/* The first batch is of one, which shows the format, and stops a script that fails on every level. */
static guint
batch_size (guint first, guint total)
{
  return MIN (total - first, first == 0 ? 1 : LARGEST_BATCH);
}

static void
convert_parts (Importer *importer, GwIncoming *file)
{
  g_autoptr (GwLua) lua = gw_game_format_start (file->format, &file->error);
  g_autoptr (GwJson) parts = lua ? gw_lua_call (lua, "split", file->data, NULL, &file->error) : NULL;
  g_clear_pointer (&lua, gw_lua_free);
  if (parts == NULL) {
    skip (importer, add_level (importer, file->path, NULL), file);
    return;
  }

  g_autoptr (GwJson) converted = gw_json_new (GW_JSON_ARRAY);
  for (guint first = 0, count = 0; first < gw_json_length (parts) && importer->error == NULL; first += count) {
    GwIncoming batch[LARGEST_BATCH];
    count = batch_size (first, gw_json_length (parts));
    for (guint i = 0; i < count; i++) {
      const GwJson *part = gw_json_child (parts, first + i);
      batch[i] = (GwIncoming){ NULL, file->format, gw_json_copy (gw_json_member (part, "data")),
                               gw_json_copy (file->source) };
      gw_json_set (batch[i].source, "/part", gw_json_new_string (gw_json_text_of (part, "name", "")));
    }
    gw_incoming_read (batch, (int) count, FALSE);
    for (guint i = 0; i < count; gw_incoming_clear (&batch[i++])) {
      if (importer->error)
        continue;
      GwImportedLevel *level = add_level (importer, file->path, gw_json_text_of (batch[i].source, "part", ""));
      convert_level (importer, level, &batch[i]);
      if (level->text)
        gw_json_add (converted, NULL, gw_json_copy (gw_json_child (parts, first + i)));
    }
  }
  if (importer->error == NULL && file->format->writes && gw_json_length (converted) > 0)
    keep_surroundings (importer, file, converted);
}

static void
convert_files (Importer *importer, const GPtrArray *paths)
{
  gboolean guesses = importer->format == NULL;
  for (guint first = 0, count = 0; first < paths->len && importer->error == NULL; first += count) {
    GwIncoming batch[LARGEST_BATCH];
    count = batch_size (first, paths->len);
    for (guint i = 0; i < count; i++)
      batch[i] = (GwIncoming){ paths->pdata[first + i], importer->format };
    gw_incoming_read (batch, (int) count, guesses);
    for (guint i = 0; i < count; gw_incoming_clear (&batch[i++])) {
      importer->format = batch[i].source ? batch[i].format : importer->format;
      if (batch[i].source)
        g_hash_table_add (importer->endings, g_ascii_strdown (ending_of (batch[i].format->file), -1));
      if (importer->error == NULL && batch[i].data)
        convert_parts (importer, &batch[i]);
      else if (importer->error == NULL)
        convert_level (importer, add_level (importer, batch[i].path, NULL), &batch[i]);
    }
  }
}

/* Among levels, a file that is of no use and has another ending is no broken level, but a picture or the like. */
static void
forget_other_files (const Importer *importer)
{
  GPtrArray *levels = importer->import->levels;
  for (guint i = g_hash_table_size (importer->targets) > 0 ? levels->len : 0; i-- > 0;) {
    const GwImportedLevel *level = levels->pdata[i];
    g_autofree char *ending = g_ascii_strdown (ending_of (level->source), -1);
    if (!g_hash_table_contains (importer->endings, ending) && !g_file_test (level->source, G_FILE_TEST_IS_DIR))
      g_ptr_array_remove_index (levels, i);
  }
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
write_library (GwImport *import, GwSaving *saving, GError **error)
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
  import->library_written = lists || import->adds_things;
  for (guint i = 0; import->adds_things && i < import->pictures->len; i++) {
    const GwGalleryFile *picture = import->pictures->pdata[i];
    if (!gw_saving_save (saving, picture->path, picture->text, error))
      return FALSE;
  }
  return !import->library_written || gw_saving_save (saving, settings->path, settings->text, error);
}

GwImport *
gw_import_new (const char *source, const char *folder, const GwGameFormat *format, GError **error)
{
  g_autoptr (GwImport) import = g_new0 (GwImport, 1);
  import->folder = g_strdup (folder);
  import->chapter = name_of (source);
  import->levels = g_ptr_array_new_with_free_func (free_level);
  import->pictures = g_ptr_array_new_with_free_func (gw_gallery_file_free);
  g_autoptr (GPtrArray) sources = list_sources (source, error);
  g_autoptr (GHashTable) joined = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) endings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Importer importer = { import, format, joined, owners, targets, endings };
  if (sources == NULL || !open_library (&importer, error))
    return NULL;

  convert_files (&importer, sources);
  forget_other_files (&importer);
  if (importer.error == NULL)
    return g_steal_pointer (&import);
  g_propagate_error (error, importer.error);
  return NULL;
}

void
gw_import_free (GwImport *import)
{
  g_ptr_array_unref (import->levels);
  g_ptr_array_unref (import->pictures);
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

char *
gw_imported_level_name (const GwImportedLevel *level)
{
  return level->part ? g_strdup (level->part) : g_filename_display_basename (level->source);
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
    g_autofree char *name = gw_imported_level_name (level);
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

  g_autoptr (GwSaving) saving = gw_saving_new ();
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (GwImportState));
  gboolean saved = TRUE;
  for (guint i = 0; i < import->levels->len && saved; i++) {
    GwImportedLevel *level = import->levels->pdata[i];
    g_array_append_val (states, level->state);
    if (level->state != GW_IMPORT_NEW && !(replace && level->state == GW_IMPORT_TAKEN))
      continue;
    saved = gw_saving_save (saving, level->path, level->text, error);
    level->state = GW_IMPORT_WRITTEN;
  }
  if (saved && write_library (import, saving, error))
    return TRUE;
  for (guint i = 0; i < states->len; i++)
    ((GwImportedLevel *) import->levels->pdata[i])->state = g_array_index (states, GwImportState, i);
  return FALSE;
}
