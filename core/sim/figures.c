/* The statistics of a batch. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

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
}

int
gw_count_different_games (const GwOutcome *outcomes, int games)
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

GwFigures *
gw_figures_new (const GwLevel *level, const GwOutcome *outcomes, int games, const GwTally *tally)
{
  gboolean timed = level->budget.unit == GW_BUDGET_SECONDS;
  GwFigures *figures = g_new0 (GwFigures, 1);
  figures->budget = level->budget;
  figures->games = games;
  figures->horizon = GW_OVERTIME * level->budget.amount;
  figures->wins_by_budget = g_new0 (int, figures->horizon + 1);
  for (int budget = 1; budget <= figures->horizon; budget++)
    figures->wins_by_budget[budget] = figures->wins_by_budget[budget - 1] + tally->more_wins_at[budget];
  count_outcomes (figures, outcomes);

  figures->pass_rate = mean (figures->wins, games);
  figures->interval = gw_wilson_interval (figures->wins, games);
  figures->moves_played = tally->moves_played;
  figures->moves_left = timed ? NAN : mean (tally->moves_left, figures->wins);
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
  return mean (figures->wins_by_budget[CLAMP (budget, 0, figures->horizon)], figures->games);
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

GwBudget
gw_fitting_budget (const GwFigures *figures, const GwSettings *settings, GwRating rating)
{
  GwBudget budget = { figures->budget.unit, 0 };
  if (rating == GW_NO_RATING)
    return budget;
  int nearest = gw_figures_budget_for (figures, settings->bands[rating], settings->budgets[budget.unit]);
  if (gw_band_distance (settings->bands[rating], gw_figures_pass_rate_at (figures, nearest)) == 0)
    budget.amount = nearest;
  return budget;
}

GwBand
gw_interval_around (double rate, int games)
{
  const double z = 1.959963984540054;
  if (games <= 0)
    return (GwBand){ 0, 1 };

  double n = games, scale = 1 + z * z / n;
  double center = (rate + z * z / (2 * n)) / scale;
  double half = z * sqrt (rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;
  return (GwBand){ rate == 0 ? 0 : center - half, rate == 1 ? 1 : center + half };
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
