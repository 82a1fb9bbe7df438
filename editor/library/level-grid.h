/* Levels as rows or cards under their chapters, to choose from and to put in order. The editor's chosen levels are
 * the selected ones. It goes in a GtkScrolledWindow, and has widgets only for what is in sight: GtkGridView has no
 * headings, and GtkListView makes 200 rows, each with a level to read and a thumbnail to draw. */
#pragma once

#include "editor/library/grid-layout.h"
#include "editor/library/level-row.h"

#define GW_TYPE_LEVEL_GRID (gw_level_grid_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelGrid, gw_level_grid, GW, LEVEL_GRID, GwPanel)

/* Before it is first shown. */
void gw_level_grid_set_look (GwLevelGrid *self, GwLevelLook look);

/* Keeps the array, of GwLevelFile. Only levels that are grouped can be dragged. */
void gw_level_grid_set_files (GwLevelGrid *self, GwWorkspace *workspace, GPtrArray *files, GwGrouping grouping);
const GPtrArray *gw_level_grid_get_files (GwLevelGrid *self);
