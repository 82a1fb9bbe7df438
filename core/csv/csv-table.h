/* A table as it comes from a spreadsheet: its separator and header are found, and its columns go by name. */
#pragma once

#include "csv/csv.h"

typedef struct {
  GwCsv *csv; /* at the current row */
  GPtrArray *findings;
  gboolean has_header; /* if not, `columns` are those of the row that looks most like one */
  GPtrArray *columns;  /* of char; see gw_csv_table_name */
  GPtrArray *titles;   /* of char: the same, as the file spells them */
  int width;           /* how many of them the header has; the others were added */
  gboolean json_lines; /* there is no header, and one column without a name */
  char decimal_mark;   /* '\0' if the first rows do not show it */
  gint64 errors;       /* of which only the first few become findings */
} GwCsvTable;

typedef gboolean (*GwIsHeader) (const GwCsvTable *sheet, gconstpointer data);

/* Takes the reader, and leaves it at the header: the first row whose columns is_header accepts. */
GwCsvTable *gw_csv_table_new (GwCsv *csv, GwIsHeader is_header, gconstpointer data, GPtrArray *findings);
GwCsvTable *gw_csv_table_new_for_json (GwCsv *csv, GPtrArray *findings);
void gw_csv_table_free (GwCsvTable *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCsvTable, gw_csv_table_free)

/* A column's name in lower case, with "_" between its words: "Moves left" and "movesLeft" give "moves_left". */
char *gw_csv_table_name (const char *name);

/* The first column of that name, or -1, which reads as an empty cell. */
int gw_csv_table_find (const GwCsvTable *sheet, const char *name);

/* Returns the new column, for gw_csv_put to fill. */
int gw_csv_table_add_column (GwCsvTable *sheet, const char *title);

/* While at the header: reports a column whose name a later one has too. */
gboolean gw_csv_table_check_unique (GwCsvTable *sheet, int column);

/* Moves on, past empty rows and repeats of the header. */
gboolean gw_csv_table_next (GwCsvTable *sheet);

/* Reports a row that is longer than the header, or ends before `needed`: its cells may stand under the wrong names. */
gboolean gw_csv_table_check_length (GwCsvTable *sheet, int needed);

/* Adds an error at a cell, naming its row and column. It takes `help`, and returns FALSE. */
gboolean gw_csv_table_report (GwCsvTable *sheet, GwCode code, int column, char *help, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

/* Both read a cell as a number in a range, or else report it. */
gboolean gw_csv_table_whole (GwCsvTable *sheet, int column, gint64 least, gint64 most, gint64 *number);
gboolean gw_csv_table_number (GwCsvTable *sheet, int column, double most, double *number); /* from 0 */

/* Whether a row with this in its first column sums up the others. */
gboolean gw_csv_table_is_total (const char *label);
