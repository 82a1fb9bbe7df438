/* What the merge rules make of a drag or a tap. */
#pragma once

#include "engine/game.h"

typedef enum {
  GW_DROP_FAILS,
  GW_DROP_MOVES,
  GW_DROP_MERGES,
  GW_DROP_SWAPS,
  GW_DROP_PRODUCES
} GwDropResult;

typedef struct {
  GwDropResult result;
  GwRefusal reason; /* if it fails */
} GwDropDecision;

/* It looks at the game and changes nothing. */
GwDropDecision gw_merge_decide (const GwGame *game, GwMove move);
