/* Comma-separated values, as spreadsheets really save them, read a row at a time so that a file may be of any size. */
#pragma once

#include <gio/gio.h>

#include "finding/finding.h"

typedef struct GwCsv GwCsv;

/* From UTF-8, UTF-16 or Windows-1252. Both give a finding and NULL for what is not text. The reader keeps `findings`.
 */
GwCsv *gw_csv_open (const char *path, GPtrArray *findings);
GwCsv *gw_csv_new (GInputStream *stream, GPtrArray *findings);
void gw_csv_free (GwCsv *csv);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCsv, gw_csv_free)

/* Goes back to the start, which is possible until reading has been for real. A `trial` sees only the first 64 KiB, and
 * reports nothing. */
void gw_csv_begin (GwCsv *csv, char separator, gboolean trial);

/* Moves to the next row; an empty line is one too. FALSE at the end, or with a finding if there is no going on. */
gboolean gw_csv_next (GwCsv *csv);
gboolean gw_csv_failed (const GwCsv *csv);

/* Of the row: its number as a spreadsheet shows it, and its cells, all or those that are not empty. */
int gw_csv_row (const GwCsv *csv);
int gw_csv_length (const GwCsv *csv);
int gw_csv_filled (const GwCsv *csv);

/* UTF-8 without quotes, the space around it, or the apostrophe that keeps it text; "" if there is no such cell. */
const char *gw_csv_cell (const GwCsv *csv, int column);
GwMark gw_csv_place (const GwCsv *csv, int column);

/* Sets a cell of the current row to text that was found in another, whose place it takes. */
void gw_csv_put (GwCsv *csv, int column, const char *text, int source);

/* Whether the file is JSON instead. With '\0' as the separator, each of its lines is one cell. */
gboolean gw_csv_is_json (GwCsv *csv);
