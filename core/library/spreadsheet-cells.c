#include "library/spreadsheet-cells.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "csv/csv-value.h"
#include "finding/phrase.h"
#include "format/values/reader.h"
#include "library/spreadsheet-stamp.h"
#include "model/words.h"

static const char *
cell_at (const GwCsvTable *sheet, int column)
{
  return gw_csv_cell (sheet->csv, column);
}

/* Takes the name. */
static int
find_column (const GwCsvTable *sheet, char *name)
{
  g_autofree char *owned = name;
  return gw_csv_table_find (sheet, owned);
}

static void
refuse_edit (GwCsvTable *sheet, int column, const char *own)
{
  gw_csv_table_report (sheet, GW_CODE_FIELD_INVALID, column,
                       g_strdup (_ ("change this in the editor or the level’s file, and write the table again")),
                       _ ("the level has “%s” here, and a table cannot change that"), own[0] ? own : "–");
}

/* A column that cannot be edited, and that gives another its meaning. */
static void
expect_text (GwCsvTable *sheet, int column, const char *text)
{
  if (cell_at (sheet, column)[0] && !gw_csv_shows (cell_at (sheet, column), text))
    refuse_edit (sheet, column, text);
}

static void
read_whole (GwCsvTable *sheet, int column, int most, int *value)
{
  gint64 number = 0;
  if (column >= 0 && (*value > 0 || cell_at (sheet, column)[0]) && gw_csv_table_whole (sheet, column, 1, most, &number))
    *value = (int) number;
}

static void
read_counts (GwCsvTable *sheet, GwLevel *level, const GwCatalog *catalog)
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
      gw_csv_table_report (sheet, GW_CODE_FIELD_INVALID, column, g_strdup (_ ("leave the cell empty")),
                           _ ("the level has no objective with a count here"));
  }
}

static void
read_weights (GwCsvTable *sheet, GwLevel *level, const GwCatalog *catalog)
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
    if ((!cell_at (sheet, column)[0] || gw_csv_table_number (sheet, column, G_MAXDOUBLE, &weight))
        && fabs (weight - *own) > rounding * *own)
      *own = weight;
  }
  for (int column = 0; column < (int) sheet->columns->len; column++)
    if (!taken[column] && g_str_has_prefix (sheet->columns->pdata[column], "weight_") && cell_at (sheet, column)[0])
      gw_csv_table_report (sheet, GW_CODE_REFERENCE_UNKNOWN, column,
                           g_strdup (_ ("name the column as in “weight_red”, or empty the cell")),
                           _ ("the library has no such color or obstacle"));
  g_free (taken);
}

static void
read_rating (GwCsvTable *sheet, GwLevel *level)
{
  int column = gw_csv_table_find (sheet, "expected");
  g_autofree char *word = gw_tidy_name (cell_at (sheet, column));
  if (column < 0)
    return;
  level->expected = gw_word_find (gw_rating_words, word);
  if (level->expected == GW_NO_RATING && word[0]) {
    g_autofree char *choices = gw_phrase_choices (gw_rating_words), *typed = gw_phrase_excerpt (word);
    gw_csv_table_report (sheet, GW_CODE_FIELD_INVALID, column, g_strdup_printf (_ ("write %s"), choices),
                         _ ("there is no rating “%s”"), typed);
  }
}

static void
check_shape (const GwRow *row, const GwLevel *level, const GwCatalog *catalog)
{
  /* A designer who adds a color may well count it. */
  GwSummary *edited = gw_summary_new (level, catalog);
  g_autoptr (GwJson) before = gw_json_new (GW_JSON_OBJECT), after = gw_json_new (GW_JSON_OBJECT);
  gw_spreadsheet_put_shape (before, row->entry->summary, catalog);
  gw_spreadsheet_put_shape (after, edited, catalog);
  gw_summary_free (edited);

  for (guint i = 0; i < gw_json_length (before); i++) {
    const GwJson *own = gw_json_child (before, i);
    int column = gw_csv_table_find (row->sheet, own->key);
    const char *cell = cell_at (row->sheet, column);
    if (!cell[0] || gw_csv_shows (cell, own->text) || gw_csv_shows (cell, gw_json_child (after, i)->text))
      continue;
    if (row->outdated)
      g_ptr_array_add (row->remarks,
                       g_strdup_printf (_ ("%s differs from its row in “%s”, which a table cannot change."),
                                        row->entry->id, own->key));
    else
      refuse_edit (row->sheet, column, own->text);
  }
}

static void
check_figures (const GwRow *row)
{
  for (const char *const *name = gw_stamp_figures; row->stamp && *name; name++) {
    int column = gw_csv_table_find (row->sheet, *name);
    const char *cell = cell_at (row->sheet, column), *written = gw_stamp_figure (row->stamp, *name);
    if (cell[0] && !gw_column_is_editable (*name) && !gw_csv_shows (cell, written))
      gw_csv_table_report (
          row->sheet, GW_CODE_FIELD_INVALID, column,
          g_strdup (_ ("undo the edit or empty the cell; “gemwright tune” aims a level at a pass rate")),
          _ ("this tells of a measurement, and cannot be edited; it was “%s”"), written[0] ? written : "–");
  }
}

void
gw_row_read_play (const GwRow *row, GwLevel *level)
{
  GwCsvTable *sheet = row->sheet;
  const GwCatalog *catalog = &row->entry->shelf->settings->catalog;
  expect_text (sheet, gw_csv_table_find (sheet, "budget_unit"), gw_budget_words[level->budget.unit]);
  read_whole (sheet, gw_csv_table_find (sheet, "budget"),
              level->budget.unit == GW_BUDGET_MOVES ? GW_MAX_BUDGET_MOVES : GW_MAX_BUDGET_SECONDS,
              &level->budget.amount);
  read_counts (sheet, level, catalog);
  read_weights (sheet, level, catalog);
  read_rating (sheet, level);
  check_shape (row, level, catalog);
  check_figures (row);
}

static int
count_question_marks (const char *text)
{
  int count = 0;
  for (; *text; text++)
    count += *text == '?';
  return count;
}

/* What a wrong character set leaves: question marks for letters, UTF-8 read byte by byte, or a word of accents. */
static gboolean
is_garbled (const char *typed, const char *own)
{
  g_autofree char *bytes = g_convert (typed, -1, "WINDOWS-1252", "UTF-8", NULL, NULL, NULL);
  g_autofree char *own_bytes = g_convert (own, -1, "WINDOWS-1252", "UTF-8", NULL, NULL, NULL);
  if (bytes && own_bytes == NULL && count_question_marks (typed) > count_question_marks (own))
    return TRUE;
  return (bytes && !g_str_is_ascii (bytes) && g_utf8_validate (bytes, -1, NULL))
         || g_regex_match_simple ("\\x{fffd}|[À-ÿ]{4}", typed, 0, 0);
}

static char *
ascii_part (const char *text)
{
  GString *part = g_string_new (NULL);
  for (; *text; text++)
    if (g_ascii_isalnum (*text))
      g_string_append_c (part, *text);
  return g_string_free (part, FALSE);
}

/* Whether the cell has no more than what a spreadsheet makes of that text. */
static gboolean
is_unedited (const char *typed, const char *own)
{
  return g_str_equal (typed, own) || (own[0] == '\'' && g_str_equal (typed, own + 1)) || gw_csv_came_from (typed, own);
}

static gboolean
came_back_garbled (const char *typed, const char *own)
{
  g_autofree char *typed_ascii = ascii_part (typed), *own_ascii = ascii_part (own);
  return (is_garbled (typed, own) && g_str_equal (typed_ascii, own_ascii)) || gw_csv_became_date (typed, own);
}

static gboolean
read_name (const GwRow *row, GwLevel *level)
{
  int column = gw_csv_table_find (row->sheet, "name");
  g_autofree char *line = gw_phrase_one_line (level->name ? level->name : "");
  g_autofree char *typed = gw_phrase_one_line (cell_at (row->sheet, column));
  const char *own = gw_csv_trim (line), *id = row->entry->id;
  if (column < 0 || is_unedited (typed, own))
    return FALSE;

  gboolean renamed = row->stamp && !row->force && !gw_stamp_has_name (row->stamp, own);
  if (came_back_garbled (typed, own)) {
    g_ptr_array_add (row->remarks, g_strdup_printf (_ ("The name of %s came back garbled, and stays as it is."), id));
  } else if (is_garbled (typed, own)) {
    gw_csv_table_report (row->sheet, GW_CODE_FIELD_INVALID, column,
                         g_strdup (_ ("write the table with --bom, and save it as “CSV UTF-8”; or delete the column")),
                         _ ("the name has been garbled by a wrong character set"));
  } else if (renamed && gw_stamp_has_name (row->stamp, typed)) {
    g_ptr_array_add (row->remarks, g_strdup_printf (_ ("%s has a newer name than its row, and keeps it."), id));
  } else if (renamed) {
    gw_row_refuse_outdated (row, column);
  } else {
    gw_level_set_name (level, typed[0] ? typed : NULL);
    return TRUE;
  }
  return FALSE;
}

/* The seed of a measurement need not be the level's, so only one that somebody has typed is taken. */
static gboolean
read_seed (const GwRow *row, GwLevel *level)
{
  GwCsvTable *sheet = row->sheet;
  int column = gw_csv_table_find (sheet, "seed");
  const char *cell = cell_at (sheet, column);
  gboolean typed = row->stamp ? !gw_csv_shows (cell, gw_stamp_figure (row->stamp, "seed"))
                              : !cell_at (sheet, gw_csv_table_find (sheet, "games"))[0];
  gint64 seed = 0;
  if (!cell[0] || !typed || !gw_csv_table_whole (sheet, column, 0, G_MAXUINT32, &seed) || seed == level->seed)
    return FALSE;
  level->seed = (uint32_t) seed;
  return TRUE;
}

gboolean
gw_row_read_labels (const GwRow *row, GwLevel *level)
{
  gboolean renamed = read_name (row, level);
  return read_seed (row, level) || renamed;
}

/* As a file would have it, or NULL if the cell is empty. */
static GwJson *
typed_value (const GwCsvTable *sheet, const GwProperty *property, const char *typed)
{
  g_autofree char *word = gw_tidy_name (typed);
  double by_point = gw_csv_number (typed, '.'), by_comma = gw_csv_number (typed, ',');
  double number = isnan (by_point) || (sheet->decimal_mark == ',' && !isnan (by_comma)) ? by_comma : by_point;
  gboolean yes = g_strv_contains (GW_KEYS ("1", "x", "y", "ja", "wahr", "是"), word);
  if (property->type == GW_PROPERTY_NUMBER && !isnan (number))
    return gw_json_new_number (
        property->whole && sheet->decimal_mark == '\0' && fabs (by_comma) > fabs (number) ? by_comma : number);
  if (property->type == GW_PROPERTY_FLAG && (yes || g_strv_contains (GW_KEYS ("0", "n", "nein", "falsch", "否"), word)))
    return gw_json_new_boolean (yes);
  return *typed ? gw_json_new_string (typed) : NULL;
}

/* A spreadsheet saves only the digits that it shows, which are ten or so. */
static gboolean
is_rounded (const GwJson *value, const GwJson *own)
{
  if (value == NULL || own == NULL || value->type != GW_JSON_NUMBER || own->type != GW_JSON_NUMBER)
    return FALSE;
  double exact = g_ascii_strtod (own->text, NULL);
  return strlen (own->text) > 10 && exact != floor (exact)
         && fabs (g_ascii_strtod (value->text, NULL) - exact) < 1e-8 * MAX (fabs (exact), 1);
}

static void
read_property (const GwRow *row, const GwProperty *property, GwJson *edits)
{
  GwCsvTable *sheet = row->sheet;
  g_autofree char *name = gw_spreadsheet_property_column (GW_OF_LEVELS, property);
  int column = gw_csv_table_find (sheet, name);
  g_autoptr (GwJson) own = gw_spreadsheet_property (row->entry, property);
  g_autofree char *line = gw_phrase_one_line (gw_spreadsheet_spell (own));
  g_autofree char *typed = gw_phrase_one_line (cell_at (sheet, column)), *excerpt = gw_phrase_excerpt (typed);
  g_autoptr (GwJson) given = typed_value (sheet, property, typed), value = gw_property_accept (property, given);
  const char *text = gw_csv_trim (line), *id = row->entry->id;
  gboolean is_worded = property->type == GW_PROPERTY_TEXT || (property->type == GW_PROPERTY_CHOICE && value == NULL);
  if (column < 0 || (is_worded ? is_unedited (typed, text) : g_str_equal (typed, text))
      || (value && gw_json_equal (value, own)) || is_rounded (value, own))
    return;

  gboolean is_newer = !row->force && gw_stamp_had_other (sheet, name, own);
  if (is_worded && came_back_garbled (typed, text))
    g_ptr_array_add (row->remarks,
                     g_strdup_printf (_ ("“%s” of %s came back garbled, and stays as it is."), property->name, id));
  else if (is_newer && !gw_stamp_had_other (sheet, name, value ? value : given))
    g_ptr_array_add (row->remarks,
                     g_strdup_printf (_ ("%s has a newer “%s” than its row, and keeps it."), id, property->name));
  else if (is_newer)
    gw_row_refuse_outdated (row, column);
  else if (is_worded && is_garbled (typed, text))
    gw_csv_table_report (sheet, GW_CODE_FIELD_INVALID, column,
                         g_strdup (_ ("write the table with --bom, and save it as “CSV UTF-8”; or delete the column")),
                         _ ("the text has been garbled by a wrong character set"));
  else if (given && value == NULL)
    gw_csv_table_report (sheet, GW_CODE_PROPERTY_INVALID, column,
                         property->type == GW_PROPERTY_FLAG ? g_strdup (_ ("write yes or no"))
                                                            : gw_property_help (property),
                         _ ("“%s” cannot be “%s”"), property->name, excerpt);
  else
    gw_json_add (edits, property->name, value ? g_steal_pointer (&value) : gw_json_new (GW_JSON_NULL));
}

GwJson *
gw_row_read_properties (const GwRow *row)
{
  GwCsvTable *sheet = row->sheet;
  const GwProperties *declared = row->entry->shelf->settings->properties;
  GwJson *edits = gw_json_new (GW_JSON_OBJECT);
  g_autofree gboolean *taken = g_new0 (gboolean, sheet->columns->len + 1);
  gw_properties_foreach (property, &declared[GW_OF_LEVELS]) {
    taken[1 + find_column (sheet, gw_spreadsheet_property_column (GW_OF_LEVELS, property))] = TRUE;
    read_property (row, property, edits);
  }
  for (int column = 0; column < (int) sheet->columns->len; column++)
    if (!taken[1 + column] && g_str_has_prefix (sheet->columns->pdata[column], "property_")
        && cell_at (sheet, column)[0])
      gw_csv_table_report (sheet, GW_CODE_REFERENCE_UNKNOWN, column,
                           g_strdup (_ ("correct the column’s name, declare the property, or empty the cell")),
                           _ ("the library declares no such property"));
  return edits;
}

void
gw_row_refuse_outdated (const GwRow *row, int column)
{
  gw_csv_table_report (row->sheet, GW_CODE_FIELD_INVALID, column,
                       g_strdup (_ ("write the table again and repeat the edit, or let the row win with --force")),
                       _ ("“%s” has changed since this table was written, and the row could undo that"),
                       row->entry->id);
}

static gboolean
is_numbered (const char *column, const char *start)
{
  return g_str_has_prefix (column, start) && g_ascii_isdigit (column[strlen (start)]);
}

gboolean
gw_column_is_editable (const char *column)
{
  return g_strv_contains (GW_KEYS ("name", "expected", "budget", "seed"), column)
         || g_str_has_prefix (column, "weight_") || g_str_has_prefix (column, "property_")
         || is_numbered (column, "count_");
}

gboolean
gw_column_is_known (const char *column)
{
  return gw_column_is_editable (column) || is_numbered (column, "objective_")
         || g_str_has_prefix (column, "cells_with_") || g_strv_contains (gw_stamp_figures, column)
         || g_strv_contains (GW_KEYS ("id", "budget_unit", "size", "colors", "obstacles", "variant_of", "variant",
                                      "hash", GW_STAMP_COLUMN),
                             column);
}
