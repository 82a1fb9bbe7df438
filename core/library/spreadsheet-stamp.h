/* The column "as_written": what a row held when the table was written. It tells an edit from a change to the level, and
 * from what a spreadsheet does to a cell unasked. */
#pragma once

#include "csv/csv-table.h"
#include "json/json.h"

#define GW_STAMP_COLUMN "as_written"

/* The columns whose values a stamp repeats, ending in NULL. Tables are kept, so the list only grows at its end. */
extern const char *const gw_stamp_figures[];

/* For a row of gw_spreadsheet_rows. */
char *gw_stamp_write (const GwJson *row);

/* The stamp of the current row, in its parts; NULL if it has none. */
GStrv gw_stamp_read (const GwCsvTable *sheet);

gboolean gw_stamp_has_id (GStrv stamp, const char *id);
gboolean gw_stamp_has_name (GStrv stamp, const char *name);

/* What stood in one of gw_stamp_figures; "" if nothing did. */
const char *gw_stamp_figure (GStrv stamp, const char *column);

/* Whether the current row was written with another value than this, which may be NULL, in the column of a property. */
gboolean gw_stamp_had_other (const GwCsvTable *sheet, const char *column, const GwJson *value);
