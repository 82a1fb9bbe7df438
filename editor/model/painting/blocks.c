#include "editor/model/painting/blocks.h"

#include "format/level/document.h"

static void
find_cut (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, const GwCells *cells, GwCells *cut)
{
  GwCells corners, strays;
  gw_level_find_blocks (level, catalog, layer, &corners, &strays);
  *cut = GW_NO_CELLS;
  gw_cells_foreach (corner, corners) {
    GwCells block = gw_thing_block (catalog, level->layers[layer][corner], corner);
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
gw_blocks_area_at (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell)
{
  GwArea area = { gw_cell_column (cell), gw_cell_row (cell), 1, 1 };
  GwCells block = GW_NO_CELLS;
  if (gw_thing_is_large (catalog, level->layers[layer][cell]))
    gw_level_block_at (level, catalog, layer, cell, &block);
  gw_cells_foreach (part, block)
    area = reach_to (area, part);
  return area;
}

void
gw_blocks_remove_at (GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell)
{
  GwCells block = gw_area_cells (gw_blocks_area_at (level, catalog, layer, cell));
  gw_cells_foreach (part, block)
    level->layers[layer][part] = gw_layer_default (layer);
}

GwArea
gw_blocks_enclose (const GwLevel *level, const GwCatalog *catalog, GwArea area)
{
  for (GwCells cells = GW_NO_CELLS, cut; gw_cells_any (gw_area_cells (area) & ~cells);) {
    cells = gw_area_cells (area);
    gw_thing_layers_foreach (layer) {
      find_cut (level, catalog, layer, &cells, &cut);
      gw_cells_foreach (cell, cut)
        area = reach_to (area, cell);
    }
  }
  return area;
}

void
gw_blocks_remove_cut (GwLevel *level, const GwCatalog *catalog, const GwCells *cells)
{
  gw_thing_layers_foreach (layer) {
    GwCells cut;
    find_cut (level, catalog, layer, cells, &cut);
    gw_cells_foreach (cell, cut)
      level->layers[layer][cell] = gw_layer_default (layer);
  }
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

/* A spawn rule that names the head of a column stays with it when rows come or go above. This moves the rules' cells
 * that are among `heads` by so many steps. */
static void
shift_heads (GwLevel *level, const GwCells *heads, GwDirection way, int steps)
{
  for (GwSpawnRule *rule = level->spawn_rules; rule != NULL && rule < level->spawn_rules + level->n_spawn_rules;
       rule++) {
    gw_cells_foreach (cell, rule->cells & *heads) {
      int to = cell;
      for (int step = 0; step < steps; step++)
        to = gw_cell_step (to, way);
      if (level->auto_spawn && gw_level_is_floor (level, to) && gw_level_find_spawner (level, cell) == NULL)
        rule->cells = (rule->cells & ~gw_cells_of (cell)) | gw_cells_of (to);
    }
  }
}

/* The cells `depth` lines in from a side of the board whose things fall away from that side. */
static GwCells
find_heads (const GwLevel *level, GwDirection side, int depth)
{
  GwCells line = side == GW_UP     ? gw_cells_row (depth)
                 : side == GW_DOWN ? gw_cells_row (level->height - 1 - depth)
                 : side == GW_LEFT ? gw_cells_column (depth)
                                   : gw_cells_column (level->width - 1 - depth);
  GwCells heads = GW_NO_CELLS;
  gw_cells_foreach (cell, line)
    if (level->layers[GW_LAYER_GRAVITY][cell] == gw_direction_turn (side, 2))
      gw_cells_add (&heads, cell);
  return heads;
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
  GwCells heads = find_heads (level, side, 0);
  shift_heads (level, &heads, gw_direction_turn (side, 2), lost);
  gw_level_resize (level, side, by);
  int gained = (length == &area.width ? level->width : level->height) - *length;
  heads = find_heads (level, side, gained);
  shift_heads (level, &heads, side, gained);
}
