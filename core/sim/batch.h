/* Many games of one level, and what they measure. Every figure is a bot's, not a player's. */
#pragma once

#include "bots/bot.h"
#include "sim/parallel.h"
#include "sim/predictor.h"

/* Games play on to this many times the budget, so that one batch answers every budget up to there. */
enum {
  GW_OVERTIME = 3,
  GW_EXTRA_MOVES = 5,
  GW_SAMPLE_SEEDS = 8,
  GW_BINS = 12
};

typedef enum {
  GW_WITH_OVERTIME,
  GW_TO_THE_BUDGET, /* quicker, but the figures about larger budgets mean nothing */
} GwGameLength;

typedef enum {
  GW_CACHE_UNUSED,
  GW_CACHE_FILLED, /* but never read */
  GW_CACHE_USED
} GwCaching;

typedef struct {
  GwSkill bot;
  int games;
  int jobs; /* 0: all cores. The figures are the same for any number */
  gboolean has_seed;
  uint32_t seed;              /* replaces the level's */
  gboolean heat;              /* also count where matches happen */
  GwProgress *progress;       /* or NULL; a batch only asks it whether to stop */
  GArray *outcomes;           /* or NULL; a GwOutcome is appended for each game */
  const char *const *loadout; /* or NULL; see sim/loadout.h */
  GwGameLength length;
  GwPredictor predictor; /* the calibrated bot needs one */

  /* For library/analysis.h; a batch itself does not look at these. */
  gboolean until_certain; /* it stops once more games would change no finding */
  GwCaching caching;
} GwBatchOptions;

/* The mean, which is NAN with no sample; the tenth, fiftieth and ninetieth percentile; and the extremes. */
typedef struct {
  double mean;
  gint64 low, median, high;
  gint64 least, most;
  gint64 bin_width; /* `bins` counts the values in stretches this long, from `least` up */
  int bins[GW_BINS];
} GwSpreadOfValues;

typedef struct {
  int held_back;       /* lost games in which this objective was the furthest from met */
  double mean_missing; /* in lost games */
  int least_missing;   /* in any game, by the end of overtime */
} GwObjectiveFigures;

/* Rates are fractions of 1; a mean over no games is NAN. Budgets are in the level's unit. */
typedef struct {
  GwSkill bot;
  uint32_t seed;
  GwBudget budget;
  gboolean endless;    /* then a win is a game that lasts GW_MAX_BUDGET_MOVES */
  gboolean unbudgeted; /* its level has no budget, and is played as if it had the largest */
  unsigned chances;    /* see gw_plan_chances */
  gboolean cut_short;  /* it stopped before it had played all its games */
  int games, wins;
  double pass_rate; /* every rate of the calibrated bot is the one that its games predict for players */
  GwBand interval;  /* Wilson's, at 95%; on a level without luck, games that are the same count once */

  GwPredictor predictor; /* known only if it predicts from this batch */
  double predicted;      /* players' pass rate, or NAN */

  gint64 moves_played; /* past the budget too; the means below count only moves inside it */
  double moves_left;   /* over won games; NAN on a timed level */
  double pieces_per_move, beats_per_move, legal_moves;
  double shuffles_per_game, shuffles_per_move;
  int stuck, runaway; /* games that ended so inside the budget */

  int horizon;                    /* the largest budget that the batch answers */
  int *wins_by_budget;            /* for 0 to horizon, the games won with it; under `ends: budget` it can fall again */
  int winnable;                   /* games that some budget up to the horizon wins */
  GwSpreadOfValues budget_to_win; /* the least that wins, over those games */
  /* The budget that wins half of all games, with a fraction. Past the horizon it is an estimate, from how far games
   * came. NAN if winning takes no number of moves. */
  double needed;
  double near_miss_rate;   /* of all games: lost with at most a tenth of each objective missing */
  double extra_moves_rate; /* the pass rate with GW_EXTRA_MOVES more; NAN if timed, or past the horizon */

  int n_objectives;
  GwObjectiveFigures objectives[GW_MAX_OBJECTIVES];
  GwSpreadOfValues moves;      /* that a game lasts, inside the budget */
  GwSpreadOfValues score;      /* at the win, with the bonus for unused moves, or at the end of the budget */
  GwSpreadOfValues star_value; /* over won games: what the stars count, or the score on a level without stars */
  int stars[GW_MAX_STARS + 1]; /* won games by the stars that they earn */

  int left_at[GW_N_CELLS];    /* lost games that ended with a wanted obstacle or item in the cell */
  int matches_at[GW_N_CELLS]; /* moves inside the budget that matched the cell, if `heat` was asked for */

  /* The first few games won and lost, for gw_batch_deal. */
  int n_won_seeds, n_lost_seeds;
  uint32_t won_seeds[GW_SAMPLE_SEEDS], lost_seeds[GW_SAMPLE_SEEDS];
} GwFigures;

/* NULL if it was canceled, or the level cannot be dealt. */
GwFigures *gw_batch_run (const GwPlan *plan, const GwBatchOptions *options);
GwFigures *gw_figures_copy (const GwFigures *figures);
void gw_figures_free (GwFigures *figures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFigures, gw_figures_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPlan, gw_plan_free)

/* Options for another batch on the deals of these figures, which only counts wins. */
GwBatchOptions gw_batch_again (const GwBatchOptions *options, const GwFigures *figures);

/* The seed of game number `index` of a batch. */
uint32_t gw_batch_game_seed (uint32_t batch_seed, int index);

/* Starts one game of a batch, as the level's `randomness` says: what is fixed comes from level_seed, the rest from
 * game_seed. With the same bot begun as an attempt on game_seed, it replays that game. */
GwDeal gw_batch_deal (GwGame *game, const GwPlan *plan, uint32_t level_seed, uint32_t game_seed);

double gw_figures_pass_rate_at (const GwFigures *figures, int budget);
GwBand gw_figures_interval_at (const GwFigures *figures, int budget);

/* Shares of games as pass rates, which differ only for the calibrated bot. */
GwBand gw_figures_show_band (const GwFigures *figures, GwBand shares);

/* What the level needs over its budget: above 1 it is lost more often than won. Unlike the pass rate, it has no ends.
 */
double gw_figures_need_ratio (const GwFigures *figures);

/* For ranking and drawing: the pass rate, which goes on by up to GW_STANDING_MARGIN below 0 and above 1 as a level that
 * is never or always won needs more or fewer moves. */
#define GW_STANDING_MARGIN 0.12
double gw_figures_standing (const GwFigures *figures);

/* A budget over the mean that winning takes; NAN unless most games are won by the horizon. */
double gw_figures_slack_at (const GwFigures *figures, int budget);

/* The budget in a range whose pass rate is nearest the middle of a band, or 0 if none wins a game. */
int gw_figures_budget_for (const GwFigures *figures, GwBand band, GwRange range);

GwBand gw_wilson_interval (int wins, int games);
GwBand gw_interval_around (double rate, int games);
GwBand gw_interval_within (double rate, int games, double standard_errors);

/* How many standard errors lie between two pass rates. */
double gw_rates_apart (int wins, int games, int other_wins, int other_games);

/* How far a pass rate lies above (positive) or below (negative) a band; 0 inside it. */
double gw_band_distance (GwBand band, double pass_rate);
