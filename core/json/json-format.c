/* A JSON tree as text, in the one layout that level and library files have. */
#include "base/stand-in.h"
#include "json/json.h"

enum {
  WIDEST_FREE_VALUE = 100
};

static void
append_string (GString *out, const char *text)
{
  static const char meanings[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
  g_string_append_c (out, '"');
  for (; *text; text = g_utf8_next_char (text)) {
    if (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\') {
      g_string_append_c (out, *text);
      continue;
    }
    gunichar character = g_utf8_get_char (text);
    const char *meaning = character < 0x80 ? strchr (meanings, (int) character) : NULL;
    if (meaning)
      g_string_append_printf (out, "\\%c", letters[meaning - meanings]);
    else if (gw_stand_in_at (text) >= 0)
      g_string_append (out, "\\u"); /* its digits follow */
    else if (character < ' ')
      g_string_append_printf (out, "\\u%04x", character);
    else
      g_string_append_unichar (out, character);
  }
  g_string_append_c (out, '"');
}

static void
append_key (GString *out, const GwJson *node)
{
  if (node->key == NULL)
    return;
  append_string (out, node->key);
  g_string_append (out, ": ");
}

static void
append_inline (GString *out, const GwJson *node)
{
  if (node->type == GW_JSON_STRING) {
    append_string (out, node->text);
  } else if (node->children == NULL) {
    g_string_append (out, node->type == GW_JSON_NULL ? "null" : node->text);
  } else if (node->children->len == 0) {
    g_string_append (out, node->type == GW_JSON_OBJECT ? "{}" : "[]");
  } else {
    g_string_append (out, node->type == GW_JSON_OBJECT ? "{ " : "[");
    for (guint i = 0; i < node->children->len; i++) {
      g_string_append (out, i > 0 ? ", " : "");
      append_key (out, node->children->pdata[i]);
      append_inline (out, node->children->pdata[i]);
    }
    g_string_append (out, node->type == GW_JSON_OBJECT ? " }" : "]");
  }
}

char *
gw_json_format_inline (const GwJson *node)
{
  GString *out = g_string_new (NULL);
  append_inline (out, node);
  return g_string_free (out, FALSE);
}

/* Whatever is changed entry by entry has a line for each, so that diffs and merges stay small. */
static gboolean
takes_many_lines (const GwJson *node, const char *section, int depth)
{
  static const struct {
    const char *section;
    int depth;
  } open_to[] = {
    { "board", 2 },        { "objectives", 1 },      { "portals", 1 },          { "spawners", 1 },
    { "chapters", 3 },     { "obstacles", 1 },       { "checks", 2 },           { "turns", 1 },
    { "conveyors", 1 },    { "spawn_rules", 1 },     { "source", 1 },           { "sources", 2 },
    { "source_cells", 1 }, { "cell_properties", 1 }, { "level_properties", 1 }, { "look", 1 },
  };

  if (gw_json_length (node) == 0)
    return FALSE;
  if (depth == 0)
    return TRUE;
  if (g_strcmp0 (section, "obstacles") == 0 && depth > 1)
    return depth == 2 ? gw_json_member (node, "rules") || gw_json_member (node, "stages")
                      : depth == 3 && gw_json_child (node, 0)->type == GW_JSON_OBJECT;
  if (g_strcmp0 (section, "special_sets") == 0)
    return depth <= 3;
  if (g_strcmp0 (section, "source") == 0 && depth == 2)
    return node->type == GW_JSON_ARRAY;
  for (gsize i = 0; i < G_N_ELEMENTS (open_to); i++)
    if (g_strcmp0 (section, open_to[i].section) == 0)
      return depth <= open_to[i].depth;
  if (g_strcmp0 (section, "properties") != 0)
    return FALSE;

  g_autofree char *line = gw_json_format_inline (node);
  return strlen (line) > WIDEST_FREE_VALUE;
}

static void
append_laid_out (GString *out, const GwJson *node, const char *section, int depth)
{
  if (!takes_many_lines (node, section, depth)) {
    append_inline (out, node);
    return;
  }

  g_string_append_c (out, node->type == GW_JSON_OBJECT ? '{' : '[');
  for (guint i = 0; i < gw_json_length (node); i++) {
    const GwJson *child = gw_json_child (node, i);
    g_string_append_printf (out, "%s\n%*s", i > 0 ? "," : "", 2 * depth + 2, "");
    append_key (out, child);
    append_laid_out (out, child, depth == 0 ? child->key : section, depth + 1);
  }
  g_string_append_printf (out, "\n%*s%c", 2 * depth, "", node->type == GW_JSON_OBJECT ? '}' : ']');
}

char *
gw_json_format_file (const GwJson *root)
{
  GString *out = g_string_new (NULL);
  append_laid_out (out, root, NULL, 0);
  g_string_append_c (out, '\n');
  return g_string_free (out, FALSE);
}

void
gw_json_escape_stand_ins (GString *json)
{
  char *to = strstr (json->str, GW_STAND_IN);
  if (to == NULL)
    return;
  for (const char *at = to; *at;)
    if (gw_stand_in_at (at) >= 0) {
      at += strlen (GW_STAND_IN);
      *to++ = '\\';
      *to++ = 'u';
    } else {
      *to++ = *at++;
    }
  g_string_truncate (json, to - json->str);
}
