/* Which specials the runs of a beat earn. */
#pragma once

#include "engine/things.h"

#define gw_specials_earn GW_VARIANT (gw_specials_earn)
#define gw_count_groups GW_VARIANT (gw_count_groups)

typedef struct {
  GwCells cells;
  GwBrief things[GW_N_CELLS]; /* set only in those cells */
} GwEarned;

/* Adds to `earned`. `move` and `shifted` are as in a beat. */
void gw_specials_earn (const GwGame *game, const GwRuns *runs, const GwMove *move, const GwCells *shifted,
                       GwEarned *earned);

int gw_count_groups (const GwRuns *runs);

/* What a group of that color earns. It is `wide` unless it is longer from top to bottom. */
static inline GwThing
gw_earned_special (const GwPlan *plan, GwSpecialKind kind, bool wide, GwColor color)
{
  bool along = plan->level->options.line_direction == GW_LINE_ALONG;
  return gw_new_special (&plan->specials, gw_special_of_kind (kind, wide != along), color);
}
