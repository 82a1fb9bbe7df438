/* What to change so that a level is as hard as it is meant to be. */
#pragma once

#include "sim/batch.h"
#include "sim/tweak.h"

typedef struct {
  GwBand band;        /* aim at its middle */
  double slack;       /* if above 0, aim instead at this many times the mean budget that winning takes */
  int max_budget;     /* 0: the largest of the library's `budgets` */
  gboolean all_games; /* even on a level whose cascades are so long that this takes minutes */
} GwTuneGoal;

/* A budget, with at most one other change; or edits in the same budget. */
typedef struct {
  GwTweak tweak; /* GW_TWEAK_NONE if the budget is all */
  GwBudget budget;
  GwStars stars; /* no thresholds: the won games are too few or too alike to tell, and the level keeps its own */

  /* With GW_TWEAK_EDITS. */
  GwLevel *edited;
  char *change;
  GwCells cells;

  /* Measured by a batch of the level with the change made. */
  double pass_rate;
  GwBand interval;
  double predicted; /* for players, or NAN */
  double slack;     /* or NAN; see gw_figures_slack_at */
  gboolean fits;    /* it meets the goal */
} GwProposal;

typedef struct {
  int games;                          /* of each batch that a figure is from */
  double pass_rate, predicted, slack; /* as the level stands; all NAN if it is locked */
  /* Of GwProposal, best first: those that fit, the smallest change leading. If none does, just the nearest that the
   * budget alone comes. Empty for a locked level. */
  GArray *proposals;
} GwTuning;

/* The level must be tunable (see GwAnalysis). It takes two batches, and some tens of small ones where the budget alone
 * cannot do it. NULL if options->progress canceled it, or the level cannot be dealt. */
GwTuning *gw_tune (const GwLevel *level, const GwSettings *settings, const GwTuneGoal *goal,
                   const GwBatchOptions *options);
GwTuning *gw_tuning_new (int games);
void gw_tuning_free (GwTuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTuning, gw_tuning_free)

/* The first proposal if it fits, or else NULL. */
const GwProposal *gw_tuning_best (const GwTuning *tuning);

/* What it changes besides the budget, or NULL. */
char *gw_proposal_phrase (const GwProposal *proposal, const GwLevel *level, const GwCatalog *catalog);

/* Sets the budget, the dial and the stars of the level that was tuned, or of a copy. */
void gw_proposal_apply (const GwProposal *proposal, GwLevel *level);

/* Tiers for a level with these figures: nearly every win earns the first, half the second, and a tenth the top.
 * Where wins are too alike for that, there are fewer tiers, or none. */
GwStars gw_propose_stars (const GwLevel *level, const GwFigures *figures);
