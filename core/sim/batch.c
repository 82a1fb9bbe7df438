#include "sim/batch.h"

#include <math.h>

#include "bots/player.h"
#include "engine/attempt.h"
#include "sim/outcome.h"

uint32_t
gw_batch_game_seed (uint32_t batch_seed, int index)
{
  return gw_random_at (gw_random_key (batch_seed), GW_STREAM_BATCH, index);
}

GwDeal
gw_batch_deal (GwGame *game, const GwPlan *plan, uint32_t level_seed, uint32_t game_seed)
{
  return gw_attempt_start (game, plan, level_seed, game_seed, NULL);
}

typedef struct {
  const GwPlan *plan;
  const GwBatchOptions *options;
  uint32_t seed;
  int next_game, end; /* of the games in hand */
  GwOutcome *outcomes;
  GwTally *tallies; /* one for each worker */
} Batch;

static void
play_games (int worker, gpointer data)
{
  /* Taken a few at a time, so that workers seldom touch the same memory. */
  enum {
    HANDFUL = 8
  };

  Batch *batch = data;
  const GwBatchOptions *options = batch->options;
  g_autoptr (GwBot) bot = gw_bot_new (options->bot, batch->plan);
  GwGame game __attribute__ ((aligned (64)));
  GwTally *tally = &batch->tallies[worker];

  int handful = options->bot > GW_BOT_GREEDY && options->bot <= GW_BOT_EXPERT ? 1 : HANDFUL;
  for (int first; (first = g_atomic_int_add (&batch->next_game, handful)) < batch->end
                  && !gw_progress_is_canceled (options->progress);)
    for (int index = first; index < MIN (first + handful, batch->end); index++) {
      GwOutcome *outcome = &batch->outcomes[index];
      outcome->seed = gw_batch_game_seed (batch->seed, index);
      gw_batch_deal (&game, batch->plan, batch->seed, outcome->seed);
      bot->skill = gw_predictor_skill (&options->predictor, options->bot, outcome->seed);
      gw_bot_begin_attempt (bot, outcome->seed);
      gw_outcome_play (outcome, tally, &game, bot, options);
    }
}

/* The games after which a batch next looks at its figures. */
static int
next_look (const GwBatchOptions *options, int played)
{
  int step = options->bot == GW_BOT_EXPERT ? 4 : 25;
  return MIN (played + MAX (played / 8 / step, 1) * step, options->games);
}

GwBatchOptions
gw_batch_again (const GwBatchOptions *options, const GwFigures *figures)
{
  return (GwBatchOptions){ .bot = figures->bot,
                           .games = figures->games,
                           .jobs = options->jobs,
                           .has_seed = TRUE,
                           .seed = figures->seed,
                           .progress = options->progress,
                           .loadout = options->loadout };
}

/* Returns FALSE if it was canceled. */
static gboolean
predict (GwFigures *figures, const GwPlan *plan, const GwBatchOptions *options)
{
  const GwPredictor *predictor = &options->predictor;
  if (!gw_predictor_is_known (predictor) || plan->endless
      || (options->bot != predictor->bot && options->bot != GW_BOT_CALIBRATED))
    return TRUE;
  figures->predictor = *predictor;
  if (options->bot == GW_BOT_CALIBRATED || !gw_predictor_has_population (predictor)) {
    figures->predicted = gw_predict (predictor, (double) figures->wins / figures->games);
    return TRUE;
  }

  GwBatchOptions again = gw_batch_again (options, figures);
  again.bot = GW_BOT_CALIBRATED;
  again.predictor = *predictor;
  again.length = GW_TO_THE_BUDGET;
  g_autoptr (GwFigures) population = gw_batch_run (plan, &again);
  figures->predicted = population ? population->predicted : NAN;
  return population != NULL;
}

GwFigures *
gw_batch_run_until (const GwPlan *plan, const GwBatchOptions *options, GwEnough enough, gconstpointer data)
{
  g_return_val_if_fail (options->games > 0, NULL);

  uint32_t seed = options->has_seed ? options->seed : plan->level->seed;
  GwGame trial;
  if (gw_game_start (&trial, plan, seed) != GW_DEAL_OK)
    return NULL;

  int workers = MIN (gw_parallel_jobs (options->jobs), options->games);
  g_autofree GwOutcome *outcomes = g_new (GwOutcome, options->games);
  g_autofree GwTally *tallies = g_new (GwTally, workers);
  g_autoptr (GwFigures) figures = NULL;
  Batch batch = { .plan = plan, .options = options, .seed = seed, .outcomes = outcomes, .tallies = tallies };
  gw_tally_init (&tallies[0]);
  do {
    batch.next_game = batch.end;
    batch.end = enough ? next_look (options, batch.end) : options->games;
    for (int worker = 1; worker < workers; worker++)
      gw_tally_init (&tallies[worker]);
    if (!gw_parallel_for (workers, workers, play_games, &batch, options->progress))
      return NULL;
    for (int worker = 1; worker < workers; worker++)
      gw_tally_add (&tallies[0], &tallies[worker]);
    gw_figures_free (figures);
    figures = gw_figures_new (plan, options, outcomes, batch.end, &tallies[0]);
  } while (enough && batch.end < options->games && !enough (plan, figures, outcomes, options->games, data));

  if (options->outcomes)
    g_array_append_vals (options->outcomes, outcomes, batch.end);
  return predict (figures, plan, options) ? g_steal_pointer (&figures) : NULL;
}

GwFigures *
gw_batch_run (const GwPlan *plan, const GwBatchOptions *options)
{
  return gw_batch_run_until (plan, options, NULL, NULL);
}
