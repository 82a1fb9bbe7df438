/* Edited copies of one level, checked and played as the level itself would be. */
#pragma once

#include "library/analysis.h"

typedef struct {
  const GwDocument *document;
  GwBatchOptions options;
  gboolean known[GW_N_CODES]; /* what the level is told as it stands */
} GwTrials;

GwTrials gw_trials (const GwDocument *document, const GwBatchOptions *options);

/* Moves on to games that `check` and `simulate` never play, unless the level's seed is part of its design. */
void gw_trials_use_other_seeds (GwTrials *trials);

/* The copy as it would be read from its file. */
GwAnalysis *gw_trials_analyze (const GwTrials *trials, const GwLevel *edited);

/* Whether the copy can be tuned, and gets no warning or error that the level has not. */
gboolean gw_trials_admit (const GwTrials *trials, const GwLevel *edited);

/* NULL if it was canceled, or the copy cannot be dealt. */
GwFigures *gw_trials_play (const GwTrials *trials, const GwLevel *edited, int games, GwGameLength length);

/* Grows with the moves that a level needs, also where no budget wins it. Twice the moves add log 2. */
double gw_figures_hardness (const GwFigures *figures);
