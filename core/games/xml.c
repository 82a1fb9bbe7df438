/* Comments and declarations are members too, as "#other", so that they are kept like any other unknown key. So is
 * "#order", the names of all children, where those of one name do not stand together. */
#include "games/xml.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_CHILDREN = 20000
};

/* An open element has a member for each attribute and each child, whatever their names. */
typedef struct {
  GPtrArray *open; /* of GwJson: the document, and the elements that have not ended */
  int values;
} Parser;

static GwJson *
innermost (const Parser *parser)
{
  return parser->open->pdata[parser->open->len - 1];
}

static GwJson *
last_text (const GwJson *element)
{
  GwJson *last = gw_json_child (element, gw_json_length (element) - 1);
  return last && g_str_equal (last->key, "#text") ? last : NULL;
}

static void
drop_blank_text (GwJson *element)
{
  const GwJson *last = last_text (element);
  if (last && last->text[strspn (last->text, " \t\r\n")] == '\0')
    g_ptr_array_remove_index (element->children, gw_json_length (element) - 1);
}

/* A list of one child is that child, and one of none is nothing. */
static void
unwrap_lists (GwJson *element)
{
  for (guint i = element->type == GW_JSON_OBJECT ? gw_json_length (element) : 0; i-- > 0;) {
    GwJson *list = gw_json_child (element, i);
    if (list->type == GW_JSON_ARRAY && gw_json_length (list) == 1) {
      GwJson *only = element->children->pdata[i] = g_ptr_array_steal_index (list->children, 0);
      only->key = g_steal_pointer (&list->key);
      only->parent = element;
      gw_json_free (list);
    } else if (list->type == GW_JSON_ARRAY && gw_json_length (list) == 0) {
      g_ptr_array_remove_index (element->children, i);
    }
  }
}

/* Takes an open element, and returns it as scripts see it. */
static GwJson *
close_element (GwJson *element)
{
  g_autoptr (GwJson) open = element;
  drop_blank_text (open);
  if (gw_json_length (open) == (last_text (open) != NULL))
    return gw_json_new_string (last_text (open) ? last_text (open)->text : "");

  g_autoptr (GHashTable) lists = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) order = g_string_new (NULL);
  g_autoptr (GwJson) grouped = gw_json_new (GW_JSON_OBJECT);
  gsize count = 0;
  gboolean is_mixed = FALSE;
  g_autofree GwJson **children = (GwJson **) g_ptr_array_steal (open->children, &count);
  for (gsize i = 0; i < count; i++) {
    GwJson *list = g_hash_table_lookup (lists, children[i]->key);
    is_mixed |= list && list != gw_json_child (grouped, gw_json_length (grouped) - 1);
    if (list == NULL) {
      list = gw_json_add (grouped, children[i]->key, gw_json_new (GW_JSON_ARRAY));
      g_hash_table_insert (lists, list->key, list);
    }
    if (*list->key != '@')
      g_string_append_printf (order, "%s%s", order->len > 0 ? " " : "", list->key);
    gw_json_add (list, NULL, children[i]);
  }
  if (is_mixed)
    gw_json_add (grouped, "#order", gw_json_new_string (order->str));
  unwrap_lists (grouped);
  return g_steal_pointer (&grouped);
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **names, const char **values, gpointer data,
          GError **error)
{
  Parser *parser = data;
  GwJson *element = gw_json_new (GW_JSON_OBJECT);
  gboolean is_crowded = gw_json_length (innermost (parser)) > MOST_CHILDREN;
  g_ptr_array_add (parser->open, element);
  for (; *names; names++, values++) {
    g_autofree char *key = g_strconcat ("@", *names, NULL);
    gw_json_add (element, key, gw_json_new_string (*values));
  }
  if (is_crowded || parser->open->len > GW_MAX_NESTING / 3 || ++parser->values > GW_MAX_VALUES)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_PARSE,
                         _ ("it has too many elements, or they are nested too deeply"));
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parser *parser = data;
  GwJson *element = g_ptr_array_steal_index (parser->open, parser->open->len - 1);
  drop_blank_text (innermost (parser));
  gw_json_add (innermost (parser), name, close_element (element));
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  GwJson *element = innermost (data);
  GwJson *last = last_text (element) ? last_text (element) : gw_json_add (element, "#text", gw_json_new_string (""));
  char *joined = g_strdup_printf ("%s%.*s", last->text, (int) length, text);
  g_free (last->text);
  last->text = joined;
}

static void
on_other (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  g_autofree char *whole = g_strndup (text, length);
  drop_blank_text (innermost (data));
  gw_json_add (innermost (data), "#other", gw_json_new_string (whole));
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
  return parsed ? close_element (g_ptr_array_steal_index (open, 0)) : NULL;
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

static void append_member (const Writer *writer, const char *key, const GwJson *value, int depth);

/* The last place that "#order" has for a name takes all the children of that name that are left. */
static void
append_children (const Writer *writer, const GwJson *element, int depth)
{
  const GwJson *order = gw_json_member (element, "#order");
  g_auto (GStrv) names = g_strsplit (order && order->text ? order->text : "", " ", MOST_CHILDREN + 2);
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);
  for (char **name = names; *name; name++) {
    const GwJson *member = **name == '@' ? NULL : gw_json_member (element, *name);
    gboolean is_list = member && member->type == GW_JSON_ARRAY;
    guint next = GPOINTER_TO_UINT (g_hash_table_lookup (written, *name));
    guint count = is_list ? gw_json_length (member) : member && member != order;
    for (guint end = g_strv_contains ((const char *const *) name + 1, *name) ? MIN (next + 1, count) : count;
         next < end; next++)
      append_member (writer, *name, is_list ? gw_json_child (member, next) : member, depth);
    g_hash_table_insert (written, *name, GUINT_TO_POINTER (next));
  }
  for (guint i = 0; element->type == GW_JSON_OBJECT && i < gw_json_length (element); i++) {
    const GwJson *member = gw_json_child (element, i);
    if (*member->key != '@' && member != order && !g_hash_table_contains (written, member->key))
      append_member (writer, member->key, member, depth);
  }
}

/* Beside text, a line end would change that text; the depth is then -1. */
static void
append_member (const Writer *writer, const char *key, const GwJson *value, int depth)
{
  if (value->type == GW_JSON_ARRAY) {
    for (guint i = 0; i < gw_json_length (value); i++)
      append_member (writer, key, gw_json_child (value, i), depth);
    return;
  }
  if (g_str_equal (key, "#text")) {
    append_escaped (writer->out, value->text, "&<>\r");
    return;
  }
  start_line (writer, depth);
  if (*key == '#') {
    g_string_append (writer->out, value->text ? value->text : "");
    return;
  }

  g_string_append_printf (writer->out, "<%s", key);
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
  append_children (writer, value, in_lines ? depth + 1 : -1);
  start_line (writer, in_lines ? depth : -1);
  g_string_append_printf (writer->out, "</%s>", key);
}

void
gw_xml_encode (GString *out, const GwJson *data, const char *indent, const char *empty_end)
{
  append_children (&(Writer){ out, indent, empty_end }, data, 0);
}

void
gw_xml_settle (GwJson *data)
{
  if (data->children == NULL) {
    data->type = GW_JSON_STRING;
    data->text = data->text ? data->text : g_strdup ("");
  }
  for (guint i = 0; i < gw_json_length (data); i++)
    gw_xml_settle (gw_json_child (data, i));
  unwrap_lists (data);
}
