/* Falling, spawning and sliding, until the board is still. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"

#define gw_settle GW_VARIANT (gw_settle)
#define gw_settle_enter GW_VARIANT (gw_settle_enter)

/* The board was still before the cells in `changed` were emptied or uncovered. Before the first move, pieces enter
 * without a color. */
void gw_settle (GwGame *game, const GwCells *changed, GwScript *script);

/* Puts a new thing, with a mark or GW_NOTHING, into an empty cell, and lets it fall. */
void gw_settle_enter (GwGame *game, int cell, GwThing thing, GwThing mark, GwScript *script);
