#include "check/certainty.h"

#include <math.h>

#include "foresight/chance.h"
#include "sim/aim.h"

enum {
  FEWEST_GAMES = 50,
  LEAST_TELLING_PROGRESS = 10,
  LONG_CASCADES = 8, /* beats a move, over a game */
  CLOSE_CALLS_ONE_IN = 20
};

/* An objective that is counted finely, and of which the best game got less than a third. */
static gboolean
is_hopeless (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes)
{
  /* Where a countdown or a dead board ends games, a rare one that escapes it may go all the way. */
  for (const GwOutcome *game = outcomes; game < outcomes + figures->games; game++)
    if (game->needs == GW_NO_BUDGET_WINS)
      return FALSE;
  for (int i = 0; i < figures->n_objectives; i++) {
    gint64 best = plan->objective_sizes[i] - figures->objectives[i].least_missing;
    if (best >= LEAST_TELLING_PROGRESS && 3 * best < plan->objective_sizes[i])
      return TRUE;
  }
  return FALSE;
}

gboolean
gw_winning_is_settled (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes, int all_games,
                       gconstpointer unused)
{
  return figures->winnable > 0 || is_hopeless (plan, figures, outcomes);
}

/* Below 0 if the whole batch would be too hard for the band with this share of wins, and above 0 if too easy. */
static int
verdict_at (const GwFigures *figures, GwBand band, double share, int all_games)
{
  GwBand interval = gw_figures_show_band (figures, gw_interval_around (share, all_games));
  return (interval.low > band.high) - (interval.high < band.low);
}

static gboolean
rating_is_certain (const GwFigures *figures, GwBand band, int all_games)
{
  /* The games so far stay in the batch, so only the rest is unsure. */
  double rest = 1 - (double) figures->games / all_games;
  GwBand shares
      = gw_interval_within ((double) figures->wins / figures->games, figures->games, GW_CERTAIN * sqrt (rest));
  return verdict_at (figures, band, shares.low, all_games) == verdict_at (figures, band, shares.high, all_games);
}

static gboolean
shuffles_are_certain (const GwFigures *figures, const GwOutcome *outcomes, double threshold)
{
  double excess = 0, squares = 0, allowed = 0;
  for (const GwOutcome *game = outcomes; game < outcomes + figures->games; game++) {
    excess += game->shuffles - threshold * game->moves;
    squares += pow (game->shuffles - figures->shuffles_per_move * game->moves, 2);
    allowed += threshold * game->moves;
  }
  /* Shuffles come in bunches, which a few games may not show. So they vary at least as much as they would alone. */
  return fabs (excess) > GW_CERTAIN * sqrt (fmax (squares, allowed));
}

/* No game has ended in a way that only some share of them may. That proves little if many came close to it. */
static gboolean
is_surely_rare (const GwFigures *figures, int close_calls, double threshold)
{
  return close_calls * CLOSE_CALLS_ONE_IN < figures->games || threshold * figures->games > pow (GW_CERTAIN, 2) / 2;
}

static gboolean
mishaps_are_certain (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes, const double *thresholds)
{
  int choked = 0, cascaded = 0;
  for (const GwOutcome *game = outcomes; game < outcomes + figures->games; game++) {
    choked += game->choked || plan->level->options.on_stuck != GW_STUCK_SHUFFLE;
    cascaded += game->beats > LONG_CASCADES * game->moves;
  }
  return figures->stuck == 0 && figures->runaway == 0
         && is_surely_rare (figures, cascaded, thresholds[GW_THRESHOLD_RUNAWAY_GAMES])
         && (!gw_level_has (plan->level, GW_HAS_SHUFFLES)
             || (is_surely_rare (figures, choked, thresholds[GW_THRESHOLD_STUCK_GAMES])
                 && shuffles_are_certain (figures, outcomes, thresholds[GW_THRESHOLD_SHUFFLES_PER_MOVE])));
}

gboolean
gw_findings_are_certain (const GwPlan *plan, const GwFigures *figures, const GwOutcome *outcomes, int all_games,
                         gconstpointer data)
{
  const GwSettings *settings = data;
  const GwLevel *level = plan->level;
  /* Without luck, the interval goes by how many games differ, which the first ones do not foretell. */
  if (figures->games < FEWEST_GAMES || gw_plan_is_luckless (plan)
      || !mishaps_are_certain (plan, figures, outcomes, settings->thresholds))
    return FALSE;
  if (figures->wins == 0)
    return figures->winnable == 0 && is_hopeless (plan, figures, outcomes);
  GwAim aim = gw_level_aim (level, settings);
  return (level->stars.n_thresholds == 0 || figures->stars[level->stars.n_thresholds] > 0)
         && (!aim.known || rating_is_certain (figures, aim.band, all_games));
}
