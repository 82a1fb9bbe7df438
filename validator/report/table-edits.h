/* What `table --apply` changed, or would. */
#pragma once

#include "library/spreadsheet.h"
#include "report/builder.h"
#include "report/terminal.h"

void gw_write_table_edits (GwTerminal *terminal, const GwSpreadsheetEdits *edits, gboolean written);
void gw_build_table_edits (JsonBuilder *json, const GwSpreadsheetEdits *edits, gboolean written);
