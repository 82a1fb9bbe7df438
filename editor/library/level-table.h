/* Levels as a table that sorts by any column. The level on show is the selected one. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_LEVEL_TABLE (gw_level_table_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelTable, gw_level_table, GW, LEVEL_TABLE, GwPanel)

/* Of GwLevelFile. While it is on screen, call this again whenever any of them has changed. */
void gw_level_table_set_files (GwLevelTable *self, const GPtrArray *files);
