/* A library as a table, one row a level: to edit in a spreadsheet, and to commit as the baseline for drift. */
#pragma once

#include "csv/csv-table.h"
#include "library/library.h"

/* Beside the library file. */
#define GW_TABLE_FILE "gemwright-table.csv"

/* An array of objects with the same keys in the same order, for the entries that have a level and an id. Columns may be
 * added, and never changed or removed. */
GwJson *gw_spreadsheet_rows (const GPtrArray *entries);

/* With a semicolon as the separator, numbers have a decimal comma. */
void gw_spreadsheet_append_csv (GString *out, const GwJson *rows, char separator);

/* "objective_1", "count_1" and "weight_red". */
char *gw_spreadsheet_objective_column (int index);
char *gw_spreadsheet_count_column (int index);
char *gw_spreadsheet_weight_column (const GwCatalog *catalog, int drop);

/* "property_music", or "cells_with_tile" for the column that counts cells. */
char *gw_spreadsheet_property_column (GwPropertyOwner owner, const GwProperty *property);

/* What the first holds: the level's own value, which may be invalid, or NULL. */
GwJson *gw_spreadsheet_property (const GwEntry *entry, const GwProperty *property);

/* A value, which may be NULL, as the text of a cell. */
const char *gw_spreadsheet_spell (const GwJson *value);

/* What an objective's column says: "collect red". */
char *gw_spreadsheet_objective_text (const GwCatalog *catalog, const GwObjective *objective);

/* Adds the cells that describe a level's board. */
void gw_spreadsheet_put_shape (GwJson *row, const GwSummary *summary, const GwCatalog *catalog);

typedef struct {
  const GwEntry *entry;
  char *text;      /* the file with the row's edits; NULL if the level has changed since, and the row has not */
  GArray *changes; /* of GwDifference */
} GwRowEdit;

typedef struct {
  GArray *edits;      /* of GwRowEdit, for the rows that differ from their level */
  GPtrArray *remarks; /* of char: sentences on what was not taken, and is no error */
  int rows;
  gint64 errors; /* there may be more than there are findings; with any, no edit is to be made */
} GwSpreadsheetEdits;

/* Takes the reader, and saves nothing. With `force`, rows count even where their level has changed since. */
GwSpreadsheetEdits *gw_spreadsheet_read_edits (GwCsv *csv, const GPtrArray *entries, gboolean force,
                                               GPtrArray *findings);
void gw_spreadsheet_edits_free (GwSpreadsheetEdits *edits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSpreadsheetEdits, gw_spreadsheet_edits_free)

/* Takes the reader of a committed table, and adds pass-rate-drift to the measured levels of a shelf. Returns whether
 * other bots measured the table, so that it could not. */
gboolean gw_spreadsheet_check_drift (GwCsv *csv, GwShelf *shelf, GPtrArray *problems);

gboolean gw_shelf_has_table (const GwShelf *shelf);

/* The same for the shelf's own table, if it has one; and bots-changed. */
void gw_check_drift (GwShelf *shelf);
