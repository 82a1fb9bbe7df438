/* Brings levels to their places on a curve of difficulty. */
#pragma once

#include "format/level/document.h"
#include "library/summary.h"
#include "sim/tune.h"

/* As gw_tune, but where no sensible budget meets the goal, edits follow. With `keeps_budget` it is only edits. There
 * are at most `most` proposals of edits, and each takes seconds. */
GwTuning *gw_fit (const GwDocument *document, const GwTuneGoal *goal, gboolean keeps_budget, int most,
                  const GwBatchOptions *options);

/* Fills `rates` with a sawtooth of pass rates for a chapter, in whole percents. `known` is what the levels before it
 * have taught. A summary may be NULL. */
void gw_suggest_curve (const GwSettings *settings, const GwSummary *const *levels, guint n_levels, GwMechanics known,
                       double *rates);
