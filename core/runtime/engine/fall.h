/* Falling along the flow, one thing or one basin at a time. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"

#define gw_deliver_item GW_VARIANT (gw_deliver_item)
#define gw_drop GW_VARIANT (gw_drop)
#define gw_fall_basin GW_VARIANT (gw_fall_basin)
#define gw_drop_large GW_VARIANT (gw_drop_large)
#define gw_enter GW_VARIANT (gw_enter)

void gw_deliver_item (GwGame *game, int cell, GwScript *script);

/* Moves a movable thing as far as it falls, and returns that cell. An item leaves at the first exit. */
int gw_drop (GwGame *game, int from, GwScript *script);

void gw_fall_basin (GwGame *game, const GwBasin *basin, GwScript *script);

/* Lets the first large obstacle that can fall do so by one cell. Returns false if none can. */
bool gw_drop_large (GwGame *game, GwScript *script);

/* Puts a new thing, with a mark or GW_NOTHING, into an empty cell, and lets it fall. */
void gw_enter (GwGame *game, int cell, GwThing thing, GwThing mark, GwScript *script);
