#include "games/syntax.h"

#include <glib/gi18n-lib.h>

#include "games/xml.h"
#include "io/file.h"

#define BOM "\xef\xbb\xbf"
#define USUAL_INDENT "    "

enum {
  MOST_INLINE_PATHS = 32,
  MOST_LAST_LINE_ENDS = 8
};

const char *const gw_syntax_words[] = { "json", "xml", "text", NULL };

const char *
gw_json_text_of (const GwJson *object, const char *key, const char *usual)
{
  const GwJson *member = gw_json_member (object, key);
  return member && member->type == GW_JSON_STRING ? member->text : usual;
}

static void
note_text (GwJson *layout, const char *key, const char *text, gsize length, const char *usual)
{
  g_autofree char *found = g_strndup (text, length);
  if (!g_str_equal (found, usual) && !gw_json_member (layout, key))
    gw_json_add (layout, key, gw_json_new_string (found));
}

static void
note_indent (GwJson *layout, const char *text)
{
  const char *line = text;
  while ((line = strchr (line, '\n')) && line[1] != ' ' && line[1] != '\t')
    line++;
  note_text (layout, "indent", line ? line + 1 : "", line ? strspn (line + 1, " \t") : 0, USUAL_INDENT);
}

static void
note_end (GwJson *layout, const char *text, gsize most)
{
  gsize count = 0;
  for (const char *at = text + strlen (text); at > text && (at[-1] == '\n' || at[-1] == '\r'); at--)
    count += at[-1] == '\n';
  g_autofree char *end = g_strnfill (MIN (count, most), '\n');
  note_text (layout, "end", end, strlen (end), "\n");
}

/* "/tiles/-/type" for each entry's. */
static void
append_step (GString *path, const GwJson *child)
{
  g_string_append_printf (path, "/%s", child->key ? child->key : "-");
}

static gboolean
is_inline (const GwJson *layout, const char *path)
{
  const GwJson *paths = gw_json_member (layout, "inline");
  for (guint i = 0; i < gw_json_length (paths); i++)
    if (g_strcmp0 (gw_json_child (paths, i)->text, path) == 0)
      return TRUE;
  return FALSE;
}

typedef struct {
  GwJson *layout;
  GString *path;
  gboolean tight_colon, tight_comma, padded;
} Survey;

static void
survey_json (Survey *survey, const GwJson *node, gboolean within_line)
{
  const GwJson *first = gw_json_child (node, 0);
  gboolean on_one_line = first && first->mark.line == node->mark.line;
  if (on_one_line && !within_line && !is_inline (survey->layout, survey->path->str)
      && gw_json_length (gw_json_member (survey->layout, "inline")) < MOST_INLINE_PATHS)
    gw_json_set (survey->layout, "/inline/-", gw_json_new_string (survey->path->str));
  survey->padded |= on_one_line && node->type == GW_JSON_OBJECT && node->source[1] == ' ';
  for (guint i = 0; i < gw_json_length (node); i++) {
    const GwJson *child = gw_json_child (node, i);
    gsize length = survey->path->len;
    survey->tight_colon |= child->source[-1] == ':';
    survey->tight_comma |= child->source[-1] == ',';
    append_step (survey->path, child);
    survey_json (survey, child, within_line || on_one_line);
    g_string_truncate (survey->path, length);
  }
}

/* Most games' parsers take the last of two keys. */
static void
drop_repeated_keys (GwJson *node)
{
  g_autoptr (GHashTable) later = node->type == GW_JSON_OBJECT ? g_hash_table_new (g_str_hash, g_str_equal) : NULL;
  for (guint i = gw_json_length (node); i-- > 0;) {
    GwJson *child = gw_json_child (node, i);
    if (child->key && g_hash_table_contains (later, child->key)) {
      g_ptr_array_remove_index (node->children, i);
      continue;
    }
    if (child->key)
      g_hash_table_add (later, child->key);
    drop_repeated_keys (child);
  }
}

static GwJson *
decode_json (const char *text, GwJson *layout, GError **error)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  GwJson *root = gw_json_parse (text, findings, NULL);
  if (root == NULL) {
    const GwFinding *finding = findings->pdata[findings->len - 1];
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("line %d: %s"), gw_finding_place (finding).line,
                 finding->message);
    return NULL;
  }
  drop_repeated_keys (root);
  g_autoptr (GString) path = g_string_new (NULL);
  Survey survey = { layout, path };
  survey_json (&survey, root, FALSE);
  note_text (layout, "colon", ": ", survey.tight_colon ? 1 : 2, ": ");
  note_text (layout, "comma", ", ", survey.tight_comma || survey.tight_colon ? 1 : 2, ", ");
  note_text (layout, "padding", " ", survey.padded, "");
  return root;
}

static GwJson *
decode_lines (const char *text)
{
  GwJson *lines = gw_json_new (GW_JSON_ARRAY);
  while (*text) {
    GwJson *line = gw_json_add (lines, NULL, gw_json_new (GW_JSON_STRING));
    line->text = g_strndup (text, strcspn (text, "\r\n"));
    text += strlen (line->text);
    text += g_str_has_prefix (text, "\r\n") ? 2 : *text != '\0';
  }
  return lines;
}

GwJson *
gw_syntax_decode (GwSyntax syntax, const char *text, GwJson *layout, GError **error)
{
  g_autoptr (GwJson) unwanted = layout ? NULL : gw_json_new (GW_JSON_OBJECT);
  layout = layout ? layout : unwanted;
  note_text (layout, "newline", "\r\n", 2, strstr (text, "\r\n") ? "\n" : "\r\n");
  note_end (layout, text, syntax == GW_SYNTAX_TEXT ? 1 : MOST_LAST_LINE_ENDS);
  if (syntax == GW_SYNTAX_TEXT && strlen (text) > GW_MAX_LEVEL_BYTES * (gsize) 4) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, g_strerror (EFBIG));
    return NULL;
  }
  if (syntax == GW_SYNTAX_TEXT)
    return decode_lines (text);
  note_indent (layout, text);
  if (syntax == GW_SYNTAX_JSON)
    return decode_json (text, layout, error);
  const char *empty_end = strstr (text, " />") ? " />" : strstr (text, "/>") ? "/>" : "";
  note_text (layout, "empty", empty_end, strlen (empty_end), "");
  return gw_xml_decode (text, error);
}

typedef struct {
  GString *out, *path;
  const GwJson *layout;
  const char *indent, *colon, *comma, *padding;
} Writer;

static void
append_scalar (GString *out, const GwJson *value)
{
  g_autofree char *text = gw_json_format_inline (value);
  g_string_append (out, text);
}

/* A depth of -1 stays on the line. */
static void
append_gap (const Writer *writer, int depth, const char *on_the_line)
{
  g_string_append (writer->out, depth < 0 ? on_the_line : "\n");
  for (int i = 0; i < depth; i++)
    g_string_append (writer->out, writer->indent);
}

static void
append_json (const Writer *writer, const GwJson *node, int depth)
{
  if (gw_json_length (node) == 0) {
    append_scalar (writer->out, node);
    return;
  }
  const char *padding = node->type == GW_JSON_OBJECT ? writer->padding : "";
  int inner = depth < 0 || is_inline (writer->layout, writer->path->str) ? -1 : depth + 1;
  g_string_append_c (writer->out, node->type == GW_JSON_OBJECT ? '{' : '[');
  for (guint i = 0; i < gw_json_length (node); i++) {
    const GwJson *child = gw_json_child (node, i);
    gsize length = writer->path->len;
    g_string_append (writer->out, i > 0 && inner >= 0 ? "," : "");
    append_gap (writer, inner, i > 0 ? writer->comma : padding);
    if (child->key) {
      append_scalar (writer->out, &(GwJson){ GW_JSON_STRING, .text = child->key });
      g_string_append (writer->out, writer->colon);
    }
    append_step (writer->path, child);
    append_json (writer, child, inner);
    g_string_truncate (writer->path, length);
  }
  append_gap (writer, inner < 0 ? -1 : depth, padding);
  g_string_append_c (writer->out, node->type == GW_JSON_OBJECT ? '}' : ']');
}

/* A layout stands in a level file, where anybody may have changed it. */
static const char *
spacing (const GwJson *layout, const char *key, const char *usual, const char *allowed)
{
  const char *text = gw_json_text_of (layout, key, usual);
  return strlen (text) <= 16 && text[strspn (text, allowed)] == '\0' ? text : usual;
}

char *
gw_syntax_encode (GwSyntax syntax, const GwJson *data, const GwJson *layout, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL), path = g_string_new (NULL);
  Writer writer = { out,
                    path,
                    layout,
                    spacing (layout, "indent", USUAL_INDENT, " \t"),
                    spacing (layout, "colon", ": ", ": "),
                    spacing (layout, "comma", ", ", ", "),
                    spacing (layout, "padding", "", " ") };
  if (syntax == GW_SYNTAX_JSON)
    append_json (&writer, data, 0);
  if (syntax == GW_SYNTAX_XML)
    gw_xml_encode (out, data, writer.indent, spacing (layout, "empty", "", " />"));
  gboolean fits = syntax != GW_SYNTAX_TEXT || data->type == GW_JSON_ARRAY;
  for (guint i = 0; syntax == GW_SYNTAX_TEXT && fits && i < gw_json_length (data); i++)
    if ((fits = gw_json_child (data, i)->text != NULL))
      g_string_append_printf (out, "%s%s", i > 0 ? "\n" : "", gw_json_child (data, i)->text);
  if (!fits) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                         _ ("the data of a text file must be a list of lines"));
    return NULL;
  }

  g_string_append (out, spacing (layout, "end", "\n", "\n"));
  g_string_prepend (out, gw_json_member (layout, "bom") ? BOM : "");
  g_auto (GStrv) lines = g_strsplit (out->str, "\n", -1);
  return g_strjoinv (spacing (layout, "newline", "\n", "\r\n"), lines);
}

void
gw_syntax_settle (GwSyntax syntax, GwJson *data)
{
  if (syntax == GW_SYNTAX_XML)
    gw_xml_settle (data);
}

char *
gw_syntax_read_file (const char *path, GwJson *layout, GError **error)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GBytes) bytes = gw_file_read (path, GW_MAX_LIBRARY_BYTES, findings);
  char *text = bytes ? gw_file_decode (bytes, findings) : NULL;
  if (text == NULL)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, ((const GwFinding *) findings->pdata[0])->message);
  else if (layout && g_bytes_get_size (bytes) >= 3 && memcmp (g_bytes_get_data (bytes, NULL), BOM, 3) == 0)
    gw_json_add (layout, "bom", gw_json_new_boolean (TRUE));
  return text;
}
