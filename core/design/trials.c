#include "design/trials.h"

#include <math.h>

#include "rulesets/registry.h"

enum {
  OTHER_SEEDS = 32
};

GwAnalysis *
gw_trials_analyze (const GwTrials *trials, const GwLevel *edited)
{
  g_autofree char *text = gw_document_write (trials->document, edited);
  return gw_analysis_new (gw_document_parse (text, trials->document->settings),
                          trials->options.has_seed && edited->randomness != GW_FRESH ? &trials->options.seed : NULL);
}

GwTrials
gw_trials (const GwDocument *document, const GwBatchOptions *options)
{
  GwTrials trials = { document, *options };
  trials.options.heat = FALSE;
  g_autoptr (GwAnalysis) analysis = gw_trials_analyze (&trials, document->level);
  for (guint i = 0; i < analysis->findings->len; i++)
    trials.known[((GwFinding *) analysis->findings->pdata[i])->code] = TRUE;
  return trials;
}

void
gw_trials_use_other_seeds (GwTrials *trials)
{
  const GwLevel *level = trials->document->level;
  if (level->randomness != GW_FRESH)
    return;
  g_autoptr (GwPlan) plan = gw_plan_new (level, &trials->document->settings->catalog);
  uint32_t seed = trials->options.has_seed ? trials->options.seed : level->seed;
  GwGame game;
  /* A level that is hard to deal may keep its own. */
  for (int tries = 0; tries < OTHER_SEEDS; tries++) {
    seed = (uint32_t) gw_random_key (seed);
    if (gw_game_start (&game, plan, seed) == GW_DEAL_OK) {
      trials->options.seed = seed;
      trials->options.has_seed = TRUE;
      return;
    }
  }
}

gboolean
gw_trials_admit (const GwTrials *trials, const GwLevel *edited)
{
  g_autoptr (GwAnalysis) analysis = gw_trials_analyze (trials, edited);
  for (guint i = 0; i < analysis->findings->len; i++) {
    const GwFinding *finding = analysis->findings->pdata[i];
    /* In a draft, errors are only notes. */
    if (!trials->known[finding->code] && (finding->severity >= GW_SEVERITY_WARNING || edited->draft))
      return FALSE;
  }
  return analysis->tunable;
}

GwFigures *
gw_trials_play (const GwTrials *trials, const GwLevel *edited, int games, GwGameLength length)
{
  GwBatchOptions options = trials->options;
  options.games = games;
  options.length = length;
  g_autoptr (GwPlan) plan = gw_plan_new (edited, &trials->document->settings->catalog);
  return gw_batch_run (plan, &options);
}

double
gw_figures_hardness (const GwFigures *figures)
{
  if (!isnan (figures->needed))
    return log (MAX (figures->needed, 0.5));
  return log (figures->horizon) + 2 - 4.0 * figures->winnable / figures->games;
}
