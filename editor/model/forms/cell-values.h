/* The selected cell as a small tree, so that it has a form like any part of a file:
 * { "terrain": "floor", "pieces": "r*", "under": "J2", "gravity": "down", "portal": "G1", "spawns": false,
 *   "exit": true, "fences": ["left"], "offers": { "marks": true }, "properties": { "tile": 7 } }. Writing paints
 * whatever differs. The tokens leave parameters to thing-values.h, and "offers" has those of the rarer layers for which
 * the library has something. */
#pragma once

#include "editor/model/state/editor.h"

/* By GwTerrain and by GwDirection, ending in NULL. */
extern const char *const gw_terrain_words[], *const gw_side_words[];

GwJson *gw_cell_values_read (GwEditor *editor);
gboolean gw_cell_values_write (GwEditor *editor, const GwJson *values, const char *step, GError **error);

/* The cells of the level on show that spawn, whether listed or not. */
void gw_find_spawning_cells (GwEditor *editor, GwCells *cells);
