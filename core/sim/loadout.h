/* The specials that a player brings to a level, as a list of names that ends in NULL. */
#pragma once

#include <glib.h>

#include "engine/game.h"

enum {
  GW_MAX_LOADOUT = 16
};

/* The kind of the level's special that has this name or title, in any letter case; or GW_NO_SPECIAL. */
int gw_loadout_find (const GwPlan *plan, const char *name);

/* The moves that load those of the specials that the level can have. `names` may be NULL. Returns how many. */
int gw_loadout_moves (const GwPlan *plan, const char *const *names, GwMove moves[GW_MAX_LOADOUT]);
