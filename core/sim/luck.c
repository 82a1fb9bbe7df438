#include "sim/luck.h"

#include <math.h>

#include "format/level/document.h"
#include "rulesets/registry.h"
#include "sim/outcome.h"

enum {
  MOST_EXPERT_GAMES = 200,
  OPENINGS = 40,
  FEWEST_GAMES_PER_OPENING = 20
};

/* The pass rate from one opening, over the games after the first `skipped`; NAN if it cannot be dealt. */
static double
rate_from (const GwPlan *plan, GwBatchOptions options, uint32_t seed, int skipped, int games)
{
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (GwOutcome));
  options.has_seed = TRUE;
  options.seed = seed;
  options.games = skipped + games;
  options.outcomes = outcomes;
  options.length = GW_TO_THE_BUDGET;
  if (options.bot != GW_BOT_CALIBRATED)
    options.predictor = (GwPredictor){ 0 };
  g_autoptr (GwFigures) figures = gw_batch_run (plan, &options);
  int wins = 0;
  for (guint i = skipped; i < outcomes->len; i++)
    wins += g_array_index (outcomes, GwOutcome, i).won;
  return figures ? gw_figures_show_band (figures, (GwBand){ (double) wins / games }).low : NAN;
}

static void
compare_openings (GwLuck *luck, const GwPlan *own, GwBatchOptions options)
{
  g_autoptr (GwLevel) level = gw_level_copy (own->level);
  level->randomness = GW_FIXED_OPENING;
  g_autoptr (GwPlan) plan = gw_plan_new (level, &own->catalog);
  int games = luck->games_per_opening = MAX (2 * options.games / OPENINGS, FEWEST_GAMES_PER_OPENING);

  double sum = 0, squares = 0, sampling = 0, worst = INFINITY, best = -INFINITY;
  for (int i = 0; i < OPENINGS; i++) {
    uint32_t seed = gw_batch_game_seed (options.has_seed ? options.seed : level->seed, i);
    double rate = rate_from (plan, options, seed, 0, games);
    if (isnan (rate))
      continue;
    luck->openings++;
    sum += rate;
    squares += rate * rate;
    sampling += rate * (1 - rate) / (games - 1);
    luck->worst_seed = rate < worst ? seed : luck->worst_seed;
    luck->best_seed = rate > best ? seed : luck->best_seed;
    worst = fmin (worst, rate);
    best = fmax (best, rate);
  }
  if (luck->openings < 2) {
    luck->openings = 0;
    return;
  }

  double variance = (squares - sum * sum / luck->openings) / (luck->openings - 1);
  luck->opening_spread = sqrt (fmax (variance - sampling / luck->openings, 0));
  luck->worst_rate = rate_from (plan, options, luck->worst_seed, games, MAX (options.games / 2, games));
  luck->best_rate = rate_from (plan, options, luck->best_seed, games, MAX (options.games / 2, games));
}

gboolean
gw_measure_luck (GwLuck *luck, const GwPlan *plan, const GwFigures *own, const GwBatchOptions *options)
{
  *luck = (GwLuck){ .opening_spread = NAN, .worst_rate = NAN, .best_rate = NAN };
  if (!gw_measure_ladder (&luck->ladder, plan, own, options, own->games, MOST_EXPERT_GAMES))
    return FALSE;
  luck->skill_gap = gw_ladder_find (&luck->ladder, GW_BOT_EXPERT)->pass_rate
                    - gw_ladder_find (&luck->ladder, GW_BOT_RANDOM)->pass_rate;
  if (plan->level->randomness == GW_FRESH)
    compare_openings (luck, plan, *options);
  return !gw_progress_is_canceled (options->progress);
}
