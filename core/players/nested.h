/* Analytics services export an event's own values as JSON, in one cell or as a whole line. This makes columns of them.
 */
#pragma once

#include "players/columns.h"

/* Fills in the current row, adding a column to the table for each wanted key that is new; without `given`, all are.
 * Returns the column whose JSON cannot be read, or -1. */
int gw_nested_unpack (GwCsvTable *sheet, const GwColumnNames *given);
