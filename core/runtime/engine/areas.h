/* The part of a rule's area that follows from where the thing is, whatever the cells hold. */
#pragma once

#include "engine/plan.h"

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
  case GW_IN_COLUMN:
    gw_cells_foreach (cell, origin)
      cells |= clause->area->extent == GW_IN_ROW ? gw_cells_row (gw_cell_row (cell))
                                                 : gw_cells_column (gw_cell_column (cell));
    return cells;
  case GW_IN_PATTERN:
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
