/* Things that slide diagonally into the cells that no fall fills. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"

#define gw_slide_into GW_VARIANT (gw_slide_into)

/* The empty cells that something may be able to slide into. */
GW_INLINE GwCells
gw_open_to_slides (const GwGame *game)
{
  const GwFlow *flow = &game->plan->flow;
  GwCells movable = flow->floor & ~(game->census.empty | game->census.covered | game->census.blocked);
  GwCells on_left = gw_cells_right (movable), on_right = gw_cells_left (movable);
  return game->census.empty
         & ((flow->slides_in[0][0] & gw_cells_down (on_left)) | (flow->slides_in[0][1] & gw_cells_down (on_right))
            | (flow->slides_in[1][0] & gw_cells_up (on_left)) | (flow->slides_in[1][1] & gw_cells_up (on_right)));
}

/* Makes slides until none is possible, or one leaves a cell whose basin is to be refilled. Returns that cell, or else
 * GW_NO_CELL. It uses `targets` up. */
int gw_slide_into (GwGame *game, GwCells *targets, int *slides_made, GwScript *script);
