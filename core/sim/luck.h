/* Luck against skill: how far better play moves a level's pass rate, and how far the opening alone does. */
#pragma once

#include "sim/ladder.h"

typedef struct {
  GwLadder ladder;  /* the slow expert plays only the first 200 games */
  double skill_gap; /* the expert's pass rate less the random bot's */

  /* The batch's own bot, on each of some openings with ever new drops. None if the level's opening is fixed. */
  int openings, games_per_opening;
  double opening_spread;          /* the standard deviation of their pass rates, less what sampling adds; or NAN */
  uint32_t worst_seed, best_seed; /* as the level's seed, each gives that opening */
  double worst_rate, best_rate;   /* from fresh games, so that picking them out does not exaggerate them */
} GwLuck;

/* It plays about five batches, besides the expert's. FALSE if it was canceled, or the level cannot be dealt. */
gboolean gw_measure_luck (GwLuck *luck, const GwPlan *plan, const GwFigures *own, const GwBatchOptions *options);
