#include "sim/ladder.h"

static void
add_rung (GwLadder *ladder, const GwFigures *figures)
{
  ladder->rungs[ladder->count++] = (GwRung){ figures->bot, figures->games, figures->pass_rate, figures->interval };
}

gboolean
gw_measure_ladder (GwLadder *ladder, const GwPlan *plan, const GwFigures *own, const GwBatchOptions *options, int games,
                   int expert_games)
{
  ladder->count = 0;
  add_rung (ladder, own);
  for (int rung = 0; rung < GW_N_RUNGS; rung++) {
    GwBatchOptions batch = gw_batch_again (options, own);
    batch.bot = gw_rung_skill (rung);
    batch.games = MIN (own->games, batch.bot == GW_BOT_EXPERT ? expert_games : games);
    batch.length = GW_TO_THE_BUDGET;
    if (batch.bot == own->bot)
      continue;
    g_autoptr (GwFigures) figures = gw_batch_run (plan, &batch);
    if (figures == NULL)
      return FALSE;
    add_rung (ladder, figures);
  }
  return TRUE;
}

gboolean
gw_sketch_ladder (GwLadder *ladder, const GwPlan *plan, const GwFigures *own, const GwBatchOptions *options)
{
  return gw_measure_ladder (ladder, plan, own, options, 200, CLAMP (own->games / 10, 1, 25));
}

const GwRung *
gw_ladder_find (const GwLadder *ladder, GwSkill bot)
{
  for (int i = 0; i < ladder->count; i++)
    if (ladder->rungs[i].bot == bot)
      return &ladder->rungs[i];
  return NULL;
}
