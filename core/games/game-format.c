#include "games/game-format.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "games/services.h"
#include "io/file.h"
#include "model/words.h"

#define PREFIX "/io/github/gemwright/Gemwright/"

GResource *gw_core_get_resource (void);

/* Of a script that was tried. One that failed is not run again until it changes. */
typedef struct {
  GwGameFormat format;
  GError *error;
} Loaded;

static GMutex lock;
static GPtrArray *loaded;
static GwLuaChunk helpers;

static char *
read_resource (const char *name)
{
  g_autofree char *path = g_strconcat (PREFIX, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (gw_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  return g_strdup (g_bytes_get_data (bytes, NULL));
}

static int
compare_names (gconstpointer one, gconstpointer other)
{
  return strcmp (*(char *const *) one, *(char *const *) other);
}

const char *const *
gw_game_format_names (void)
{
  static char **names;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  if (names == NULL) {
    names
        = g_resource_enumerate_children (gw_core_get_resource (), PREFIX "formats", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (char **name = names; *name; name++)
      *strrchr (*name, '.') = '\0';
    qsort (names, g_strv_length (names), sizeof *names, compare_names);
  }
  return (const char *const *) names;
}

GwLua *
gw_game_format_start (const GwGameFormat *format, GError **error)
{
  return gw_lua_new (&helpers, gw_format_services, format->script_name, (GwLuaChunk *) &format->script, error);
}

static gboolean
is_set (const GwJson *object, const char *key)
{
  return gw_json_member (object, key) && g_strcmp0 (gw_json_member (object, key)->text, "true") == 0;
}

static void
describe (GwGameFormat *format, GError **error)
{
  static const char *const usual_files[] = { "%s.json", "%s.xml", "%s.txt" };
  g_autoptr (GwLua) lua = gw_game_format_start (format, error);
  GwJson *table = format->description = lua ? gw_lua_call (lua, "describe", NULL, NULL, error) : NULL;
  if (table == NULL)
    return;
  int syntax = gw_word_find (gw_syntax_words, gw_json_text_of (table, "syntax", ""));
  if (syntax < 0) {
    g_autofree char *choices = gw_phrase_choices (gw_syntax_words);
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, _ ("%s: its “syntax” must be %s"), format->script_name,
                 choices);
    return;
  }

  format->syntax = syntax;
  format->name = gw_json_text_of (table, "name", format->script_name);
  format->file = gw_json_text_of (table, "file", usual_files[syntax]);
  format->writes = is_set (table, "writes");
  format->splits = is_set (table, "splits");
  format->ignores = gw_json_member (table, "ignores");
  format->library = gw_json_length (gw_json_member (table, "library")) ? gw_json_member (table, "library") : NULL;
  g_autofree char *text = format->library ? gw_json_format_file (format->library) : g_strdup ("{}");
  format->settings = gw_settings_parse (GW_LIBRARY_FILE, text);
  for (guint i = 0; i < format->settings->findings->len && *error == NULL; i++) {
    const GwFinding *finding = format->settings->findings->pdata[i];
    if (finding->severity == GW_SEVERITY_ERROR || finding->code == GW_CODE_KEY_UNKNOWN)
      g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, _ ("%s: in its “library”, at %s: %s"), format->script_name,
                   finding->pointer ? finding->pointer : "/", finding->message);
  }
}

static const GwGameFormat *
load (const char *script_name, const char *script, gboolean built_in, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  loaded = loaded ? loaded : g_ptr_array_new ();
  Loaded *found = NULL;
  for (guint i = 0; i < loaded->len; i++) {
    Loaded *known = loaded->pdata[i];
    if (g_str_equal (known->format.script_name, script_name) && g_str_equal (known->format.script.text, script))
      found = known;
  }
  if (found == NULL) {
    g_ptr_array_add (loaded, found = g_new0 (Loaded, 1));
    found->format = (GwGameFormat){ g_strdup (script_name), { g_strdup (script) }, built_in };
    helpers.text = helpers.text ? helpers.text : read_resource ("format-helpers.lua");
    describe (&found->format, &found->error);
  }
  if (found->error)
    g_propagate_error (error, g_error_copy (found->error));
  return found->error ? NULL : &found->format;
}

const GwGameFormat *
gw_game_format_of_script (const char *path, const char *script, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  return load (name, script, FALSE, error);
}

const GwGameFormat *
gw_game_format_find (const char *word, GError **error)
{
  if (g_strv_contains (gw_game_format_names (), word)) {
    g_autofree char *path = g_strdup_printf ("formats/%s.lua", word), *script = read_resource (path);
    return load (strchr (path, '/') + 1, script, TRUE, error);
  }

  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autofree char *script = gw_file_read_text (word, GW_MAX_LEVEL_BYTES, findings);
  if (script)
    return gw_game_format_of_script (word, script, error);
  g_autofree char *name = g_filename_display_name (word), *choices = gw_phrase_choices (gw_game_format_names ());
  if (g_file_test (word, G_FILE_TEST_EXISTS))
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, "%s: %s", name,
                 ((const GwFinding *) findings->pdata[0])->message);
  else
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED,
                 _ ("there is no format or script “%s”; name the path of a script, or %s"), name, choices);
  return NULL;
}

GwJson *
gw_game_format_parse (const GwGameFormat *format, const char *text, const char *file, GwJson *layout, GError **error)
{
  g_autoptr (GwJson) tree = gw_syntax_decode (format->syntax, text, layout, error);
  g_autoptr (GwLua) lua = tree ? gw_game_format_start (format, error) : NULL;
  g_autoptr (GwJson) result = lua ? gw_lua_call (lua, "parse", tree, file, error) : NULL;
  if (is_set (result, "as_it_is"))
    return g_steal_pointer (&tree);
  return gw_json_member (result, "data") ? gw_json_copy (gw_json_member (result, "data")) : NULL;
}

char *
gw_game_format_print (const GwGameFormat *format, GwLua *lua, const GwJson *data, const GwJson *layout, GError **error)
{
  if (!is_set (format->description, "prints"))
    return gw_syntax_encode (format->syntax, data, layout, error);
  g_autoptr (GwJson) tree = gw_lua_call (lua, "print", data, NULL, error);
  return tree ? gw_syntax_encode (format->syntax, tree, layout, error) : NULL;
}

gboolean
gw_game_format_can_write (const GwGameFormat *format, GError **error)
{
  if (!format->writes)
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, _ ("%s can only read; it lacks “write” or “join”"),
                 format->script_name);
  return format->writes;
}
