/* What stands on a board during a game. */
#pragma once

#include "base/cells.h"
#include "model/thing.h"

/* GW_NOTHING in `things` is an empty floor cell, a hole or a wall. */
typedef struct {
  GwThing things[GW_N_CELLS];
  GwThing under[GW_N_CELLS];
  GwThing over[GW_N_CELLS];
} GwBoard;
