/* The hits of a beat, on obstacles of any kind. A level with no plan->unusual has a faster way, in beat.c. */
#pragma once

#include "engine/reaction.h"
#include "engine/specials.h"

#define gw_strike GW_VARIANT (gw_strike)
#define gw_count_down GW_VARIANT (gw_count_down)

typedef struct {
  GwCells matched;
  GwCells touched; /* by a rule, as if a match were beside them */
  const GwBlast *blast;
  const GwScan *scan;                 /* the board as the beat began */
  GwCells joined_right, joined_below; /* as the beat began, since it may break edges */
} GwStrike;

/* The pieces of the reaction's `cleared` are gone already. */
void gw_strike (GwReaction *reaction, const GwStrike *strike);

/* Returns whether a countdown ran out. */
bool gw_count_down (GwGame *game, GwScript *script);
