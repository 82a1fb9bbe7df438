/* One game of a batch, played to its end. */
#pragma once

#include "sim/batch.h"

#define GW_NO_BUDGET_WINS G_MAXINT

/* What figures need of each game apart. */
typedef struct {
  uint32_t seed;
  int won_with; /* the least budget that wins it, or 0 if none up to the horizon does */
  int needs;    /* that, or an estimate beyond the horizon, or GW_NO_BUDGET_WINS */
  int moves, beats, shuffles;
  gboolean choked; /* it came close to having no move that a shuffle could bring back */
  gint64 score, star_value;
  gint64 course; /* a hash of how it stood after each move inside the budget */
  gboolean won;
} GwOutcome;

/* What they need only as sums, which come out the same in any order. */
typedef struct {
  gint64 moves_played, moves, cleared, beats, legal_moves, shuffles, moves_left;
  int stuck, runaway, near_misses;
  gint64 missing[GW_MAX_OBJECTIVES];
  int held_back[GW_MAX_OBJECTIVES], least_missing[GW_MAX_OBJECTIVES];
  int stars[GW_MAX_STARS + 1];
  int left_at[GW_N_CELLS], matches_at[GW_N_CELLS];
  int more_wins_at[GW_OVERTIME * GW_MAX_BUDGET_SECONDS + 2]; /* with each budget than with the one before it */
} GwTally;

void gw_tally_init (GwTally *tally);
void gw_tally_add (GwTally *tally, const GwTally *more);

/* Plays a game that has just been dealt. It stops early, with a useless outcome, if the batch is canceled. */
void gw_outcome_play (GwOutcome *outcome, GwTally *tally, GwGame *game, GwBot *bot, const GwBatchOptions *options);

/* Whether a batch can stop with these first games, of `all_games`. */
typedef gboolean (*GwEnough) (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes, int all_games,
                              gconstpointer data);

/* As gw_batch_run. It asks after fixed numbers of games, so that threads change nothing. */
GwFigures *gw_batch_run_until (const GwPlan *plan, const GwBatchOptions *options, GwEnough enough, gconstpointer data);

GwFigures *gw_figures_new (const GwPlan *plan, const GwBatchOptions *options, const GwOutcome *outcomes, int games,
                           const GwTally *tally);
