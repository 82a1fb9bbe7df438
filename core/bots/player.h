/* What the bots share. */
#pragma once

#include "bots/bot.h"
#include "foresight/appraisal.h"

struct GwBot {
  GwAppraisal appraisal;
  GwBotKind kind;
  uint64_t key;
  uint32_t draws;
  bool luckless; /* its level is */
  bool wavers;
  int imagined_beats; /* in this game */
  GwGame imagined __attribute__ ((aligned (64)));
};

static inline uint32_t
gw_bot_draw (GwBot *bot)
{
  return gw_random_at (bot->key, GW_STREAM_BOT, bot->draws++);
}

/* The move that looks best, give or take a little that `noise` decides. Sets `worth` to what it looks to be worth. */
GwMove gw_choose_greedily (GwBot *bot, const GwGame *game, uint32_t noise, int *worth);

GwMove gw_choose_expertly (GwBot *bot, const GwGame *game);
