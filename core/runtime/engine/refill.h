/* Falling and spawning, basin by basin. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"

#define gw_refill_basins GW_VARIANT (gw_refill_basins)

/* Refills the basins that have one of these cells. */
void gw_refill_basins (GwGame *game, const GwCells *cells, GwScript *script);
