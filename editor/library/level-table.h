/* Levels as a table that sorts by any column, and whose cells are edited in place. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_LEVEL_TABLE (gw_level_table_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelTable, gw_level_table, GW, LEVEL_TABLE, GwPanel)

/* Of GwLevelFile. While it is on screen, call this again whenever any of them has changed. */
void gw_level_table_set_files (GwLevelTable *self, const GPtrArray *files);

/* For F2: if a row has the focus, edits its name or the cell that the cursor is on. Returns whether it does. */
gboolean gw_level_table_rename (GwLevelTable *self);
