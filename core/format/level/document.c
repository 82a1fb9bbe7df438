#include "format/level/document.h"

#include <glib/gi18n-lib.h>

#include "format/level/level-properties.h"
#include "format/level/level-read.h"
#include "format/values/tokens.h"
#include "io/file.h"
#include "model/words.h"

gboolean
gw_json_is_foreign (const GwJson *root)
{
  return !gw_json_member (root, "board") && !gw_json_member (root, "budget") && !gw_json_member (root, "objectives");
}

static void
read_document (GwDocument *document)
{
  GwJson *root = document->root = gw_json_parse (document->text, document->findings, document->comments);
  if (root == NULL)
    return;

  g_auto (GwReader) reader = { .findings = document->findings, .catalog = &document->settings->catalog };
  document->foreign = gw_json_is_foreign (root);
  if (root->type != GW_JSON_OBJECT) {
    gw_finding_set_help (
        gw_reader_report (&reader, GW_CODE_FIELD_INVALID, root, _ ("a level file holds one object, and this is none")),
        _ ("“gemwright new” writes a level to start from"));
    return;
  }

  document->level = gw_level_new (0, 0);
  if (!gw_read_format (&reader, root, TRUE, gw_key_newest_version (&gw_level_key))
      || !gw_read_level (&reader, document)) {
    g_clear_pointer (&document->level, gw_level_free);
    document->board_ok = FALSE;
  }
  gw_findings_sort (document->findings);
}

static GwDocument *
new_document (GwSettings *settings)
{
  GwDocument *document = g_new0 (GwDocument, 1);
  document->settings = gw_settings_ref (settings);
  document->findings = gw_findings_new ();
  document->comments = g_string_new (NULL);
  document->unread_tokens = g_ptr_array_new_with_free_func (g_free);
  return document;
}

GwDocument *
gw_document_load (const char *path, GwSettings *settings)
{
  GwDocument *document = new_document (settings);
  document->text = gw_file_read_text (path, GW_MAX_LEVEL_BYTES, document->findings);
  if (document->text)
    read_document (document);
  return document;
}

GwDocument *
gw_document_parse (const char *text, GwSettings *settings)
{
  GwDocument *document = new_document (settings);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  document->text = gw_file_decode (bytes, document->findings);
  if (document->text)
    read_document (document);
  return document;
}

void
gw_document_free (GwDocument *document)
{
  if (document == NULL)
    return;
  gw_json_free (document->root);
  gw_level_free (document->level);
  g_ptr_array_unref (document->findings);
  g_ptr_array_unref (document->unread_tokens);
  g_string_free (document->comments, TRUE);
  g_free (document->text);
  gw_settings_unref (document->settings);
  g_free (document);
}

GwResolvedLevel *
gw_document_ship (const GwDocument *document, const GwLevel *level, const char *chapter)
{
  g_autoptr (GwJson) values = gw_document_ship_properties (document);
  g_autofree char *properties = values ? gw_json_format_inline (values) : NULL;
  g_autoptr (GwLevel) shipped = gw_level_ship_cell_properties (level, document->settings);
  if (*level->variant.of)
    g_strlcpy (shipped->id, level->variant.of, sizeof shipped->id);
  return gw_resolved_level_new (shipped, &document->settings->catalog, chapter, properties);
}

char *
gw_document_resolve (const GwDocument *document, const GwLevel *level)
{
  GwResolvedLevel *resolved = gw_document_ship (document, level, NULL);
  char *text = gw_resolved_write (&(GwResolved){ .n_levels = 1, .levels = &resolved });
  gw_resolved_level_free (resolved);
  return text;
}

GwMark
gw_document_place (const GwDocument *document, const char *pointer)
{
  g_autofree char *around = g_strdup (pointer);
  const GwJson *node = NULL;
  for (char *last; (node = gw_json_find (document->root, around)) == NULL && (last = strrchr (around, '/'));)
    *last = '\0';
  if (node == NULL)
    return GW_MARK_START;
  if (node->children == NULL)
    return node->mark;
  if (node->key)
    return node->key_mark;

  /* An entry of a list is marked whole where it stands on one line. */
  const GwJson *last = gw_json_child (node, gw_json_length (node) - 1);
  GwMark mark = node->mark;
  if (last && last->children == NULL && last->mark.line == mark.line)
    mark.length = last->mark.column + last->mark.length - mark.column;
  return mark;
}

GwFinding *
gw_document_report (const GwDocument *document, GPtrArray *findings, GwCode code, const char *pointer,
                    const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  GwFinding *finding
      = gw_findings_add_valist (findings, code, gw_document_place (document, pointer), format, arguments);
  va_end (arguments);
  finding->pointer = g_strdup (pointer);
  return finding;
}

static gboolean
find_token (const GwJson *rows, int cell, GwMark *mark)
{
  const GwJson *row = gw_json_child (rows, gw_cell_row (cell));
  if (row == NULL || row->type != GW_JSON_STRING)
    return FALSE;

  gsize offset = 0, length = gw_next_token (row->text, &offset);
  for (int column = 0; column < gw_cell_column (cell) && length > 0; column++) {
    offset += length;
    length = gw_next_token (row->text, &offset);
  }
  *mark = gw_json_mark_inside (row, offset, length);
  return length > 0;
}

void
gw_document_mark_cells (const GwDocument *document, GwFinding *finding, GwLayer layer, const GwCells *cells)
{
  const GwJson *board = gw_json_member (document->root, "board");
  const GwJson *rows = gw_json_member (board, gw_layer_words[layer]);
  if (gw_json_length (rows) == 0)
    rows = gw_json_member (board, "terrain");

  guint marked = 0;
  GwMark mark;
  finding->cells = *cells;
  gw_cells_foreach (cell, *cells)
    if (find_token (rows, cell, &mark)) {
      g_array_set_size (finding->marks, marked++);
      g_array_append_val (finding->marks, mark);
    }
}
