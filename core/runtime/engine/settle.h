/* Falling, spawning and sliding, until the board is still. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"

#define gw_settle GW_VARIANT (gw_settle)

/* The board was still before the cells in `changed` were emptied or uncovered, and must be so elsewhere. Before the
 * first move, pieces enter without a color. */
void gw_settle (GwGame *game, const GwCells *changed, GwScript *script);
