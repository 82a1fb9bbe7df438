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

/* What follows from a board, kept in step with it so that nobody has to look. */
typedef struct {
  GwCells empty; /* as of the last settling */
  GwCells covered, underlaid;
  GwCells blocked; /* an obstacle that does not fall is in `things` */
  int obstacles[GW_MAX_KINDS];
  int items;
} GwCensus;

static inline GwThing *
gw_board_layer (GwBoard *board, GwLayer layer)
{
  return layer == GW_LAYER_UNDER ? board->under : layer == GW_LAYER_OVER ? board->over : board->things;
}
