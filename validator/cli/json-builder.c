#include "cli/json-builder.h"

#include <math.h>

#include "cli/output.h"

static JsonBuilder *
at (JsonBuilder *json, const char *key)
{
  return key ? json_builder_set_member_name (json, key) : json;
}

void
gw_build_object (JsonBuilder *json, const char *key)
{
  json_builder_begin_object (at (json, key));
}

void
gw_build_array (JsonBuilder *json, const char *key)
{
  json_builder_begin_array (at (json, key));
}

void
gw_build_null (JsonBuilder *json, const char *key)
{
  json_builder_add_null_value (at (json, key));
}

void
gw_build_string (JsonBuilder *json, const char *key, const char *text)
{
  g_autofree char *valid = text ? g_utf8_make_valid (text, -1) : NULL;
  if (valid)
    json_builder_add_string_value (at (json, key), valid);
  else
    gw_build_null (json, key);
}

void
gw_build_int (JsonBuilder *json, const char *key, gint64 number)
{
  json_builder_add_int_value (at (json, key), number);
}

void
gw_build_number (JsonBuilder *json, const char *key, double number)
{
  if (number == trunc (number) && fabs (number) < 0x1p53)
    gw_build_int (json, key, (gint64) number);
  else if (isfinite (number))
    json_builder_add_double_value (at (json, key), number);
  else
    gw_build_null (json, key);
}

void
gw_build_boolean (JsonBuilder *json, const char *key, gboolean value)
{
  json_builder_add_boolean_value (at (json, key), value);
}

void
gw_build_strings (JsonBuilder *json, const char *key, const char *const *texts)
{
  gw_build_array (json, key);
  for (; *texts; texts++)
    gw_build_string (json, NULL, *texts);
  json_builder_end_array (json);
}

void
gw_build_ints (JsonBuilder *json, const char *key, const int *numbers, int count)
{
  gw_build_array (json, key);
  for (int i = 0; i < count; i++)
    gw_build_int (json, NULL, numbers[i]);
  json_builder_end_array (json);
}

void
gw_build_band (JsonBuilder *json, const char *key, GwBand band)
{
  gw_build_array (json, key);
  gw_build_number (json, NULL, band.low);
  gw_build_number (json, NULL, band.high);
  json_builder_end_array (json);
}

void
gw_build_cell (JsonBuilder *json, const char *key, int cell)
{
  char name[GW_CELL_NAME_SIZE];
  gw_build_string (json, key, gw_cell_name (cell, name));
}

void
gw_build_cells (JsonBuilder *json, const char *key, const GwCells *cells)
{
  gw_build_array (json, key);
  gw_cells_foreach (cell, *cells)
    gw_build_cell (json, NULL, cell);
  json_builder_end_array (json);
}

void
gw_build_moves (JsonBuilder *json, const char *key, const GwMove *moves, int count)
{
  char name[GW_MOVE_NAME_SIZE];
  gw_build_array (json, key);
  for (int i = 0; i < count; i++)
    gw_build_string (json, NULL, gw_move_name (moves[i], name));
  json_builder_end_array (json);
}

void
gw_build_write (JsonBuilder *json, GString *out)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json);
  g_autofree char *text = json_to_string (root, TRUE);
  /* json-glib lets U+001F through, which is not JSON, and the C1 controls, which would drive a terminal. */
  const char *plain = text;
  for (const char *at = text; *at; at++) {
    gboolean is_c1 = at[0] == '\xc2' && (guchar) at[1] < 0xa0;
    if (!is_c1 && (*at == '\n' || !g_ascii_iscntrl (*at)))
      continue;
    g_string_append_len (out, plain, at - plain);
    at += is_c1;
    g_string_append_printf (out, "\\u%04x", (guchar) *at);
    plain = at + 1;
  }
  g_string_append (out, plain);
  g_string_append_c (out, '\n');
  gw_json_escape_stand_ins (out);
}

JsonBuilder *
gw_build_entries_new (void)
{
  return json_builder_begin_array (json_builder_new ());
}

void
gw_build_entries_flush (JsonBuilder *entries, int depth, GString *out)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gw_build_write (json_builder_end_array (entries), text);
  json_builder_reset (entries);
  json_builder_begin_array (entries);

  /* The lines between the brackets. */
  g_autofree char *new_line = g_strdup_printf ("\n%*s", 2 * depth, "");
  const char *line = strchr (text->str, '\n');
  if (out->len > 0 && line[1] == ' ')
    g_string_append_c (out, ',');
  for (const char *end; line[1] == ' '; line = end) {
    end = strchr (line + 1, '\n');
    g_string_append (out, new_line);
    g_string_append_len (out, line + 1, end - line - 1);
  }
}

void
gw_build_write_around (JsonBuilder *json, const char *key, GString *out)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gw_build_write (json, text);
  g_autofree char *opening = key ? g_strdup_printf ("\"%s\" : [", key) : g_strdup ("[");
  const char *start = strstr (text->str, opening), *rest = start + strlen (opening);
  int indent = 0;
  while (start - indent > text->str && start[-indent - 1] == ' ')
    indent++;
  if (out->len > 0)
    g_string_append_printf (out, "\n%*s", indent, "");
  g_string_append (out, strchr (rest, ']'));
  g_string_prepend_len (out, text->str, rest - text->str);
}

int
gw_build_output (JsonBuilder *json, const GwInvocation *invocation, int status)
{
  g_autoptr (GString) out = g_string_new (NULL);
  gw_build_write (json, out);
  return gw_output (invocation, out, status);
}
