/* What a bot thinks it worth to fire a special now, by the effects of any set. */
#pragma once

#include "engine/things.h"
#include "foresight/appraisal.h"

#define gw_firing_worth GW_VARIANT (gw_firing_worth)
#define gw_combining_worth GW_VARIANT (gw_combining_worth)
#define gw_holding_worth GW_VARIANT (gw_holding_worth)
#define gw_rate_taps GW_VARIANT (gw_rate_taps)

/* Of the special in `from` firing in `to`, with which it is swapped unless the two are one cell. */
int gw_firing_worth (const GwGame *game, const GwAppraisal *appraisal, const GwScan *scan, int from, int to);

/* Of the specials in two cells combining around `center`, which they must be able to. */
int gw_combining_worth (const GwGame *game, const GwAppraisal *appraisal, const GwScan *scan, int first, int second,
                        int center);

/* Of keeping the special in a cell for a combination, or for a better moment. */
int gw_holding_worth (const GwGame *game, const GwAppraisal *appraisal, int cell);

/* Lists the game's `taps`, each as firing one special. Returns how many. */
int gw_rate_taps (const GwGame *game, const GwAppraisal *appraisal, GwMove *moves, int *worth);

static inline bool
gw_game_can_combine (const GwGame *game, int one, int other)
{
  return game->board.things[one] & game->board.things[other] & GW_FLAG_SPECIAL
         && game->plan->specials.pairs[gw_game_special_kind (game, one)][gw_game_special_kind (game, other)].action;
}
