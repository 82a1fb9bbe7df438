/* A table as it comes from a spreadsheet: its separator and header are found, and its columns go by name. */
#pragma once

#include "format/csv.h"

typedef struct {
  GwCsv *csv; /* at the current row */
  GPtrArray *findings;
  gboolean has_header; /* if not, `columns` are those of the row that looks most like one */
  GPtrArray *columns;  /* of char; see gw_worksheet_name */
  char decimal_mark;   /* '\0' if the first rows do not show it */
  gint64 errors;       /* of which only the first few become findings */
} GwWorksheet;

typedef gboolean (*GwIsHeader) (const GwWorksheet *sheet, gconstpointer data);

/* Takes the reader, and leaves it at the header: the first row whose columns is_header accepts. */
GwWorksheet *gw_worksheet_new (GwCsv *csv, GwIsHeader is_header, gconstpointer data, GPtrArray *findings);
void gw_worksheet_free (GwWorksheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWorksheet, gw_worksheet_free)

/* A column's name in lower case, with "_" between its words: "Moves left" and "movesLeft" give "moves_left". */
char *gw_worksheet_name (const char *name);

/* The first column of that name, or -1, which reads as an empty cell. */
int gw_worksheet_find (const GwWorksheet *sheet, const char *name);

/* While at the header: reports a column whose name a later one has too. */
gboolean gw_worksheet_check_unique (GwWorksheet *sheet, int column);

/* Moves on, past empty rows and repeats of the header. */
gboolean gw_worksheet_next (GwWorksheet *sheet);

/* Reports a row that is longer than the header, or ends before `needed`: its cells may stand under the wrong names. */
gboolean gw_worksheet_check_length (GwWorksheet *sheet, int needed);

/* Adds an error at a cell, naming its row and column. It takes `help`, and returns FALSE. */
gboolean gw_worksheet_report (GwWorksheet *sheet, GwCode code, int column, char *help, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

/* Both read a cell as a number in a range, or else report it. */
gboolean gw_worksheet_whole (GwWorksheet *sheet, int column, gint64 least, gint64 most, gint64 *number);
gboolean gw_worksheet_number (GwWorksheet *sheet, int column, double most, double *number); /* from 0 */

/* Whether a row with this in its first column sums up the others. */
gboolean gw_worksheet_is_total (const char *label);
