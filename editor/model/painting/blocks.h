/* Keeps large obstacles whole. A level holds one as the cells of its rectangle, and what is left of one that is cut
 * would pair up with its neighbors. */
#pragma once

#include "editor/model/painting/point.h"

/* The rectangle of the thing in a layer of a cell. */
GwArea gw_blocks_area_at (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell);

/* Takes the whole of that thing out of its layer. */
void gw_blocks_remove_at (GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell);

/* The smallest area around this one that cuts through none. */
GwArea gw_blocks_enclose (const GwLevel *level, const GwCatalog *catalog, GwArea area);

/* In every layer, removes each that lies partly among the cells and partly outside. */
void gw_blocks_remove_cut (GwLevel *level, const GwCatalog *catalog, const GwCells *cells);

/* As the functions of transform.h, but one that would lose a cell goes as a whole. */
void gw_blocks_clear_cells (GwLevel *level, const GwCatalog *catalog, const GwCells *cells);
void gw_blocks_move_cells (GwLevel *level, const GwCatalog *catalog, const GwCells *cells, GwTransform transform);
void gw_blocks_copy_cells (GwLevel *level, const GwCatalog *catalog, const GwLevel *source, const GwCells *cells,
                           GwTransform transform);
void gw_blocks_resize (GwLevel *level, const GwCatalog *catalog, GwDirection side, int by);
