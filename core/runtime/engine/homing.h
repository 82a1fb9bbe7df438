/* Where a homing piece lands. */
#pragma once

#include "engine/game.h"

/* Chooses a cell that is neither matched nor blasted yet, and adds it to `blasted`. Returns it, or GW_NO_CELL. */
int gw_homing_fly (GwGame *game, int from, GwThing thing, const GwCells *matched, GwCells *blasted, GwScript *script);
