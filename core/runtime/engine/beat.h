/* The beats of a move: match, earn, blast, hit, score and settle, until nothing matches; and then the conveyors and
 * the rules that follow a move, with their beats. */
#pragma once

#include "engine/things.h"

#define gw_run_beats GW_VARIANT (gw_run_beats)
#define gw_run_onset GW_VARIANT (gw_run_onset)

/* What a move that is no drag or tilt brings to its first beat. */
typedef struct {
  GwMove move;
  GwCells matched, blasted;
  GwCells tapped; /* specials */
  int earned_cell;
  GwThing earned; /* or GW_NOTHING */
  bool is_free;   /* it is a booster, so nothing follows its beats */
} GwOnset;

/* The move has been made on the board. Leaves the scan of the still board in `still`, or returns false if the beats
 * ran away. */
/* `shifted` is NULL after a swap; after any other move it holds the cells whose things moved. */
bool gw_run_beats (GwGame *game, GwMove move, const GwCells *shifted, GwScript *script, GwScan *still);

/* The same for such a move. */
bool gw_run_onset (GwGame *game, const GwOnset *onset, GwScript *script, GwScan *still);

/* The same for a tap that fires the special in one cell. */
static inline bool
gw_run_tap (GwGame *game, GwMove move, GwScript *script, GwScan *still)
{
  return gw_run_onset (game, &(GwOnset){ move, .tapped = gw_cells_of (move.to) }, script, still);
}
