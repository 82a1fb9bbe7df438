/* Where luck enters a level, and how to take it out. */
#pragma once

#include "engine/game.h"

typedef enum {
  GW_CHANCE_OPENING,
  GW_CHANCE_DROPS,
  GW_CHANCE_ITEMS,
  GW_CHANCE_SPREADERS,
  GW_CHANCE_HOMING,
  GW_CHANCE_CRITICAL,
  GW_CHANCE_RULES,    /* of obstacles */
  GW_CHANCE_SHUFFLES, /* only if a game comes to one */
  GW_N_CHANCES
} GwChance;

/* By GwChance, ending in NULL. */
extern const char *const gw_chance_words[];

/* A bit for each GwChance by which two attempts with the same moves can differ. */
unsigned gw_plan_chances (const GwPlan *plan);

/* None but shuffles. */
bool gw_plan_is_luckless (const GwPlan *plan);

uint64_t gw_game_count_draws (const GwGame *game);

/* Writes the opening of a game that has just been dealt into its level as fixed pieces, and the next `length` things of
 * each spawner as a repeating queue. Whatever luck that leaves is fixed through `randomness` and the seed. */
void gw_level_freeze (GwLevel *level, const GwGame *opening, uint32_t seed, int length);
