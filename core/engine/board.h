/* What stands on a board during a game. */
#pragma once

#include "base/cells.h"
#include "model/catalog.h"
#include "model/thing.h"

/* GW_NOTHING in `things` is an empty floor cell, a hole or a wall. */
typedef struct {
  GwThing things[GW_N_CELLS];
  GwThing under[GW_N_CELLS];
  GwThing over[GW_N_CELLS];
} GwBoard;

static inline GwThing *
gw_board_layer (GwBoard *board, GwLayer layer)
{
  return layer == GW_LAYER_UNDER ? board->under : layer == GW_LAYER_OVER ? board->over : board->things;
}
