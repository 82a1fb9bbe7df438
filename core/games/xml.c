/* Comments and declarations are members too, as "#other", so that they are kept like any other unknown key. */
#include "games/xml.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GPtrArray *open; /* of GwJson: the document, and the elements that have not ended */
  int values;
} Parser;

static gboolean
is_named (const GwJson *member, const char *name)
{
  return member && strcspn (member->key, " ") == strlen (name) && g_str_has_prefix (member->key, name);
}

/* Takes the child. */
static void
add_child (GwJson *element, const char *name, GwJson *child)
{
  GwJson *last = gw_json_child (element, gw_json_length (element) - 1);
  if (is_named (last, name) && last->type != GW_JSON_ARRAY) {
    g_ptr_array_steal_index (element->children, gw_json_length (element) - 1);
    GwJson *run = gw_json_add (element, last->key, gw_json_new (GW_JSON_ARRAY));
    gw_json_add (run, NULL, last);
    last = run;
  }
  if (is_named (last, name)) {
    gw_json_add (last, NULL, child);
    return;
  }
  int runs = 0;
  for (guint i = 0; i < gw_json_length (element); i++)
    runs += is_named (gw_json_child (element, i), name);
  g_autofree char *key = runs > 0 ? g_strdup_printf ("%s %d", name, runs + 1) : g_strdup (name);
  gw_json_add (element, key, child);
}

static GwJson *
innermost (const Parser *parser)
{
  return parser->open->pdata[parser->open->len - 1];
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **names, const char **values, gpointer data,
          GError **error)
{
  Parser *parser = data;
  GwJson *element = gw_json_new (GW_JSON_OBJECT);
  g_ptr_array_add (parser->open, element);
  for (; *names; names++, values++) {
    g_autofree char *key = g_strconcat ("@", *names, NULL);
    gw_json_add (element, key, gw_json_new_string (*values));
  }
  if (parser->open->len > GW_MAX_NESTING / 3 || ++parser->values > GW_MAX_VALUES
      || gw_json_length (parser->open->pdata[parser->open->len - 2]) > 20000)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE, _ ("it has too many elements, or too deep"));
}

static gboolean
is_blank_text (const GwJson *member)
{
  return is_named (member, "#text") && member->text && member->text[strspn (member->text, " \t\r\n")] == '\0';
}

/* Takes it. An element with nothing but text is that text. */
static GwJson *
simplify (GwJson *element)
{
  const GwJson *only = gw_json_length (element) == 1 ? gw_json_member (element, "#text") : NULL;
  if (gw_json_length (element) > 0 && !(only && only->text))
    return element;
  GwJson *text = gw_json_new_string (only ? only->text : "");
  gw_json_free (element);
  return text;
}

static void
drop_blank_text (GwJson *element)
{
  if (is_blank_text (gw_json_child (element, gw_json_length (element) - 1)))
    g_ptr_array_remove_index (element->children, gw_json_length (element) - 1);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parser *parser = data;
  GwJson *element = g_ptr_array_steal_index (parser->open, parser->open->len - 1);
  drop_blank_text (element);
  drop_blank_text (innermost (parser));
  add_child (innermost (parser), name, simplify (element));
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  GwJson *element = innermost (data), *last = gw_json_child (element, gw_json_length (element) - 1);
  if (!is_named (last, "#text")) {
    add_child (element, "#text", gw_json_new_string (""));
    last = gw_json_child (element, gw_json_length (element) - 1);
  }
  char *joined = g_strdup_printf ("%s%.*s", last->text, (int) length, text);
  g_free (last->text);
  last->text = joined;
}

static void
on_other (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  g_autofree char *whole = g_strndup (text, length);
  drop_blank_text (innermost (data));
  add_child (innermost (data), "#other", gw_json_new_string (whole));
}

GwJson *
gw_xml_decode (const char *text, GError **error)
{
  static const GMarkupParser callbacks = { on_start, on_end, on_text, on_other };
  g_autoptr (GPtrArray) open = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_json_free);
  g_ptr_array_add (open, gw_json_new (GW_JSON_OBJECT));
  Parser parser = { open };
  g_autoptr (GMarkupParseContext) context
      = g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  gboolean parsed
      = g_markup_parse_context_parse (context, text, -1, error) && g_markup_parse_context_end_parse (context, error);
  return parsed ? g_ptr_array_steal_index (open, 0) : NULL;
}

static void
append_escaped (GString *out, const char *text, const char *special)
{
  static const char *const names[] = { "amp", "lt", "gt", "#13", "quot", "#10", "#9" };
  for (; text && *text; text++)
    if (strchr (special, *text))
      g_string_append_printf (out, "&%s;", names[strchr (special, *text) - special]);
    else
      g_string_append_c (out, *text);
}

typedef struct {
  GString *out;
  const char *indent, *empty_end;
} Writer;

static void
start_line (const Writer *writer, int depth)
{
  if (*writer->indent && depth >= 0 && writer->out->len > 0)
    g_string_append_c (writer->out, '\n');
  for (int i = 0; i < depth; i++)
    g_string_append (writer->out, writer->indent);
}

/* Beside text, a line end would change that text; the depth is then -1. */
static void
append_member (const Writer *writer, const char *key, const GwJson *value, int depth)
{
  int length = (int) strcspn (key, " ");
  if (value->type == GW_JSON_ARRAY) {
    for (guint i = 0; i < gw_json_length (value); i++)
      append_member (writer, key, gw_json_child (value, i), depth);
    return;
  }
  if (g_str_has_prefix (key, "#text")) {
    append_escaped (writer->out, value->text, "&<>\r");
    return;
  }
  start_line (writer, depth);
  if (*key == '#') {
    g_string_append (writer->out, value->text ? value->text : "");
    return;
  }

  g_string_append_printf (writer->out, "<%.*s", length, key);
  gboolean is_empty = value->text == NULL || *value->text == '\0';
  for (guint i = 0; i < gw_json_length (value); i++) {
    const GwJson *member = gw_json_child (value, i);
    is_empty &= *member->key == '@';
    if (*member->key != '@')
      continue;
    g_string_append_printf (writer->out, " %s=\"", member->key + 1);
    append_escaped (writer->out, member->text, "&<>\r\"\n\t");
    g_string_append_c (writer->out, '"');
  }
  g_string_append (writer->out, is_empty && *writer->empty_end ? writer->empty_end : ">");
  if (is_empty && *writer->empty_end)
    return;
  gboolean in_lines = depth >= 0 && !is_empty && value->children && !gw_json_member (value, "#text");
  append_escaped (writer->out, value->text, "&<>\r");
  for (guint i = 0; i < gw_json_length (value); i++)
    if (*gw_json_child (value, i)->key != '@')
      append_member (writer, gw_json_child (value, i)->key, gw_json_child (value, i), in_lines ? depth + 1 : -1);
  start_line (writer, in_lines ? depth : -1);
  g_string_append_printf (writer->out, "</%.*s>", length, key);
}

void
gw_xml_encode (GString *out, const GwJson *data, const char *indent, const char *empty_end)
{
  for (guint i = 0; data->type == GW_JSON_OBJECT && i < gw_json_length (data); i++)
    append_member (&(Writer){ out, indent, empty_end }, gw_json_child (data, i)->key, gw_json_child (data, i), 0);
}

void
gw_xml_settle (GwJson *data)
{
  if (data->children == NULL) {
    data->type = GW_JSON_STRING;
    data->text = data->text ? data->text : g_strdup ("");
  }
  for (guint i = gw_json_length (data); i-- > 0;) {
    GwJson *child = gw_json_child (data, i);
    gw_xml_settle (child);
    if (child->type != GW_JSON_ARRAY || gw_json_length (child) > 1 || data->type != GW_JSON_OBJECT)
      continue;
    g_autofree char *whole = gw_json_pointer (child);
    gw_json_set (data, strrchr (whole, '/'), gw_json_length (child) ? gw_json_copy (gw_json_child (child, 0)) : NULL);
  }
}
