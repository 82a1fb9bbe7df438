#include <glib/gi18n-lib.h>

#include "base/random.h"
#include "finding/phrase.h"
#include "games/kept.h"
#include "games/private.h"
#include "io/file.h"

static const GwFinding *
first_fault (const GwDocument *document)
{
  for (guint i = 0; i < document->findings->len; i++) {
    const GwFinding *finding = document->findings->pdata[i];
    if ((finding->severity == GW_SEVERITY_ERROR && finding->code != GW_CODE_SPREAD_UNCAPPED)
        || finding->code == GW_CODE_KEY_UNKNOWN)
      return finding;
  }
  return NULL;
}

static gboolean
is_valid (const GwGameFormat *format, const GwDocument *document, GError **error)
{
  const GwFinding *fault = first_fault (document);
  if (fault)
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, _ ("%s gave a level with an error at %s: %s"),
                 format->script_name, fault->pointer ? fault->pointer : "/", fault->message);
  return fault == NULL;
}

static void
take_notes (const GwJson *given, GPtrArray *notes)
{
  for (guint i = 0; i < gw_json_length (given); i++) {
    GString *text = g_string_new (gw_json_text_of (gw_json_child (given, i), "text", ""));
    GwCells cells = gw_cells_named_in (gw_json_member (gw_json_child (given, i), "cells"));
    g_autofree char *names = gw_cells_any (cells) ? gw_phrase_cells (&cells) : NULL;
    if (names)
      g_string_replace (text, "%s", names, 1);
    g_ptr_array_add (notes, g_string_free (text, FALSE));
  }
}

static void
note_properties (const GwJson *properties, GPtrArray *notes)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  for (guint i = 0; i < gw_json_length (properties) && properties->type == GW_JSON_OBJECT; i++) {
    g_autofree char *key = gw_phrase_excerpt (gw_json_child (properties, i)->key);
    g_string_append_printf (keys, "%s%s", i > 0 ? ", " : "", key);
  }
  if (keys->len > 0)
    g_ptr_array_add (notes, g_strdup_printf (_ ("kept in “properties”, with no effect on play: %s"), keys->str));
}

/* In a level file a key that is null counts as absent, so a cell with such an entry keeps all that it has in one. */
static GwJson *
find_kept_on_cell (const GwJson *source, const GwJson *written)
{
  g_autoptr (GwJson) entries = gw_json_new (GW_JSON_ARRAY);
  gboolean has_null = FALSE;
  gw_kept_find (entries, source, written);
  for (guint i = 0; i < gw_json_length (entries); i++)
    for (guint j = 0; j < gw_json_length (gw_json_child (entries, i)); j++)
      has_null |= gw_json_child (gw_json_child (entries, i), j)->type == GW_JSON_NULL;
  if (!has_null)
    return g_steal_pointer (&entries);
  GwJson *list = gw_json_new (GW_JSON_ARRAY), *whole = gw_json_add (list, NULL, gw_json_new (GW_JSON_OBJECT));
  gw_json_add (whole, "at", gw_json_new_string (""));
  gw_json_add (whole, "value", gw_json_copy (source));
  gw_json_add (whole, "for", gw_json_copy (written));
  return list;
}

/* Cells that have the same entry share it. */
static GwJson *
find_kept_on_cells (GwSyntax syntax, const GwJson *result)
{
  GwJson *list = gw_json_new (GW_JSON_ARRAY);
  g_autoptr (GHashTable) shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GwJson) nothing = gw_json_new (GW_JSON_OBJECT);
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    char name[GW_CELL_NAME_SIZE];
    GwJson *written = gw_json_member (gw_json_member (result, "written"), gw_cell_name (cell, name));
    const GwJson *source = gw_json_member (gw_json_member (result, "sources"), name);
    if (written == NULL)
      continue;
    if (source)
      gw_syntax_settle (syntax, (GwJson *) source);
    gw_syntax_settle (syntax, written);
    g_autoptr (GwJson) entries = find_kept_on_cell (source ? source : nothing, written);
    for (guint i = 0; i < gw_json_length (entries); i++) {
      g_autofree char *key = gw_json_format_inline (gw_json_child (entries, i));
      GwJson *entry = g_hash_table_lookup (shared, key);
      if (entry == NULL) {
        entry = gw_json_add (list, NULL, gw_json_copy (gw_json_child (entries, i)));
        g_hash_table_insert (shared, g_steal_pointer (&key), entry);
      }
      gw_json_set (entry, "/cells/-", gw_json_new_string (name));
    }
  }
  return list;
}

/* Takes the value. */
static void
set_unless_empty (GwJson *object, const char *pointer, GwJson *value)
{
  if (gw_json_length (value) > 0)
    gw_json_set (object, pointer, value);
  else
    gw_json_free (value);
}

static gboolean
add_kept (GwGameLevel *read, GwLua *lua, const GwJson *data, const char *name, GError **error)
{
  const GwGameFormat *format = read->format;
  g_autoptr (GwJson) result = gw_script_write (lua, read->level, &format->settings->catalog,
                                               gw_json_member (read->rest, "properties"), NULL, name, error);
  GwJson *written = gw_json_member (result, "data");
  if (written == NULL)
    return FALSE;
  GwJson *kept = gw_json_new (GW_JSON_ARRAY);
  gw_syntax_settle (format->syntax, written);
  gw_kept_find (kept, data, written);
  set_unless_empty (read->rest, "/source/kept", kept);
  set_unless_empty (read->rest, "/source_cells", find_kept_on_cells (format->syntax, result));
  return TRUE;
}

/* A level has an option of its own where its library lacks the game's. */
static void
add_options (GwJson *root, const GwJson *of_game, const GwJson *of_library)
{
  for (guint i = 0; i < gw_json_length (of_game); i++) {
    const GwJson *option = gw_json_child (of_game, i);
    g_autofree char *pointer = g_strconcat ("/options/", option->key, NULL);
    if (!gw_json_find (root, pointer) && !gw_json_says_the_same (option, gw_json_member (of_library, option->key)))
      gw_json_set (root, pointer, gw_json_copy (option));
  }
}

GwGameLevel *
gw_game_level_read (const GwGameFormat *format, const GwJson *data, const GwJson *source, GError **error)
{
  g_autofree char *name = gw_source_name (source);
  g_autoptr (GwLua) lua = gw_game_format_start (format, error);
  g_autoptr (GwJson) result = lua ? gw_lua_call (lua, "read", data, name, error) : NULL;
  if (result == NULL)
    return NULL;
  uint32_t seed = gw_random_mix (g_str_hash (name)) % 100000;
  g_autoptr (GwDocument) document = gw_script_level_parse (format, gw_json_member (result, "level"), seed);
  if (!is_valid (format, document, error))
    return NULL;

  g_autoptr (GwGameLevel) read = g_new (GwGameLevel, 1);
  *read = (GwGameLevel){ format, g_steal_pointer (&document->level), gw_json_new (GW_JSON_OBJECT),
                         g_ptr_array_new_with_free_func (g_free) };
  const GwJson *properties = gw_json_member (document->root, "properties");
  take_notes (gw_json_member (result, "notes"), read->notes);
  gw_mend_opening (read->level, &format->settings->catalog, read->notes);
  note_properties (properties, read->notes);
  if (properties)
    gw_json_add (read->rest, "properties", gw_json_copy (properties));
  if (format->writes)
    gw_json_add (read->rest, "source", gw_json_copy (source));
  return !format->writes || add_kept (read, lua, data, name, error) ? g_steal_pointer (&read) : NULL;
}

void
gw_game_level_free (GwGameLevel *read)
{
  if (read == NULL)
    return;
  gw_level_free (read->level);
  gw_json_free (read->rest);
  g_ptr_array_unref (read->notes);
  g_free (read);
}

char *
gw_game_level_write (const GwGameLevel *read, const char *id, GwSettings *library, GError **error)
{
  const GwGameFormat *format = read->format;
  g_autofree GwCatalog *spelled = gw_catalog_spelled_like (&format->settings->catalog, &library->catalog);
  g_autofree char *plain = gw_level_write (read->level, spelled);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (plain, findings, NULL);
  gw_json_set (root, "/id", gw_json_new_string (id));
  for (guint i = 0; i < gw_json_length (read->rest); i++)
    gw_json_add (root, gw_json_child (read->rest, i)->key, gw_json_copy (gw_json_child (read->rest, i)));
  add_options (root, gw_json_member (format->library, "options"), gw_json_member (library->root, "options"));

  gw_json_set (root, "/format", gw_json_new_number (gw_key_newest_version (&gw_level_key)));
  g_autofree char *text = gw_json_format_file (root);
  if (strlen (text) > GW_MAX_LEVEL_BYTES - GW_MAX_LEVEL_BYTES / 8) {
    g_set_error_literal (error, GW_LUA_ERROR, GW_LUA_ERROR_REFUSED, _ ("it has more than a level file can keep"));
    return NULL;
  }
  g_autoptr (GwDocument) document = gw_document_parse (text, library);
  return is_valid (format, document, error) ? gw_document_write (document, document->level) : NULL;
}
