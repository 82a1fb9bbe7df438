#include "games/services.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "games/kept.h"
#include "games/syntax.h"
#include "model/words.h"

#define GALLERY "/io/github/gemwright/Gemwright/gallery/"

GResource *gw_gallery_get_resource (void);

static const char *
text_at (const GwJson *arguments, guint index)
{
  const GwJson *argument = gw_json_child (arguments, index);
  return argument && argument->text ? argument->text : "";
}

static GwJson *
translate (const GwJson *arguments, GError **error)
{
  return gw_json_new_string (*text_at (arguments, 0) ? _ (text_at (arguments, 0)) : "");
}

static GwJson *
restore (const GwJson *arguments, GError **error)
{
  return gw_kept_restore (gw_json_child (arguments, 0), gw_json_child (arguments, 1));
}

static int
syntax_of (const GwJson *arguments, GError **error)
{
  int syntax = gw_json_length (arguments) == 2 ? gw_word_find (gw_syntax_words, text_at (arguments, 0)) : -1;
  if (syntax < 0)
    g_set_error_literal (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, _ ("give a syntax, such as “json”, and one value"));
  return syntax;
}

static GwJson *
decode (const GwJson *arguments, GError **error)
{
  int syntax = syntax_of (arguments, error);
  return syntax < 0 ? NULL : gw_syntax_decode (syntax, text_at (arguments, 1), NULL, error);
}

static GwJson *
encode (const GwJson *arguments, GError **error)
{
  int syntax = syntax_of (arguments, error);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) one_line = gw_json_parse (
      "{ \"indent\": \"\", \"end\": \"\", \"colon\": \":\", \"comma\": \",\", \"inline\": [\"\"] }", findings, NULL);
  g_autofree char *text = syntax < 0 ? NULL : gw_syntax_encode (syntax, gw_json_child (arguments, 1), one_line, error);
  return text ? gw_json_new_string (text) : NULL;
}

/* Rules name their own obstacle. */
static void
rename_inside (GwJson *node, const char *old, const char *now)
{
  static const char *const naming[] = { "name", "what", "of", "becomes", NULL };
  if (node->key && g_strv_contains (naming, node->key) && g_strcmp0 (node->text, old) == 0) {
    g_free (node->text);
    node->text = g_strdup (now);
  }
  for (guint i = 0; i < gw_json_length (node); i++)
    rename_inside (gw_json_child (node, i), old, now);
}

static GwJson *
find_in_entry (const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat (GALLERY, folder, "gemwright.json", NULL);
  g_autoptr (GBytes) bytes
      = g_resource_lookup_data (gw_gallery_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) library = bytes ? gw_json_parse (g_bytes_get_data (bytes, NULL), findings, NULL) : NULL;
  for (guint i = 0; i < gw_json_length (library); i++)
    for (guint j = 0; j < gw_json_length (gw_json_child (library, i)); j++) {
      const GwJson *thing = gw_json_child (gw_json_child (library, i), j);
      if (thing->type == GW_JSON_OBJECT && g_strcmp0 (gw_json_text_of (thing, "name", thing->key), name) == 0)
        return gw_json_copy (thing);
    }
  return NULL;
}

static GwJson *
gallery (const GwJson *arguments, GError **error)
{
  const char *name = text_at (arguments, 0);
  g_autofree char *likeliest = g_strconcat (name, "/", NULL);
  GwJson *thing = find_in_entry (likeliest, name);
  g_auto (GStrv) folders
      = g_resource_enumerate_children (gw_gallery_get_resource (), GALLERY, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  for (char **folder = folders; *folder && thing == NULL; folder++)
    thing = find_in_entry (*folder, name);
  if (thing)
    rename_inside (thing, name, text_at (arguments, 1));
  else
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, _ ("the gallery has no “%s”"), name);
  return thing;
}

const GwLuaService gw_format_services[] = {
  { "translate", translate }, { "restore", restore }, { "decode", decode },
  { "encode", encode },       { "gallery", gallery }, { NULL },
};
