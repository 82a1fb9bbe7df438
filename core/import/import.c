#include "import/import.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "gallery/gallery.h"
#include "games/conversion.h"
#include "games/kept.h"
#include "import/joining.h"
#include "io/file.h"
#include "io/same-file.h"
#include "library/library.h"
#include "library/template.h"

typedef struct {
  GwImport *import;
  const GwGameFormat *format; /* the one that was asked for, or else that of the last file */
  gboolean guesses;
  GHashTable *joined;  /* from each format that the library has taken in to the notes on that */
  GHashTable *owners;  /* from each id in the library to its file's canonical path */
  GHashTable *targets; /* the paths that have been given out */
  GError *error;       /* what ends the import */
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
  /* Unity keeps a .meta file beside every other, and a format's script may lie among its levels. */
  for (const char *name; (name = g_dir_read_name (folder));)
    if (name[0] != '.' && !g_str_has_suffix (name, ".meta") && !g_str_has_suffix (name, ".lua"))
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

/* A script that oversteps a limit ends the import. One of Gemwright's own does so only on an outsize file. */
static void
skip (Importer *importer, GwImportedLevel *level, const GError *error)
{
  g_autofree char *name = gw_imported_level_name (level);
  level->reason = g_utf8_make_valid (error->message, -1);
  g_ptr_array_set_size (level->notes, 0);
  if (g_error_matches (error, GW_LUA_ERROR, GW_LUA_ERROR_STOPPED) && !importer->format->built_in)
    g_set_error (&importer->error, error->domain, error->code, _ ("%s (in the level %s)"), level->reason, name);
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
convert_level (Importer *importer, GwImportedLevel *level, const GwJson *data, const GwJson *source)
{
  GwImport *import = importer->import;
  g_autofree char *own_name = gw_source_name (source);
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
  GwIncoming incoming = { importer->format, data, own_name, source, id, library };
  g_autofree char *text = gw_level_from_game (&incoming, level->notes, &error);
  if (text && refuse_target (importer, level, name, path))
    g_set_error_literal (&error, G_FILE_ERROR, G_FILE_ERROR_EXIST, refuse_target (importer, level, name, path));
  if (error) {
    skip (importer, level, error);
    return;
  }

  import->adds_things |= library != import->library;
  gw_settings_unref (import->library);
  import->library = g_steal_pointer (&library);
  g_ptr_array_extend_and_steal (import->pictures, g_steal_pointer (&pictures));
  for (guint i = 0; i < notes->len; i++)
    g_ptr_array_add (level->notes, g_strdup (notes->pdata[i]));
  g_hash_table_insert (importer->joined, (gpointer) importer->format, g_steal_pointer (&notes));
  g_hash_table_insert (importer->owners, g_strdup (id), g_canonicalize_filename (path, NULL));
  g_hash_table_add (importer->targets, g_strdup (path));
  level->kit = importer->format->name;
  level->id = g_steal_pointer (&id);
  level->text = g_steal_pointer (&text);
  level->path = g_steal_pointer (&path);
  level->state = state_of_target (level);
}

/* What the file has besides the levels that were converted is kept in the library file. */
static void
keep_surroundings (Importer *importer, const char *file, const GwJson *data, const GwJson *converted)
{
  const GwGameFormat *format = importer->format;
  g_autoptr (GwLua) lua = gw_game_format_start (format, &importer->error);
  g_autoptr (GwJson) joined = lua ? gw_lua_call (lua, "join", converted, NULL, &importer->error) : NULL;
  g_autoptr (GwJson) entries = gw_json_new (GW_JSON_ARRAY);
  if (joined == NULL)
    return;
  gw_syntax_settle (format->syntax, joined);
  gw_kept_find (entries, data, joined);

  GwImport *import = importer->import;
  g_autoptr (GString) pointer = g_string_new (file);
  g_string_replace (pointer, "~", "~0", 0);
  g_string_prepend (pointer, "/sources/");
  const GwJson *old = gw_json_find (import->library->root, pointer->str);
  if (gw_json_length (old) + gw_json_length (entries) == 0 || gw_json_equal (old, entries))
    return;
  g_autoptr (GwSettings) before = import->library;
  import->library = settings_with (before, pointer->str, g_steal_pointer (&entries));
  import->adds_things = TRUE;
}

static void
convert_parts (Importer *importer, const char *path, const GwJson *data, GwJson *source)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLua) lua = gw_game_format_start (importer->format, &error);
  g_autoptr (GwJson) parts = lua ? gw_lua_call (lua, "split", data, NULL, &error) : NULL;
  g_clear_pointer (&lua, gw_lua_free);
  if (parts == NULL) {
    skip (importer, add_level (importer, path, NULL), error);
    return;
  }

  g_autoptr (GwJson) converted = gw_json_new (GW_JSON_ARRAY);
  for (guint i = 0; i < gw_json_length (parts) && importer->error == NULL; i++) {
    const GwJson *part = gw_json_child (parts, i);
    GwImportedLevel *level = add_level (importer, path, gw_json_text_of (part, "name", ""));
    gw_json_set (source, "/part", gw_json_new_string (level->part));
    convert_level (importer, level, gw_json_member (part, "data"), source);
    if (level->text)
      gw_json_add (converted, NULL, gw_json_copy (part));
  }
  if (importer->error == NULL && importer->format->writes && gw_json_length (converted) > 0)
    keep_surroundings (importer, gw_json_text_of (source, "file", ""), data, converted);
}

/* Adds to `layout`, and sets an error only for a fault that a file of that syntax has. */
static GwJson *
parse_as (const GwGameFormat *format, const char *text, const char *file, GwJson *layout, GError **error)
{
  static const char *const beginnings[] = { [GW_SYNTAX_JSON] = "{[/", [GW_SYNTAX_XML] = "<" };
  const char *first = text + strspn (text, " \t\r\n");
  if (format->built_in && format->syntax != GW_SYNTAX_TEXT && !(*first && strchr (beginnings[format->syntax], *first)))
    return NULL;
  g_autoptr (GwJson) own = gw_json_new (GW_JSON_OBJECT);
  GwJson *data = gw_game_format_parse (format, text, file, own, *error ? NULL : error);
  for (guint i = 0; data && i < gw_json_length (own); i++)
    gw_json_add (layout, gw_json_child (own, i)->key, gw_json_copy (gw_json_child (own, i)));
  if (data)
    g_clear_error (error);
  return data;
}

static GwJson *
parse (Importer *importer, const char *text, const char *file, GwJson *layout, GError **error)
{
  const GwGameFormat *last = importer->format;
  GwJson *data = last ? parse_as (last, text, file, layout, error) : NULL;
  for (const char *const *name = gw_game_format_names (); importer->guesses && *name && data == NULL; name++) {
    importer->format = gw_game_format_find (*name, &importer->error);
    if (importer->format == NULL)
      return NULL;
    data = importer->format == last ? NULL : parse_as (importer->format, text, file, layout, error);
  }
  if (data || *error)
    return data;

  g_autoptr (GwJson) root = gw_syntax_decode (GW_SYNTAX_JSON, text, NULL, NULL);
  if (gw_json_find (root, "/board/terrain"))
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("it is a Gemwright level already"));
  else if (importer->guesses)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("it is in no format that Gemwright knows"));
  else
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("%s does not recognize it"), last->script_name);
  return NULL;
}

static void
convert_file (Importer *importer, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwJson) layout = gw_json_new (GW_JSON_OBJECT), source = gw_json_new (GW_JSON_OBJECT);
  g_autofree char *file = g_filename_display_basename (path);
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    g_set_error_literal (&error, G_FILE_ERROR, G_FILE_ERROR_ISDIR, _ ("it is a folder; import it by itself"));
  g_autofree char *text = error ? NULL : gw_syntax_read_file (path, layout, &error);
  g_autoptr (GwJson) data = text ? parse (importer, text, file, layout, &error) : NULL;
  if (importer->error)
    return;
  if (data == NULL) {
    skip (importer, add_level (importer, path, NULL), error);
    return;
  }

  gw_json_add (source, "format", gw_json_new_string (importer->format->name));
  gw_json_add (source, "file", gw_json_new_string (file));
  if (gw_json_length (layout) > 0)
    gw_json_add (source, "layout", g_steal_pointer (&layout));
  if (importer->format->splits)
    convert_parts (importer, path, data, source);
  else
    convert_level (importer, add_level (importer, path, NULL), data, source);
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
  import->library_written = lists || import->adds_things;
  for (guint i = 0; import->adds_things && i < import->pictures->len; i++) {
    const GwGalleryFile *picture = import->pictures->pdata[i];
    g_autofree char *folder = g_path_get_dirname (picture->path);
    g_mkdir_with_parents (folder, 0777);
    if (!gw_file_save (picture->path, picture->text, -1, error))
      return FALSE;
  }
  return !import->library_written || gw_file_save (settings->path, settings->text, -1, error);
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
  Importer importer = { import, format, format == NULL, joined, owners, targets };
  if (sources == NULL || !open_library (&importer, error))
    return NULL;

  for (guint i = 0; i < sources->len && importer.error == NULL; i++)
    convert_file (&importer, sources->pdata[i]);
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
