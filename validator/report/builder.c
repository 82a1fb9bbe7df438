#include "report/builder.h"

#include <math.h>

#include "support/output.h"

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
  if (isfinite (number))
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

/* json-glib 1.6 leaves U+001F and the C1 controls unescaped. */
static const char *
copy_string (const char *quote, GString *out)
{
  const char *rest = quote + 1;
  g_string_append_c (out, '"');
  for (; *rest != '"'; rest = g_utf8_next_char (rest)) {
    if (*rest == '\\')
      g_string_append_c (out, *rest++);
    gunichar character = g_utf8_get_char (rest);
    if (g_unichar_iscntrl (character))
      g_string_append_printf (out, "\\u%04x", character);
    else
      g_string_append_unichar (out, character);
  }
  g_string_append_c (out, '"');
  return rest + 1;
}

/* json-glib writes seventeen digits, so that 0.46 comes out as 0.46000000000000002. */
static const char *
copy_number (const char *start, GString *out)
{
  gsize length = strspn (start, "+-.0123456789eE");
  if (length == strspn (start, "-0123456789")) {
    g_string_append_len (out, start, (gssize) length);
  } else {
    g_autoptr (GwJson) shortest = gw_json_new_number (g_ascii_strtod (start, NULL));
    g_string_append (out, shortest->text);
  }
  return start + length;
}

void
gw_build_write (JsonBuilder *json, GString *out)
{
  g_autoptr (JsonNode) root = json_builder_get_root (json);
  g_autofree char *text = json_to_string (root, TRUE);
  for (const char *rest = text; *rest;) {
    if (*rest == '"')
      rest = copy_string (rest, out);
    else if (*rest == '-' || g_ascii_isdigit (*rest))
      rest = copy_number (rest, out);
    else if (strncmp (rest, " :", 2) == 0) /* since GLib 2.76, g_str_has_prefix measures all the rest */
      rest++;
    else
      g_string_append_c (out, *rest++);
  }
  g_string_append_c (out, '\n');
}

int
gw_build_output (JsonBuilder *json, const GwCall *call, int status)
{
  g_autoptr (GString) out = g_string_new (NULL);
  gw_build_write (json, out);
  return gw_output (call, out, status);
}
