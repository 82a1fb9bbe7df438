/* The beats of a move: match, earn, blast, hit, score and settle, until nothing matches; and then the conveyors and
 * the rules that follow a move, with their beats. */
#pragma once

#include "engine/things.h"

#define gw_run_beats GW_VARIANT (gw_run_beats)

/* The move has been made on the board. Leaves the scan of the still board in `still`, or returns false if the beats
 * ran away. */
/* `shifted` is NULL after a swap; after any other move it holds the cells whose things moved. */
bool gw_run_beats (GwGame *game, GwMove move, const GwCells *shifted, GwScript *script, GwScan *still);
