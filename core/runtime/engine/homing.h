/* The cells that the objectives need, and where a homing piece lands. */
#pragma once

#include "engine/game.h"

void gw_find_needed (const GwGame *game, GwCells *needed);

/* Chooses a cell that is not among `taken`. Returns it, or GW_NO_CELL. */
int gw_homing_fly (GwGame *game, int from, GwThing thing, const GwCells *taken, GwScript *script);
