#include "sim/aim.h"

#include <math.h>

#include "finding/phrase.h"

static double
tidy (double rate)
{
  return round (CLAMP (rate, 0, 1) * 1e6) / 1e6;
}

GwAim
gw_aim (const GwSettings *settings, GwRating rating, double pass_rate)
{
  GwAim aim = { .known = pass_rate >= 0 || rating != GW_NO_RATING, .exact = pass_rate >= 0 };
  if (aim.exact) {
    g_autofree char *percent = gw_phrase_short_percent (pass_rate);
    aim.band = (GwBand){ tidy (pass_rate - GW_AIM_TOLERANCE), tidy (pass_rate + GW_AIM_TOLERANCE) };
    g_strlcpy (aim.name, percent, sizeof aim.name);
  } else if (aim.known) {
    aim.band = settings->bands[rating];
    g_strlcpy (aim.name, gw_phrase_rating (rating), sizeof aim.name);
  }
  return aim;
}

void
gw_level_follow_target (GwLevel *level, const GwSettings *settings, double pass_rate)
{
  GwAim own = gw_level_aim (level, settings);
  GwBand wanted = gw_aim (settings, GW_NO_RATING, pass_rate).band;
  if (own.exact || (own.known && (wanted.low < own.band.low || wanted.high > own.band.high)))
    level->expected_pass_rate = pass_rate;
}

GwBudget
gw_fitting_budget (const GwFigures *figures, const GwSettings *settings, const GwAim *aim)
{
  GwBudget budget = { figures->budget.unit, 0 };
  if (!aim->known)
    return budget;
  int nearest = gw_figures_budget_for (figures, aim->band, settings->budgets[budget.unit]);
  if (gw_band_distance (aim->band, gw_figures_pass_rate_at (figures, nearest)) == 0)
    budget.amount = nearest;
  return budget;
}
