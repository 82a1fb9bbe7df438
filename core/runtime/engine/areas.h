/* The areas of rules and of specials, for the engine, the bots and reachability alike. */
#pragma once

#include "board/scan.h"
#include "engine/plan.h"

GW_INLINE GwCells
gw_whole_rows (GwCells cells)
{
  return (GwCells) ((GwRows) cells != 0);
}

GW_INLINE GwCells
gw_whole_columns (GwCells cells)
{
  uint64_t rows = cells[0] | cells[1] | cells[2] | cells[3];
  return GW_NO_CELLS | ((rows | rows >> 16 | rows >> 32 | rows >> 48) & 0xffff) * UINT64_C (0x0001000100010001);
}

/* Far quicker than shifting a whole set for each place. */
GW_INLINE GwCells
gw_pattern_around (unsigned long long places, int cell)
{
  GwCells cells = GW_NO_CELLS;
  for (; places; places &= places - 1) {
    unsigned column = gw_cell_column (cell) + __builtin_ctzll (places) % GW_PATTERN_SIDE - GW_PATTERN_SIDE / 2,
             row = gw_cell_row (cell) + __builtin_ctzll (places) / GW_PATTERN_SIDE - GW_PATTERN_SIDE / 2;
    cells |= gw_cells_of ((int) ((row * GW_SIDE + column) % GW_N_CELLS)) & -(uint64_t) ((column | row) < GW_SIDE);
  }
  return cells;
}

/* Cells are neighbors where `joined_right` and `joined_below` say so. An area that depends on what is on the board is
 * all of it here. */
static inline __attribute__ ((always_inline)) GwCells
gw_area_extent (const GwPlannedClause *clause, GwCells origin, GwDirection facing, GwCells joined_right,
                GwCells joined_below)
{
  GwCells cells = GW_NO_CELLS, front = origin;
  switch (clause->area->extent) {
  case GW_IN_ITSELF:
    return origin;
  case GW_IN_BESIDE:
    for (int i = 0; i < clause->area->reach; i++)
      front |= gw_cells_joined (front, joined_right, joined_below);
    return front & ~origin;
  case GW_IN_AROUND:
    for (int i = 0; i < clause->area->reach; i++)
      front = gw_cells_grow (front);
    return front;
  case GW_IN_AHEAD:
    for (int i = 0; i < clause->area->reach; i++)
      cells |= front = gw_cells_step (front, facing);
    return cells & ~origin;
  case GW_IN_ROW:
    return gw_whole_rows (origin);
  case GW_IN_COLUMN:
    return gw_whole_columns (origin);
  case GW_IN_PATTERN:
    if (gw_cells_count (origin) == 1)
      return gw_pattern_around (clause->places, gw_cells_first (origin));
    for (unsigned long long places = clause->places; places; places &= places - 1)
      cells |= gw_cells_at (origin, GW_PATTERN_SIDE / 2 - __builtin_ctzll (places) % GW_PATTERN_SIDE,
                            GW_PATTERN_SIDE / 2 - __builtin_ctzll (places) / GW_PATTERN_SIDE);
    return cells;
  default:
    return ~GW_NO_CELLS;
  }
}

/* The way that a thing faces. */
static inline GwDirection
gw_thing_facing (const GwObstacle *kind, GwThing thing)
{
  int own = gw_thing_own (thing, GW_OWN_DIRECTION);
  return own ? (GwDirection) ((own - 1) & 3) : kind->direction;
}

/* The same for an effect of a special: whatever the cells hold, and off the floor too. A column line's area is
 * `turned`: it has rows for columns. */
GW_INLINE GwCells
gw_blast_extent (const GwPlannedBlast *planned, GwCells origin, GwDirection way, bool turned, GwCells joined_right,
                 GwCells joined_below)
{
  const GwBlastEffect *effect = planned->effect;
  GwExtent extent = effect->area.extent;
  if (extent != GW_IN_ROW && extent != GW_IN_COLUMN)
    return gw_area_extent (&(GwPlannedClause){ &effect->area, .places = planned->places[turned] }, origin, way,
                           joined_right, joined_below);

  GwCells cells = (extent == GW_IN_ROW) != turned ? gw_whole_rows (origin) : gw_whole_columns (origin);
  for (int i = 1; i < effect->width; i += 2)
    cells = gw_cells_grow (cells);
  return cells;
}

/* The cells that pass an effect's `with`. */
GW_INLINE GwCells
gw_blast_filter (const GwBlastEffect *effect, const GwScan *scan, GwColor color)
{
  switch (effect->area.with) {
  case GW_WITH_PIECE:
    return scan->pieces;
  case GW_WITH_PLAIN:
    return scan->pieces & ~scan->specials;
  case GW_WITH_SPECIAL:
    return scan->specials;
  case GW_WITH_ITS_COLOR:
    return gw_scan_color (scan, color);
  default:
    return ~GW_NO_CELLS;
  }
}

/* The first in the order of the colors, on a tie. */
static inline GwColor
gw_scan_commonest_color (const GwScan *scan)
{
  GwColor commonest = GW_RED;
  int most = 0;
  for (GwColor color = GW_RED; color < GW_N_COLORS; color++) {
    int count = gw_cells_count (gw_scan_color (scan, color));
    if (count > most) {
      most = count;
      commonest = color;
    }
  }
  return commonest;
}

/* The way from a cell to its neighbor. */
static inline GwDirection
gw_way_between (int from, int to)
{
  return to == from + 1 ? GW_RIGHT : to == from - 1 ? GW_LEFT : to < from ? GW_UP : GW_DOWN;
}
