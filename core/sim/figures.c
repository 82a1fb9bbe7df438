/* The statistics of a batch. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "foresight/chance.h"
#include "sim/outcome.h"

static double
mean (gint64 sum, gint64 count)
{
  return count > 0 ? (double) sum / (double) count : NAN;
}

static int
compare_values (const void *one, const void *other)
{
  gint64 a = *(const gint64 *) one, b = *(const gint64 *) other;
  return (a > b) - (a < b);
}

/* Sorts the values. */
static GwSpreadOfValues
spread_of (gint64 *values, int count)
{
  if (count == 0)
    return (GwSpreadOfValues){ .mean = NAN };

  double sum = 0;
  qsort (values, count, sizeof *values, compare_values);
  for (int i = 0; i < count; i++)
    sum += (double) values[i];
  GwSpreadOfValues spread = {
    .mean = sum / count,
    .low = values[(count - 1) / 10],
    .median = values[(count - 1) / 2],
    .high = values[count - 1 - (count - 1) / 10],
    .least = values[0],
    .most = values[count - 1],
    .bin_width = (values[count - 1] - values[0]) / GW_BINS + 1,
  };
  for (int i = 0; i < count; i++)
    spread.bins[(values[i] - spread.least) / spread.bin_width]++;
  return spread;
}

/* The median, as if the games that need one budget were spread evenly over its last move. Sorts the values. */
static double
smooth_median (gint64 *values, int count)
{
  qsort (values, count, sizeof *values, compare_values);
  int first = (count - 1) / 2, end = first;
  while (first > 0 && values[first - 1] == values[end])
    first--;
  while (end < count && values[end] == values[first])
    end++;
  return (double) values[first] - 1 + (count / 2.0 - first) / (end - first);
}

static void
count_outcomes (GwFigures *figures, const GwOutcome *outcomes)
{
  g_autofree gint64 *values = g_new (gint64, figures->games);
  for (const GwOutcome *outcome = outcomes; outcome < outcomes + figures->games; outcome++) {
    if (outcome->won_with > 0)
      values[figures->winnable++] = outcome->won_with;
    if (outcome->won && figures->n_won_seeds < GW_SAMPLE_SEEDS)
      figures->won_seeds[figures->n_won_seeds++] = outcome->seed;
    if (!outcome->won && figures->n_lost_seeds < GW_SAMPLE_SEEDS)
      figures->lost_seeds[figures->n_lost_seeds++] = outcome->seed;
  }
  figures->budget_to_win = spread_of (values, figures->winnable);

  for (int i = 0; i < figures->games; i++)
    if (outcomes[i].won)
      values[figures->wins++] = outcomes[i].star_value;
  figures->star_value = spread_of (values, figures->wins);

  for (int i = 0; i < figures->games; i++)
    values[i] = outcomes[i].score;
  figures->score = spread_of (values, figures->games);

  for (int i = 0; i < figures->games; i++)
    values[i] = outcomes[i].moves;
  figures->moves = spread_of (values, figures->games);

  for (int i = 0; i < figures->games; i++)
    values[i] = outcomes[i].needs;
  figures->needed = smooth_median (values, figures->games);
  if (values[(figures->games - 1) / 2] == GW_NO_BUDGET_WINS)
    figures->needed = NAN;
}

static int
count_different_games (const GwOutcome *outcomes, int games)
{
  g_autofree gint64 *courses = g_new (gint64, games);
  for (int i = 0; i < games; i++)
    courses[i] = outcomes[i].course;
  qsort (courses, games, sizeof *courses, compare_values);
  int different = 1;
  for (int i = 1; i < games; i++)
    different += courses[i] != courses[i - 1];
  return different;
}

static double
show_rate (const GwFigures *figures, double share)
{
  return figures->bot == GW_BOT_CALIBRATED ? gw_predict (&figures->predictor, share) : share;
}

GwBand
gw_figures_show_band (const GwFigures *figures, GwBand shares)
{
  return (GwBand){ show_rate (figures, shares.low), show_rate (figures, shares.high) };
}

GwFigures *
gw_figures_new (const GwPlan *plan, const GwBatchOptions *options, const GwOutcome *outcomes, int games,
                const GwTally *tally)
{
  const GwLevel *level = plan->level;
  gboolean timed = level->budget.unit == GW_BUDGET_SECONDS;
  GwFigures *figures = g_new0 (GwFigures, 1);
  figures->bot = options->bot;
  figures->seed = options->has_seed ? options->seed : level->seed;
  figures->endless = plan->endless;
  figures->unbudgeted = plan->unbudgeted;
  figures->chances = gw_plan_chances (plan);
  figures->cut_short = games < options->games;
  figures->predicted = NAN;
  if (options->bot == GW_BOT_CALIBRATED)
    figures->predictor = options->predictor;
  figures->budget = level->budget;
  figures->games = games;
  figures->horizon = GW_OVERTIME * level->budget.amount;
  figures->wins_by_budget = g_new0 (int, figures->horizon + 1);
  for (int budget = 1; budget <= figures->horizon; budget++)
    figures->wins_by_budget[budget] = figures->wins_by_budget[budget - 1] + tally->more_wins_at[budget];
  count_outcomes (figures, outcomes);

  /* Lasting is all that such a level asks, so winning takes no number of moves. */
  if (level->n_objectives == 0)
    figures->budget_to_win.mean = figures->needed = NAN;

  /* The same game once more tells nothing new. */
  int telling = gw_plan_is_luckless (plan) ? count_different_games (outcomes, games) : games;
  figures->pass_rate = show_rate (figures, mean (figures->wins, games));
  figures->interval = gw_figures_show_band (figures, gw_interval_around (mean (figures->wins, games), telling));
  figures->moves_played = tally->moves_played;
  figures->moves_left = timed || plan->unbudgeted ? NAN : mean (tally->moves_left, figures->wins);
  figures->pieces_per_move = mean (tally->cleared, tally->moves);
  figures->beats_per_move = mean (tally->beats, tally->moves);
  figures->legal_moves = mean (tally->legal_moves, tally->moves);
  figures->shuffles_per_game = mean (tally->shuffles, games);
  figures->shuffles_per_move = mean (tally->shuffles, tally->moves);
  figures->stuck = tally->stuck;
  figures->runaway = tally->runaway;
  figures->near_miss_rate = mean (tally->near_misses, games);
  int extended = level->budget.amount + GW_EXTRA_MOVES;
  figures->extra_moves_rate = timed || extended > figures->horizon ? NAN : gw_figures_pass_rate_at (figures, extended);

  figures->n_objectives = level->n_objectives;
  for (int i = 0; i < level->n_objectives; i++)
    figures->objectives[i] = (GwObjectiveFigures){ tally->held_back[i], mean (tally->missing[i], games - figures->wins),
                                                   tally->least_missing[i] };
  memcpy (figures->stars, tally->stars, sizeof figures->stars);
  memcpy (figures->left_at, tally->left_at, sizeof figures->left_at);
  memcpy (figures->matches_at, tally->matches_at, sizeof figures->matches_at);
  return figures;
}

GwFigures *
gw_figures_copy (const GwFigures *figures)
{
  GwFigures *copy = g_memdup2 (figures, sizeof *figures);
  copy->wins_by_budget = g_memdup2 (figures->wins_by_budget, sizeof (int) * (figures->horizon + 1));
  return copy;
}

void
gw_figures_free (GwFigures *figures)
{
  if (figures == NULL)
    return;
  g_free (figures->wins_by_budget);
  g_free (figures);
}

double
gw_figures_pass_rate_at (const GwFigures *figures, int budget)
{
  return show_rate (figures, mean (figures->wins_by_budget[CLAMP (budget, 0, figures->horizon)], figures->games));
}

GwBand
gw_figures_interval_at (const GwFigures *figures, int budget)
{
  return gw_figures_show_band (figures, gw_wilson_interval (figures->wins_by_budget[budget], figures->games));
}

double
gw_figures_need_ratio (const GwFigures *figures)
{
  return figures->unbudgeted ? NAN : figures->needed / figures->budget.amount;
}

double
gw_figures_standing (const GwFigures *figures)
{
  double ratio = gw_figures_need_ratio (figures);
  if (figures->wins == 0 && isnan (figures->needed))
    return figures->pass_rate - GW_STANDING_MARGIN;
  if (figures->wins == 0 && ratio > 1)
    return figures->pass_rate - GW_STANDING_MARGIN * (1 - 1 / ratio);
  if (figures->wins == figures->games && ratio < 1)
    return figures->pass_rate + GW_STANDING_MARGIN * (1 - ratio);
  return figures->pass_rate;
}

double
gw_figures_slack_at (const GwFigures *figures, int budget)
{
  return 2 * figures->winnable > figures->games && !figures->unbudgeted ? budget / figures->budget_to_win.mean : NAN;
}

int
gw_figures_budget_for (const GwFigures *figures, GwBand band, GwRange range)
{
  int best = 0;
  double best_distance = INFINITY;
  for (int budget = range.least; budget <= MIN (range.most, figures->horizon); budget++) {
    double distance = fabs (gw_figures_pass_rate_at (figures, budget) - (band.low + band.high) / 2);
    if (figures->wins_by_budget[budget] > 0 && distance < best_distance) {
      best_distance = distance;
      best = budget;
    }
  }
  return best;
}

GwBand
gw_interval_within (double rate, int games, double standard_errors)
{
  const double z = standard_errors;
  if (games <= 0)
    return (GwBand){ 0, 1 };

  double n = games, scale = 1 + z * z / n;
  double center = (rate + z * z / (2 * n)) / scale;
  double half = z * sqrt (rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;
  return (GwBand){ rate == 0 ? 0 : center - half, rate == 1 ? 1 : center + half };
}

GwBand
gw_interval_around (double rate, int games)
{
  return gw_interval_within (rate, games, 1.959963984540054);
}

GwBand
gw_wilson_interval (int wins, int games)
{
  return gw_interval_around (mean (wins, games), games);
}

double
gw_rates_apart (int wins, int games, int other_wins, int other_games)
{
  double pooled = mean ((gint64) wins + other_wins, (gint64) games + other_games);
  double error = sqrt (pooled * (1 - pooled) * (1.0 / games + 1.0 / other_games));
  return error > 0 ? fabs (mean (wins, games) - mean (other_wins, other_games)) / error : 0;
}

double
gw_band_distance (GwBand band, double pass_rate)
{
  return pass_rate < band.low ? pass_rate - band.low : pass_rate > band.high ? pass_rate - band.high : 0;
}
