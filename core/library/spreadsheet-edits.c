/* Taking a designer's edits back from a table. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "diff/changes.h"
#include "finding/phrase.h"
#include "format/level-hash.h"
#include "format/reader.h"
#include "library/lookup.h"
#include "library/spreadsheet.h"
#include "model/words.h"

typedef struct {
  GwWorksheet *sheet;
  GwLookup *lookup;
  GHashTable *rows; /* the number of each entry's row */
  int id, budget, hash;
  gboolean force;
} Reader;

static const char *
cell_at (const GwWorksheet *sheet, int column)
{
  return gw_csv_cell (sheet->csv, column);
}

/* Takes the name. */
static int
find_column (const GwWorksheet *sheet, char *name)
{
  g_autofree char *owned = name;
  return gw_worksheet_find (sheet, owned);
}

/* A column that cannot be edited, and that gives another its meaning. */
static void
expect_text (GwWorksheet *sheet, int column, const char *text)
{
  g_autofree char *typed = gw_worksheet_name (cell_at (sheet, column)), *wanted = gw_worksheet_name (text);
  if (typed[0] && !g_str_equal (typed, wanted))
    gw_worksheet_report (sheet, GW_CODE_FIELD_INVALID, column,
                         g_strdup (_ ("change this in the editor or the level’s file, and write the table again")),
                         _ ("the level has “%s” here, and a table cannot change that"), text[0] ? text : "–");
}

static void
read_whole (GwWorksheet *sheet, int column, int most, int *value)
{
  gint64 number = 0;
  if (column >= 0 && (*value > 0 || cell_at (sheet, column)[0]) && gw_worksheet_whole (sheet, column, 1, most, &number))
    *value = (int) number;
}

static void
read_counts (GwWorksheet *sheet, GwLevel *level, const GwCatalog *catalog)
{
  for (int i = 0; i < GW_MAX_OBJECTIVES; i++) {
    GwObjective *objective = &level->objectives[i];
    int column = find_column (sheet, gw_spreadsheet_count_column (i));
    g_autofree char *text
        = i < level->n_objectives ? gw_spreadsheet_objective_text (catalog, objective) : g_strdup ("");
    expect_text (sheet, find_column (sheet, gw_spreadsheet_objective_column (i)), text);
    if (i < level->n_objectives && objective->type != GW_CLEAR)
      read_whole (sheet, column, GW_MAX_COUNT, &objective->count);
    else if (cell_at (sheet, column)[0])
      gw_worksheet_report (sheet, GW_CODE_FIELD_INVALID, column, g_strdup (_ ("leave the cell empty")),
                           _ ("the level has no objective with a count here"));
  }
}

static void
read_weights (GwWorksheet *sheet, GwLevel *level, const GwCatalog *catalog)
{
  /* A spreadsheet saves only the digits that it shows. */
  const double rounding = 1e-5;
  gboolean *taken = g_new0 (gboolean, sheet->columns->len);
  for (int drop = 0; drop < GW_N_COLORS + catalog->n_kinds; drop++) {
    int column = find_column (sheet, gw_spreadsheet_weight_column (catalog, drop));
    double weight = 0, *own = &level->drops.weight[drop];
    if (column < 0)
      continue;
    taken[column] = TRUE;
    if ((!cell_at (sheet, column)[0] || gw_worksheet_number (sheet, column, G_MAXDOUBLE, &weight))
        && fabs (weight - *own) > rounding * *own)
      *own = weight;
  }
  for (int column = 0; column < (int) sheet->columns->len; column++)
    if (!taken[column] && g_str_has_prefix (sheet->columns->pdata[column], "weight_") && cell_at (sheet, column)[0])
      gw_worksheet_report (sheet, GW_CODE_REFERENCE_UNKNOWN, column,
                           g_strdup (_ ("name the column as in “weight_red”, or empty the cell")),
                           _ ("the library has no such color or obstacle"));
  g_free (taken);
}

static void
read_rating (GwWorksheet *sheet, GwLevel *level)
{
  int column = gw_worksheet_find (sheet, "expected");
  g_autofree char *word = gw_tidy_name (cell_at (sheet, column));
  if (column < 0)
    return;
  level->expected = gw_word_find (gw_rating_words, word);
  if (level->expected == GW_NO_RATING && word[0]) {
    g_autofree char *choices = gw_phrase_choices (gw_rating_words), *typed = gw_phrase_excerpt (word);
    gw_worksheet_report (sheet, GW_CODE_FIELD_INVALID, column, g_strdup_printf (_ ("write %s"), choices),
                         _ ("there is no rating “%s”"), typed);
  }
}

static void
read_level (const Reader *reader, GwLevel *level, const GwCatalog *catalog)
{
  GwWorksheet *sheet = reader->sheet;
  expect_text (sheet, gw_worksheet_find (sheet, "budget_unit"), gw_budget_words[level->budget.unit]);
  read_whole (sheet, reader->budget,
              level->budget.unit == GW_BUDGET_MOVES ? GW_MAX_BUDGET_MOVES : GW_MAX_BUDGET_SECONDS,
              &level->budget.amount);
  read_counts (sheet, level, catalog);
  read_weights (sheet, level, catalog);
  read_rating (sheet, level);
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
      return gw_worksheet_report (reader->sheet, finding->code, reader->id, g_strdup (finding->help),
                                  _ ("these edits would break “%s”: %s"), entry->id, finding->message);
  }
  return TRUE;
}

static void
edit_level (const Reader *reader, const GwEntry *entry, GArray *edits)
{
  g_autoptr (GwDocument) document = gw_document_parse (entry->text, entry->shelf->settings);
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  gint64 errors = reader->sheet->errors;
  read_level (reader, level, &document->settings->catalog);

  /* A file is not rewritten for its layout alone. */
  g_autofree char *before = gw_document_write (document, document->level), *text = gw_document_write (document, level);
  if (reader->sheet->errors > errors || g_str_equal (before, text))
    return;

  g_autoptr (GwAnalysis) after = gw_analysis_new (gw_document_parse (text, document->settings), NULL);
  gboolean outdated = !reader->force && cell_at (reader->sheet, reader->hash)[0]
                      && !row_describes (reader, document, document->level);
  if (outdated && !row_describes (reader, document, level)) {
    gw_worksheet_report (reader->sheet, GW_CODE_FIELD_INVALID, reader->hash,
                         g_strdup (_ ("write the table again and repeat the edit, or let the row win with --force")),
                         _ ("“%s” has changed since this table was written, and the row could undo that"), entry->id);
  } else if ((outdated || check_no_new_error (reader, entry, after)) && after->document->level) {
    GwRowEdit edit = { entry, outdated ? NULL : g_steal_pointer (&text), gw_level_changes (document, after->document) };
    g_array_append_val (edits, edit);
  }
}

/* Designers add headings, notes and totals between and below the levels. */
static gboolean
is_remark (const Reader *reader, const GwEntry *entry)
{
  const GwWorksheet *sheet = reader->sheet;
  if (entry)
    return FALSE;
  if (gw_csv_filled (sheet->csv) < 2 || gw_worksheet_is_total (cell_at (sheet, reader->id)))
    return TRUE;
  return !cell_at (sheet, reader->id)[0] && reader->hash >= 0 && !cell_at (sheet, reader->hash)[0];
}

static void
read_row (const Reader *reader, GwSpreadsheetEdits *edits)
{
  GwWorksheet *sheet = reader->sheet;
  const char *id = cell_at (sheet, reader->id);
  const GwEntry *entry = gw_lookup_find (reader->lookup, id);
  if (is_remark (reader, entry) || !gw_worksheet_check_length (sheet, MAX (reader->budget, reader->hash)))
    return;

  g_autofree char *typed = gw_phrase_excerpt (id);
  int earlier = GPOINTER_TO_INT (g_hash_table_lookup (reader->rows, entry));
  edits->rows++;
  if (entry == NULL) {
    gw_worksheet_report (sheet, GW_CODE_REFERENCE_UNKNOWN, reader->id, gw_lookup_help (reader->lookup, id),
                         _ ("“%s” does not name one level"), typed);
  } else if (earlier > 0) {
    gw_worksheet_report (sheet, GW_CODE_ID_DUPLICATE, reader->id, g_strdup (_ ("delete one of the two rows")),
                         _ ("“%s” is also in row %d"), typed, earlier);
  } else if (entry->summary == NULL) {
    gw_worksheet_report (sheet, GW_CODE_FILE_UNREADABLE, reader->id,
                         g_strdup (_ ("“gemwright check” says why; mend the file, or delete the row")),
                         _ ("the file of “%s” cannot be edited"), typed);
  } else {
    g_hash_table_insert (reader->rows, (gpointer) entry, GINT_TO_POINTER (gw_csv_row (sheet->csv)));
    edit_level (reader, entry, edits->edits);
  }
}

static gboolean
is_editable (const char *column)
{
  return g_str_equal (column, "budget") || g_str_equal (column, "expected") || g_str_has_prefix (column, "weight_")
         || (g_str_has_prefix (column, "count_") && g_ascii_isdigit (column[strlen ("count_")]));
}

static gboolean
is_header (const GwWorksheet *sheet, gconstpointer unused)
{
  for (guint column = 0; column < sheet->columns->len; column++)
    if (is_editable (sheet->columns->pdata[column]))
      return gw_worksheet_find (sheet, "id") >= 0;
  return FALSE;
}

static gboolean
check_header (GwWorksheet *sheet)
{
  if (!sheet->has_header) {
    GwFinding *finding = gw_findings_add (sheet->findings, GW_CODE_FIELD_MISSING, GW_MARK_START,
                                          _ ("no row names the columns: “id”, and one to take edits from"));
    gw_finding_set_help (finding, _ ("start from what “gemwright table” writes, and keep its header"));
    return FALSE;
  }
  for (int column = 0; column < (int) sheet->columns->len && sheet->errors == 0; column++)
    if (is_editable (sheet->columns->pdata[column]) || g_str_equal (sheet->columns->pdata[column], "id"))
      gw_worksheet_check_unique (sheet, column);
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

  g_autoptr (GwWorksheet) sheet = gw_worksheet_new (csv, is_header, NULL, findings);
  g_autoptr (GwLookup) lookup = gw_lookup_new (entries, FALSE);
  g_autoptr (GHashTable) rows = g_hash_table_new (NULL, NULL);
  Reader reader = { sheet, lookup, rows, .force = force };
  reader.id = gw_worksheet_find (sheet, "id");
  reader.budget = gw_worksheet_find (sheet, "budget");
  reader.hash = gw_worksheet_find (sheet, "hash");
  if (check_header (sheet))
    while (gw_worksheet_next (sheet))
      read_row (&reader, edits);
  edits->errors = sheet->errors + !sheet->has_header + gw_csv_failed (csv);
  return edits;
}

void
gw_spreadsheet_edits_free (GwSpreadsheetEdits *edits)
{
  g_array_unref (edits->edits);
  g_free (edits);
}
