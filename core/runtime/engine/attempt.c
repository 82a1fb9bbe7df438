#include "engine/attempt.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/boosters.h"
#include "keys/tables.h"

enum {
  MOST_SEEDS_SKIPPED = 20
};

GwDeal
gw_attempt_restart (GwGame *game, const GwPlan *plan, GwSeeds seeds)
{
  GwDeal deal = gw_game_start (game, plan, seeds.opening);
  if (seeds.draws != seeds.opening)
    gw_game_reseed (game, seeds.draws);
  return deal;
}

GwDeal
gw_attempt_start (GwGame *game, const GwPlan *plan, uint32_t level_seed, uint32_t attempt_seed, GwSeeds *seeds)
{
  GwSeeds unwanted;
  seeds = seeds ? seeds : &unwanted;
  for (int skipped = 0; plan->level->randomness == GW_FRESH && skipped < MOST_SEEDS_SKIPPED; skipped++) {
    *seeds = (GwSeeds){ attempt_seed + skipped, attempt_seed + skipped };
    if (gw_attempt_restart (game, plan, *seeds) == GW_DEAL_OK)
      return GW_DEAL_OK;
  }

  /* A fresh level that all but never deals falls back on the one opening that it is known to have. */
  *seeds = (GwSeeds){ level_seed, plan->level->randomness == GW_FIXED ? level_seed : attempt_seed };
  return gw_attempt_restart (game, plan, *seeds);
}

int
gw_attempt_repeat (GwGame *game, const GwPlan *plan, const GwPlaythrough *playthrough)
{
  if (gw_attempt_restart (game, plan, playthrough->seeds) != GW_DEAL_OK)
    return GW_UNSET;
  for (int i = 0; i < playthrough->n_moves; i++)
    if (!gw_game_play_after (game, playthrough->moves[i].move, playthrough->moves[i].think_ms, NULL))
      return i;
  if (playthrough->timed_out)
    gw_game_time_out (game);
  return playthrough->n_moves;
}

bool
gw_attempt_is_possible (const GwLevel *level, GwSeeds seeds)
{
  if (seeds.opening == level->seed)
    return level->randomness != GW_FIXED || seeds.draws == level->seed;
  return level->randomness == GW_FRESH && seeds.draws == seeds.opening;
}

GwSeeds
gw_attempt_understand (const GwPlan *plan, GwSeeds stated)
{
  if (stated.opening != stated.draws)
    return stated;
  GwGame *game = gw_alloc_zeroed (sizeof *game);
  gw_attempt_start (game, plan, plan->level->seed, stated.draws, &stated);
  free (game);
  return stated;
}

bool
gw_attempt_may_time_out (const GwGame *game)
{
  return game->plan->level->budget.unit == GW_BUDGET_SECONDS
         && (game->status == GW_PLAYING || gw_game_has_spent (game, game->budget));
}

int
gw_attempt_rules_version (const GwPlan *plan, const GwPlaythrough *playthrough)
{
  int version = gw_level_rules_version (plan->level, &plan->catalog);
  for (int i = 0; i < playthrough->n_moves; i++)
    if (gw_move_is_booster (playthrough->moves[i].move) && version < GW_BOOSTERS_SINCE)
      version = GW_BOOSTERS_SINCE;
  return version;
}

bool
gw_attempt_proves (const GwPlan *plan, const GwPlaythrough *proof)
{
  if (proof == NULL || !gw_attempt_is_possible (plan->level, proof->seeds))
    return false;
  for (int i = 0; i < proof->n_moves; i++)
    if (gw_move_is_booster (proof->moves[i].move))
      return false;
  /* Moves that are left over do no harm: the level has become easier. */
  GwGame *game = gw_alloc_zeroed (sizeof *game);
  bool won = gw_attempt_repeat (game, plan, proof) != GW_UNSET && game->status == GW_WON;
  free (game);
  return won;
}

const char *
gw_attempt_token (const GwPlan *plan, const GwBoard *board, GwLayer layer, int cell, char token[GW_TOKEN_SIZE])
{
  GwThing thing = gw_level_is_floor (plan->level, cell) ? board->layers[layer][cell] : gw_layer_default (layer);
  return gw_token_format (&plan->catalog, layer, thing, token);
}
