/* What `table --apply` changed, or would. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"
#include "library/spreadsheet.h"

void gw_write_table_edits (GwTerminal *terminal, const GwSpreadsheetEdits *edits, gboolean written);
void gw_build_table_edits (JsonBuilder *json, const GwSpreadsheetEdits *edits, gboolean written);
