/* What things are worth to a bot, in one made-up unit. The numbers were fitted to win the levels of two public games
 * in the fewest moves; changing one changes every figure that a bot has measured, and so needs a new GW_BOTS_VERSION.
 */
#pragma once

#include "model/catalog.h"
#include "model/thing.h"

enum {
  GW_WORTH_PIECE = 2,
  GW_WORTH_SCORING_PIECE = 38,
  GW_WORTH_WANTED_PIECE = 38,
  GW_WORTH_WANTED_SPECIAL = 300,
  GW_WORTH_WANTED_HIT = 60,
  GW_WORTH_LAST_HIT = 290, /* on top, for the last one; less and less the more there are */
  GW_WORTH_BLOCKER_HIT = 17,
  GW_WORTH_SPREADER_HIT = 57,
  GW_WORTH_COUNTDOWN_HIT = 500,
  GW_WORTH_SPARING = 1000,
  GW_WORTH_ITEM_STEP = 130,
  GW_WORTH_ITEM_ROUTE = 270,
  GW_WORTH_DEPTH = 3, /* for each cell upstream */

  /* These were fitted on the public and starter levels in even places. */
  GW_WORTH_ITEM_SWAPPED = 250,   /* one step nearer to an exit */
  GW_WORTH_ITEM_FAR = -12,       /* for each step that it has to go, so that the nearest is brought home first */
  GW_WORTH_NEEDED_SPECIAL = 500, /* where only a blast reaches something that is wanted */
  GW_WORTH_WASTED_SPECIAL = 150,
  GW_WORTH_STIRRING = 10, /* for each cell upstream, while a spreader is spared; more for those near it */

  /* These were set by hand, on the gallery's examples. */
  GW_WORTH_BLASTED_CELL = 14,
  GW_WORTH_FLOODED_CELL = 24, /* times 4, plus its remoteness */
  GW_WORTH_EXTRA_MOVE = 300,
  GW_WORTH_LAST_TICK = 2400, /* divided by the moves that a countdown has left, plus one */
  GW_WORTH_WANTED_PAIR = 2500,
  GW_WORTH_WAITING = 60,   /* with a special, for a better moment */
  GW_WORTH_PROSPECT = 120, /* of a combination with a special near by */
  GW_WORTH_OWN_SPECIAL = 250,
};

static const int gw_special_worths[GW_N_SPECIAL_KINDS] = {
  [GW_KIND_LINE] = 180,
  [GW_KIND_BOMB] = 215,
  [GW_KIND_HOMING] = 150,
  [GW_KIND_RAINBOW] = 1200,
  [GW_N_BUILT_IN_KINDS... GW_N_SPECIAL_KINDS - 1] = GW_WORTH_OWN_SPECIAL,
};

/* Of one hit on an obstacle that no objective names. */
static inline int
gw_obstacle_worth (const GwObstacle *obstacle)
{
  if (obstacle->permanent || obstacle->countdown)
    return obstacle->countdown ? GW_WORTH_COUNTDOWN_HIT : 0;
  return obstacle->class == GW_SPREADER      ? GW_WORTH_SPREADER_HIT
         : obstacle->layer == GW_LAYER_UNDER ? 1
                                             : GW_WORTH_BLOCKER_HIT;
}
