#include "sim/predictor.h"

#include <math.h>

#include "base/random.h"

gboolean
gw_predictor_has_population (const GwPredictor *predictor)
{
  gboolean any = FALSE;
  for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
    any |= predictor->shares[rung] > 0;
  return any;
}

GwSkill
gw_predictor_skill (const GwPredictor *predictor, GwSkill bot, uint32_t game_seed)
{
  if (bot != GW_BOT_CALIBRATED)
    return bot;
  double whole = 0;
  for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
    whole += predictor->shares[rung];
  double left = whole * gw_random_at (gw_random_key (game_seed), GW_STREAM_BATCH, 0) / 4294967296.0;
  for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++) {
    left -= predictor->shares[rung];
    if (left < 0)
      return gw_rung_skill (rung);
  }
  return predictor->bot;
}

double
gw_log_odds (double rate)
{
  /* A bot that always or never wins is only known to be near the end of the scale. */
  const double edge = 0.005;
  return log ((rate + edge) / (1 - rate + edge));
}

double
gw_predict (const GwPredictor *predictor, double bot_pass_rate)
{
  return 1 / (1 + exp (-predictor->intercept - predictor->slope * gw_log_odds (bot_pass_rate)));
}

double
gw_even_scale (double rate)
{
  return asin (sqrt (rate));
}

GwBand
gw_prediction_interval (const GwPredictor *predictor, double predicted)
{
  double middle = gw_even_scale (predicted);
  if (isnan (middle))
    return (GwBand){ NAN, NAN };
  return (GwBand){ pow (sin (fmax (middle - predictor->reach, 0)), 2),
                   pow (sin (fmin (middle + predictor->reach, G_PI_2)), 2) };
}
