#include "import/game-files.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "games/conversion.h"
#include "games/kept.h"
#include "import/saving.h"
#include "io/file.h"
#include "library/export.h"

/* Where a level goes. */
typedef struct {
  const GwEntry *entry;
  char *file, *name; /* NULL until it has them */
  GwJson *layout;    /* or NULL */
  gboolean is_chosen, is_done;
} Place;

static void
clear_place (gpointer data)
{
  Place *place = data;
  g_free (place->file);
  g_free (place->name);
  gw_json_free (place->layout);
}

static const char *
id_of (const Place *place)
{
  return place->entry->id ? place->entry->id : "";
}

static gboolean
is_plain_name (const char *file)
{
  return file && *file && *file != '.' && !strpbrk (file, "/\\");
}

static void
read_source (const GwGameFormat *format, Place *place)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = place->entry->text ? gw_json_parse (place->entry->text, findings, NULL) : NULL;
  const GwJson *source = gw_level_source (format, root), *layout = gw_json_member (source, "layout");
  if (!is_plain_name (gw_json_text_of (source, "file", NULL)))
    return;
  place->file = g_strdup (gw_json_text_of (source, "file", NULL));
  place->name = gw_source_name (source);
  place->layout = layout ? gw_json_copy (layout) : gw_json_new (GW_JSON_OBJECT);
}

/* Many disks take "A.json" for "a.json". */
static char *
key_of (const GwGameFormat *format, const Place *place)
{
  g_autofree char *file = g_utf8_casefold (place->file, -1);
  return g_strconcat (file, "/", format->splits ? place->name : "", NULL);
}

/* A copy of a level has that one's source, and counts as new. The original is the one that still has its name for an
 * id, or else the first. */
static void
release_copies (const GwGameFormat *format, GArray *places, GHashTable *owners)
{
  for (int round = 0; round < 2; round++)
    for (Place *place = (Place *) places->data; place < (Place *) places->data + places->len; place++) {
      if (place->file == NULL || g_str_equal (place->name, id_of (place)) != (round == 0))
        continue;
      g_autofree char *key = key_of (format, place);
      if (g_hash_table_contains (owners, key))
        g_clear_pointer (&place->file, g_free);
      else
        g_hash_table_insert (owners, g_steal_pointer (&key), place);
    }
}

/* A new level takes after the one before it. */
static gboolean
place_new_levels (const GwGameFormat *format, GArray *places, GError **error)
{
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Place *first = (Place *) places->data, *model = first;
  release_copies (format, places, owners);
  while (model < first + places->len - 1 && model->file == NULL)
    model++;
  for (Place *place = first; place < first + places->len; model = place++) {
    if (place->file)
      continue;
    GString *file = g_string_new (format->splits && model->file ? model->file : format->file);
    g_string_replace (file, "%s", id_of (place), 1);
    place->file = g_strdelimit (g_string_free (file, FALSE), "/\\", '-');
    g_free (place->name);
    place->name = format->splits ? g_strdup (id_of (place)) : g_strndup (place->file, strlen (place->file));
    if (!format->splits && strrchr (place->name, '.'))
      *strrchr (place->name, '.') = '\0';
    place->layout = place->layout || !model->layout ? place->layout : gw_json_copy (model->layout);
    g_autofree char *key = key_of (format, place);
    const Place *owner = g_hash_table_lookup (owners, key);
    if (owner && place->entry->id && (owner->is_chosen || place->is_chosen)) {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                   _ ("the levels “%s” and “%s” would both be “%s” in the game; give the second another id"),
                   id_of (owner), id_of (place), format->splits ? place->name : place->file);
      return FALSE;
    }
    g_hash_table_insert (owners, g_steal_pointer (&key), place);
  }
  return TRUE;
}

static void
free_refused (gpointer data)
{
  g_ptr_array_unref (((GwRefusedLevel *) data)->findings);
  g_free (data);
}

/* Returns NULL without an error if the level is refused. */
static GwJson *
convert (GwGameFiles *files, const GwGameFormat *format, GwLua *lua, const Place *place, GError **error)
{
  const GwEntry *entry = place->entry;
  g_autoptr (GwDocument) document = entry->text ? gw_document_parse (entry->text, entry->shelf->settings) : NULL;
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  const GPtrArray *read = document ? document->findings : entry->findings;
  for (guint i = 0; i < read->len; i++)
    if (document == NULL || ((const GwFinding *) read->pdata[i])->severity == GW_SEVERITY_ERROR)
      g_ptr_array_add (findings, gw_finding_copy (read->pdata[i]));
  for (guint i = 0; document && entry->findings && i < entry->findings->len; i++) {
    const GwFinding *finding = entry->findings->pdata[i];
    if (finding->code == GW_CODE_PROPERTY_INVALID && finding->severity == GW_SEVERITY_ERROR)
      g_ptr_array_add (findings, gw_finding_copy (finding));
  }
  g_autoptr (GError) stop = NULL;
  GwJson *data = NULL;
  if (document && document->level && findings->len == 0)
    data = gw_level_to_game (format, lua, document, place->name, findings, &stop);

  if (stop)
    g_set_error (error, stop->domain, stop->code, _ ("%s (in the level %s)"), stop->message, id_of (place));
  else if (data == NULL)
    g_ptr_array_add (files->refused,
                     g_memdup2 (&(GwRefusedLevel){ entry, g_steal_pointer (&findings) }, sizeof (GwRefusedLevel)));
  return data;
}

static gboolean
has_all_parts (GwLua *lua, const GwJson *whole, const GwJson *joined)
{
  g_autoptr (GwJson) wanted = gw_lua_call (lua, "split", joined, NULL, NULL);
  g_autoptr (GwJson) found = gw_lua_call (lua, "split", whole, NULL, NULL);
  guint count = 0;
  for (guint i = 0; i < gw_json_length (found); i++)
    count += gw_json_says_the_same (gw_json_member (gw_json_child (wanted, count), "data"),
                                    gw_json_member (gw_json_child (found, i), "data"));
  return count == gw_json_length (wanted);
}

static GwJson *
convert_parts (GwGameFiles *files, const GwGameFormat *format, GwLua *lua, GArray *places, const char *file,
               GError **error)
{
  g_autoptr (GwJson) parts = gw_json_new (GW_JSON_ARRAY);
  const GwJson *around = NULL;
  for (Place *place = (Place *) places->data; place < (Place *) places->data + places->len && !*error; place++) {
    if (!g_str_equal (place->file, file))
      continue;
    g_autoptr (GwLua) own = gw_game_format_start (format, error);
    GwJson *data = own ? convert (files, format, own, place, error) : NULL;
    around = gw_json_member (gw_json_member (place->entry->shelf->settings->root, "sources"), file);
    GwJson *part = gw_json_add (parts, NULL, gw_json_new (GW_JSON_OBJECT));
    gw_json_add (part, "name", gw_json_new_string (place->name));
    gw_json_set (part, "/data", data);
    place->is_done = TRUE;
  }
  g_autoptr (GwJson) joined = *error || files->refused->len > 0 ? NULL : gw_lua_call (lua, "join", parts, NULL, error);
  if (joined == NULL)
    return NULL;
  gw_syntax_settle (format->syntax, joined);
  g_autoptr (GwJson) whole = gw_kept_restore (around, joined);
  if (around == NULL || has_all_parts (lua, whole, joined))
    return g_steal_pointer (&whole);
  g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED,
               _ ("what “%s” has besides its levels no longer fits them; to do without that, remove it from “sources” "
                  "in the library file"),
               file);
  return NULL;
}

static gboolean
find_state (const GwGameFormat *format, GwGameFile *file, const char *name, GError **error)
{
  file->state = GW_GAME_FILE_MISSING;
  if (!g_file_test (file->path, G_FILE_TEST_EXISTS))
    return TRUE;
  g_autofree char *old = gw_syntax_read_file (file->path, NULL, NULL);
  file->state = GW_GAME_FILE_CURRENT;
  if (g_strcmp0 (old, file->text) == 0)
    return TRUE;
  g_autoptr (GwJson) there = old ? gw_game_format_parse (format, old, name, NULL, NULL) : NULL;
  g_autoptr (GwJson) ours
      = gw_game_format_parse (format, file->text + (g_str_has_prefix (file->text, "\ufeff") ? 3 : 0), name, NULL, NULL);
  file->state = there && gw_json_says_the_same (there, ours) ? GW_GAME_FILE_CURRENT : GW_GAME_FILE_STALE;
  g_autoptr (GwJson) root = old ? gw_syntax_decode (GW_SYNTAX_JSON, old, NULL, NULL) : NULL;
  if ((there || (old && *old == '\0')) && !gw_json_find (root, "/board/terrain")
      && !g_str_equal (name, GW_LIBRARY_FILE))
    return TRUE;
  g_autofree char *shown = g_filename_display_name (file->path);
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
               _ ("“%s” is not a file of %s, so it is left alone; move it, or choose another folder"), shown,
               format->name);
  return FALSE;
}

static void
free_file (gpointer data)
{
  g_free (((GwGameFile *) data)->path);
  g_free (((GwGameFile *) data)->text);
  g_free (data);
}

static void
add_file (GwGameFiles *files, const GwGameFormat *format, GArray *places, const Place *place, GError **error)
{
  g_autoptr (GwLua) lua = gw_game_format_start (format, error);
  g_autoptr (GwJson) data = lua == NULL      ? NULL
                            : format->splits ? convert_parts (files, format, lua, places, place->file, error)
                                             : convert (files, format, lua, place, error);
  char *text = data ? gw_game_format_print (format, lua, data, place->layout, error) : NULL;
  if (text == NULL)
    return;
  GwGameFile *file = g_memdup2 (&(GwGameFile){ gw_path_in (files->folder, place->file), text }, sizeof *file);
  g_ptr_array_add (files->files, file);
  find_state (format, file, place->file, error);
}

GwGameFiles *
gw_game_files_new (const GwGameFormat *format, const GPtrArray *entries, const GPtrArray *chosen, const char *folder,
                   GError **error)
{
  g_autoptr (GwGameFiles) files = g_new0 (GwGameFiles, 1);
  *files = (GwGameFiles){ g_strdup (folder), g_ptr_array_new_with_free_func (free_file),
                          g_ptr_array_new_with_free_func (free_refused) };
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (places, clear_place);
  for (guint i = 0; i < entries->len; i++) {
    Place place = { entries->pdata[i] };
    gboolean is_left_out = gw_entry_is_left_out (place.entry);
    place.is_chosen = chosen ? g_ptr_array_find ((GPtrArray *) chosen, place.entry, NULL) : !is_left_out;
    if (is_left_out && !place.is_chosen)
      continue;
    read_source (format, &place);
    g_array_append_val (places, place);
  }

  GError *failure = NULL;
  if (gw_game_format_can_write (format, &failure) && places->len > 0 && place_new_levels (format, places, &failure))
    for (guint i = 0; i < places->len && failure == NULL; i++)
      if (g_array_index (places, Place, i).is_chosen && !g_array_index (places, Place, i).is_done)
        add_file (files, format, places, &g_array_index (places, Place, i), &failure);
  if (failure == NULL)
    return g_steal_pointer (&files);
  g_propagate_error (error, failure);
  return NULL;
}

void
gw_game_files_free (GwGameFiles *files)
{
  g_ptr_array_unref (files->files);
  g_ptr_array_unref (files->refused);
  g_free (files->folder);
  g_free (files);
}

gboolean
gw_game_files_write (GwGameFiles *files, GError **error)
{
  g_return_val_if_fail (files->refused->len == 0, FALSE);
  if (g_mkdir_with_parents (files->folder, 0777) != 0) {
    int number = errno;
    g_autofree char *name = g_filename_display_name (files->folder);
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (number), _ ("Cannot make the folder “%s”: %s"), name,
                 g_strerror (number));
    return FALSE;
  }

  g_autoptr (GwSaving) saving = gw_saving_new ();
  for (guint i = 0; i < files->files->len; i++) {
    const GwGameFile *file = files->files->pdata[i];
    if (file->state != GW_GAME_FILE_CURRENT && !gw_saving_save (saving, file->path, file->text, error))
      return FALSE;
  }
  for (guint i = 0; i < files->files->len; i++) {
    GwGameFile *file = files->files->pdata[i];
    file->state = file->state == GW_GAME_FILE_CURRENT ? file->state : GW_GAME_FILE_WRITTEN;
  }
  return TRUE;
}
