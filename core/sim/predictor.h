/* What the games of bots say about players, as `calibrate` has fitted it. */
#pragma once

#include "bots/skill.h"

/* A population leaves out the expert, which would take most of the time of any batch. */
enum {
  GW_N_POPULATION_RUNGS = GW_N_RUNGS - 1
};

/* logit (players' pass rate) = intercept + slope × logit (the bots' pass rate). All zero, it predicts nothing. */
typedef struct {
  GwSkill bot;                          /* whose figures the prediction stands beside */
  double shares[GW_N_POPULATION_RUNGS]; /* of the games, by rung; all 0 if that bot plays them all */
  double intercept, slope;
  double reach; /* nine held-out levels of ten lay within this of their prediction, by gw_even_scale */
  double error; /* their mean distance from it, as a rate */
} GwPredictor;

static inline gboolean
gw_predictor_is_known (const GwPredictor *predictor)
{
  return predictor->slope > 0;
}

gboolean gw_predictor_has_population (const GwPredictor *predictor);

/* Who plays the game of this seed: the bot itself, unless that is the calibrated one. */
GwSkill gw_predictor_skill (const GwPredictor *predictor, GwSkill bot, uint32_t game_seed);

double gw_predict (const GwPredictor *predictor, double bot_pass_rate);
GwBand gw_prediction_interval (const GwPredictor *predictor, double predicted);

double gw_log_odds (double rate);

/* A rate on a scale where chance and misfit are about as large at the ends as in the middle. */
double gw_even_scale (double rate);
