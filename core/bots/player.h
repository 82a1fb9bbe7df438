/* What the bots share. */
#pragma once

#include "bots/bot.h"
#include "foresight/appraisal.h"

struct GwBot {
  GwAppraisal appraisal;
  GwSkill skill; /* it may be changed between moves, unless it was made as the random bot */
  uint64_t key;
  uint32_t draws;
  bool luckless; /* its level is */
  bool wavers;
  bool looks_twice;   /* on its level, how moves look is not enough even for the greedy bot */
  int last_cell;      /* of its last move, where a careless bot looks first */
  int imagined_beats; /* in this game */
  GwGame imagined __attribute__ ((aligned (64)));
};

static inline uint32_t
gw_bot_draw (GwBot *bot)
{
  return gw_random_at (bot->key, GW_STREAM_BOT, bot->draws++);
}

/* Cheaper than a draw, and good enough to tell moves apart. */
static inline uint32_t
gw_next_noise (uint32_t noise)
{
  return noise * 1664525U + 1013904223U;
}

/* The move that looks best, give or take a little that `noise` decides. */
GwMove gw_choose_greedily (GwBot *bot, const GwGame *game, uint32_t noise);

GwMove gw_choose_carelessly (GwBot *bot, const GwGame *game);

/* It tries so many moves in fog, and the best of those with made-up drops. */
GwMove gw_choose_with_foresight (GwBot *bot, const GwGame *game, int in_fog, int finalists);
