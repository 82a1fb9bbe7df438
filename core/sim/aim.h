/* How often a level is meant to be won: exactly, if it says so, and else by its rating. */
#pragma once

#include "sim/batch.h"

/* An exact aim is met within this much. */
#define GW_AIM_TOLERANCE 0.05

typedef struct {
  gboolean known, exact;
  GwBand band;
  char name[64]; /* translated: "normal", "55%" */
} GwAim;

/* A pass rate below 0 is none. */
GwAim gw_aim (const GwSettings *settings, GwRating rating, double pass_rate);

static inline GwAim
gw_level_aim (const GwLevel *level, const GwSettings *settings)
{
  return gw_aim (settings, level->expected, level->expected_pass_rate);
}

/* Gives a level this exact aim, unless the band of its rating already holds that, or it has no aim at all. */
void gw_level_follow_target (GwLevel *level, const GwSettings *settings, double pass_rate);

/* The one among the library's sensible budgets that best fits an aim. Its amount is 0 if none lies in the band. */
GwBudget gw_fitting_budget (const GwFigures *figures, const GwSettings *settings, const GwAim *aim);
