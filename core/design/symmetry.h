/* The mirrorings under which a board looks the same. */
#pragma once

#include "model/level.h"

typedef enum {
  GW_MIRROR_SIDEWAYS = 1 << 0,
  GW_MIRROR_UPRIGHT = 1 << 1,
  GW_HALF_TURN = 1 << 2
} GwMirroring;

typedef struct {
  int left, top, right, bottom; /* of the box around the floor */
  unsigned mirrorings;
} GwBoardSymmetry;

/* That of the terrain and a layer together. A blank layer goes by the whole board. */
GwBoardSymmetry gw_symmetry_of (const GwLevel *level, GwLayer layer);

/* Adds the images of the cells to them. */
void gw_symmetry_complete (const GwBoardSymmetry *symmetry, GwCells *cells);

static inline GwCells
gw_symmetry_box (const GwBoardSymmetry *symmetry)
{
  return gw_cells_rectangle (gw_cell (symmetry->left, symmetry->top), symmetry->right - symmetry->left + 1,
                             symmetry->bottom - symmetry->top + 1);
}

/* The cells whose value in a layer is this one; outside the board there are none. */
void gw_level_cells_with (const GwLevel *level, GwLayer layer, GwThing value, GwCells *cells);
