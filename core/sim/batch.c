#include "sim/batch.h"

#include <math.h>

#include "engine/attempt.h"
#include "foresight/chance.h"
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
  int next_game;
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
  GwTally tally;
  gw_tally_init (&tally);

  int handful = options->bot == GW_BOT_EXPERT ? 1 : HANDFUL;
  for (int first; (first = g_atomic_int_add (&batch->next_game, handful)) < options->games
                  && !gw_progress_is_canceled (options->progress);)
    for (int index = first; index < MIN (first + handful, options->games); index++) {
      GwOutcome *outcome = &batch->outcomes[index];
      outcome->seed = gw_batch_game_seed (batch->seed, index);
      gw_batch_deal (&game, batch->plan, batch->seed, outcome->seed);
      gw_bot_begin_attempt (bot, outcome->seed);
      gw_outcome_play (outcome, &tally, &game, bot, options);
    }
  batch->tallies[worker] = tally;
}

GwFigures *
gw_batch_run (const GwPlan *plan, const GwBatchOptions *options)
{
  g_return_val_if_fail (options->games > 0, NULL);

  uint32_t seed = options->has_seed ? options->seed : plan->level->seed;
  GwGame trial;
  if (gw_game_start (&trial, plan, seed) != GW_DEAL_OK)
    return NULL;

  int workers = MIN (gw_parallel_jobs (options->jobs), options->games);
  g_autofree GwOutcome *outcomes = g_new (GwOutcome, options->games);
  g_autofree GwTally *tallies = g_new (GwTally, workers);
  Batch batch = { .plan = plan, .options = options, .seed = seed, .outcomes = outcomes, .tallies = tallies };
  if (!gw_parallel_for (workers, workers, play_games, &batch, options->progress))
    return NULL;

  for (int worker = 1; worker < workers; worker++)
    gw_tally_add (&tallies[0], &tallies[worker]);
  if (options->outcomes)
    g_array_append_vals (options->outcomes, outcomes, options->games);
  GwFigures *figures = gw_figures_new (plan->level, outcomes, options->games, &tallies[0]);
  figures->bot = options->bot;
  figures->seed = seed;
  figures->endless = plan->endless;
  figures->unbudgeted = plan->unbudgeted;
  if (plan->unbudgeted)
    figures->moves_left = NAN;
  /* Lasting is all that such a level asks, so winning takes no number of moves. */
  if (plan->level->n_objectives == 0)
    figures->budget_to_win.mean = NAN;
  figures->chances = gw_plan_chances (plan);
  /* The same game once more tells nothing new. */
  if (gw_plan_is_luckless (plan))
    figures->interval = gw_interval_around (figures->pass_rate, gw_count_different_games (outcomes, options->games));
  return figures;
}
