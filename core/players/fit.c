#include "players/fit.h"

#include "library/review.h"

enum {
  FOLDS = 10,
  NO_FOLD = -1,
  STEPS = 100,
  /* Levels stray from the curve however many play them, so the first ones, which all play, must not outvote the rest.
   */
  MOST_WEIGHT = 50
};

typedef struct {
  double bot, players, weight;
} Point;

/* Logistic regression by Newton's method, on all but one fold. Returns the mean of the players' rates. */
static double
fit_line (GwFit *fit, const GArray *points, int held_out)
{
  /* A slight pull to 0 gives an answer where the bot's rates are all alike, or the players' all 0 or 1. */
  const double ridge = 0.05;
  double sum = 0, count = 0;
  fit->intercept = fit->slope = 0;
  for (int step = 0; step < STEPS; step++) {
    double da = -ridge * fit->intercept, db = -ridge * fit->slope, aa = ridge, ab = 0, bb = ridge;
    for (guint i = 0; i < points->len; i++) {
      const Point *point = &g_array_index (points, Point, i);
      if ((int) (i % FOLDS) == held_out)
        continue;
      double x = gw_log_odds (point->bot), rate = gw_fit_predict (fit, point->bot);
      double miss = point->weight * (point->players - rate), curve = point->weight * rate * (1 - rate);
      da += miss;
      db += miss * x;
      aa += curve;
      ab += curve * x;
      bb += curve * x * x;
      sum += point->players;
      count++;
    }
    double determinant = aa * bb - ab * ab;
    double to_a = (bb * da - ab * db) / determinant, to_b = (aa * db - ab * da) / determinant;
    double length = hypot (to_a, to_b);
    fit->intercept += to_a / fmax (length, 1);
    fit->slope += to_b / fmax (length, 1);
    if (length < 1e-9)
      break;
  }
  return sum / count;
}

static void
measure_errors (GwFit *fit, const GArray *points)
{
  for (int fold = 0; fold < MIN (FOLDS, (int) points->len); fold++) {
    GwFit rest = { 0 };
    double guess = fit_line (&rest, points, fold);
    for (guint i = fold; i < points->len; i += FOLDS) {
      const Point *point = &g_array_index (points, Point, i);
      fit->error += fabs (gw_fit_predict (&rest, point->bot) - point->players) / points->len;
      fit->error_of_guess += fabs (guess - point->players) / points->len;
    }
  }
}

void
gw_fit_players (GwPlayers *players, const GPtrArray *entries)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Point));
  GwFit fit = { .rules_version = GW_FIRST_VERSION };
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    const GwPlayerFigures *figures = gw_players_find (players, entry->id);
    if (isnan (gw_entry_pass_rate (entry)) || figures == NULL || figures->attempts < GW_FIT_FEWEST_ATTEMPTS)
      continue;
    Point point = { entry->figures->pass_rate, fmin (gw_players_pass_rate (figures), 1),
                    1 / (1.0 / (double) figures->attempts + 1.0 / MOST_WEIGHT) };
    g_array_append_val (points, point);
    fit.bot = entry->figures->bot;
  }

  if (points->len >= GW_FIT_FEWEST_LEVELS) {
    fit.levels = (int) points->len;
    fit_line (&fit, points, NO_FOLD);
    measure_errors (&fit, points);
  }
  players->fit = fit;
}
