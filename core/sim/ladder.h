/* How each rung of the bots fares on one level, on the same deals. */
#pragma once

#include "sim/batch.h"

typedef struct {
  GwSkill bot;
  int games;
  double pass_rate;
  GwBand interval;
} GwRung;

/* The batch's own bot comes first, and then the other named ones from the weakest up. */
typedef struct {
  int count;
  GwRung rungs[GW_N_RUNGS + 1];
} GwLadder;

/* The other bots play at most so many games. FALSE if it was canceled. */
gboolean gw_measure_ladder (GwLadder *ladder, const GwPlan *plan, const GwFigures *own, const GwBatchOptions *options,
                            int games, int expert_games);

/* With enough games to see its shape, in about the time that `own` took. */
gboolean gw_sketch_ladder (GwLadder *ladder, const GwPlan *plan, const GwFigures *own, const GwBatchOptions *options);

/* NULL if it has none of that skill. */
const GwRung *gw_ladder_find (const GwLadder *ladder, GwSkill bot);
