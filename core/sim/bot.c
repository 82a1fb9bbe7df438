#include "sim/bot.h"

#include "engine/appraisal.h"
#include "engine/ruleset.h"
#include "engine/taste.h"

struct GwBot {
  GwBotKind kind;
  uint64_t key;
  uint32_t draws;
  GwAppraisal appraisal;
  GwGame imagined;
};

GwBot *
gw_bot_new (GwBotKind kind, const GwPlan *plan)
{
  GwBot *bot = g_new (GwBot, 1);
  bot->kind = kind;
  gw_bot_begin (bot, 0);
  if (kind != GW_BOT_RANDOM)
    gw_appraisal_init (&bot->appraisal, plan);
  return bot;
}

void
gw_bot_free (GwBot *bot)
{
  g_free (bot);
}

void
gw_bot_begin (GwBot *bot, uint32_t seed)
{
  bot->key = gw_random_key (seed);
  bot->draws = 0;
}

static uint32_t
draw (GwBot *bot)
{
  return gw_random_at (bot->key, GW_STREAM_BOT, bot->draws++);
}

static GwMove
choose_greedily (GwBot *bot, const GwGame *game, uint32_t noise, int *best_worth)
{
  GwMove moves[GW_MAX_MOVES];
  int worth[GW_MAX_MOVES];
  int count = game->plan->rules->rate_moves (game, &bot->appraisal, moves, worth);

  /* The move's number rides in the low bits, so that finding the best is one maximum. */
  int64_t best = INT64_MIN;
  for (int i = 0; i < count; i++) {
    noise = noise * 1664525U + 1013904223U;
    int64_t rank = ((int64_t) worth[i] * 16 + gw_random_below (noise, gw_taste[T_NOISE] * 16 + 1)) * GW_MAX_MOVES + i;
    best = MAX (best, rank);
  }
  *best_worth = worth[best & (GW_MAX_MOVES - 1)];
  return moves[best & (GW_MAX_MOVES - 1)];
}

GwMove
gw_bot_choose (GwBot *bot, const GwGame *game)
{
  int worth = 0;
  if (bot->kind == GW_BOT_RANDOM)
    return game->plan->rules->nth_move (game, gw_random_below (draw (bot), game->n_legal));
  return choose_greedily (bot, game, draw (bot), &worth);
}
