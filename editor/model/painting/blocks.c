#include "editor/model/painting/blocks.h"

#include "format/level/document.h"

static void
find_cut (const GwLevel *level, const GwCatalog *catalog, const GwCells *cells, GwCells *cut)
{
  GwCells corners, strays;
  gw_level_find_blocks (level, catalog, GW_LAYER_PIECES, &corners, &strays);
  *cut = GW_NO_CELLS;
  gw_cells_foreach (corner, corners) {
    GwCells block = gw_cells_squares (gw_cells_of (corner));
    if (gw_cells_any (block & *cells) && gw_cells_any (block & ~*cells))
      *cut |= block;
  }
}

static GwArea
reach_to (GwArea area, int cell)
{
  int left = MIN (area.column, gw_cell_column (cell)), top = MIN (area.row, gw_cell_row (cell));
  return (GwArea){ left, top, MAX (area.column + area.width, gw_cell_column (cell) + 1) - left,
                   MAX (area.row + area.height, gw_cell_row (cell) + 1) - top };
}

GwArea
gw_blocks_enclose (const GwLevel *level, const GwCatalog *catalog, GwArea area)
{
  GwCells cut;
  do {
    GwCells cells = gw_area_cells (area);
    find_cut (level, catalog, &cells, &cut);
    gw_cells_foreach (cell, cut)
      area = reach_to (area, cell);
  } while (gw_cells_any (cut));
  return area;
}

void
gw_blocks_remove_cut (GwLevel *level, const GwCatalog *catalog, const GwCells *cells)
{
  GwCells cut;
  find_cut (level, catalog, cells, &cut);
  gw_cells_foreach (cell, cut)
    level->layers[GW_LAYER_PIECES][cell] = GW_THING_ANY;
}

void
gw_blocks_clear_cells (GwLevel *level, const GwCatalog *catalog, const GwCells *cells)
{
  gw_blocks_remove_cut (level, catalog, cells);
  gw_level_clear_cells (level, cells);
}

/* The cells that stay on the board, and where they land. */
static void
find_landing (const GwLevel *level, const GwCells *cells, GwTransform transform, GwCells *staying, GwCells *landing)
{
  *staying = *landing = GW_NO_CELLS;
  gw_cells_foreach (cell, *cells) {
    int to = gw_transform_cell (transform, cell);
    if (gw_level_contains (level, to)) {
      gw_cells_add (staying, cell);
      gw_cells_add (landing, to);
    }
  }
}

void
gw_blocks_move_cells (GwLevel *level, const GwCatalog *catalog, const GwCells *cells, GwTransform transform)
{
  GwCells staying, landing;
  find_landing (level, cells, transform, &staying, &landing);
  GwCells replaced = landing | *cells;
  gw_blocks_remove_cut (level, catalog, &staying);
  gw_blocks_remove_cut (level, catalog, &replaced);
  gw_level_move_cells (level, cells, transform);
}

void
gw_blocks_copy_cells (GwLevel *level, const GwCatalog *catalog, const GwLevel *source, const GwCells *cells,
                      GwTransform transform)
{
  GwCells staying, landing;
  find_landing (level, cells, transform, &staying, &landing);
  g_autoptr (GwLevel) whole = gw_level_copy (source);
  gw_blocks_remove_cut (whole, catalog, &staying);
  gw_blocks_remove_cut (level, catalog, &landing);
  gw_level_copy_cells (level, whole, cells, transform);
}

void
gw_blocks_resize (GwLevel *level, const GwCatalog *catalog, GwDirection side, int by)
{
  GwArea area = gw_level_area (level);
  int *length = side == GW_LEFT || side == GW_RIGHT ? &area.width : &area.height;
  int lost = CLAMP (-by, 0, *length - 1);
  *length -= lost;
  area.column += side == GW_LEFT ? lost : 0;
  area.row += side == GW_UP ? lost : 0;
  GwCells staying = gw_area_cells (area);
  gw_blocks_remove_cut (level, catalog, &staying);
  gw_level_resize (level, side, by);
}
