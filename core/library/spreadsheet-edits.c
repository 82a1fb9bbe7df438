/* Taking a designer's edits back from a table. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "csv/csv-value.h"
#include "diff/changes.h"
#include "finding/phrase.h"
#include "format/level/level-hash.h"
#include "format/level/level-properties.h"
#include "format/values/reader.h"
#include "library/lookup.h"
#include "library/spreadsheet-cells.h"
#include "library/spreadsheet-stamp.h"

enum {
  MOST_OTHER_COLUMNS = 10 /* that are remarked on */
};

typedef struct {
  double number;
  const GwEntry *entry;
} Numbered;

typedef struct {
  GwCsvTable *sheet;
  GwLookup *lookup;
  GArray *numbered;        /* the levels whose ids are numbers */
  GHashTable *rows;        /* the number of each entry's row */
  int id, hash, last_read; /* columns */
  gboolean force;
} Reader;

static const char *
cell_at (const GwCsvTable *sheet, int column)
{
  return gw_csv_cell (sheet->csv, column);
}

static gboolean
row_describes (const Reader *reader, const GwDocument *document, const GwLevel *level)
{
  g_autofree char *hash = gw_level_hash (document, level);
  return g_ascii_strcasecmp (hash, cell_at (reader->sheet, reader->hash)) == 0;
}

static gboolean
check_no_new_error (const Reader *reader, const GwEntry *entry, const GwAnalysis *after)
{
  for (guint i = 0; i < after->findings->len; i++) {
    const GwFinding *finding = after->findings->pdata[i];
    if (finding->severity == GW_SEVERITY_ERROR && !gw_findings_find (entry->findings, finding->code))
      return gw_csv_table_report (reader->sheet, finding->code, reader->id, g_strdup (finding->help),
                                  _ ("these edits would break “%s”: %s"), entry->id, finding->message);
  }
  return TRUE;
}

static void
refuse_doubtful (const Reader *reader, const GwEntry *entry, const GwEntry *rival)
{
  gw_csv_table_report (reader->sheet, GW_CODE_REFERENCE_UNKNOWN, reader->id,
                       g_strdup_printf (_ ("write the table again, and keep its column “%s”"), GW_STAMP_COLUMN),
                       _ ("this could be “%s” or “%s”, which a spreadsheet turns into the same number"), entry->id,
                       rival->id);
}

static char *
write_edited (const GwDocument *document, const GwLevel *level, const GwJson *properties)
{
  char *text = gw_document_write (document, level);
  for (guint i = 0; i < gw_json_length (properties); i++) {
    const GwJson *value = gw_json_child (properties, i);
    g_autoptr (GwDocument) edited = gw_document_parse (text, document->settings);
    if (edited->level == NULL)
      break;
    g_free (text);
    text = gw_document_write_property (edited, value->key, value->type != GW_JSON_NULL ? gw_json_copy (value) : NULL);
  }
  return text;
}

/* With a `rival`, the row may be that level's, and so it must ask for nothing. */
static void
edit_level (const Reader *reader, GwRow *row, const GwEntry *rival, GArray *edits)
{
  const GwEntry *entry = row->entry;
  g_autoptr (GwDocument) document = gw_document_parse (entry->text, entry->shelf->settings);
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  gint64 errors = reader->sheet->errors;
  row->outdated = cell_at (reader->sheet, reader->hash)[0] && !row_describes (reader, document, document->level);
  gw_row_read_play (row, level);
  g_autoptr (GwJson) properties = gw_row_read_properties (row);
  gboolean relabeled = gw_row_read_labels (row, level) || gw_json_length (properties) > 0;
  if (reader->sheet->errors > errors)
    return;

  /* A file is not rewritten for its layout alone. */
  g_autofree char *before = gw_document_write (document, document->level),
                  *text = write_edited (document, level, properties);
  if (rival && (row->outdated || !g_str_equal (before, text)))
    refuse_doubtful (reader, entry, rival);
  if (rival || g_str_equal (before, text))
    return;

  g_autoptr (GwAnalysis) after = gw_analysis_new (gw_document_parse (text, document->settings), NULL);
  gboolean outdated = row->outdated && !row->force;
  if (outdated && (relabeled || !row_describes (reader, document, level))) {
    gw_row_refuse_outdated (row, reader->hash);
  } else if ((outdated || check_no_new_error (reader, entry, after)) && after->document->level) {
    GwRowEdit edit = { entry, outdated ? NULL : g_steal_pointer (&text), gw_level_changes (document, after->document) };
    g_array_append_val (edits, edit);
  }
}

/* A spreadsheet saves "007" as 7, "1.10" as 1.1 and "1e3" as 1000, and each of those may be a level too. The row's
 * stamp decides. Without one, `rival` is set to another level that the row may be of. */
static const GwEntry *
find_level (const Reader *reader, GStrv stamp, const GwEntry **rival)
{
  const char *id = cell_at (reader->sheet, reader->id);
  const GwEntry *named = gw_lookup_find (reader->lookup, id);
  if (named && stamp && gw_stamp_has_id (stamp, named->id))
    return named;

  double by_point = gw_csv_number (id, '.'), by_comma = gw_csv_number (id, ',');
  gboolean padded = id[0] == '0' && g_ascii_isdigit (id[1]);
  for (guint i = 0; i < reader->numbered->len && !(named && padded); i++) {
    const Numbered *other = &g_array_index (reader->numbered, Numbered, i);
    if (other->entry == named || (other->number != by_point && other->number != by_comma))
      continue;
    if (stamp && gw_stamp_has_id (stamp, other->entry->id))
      return other->entry;
    if (stamp || !gw_csv_came_from (id, other->entry->id) || g_hash_table_contains (reader->rows, other->entry))
      continue;
    *(named ? rival : &named) = other->entry;
  }
  return named;
}

/* Designers add headings, notes and totals between and below the levels. */
static gboolean
is_remark (const Reader *reader, const GwEntry *entry)
{
  const GwCsvTable *sheet = reader->sheet;
  if (entry)
    return FALSE;
  if (gw_csv_filled (sheet->csv) < 2 || gw_csv_table_is_total (cell_at (sheet, reader->id)))
    return TRUE;
  return !cell_at (sheet, reader->id)[0] && reader->hash >= 0 && !cell_at (sheet, reader->hash)[0];
}

static void
read_row (const Reader *reader, GwSpreadsheetEdits *edits)
{
  GwCsvTable *sheet = reader->sheet;
  const char *id = cell_at (sheet, reader->id);
  g_auto (GStrv) stamp = gw_stamp_read (sheet);
  const GwEntry *rival = NULL, *entry = find_level (reader, stamp, &rival);
  if (is_remark (reader, entry) || !gw_csv_table_check_length (sheet, reader->last_read))
    return;

  g_autofree char *typed = gw_phrase_excerpt (id);
  int earlier = GPOINTER_TO_INT (g_hash_table_lookup (reader->rows, entry));
  edits->rows++;
  if (entry == NULL) {
    gw_csv_table_report (sheet, GW_CODE_REFERENCE_UNKNOWN, reader->id, gw_lookup_help (reader->lookup, id),
                         _ ("“%s” does not name one level"), typed);
  } else if (earlier > 0) {
    gw_csv_table_report (sheet, GW_CODE_ID_DUPLICATE, reader->id, g_strdup (_ ("delete one of the two rows")),
                         _ ("“%s” is also in row %d"), typed, earlier);
  } else if (stamp && !gw_stamp_has_id (stamp, entry->id)) {
    gw_csv_table_report (sheet, GW_CODE_FIELD_INVALID, reader->id,
                         g_strdup_printf (_ ("put the row’s own id back; or, if it is meant for this level, empty its "
                                             "cells in “hash” and “%s”"),
                                          GW_STAMP_COLUMN),
                         _ ("this row was written for another level than “%s”"), typed);
  } else if (entry->summary == NULL) {
    gw_csv_table_report (sheet, GW_CODE_FILE_UNREADABLE, reader->id,
                         g_strdup (_ ("“gemwright check” says why; mend the file, or delete the row")),
                         _ ("the file of “%s” cannot be edited"), typed);
  } else {
    g_hash_table_insert (reader->rows, (gpointer) entry, GINT_TO_POINTER (gw_csv_row (sheet->csv)));
    GwRow row = { sheet, entry, stamp, .force = reader->force, .remarks = edits->remarks };
    edit_level (reader, &row, rival, edits->edits);
  }
}

static gboolean
is_header (const GwCsvTable *sheet, gconstpointer unused)
{
  for (guint column = 0; column < sheet->columns->len; column++)
    if (gw_column_is_editable (sheet->columns->pdata[column]))
      return gw_csv_table_find (sheet, "id") >= 0;
  return FALSE;
}

static gboolean
check_header (Reader *reader, GPtrArray *remarks)
{
  GwCsvTable *sheet = reader->sheet;
  if (!sheet->has_header) {
    GwFinding *finding = gw_findings_add (sheet->findings, GW_CODE_FIELD_MISSING, GW_MARK_START,
                                          _ ("no row names the columns: “id”, and one to take edits from"));
    gw_finding_set_help (finding, _ ("start from what “gemwright table” writes, and keep its header"));
    return FALSE;
  }
  for (int column = 0; column < (int) sheet->columns->len && sheet->errors == 0; column++) {
    const char *name = sheet->columns->pdata[column];
    if (gw_column_is_editable (name) || g_str_equal (name, "id"))
      gw_csv_table_check_unique (sheet, column);
    if (gw_column_is_known (name)) {
      reader->last_read = g_strv_contains (GW_KEYS ("budget", "name", "hash"), name) ? column : reader->last_read;
    } else if (name[0] && remarks->len < MOST_OTHER_COLUMNS) {
      g_autofree char *title = gw_phrase_excerpt (cell_at (sheet, column));
      g_ptr_array_add (remarks,
                       g_strdup_printf (_ ("The column “%s” is not one of the table’s, and is not read."), title));
    }
  }
  return sheet->errors == 0;
}

static void
clear_edit (gpointer data)
{
  GwRowEdit *edit = data;
  g_free (edit->text);
  g_array_unref (edit->changes);
}

GwSpreadsheetEdits *
gw_spreadsheet_read_edits (GwCsv *csv, const GPtrArray *entries, gboolean force, GPtrArray *findings)
{
  GwSpreadsheetEdits *edits = g_new0 (GwSpreadsheetEdits, 1);
  edits->edits = g_array_new (FALSE, FALSE, sizeof (GwRowEdit));
  g_array_set_clear_func (edits->edits, clear_edit);
  edits->remarks = g_ptr_array_new_with_free_func (g_free);

  g_autoptr (GwCsvTable) sheet = gw_csv_table_new (csv, is_header, NULL, findings);
  g_autoptr (GwLookup) lookup = gw_lookup_new (entries, FALSE);
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) numbered = g_array_new (FALSE, FALSE, sizeof (Numbered));
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    Numbered level = { entry->id ? gw_csv_number (entry->id, '.') : NAN, entry };
    if (!isnan (level.number))
      g_array_append_val (numbered, level);
  }

  Reader reader = { sheet, lookup, numbered, rows, .force = force };
  reader.id = gw_csv_table_find (sheet, "id");
  reader.hash = gw_csv_table_find (sheet, "hash");
  if (check_header (&reader, edits->remarks))
    while (gw_csv_table_next (sheet))
      read_row (&reader, edits);
  edits->errors = sheet->errors + !sheet->has_header + gw_csv_failed (csv);
  return edits;
}

void
gw_spreadsheet_edits_free (GwSpreadsheetEdits *edits)
{
  g_array_unref (edits->edits);
  g_ptr_array_unref (edits->remarks);
  g_free (edits);
}
