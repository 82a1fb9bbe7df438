/* A game's file is refused with a reason, or becomes levels that read without an error and give its values back. */
#include "fuzz.h"
#include "games/conversion.h"
#include "games/kept.h"

static void
convert (const GwGameFormat *format, const GwJson *data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwJson) source = gw_json_new (GW_JSON_OBJECT);
  gw_json_add (source, "format", gw_json_new_string (format->name));
  gw_json_add (source, "file", gw_json_new_string ("1"));
  g_autoptr (GwGameLevel) read = gw_game_level_read (format, data, source, &error);
  g_autofree char *text = read ? gw_game_level_write (read, "1", format->settings, &error) : NULL;
  if (text == NULL) {
    g_assert_nonnull (error);
    return;
  }

  g_autoptr (GwDocument) document = gw_document_parse (text, format->settings);
  g_assert_cmpint (gw_findings_count (document->findings, GW_SEVERITY_ERROR), ==, 0);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwLua) lua = gw_game_format_start (format, NULL);
  g_autoptr (GwJson) back = gw_level_to_game (format, lua, document, "1", findings, NULL);
  g_assert_true (gw_json_says_the_same (data, back));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = fuzz_decode (data, size);
  for (const char *const *name = gw_game_format_names (); text && *name; name++) {
    const GwGameFormat *format = gw_game_format_find (*name, NULL);
    g_autoptr (GwJson) parsed = gw_game_format_parse (format, text, "1", NULL, NULL);
    g_autoptr (GwLua) lua = parsed && format->splits ? gw_game_format_start (format, NULL) : NULL;
    g_autoptr (GwJson) parts = lua ? gw_lua_call (lua, "split", parsed, NULL, NULL) : NULL;
    if (parsed && (!format->splits || gw_json_length (parts) > 0))
      convert (format, parts ? gw_json_member (gw_json_child (parts, 0), "data") : parsed);
  }
  return 0;
}
