/* A game as a player meets it: dealt as the level's `randomness` says, and played again from its record. */
#pragma once

#include "engine/game.h"

/* What is fixed comes from level_seed, and the rest from attempt_seed. If `seeds` is not NULL, it receives those that
 * give this game again. */
GwDeal gw_attempt_start (GwGame *game, const GwPlan *plan, uint32_t level_seed, uint32_t attempt_seed, GwSeeds *seeds);

GwDeal gw_attempt_restart (GwGame *game, const GwPlan *plan, GwSeeds seeds);

/* Deals and plays a playthrough. Returns how many of its moves were legal, or GW_UNSET if it cannot be dealt. */
int gw_attempt_repeat (GwGame *game, const GwPlan *plan, const GwPlaythrough *playthrough);

/* Whether a player of the level can be dealt a game with these seeds. */
bool gw_attempt_is_possible (const GwLevel *level, GwSeeds seeds);

/* A replay that is written by hand gives the attempt's seed as its only one. If no player can be dealt `stated` as it
 * stands, this gives the seeds of that attempt, and otherwise `stated`. */
GwSeeds gw_attempt_understand (const GwPlan *plan, GwSeeds stated);

/* Whether a replay that ends with this game may say that the time ran out. */
bool gw_attempt_may_time_out (const GwGame *game);

/* The version of the rules that a replay of it needs. */
int gw_attempt_rules_version (const GwPlan *plan, const GwPlaythrough *playthrough);

/* Whether it is a game that a player can be dealt, and wins; `proof` may be NULL. */
bool gw_attempt_proves (const GwPlan *plan, const GwPlaythrough *proof);

/* A cell of a game's board as text: the level's tokens, with "." in every layer of a hole or a wall. Writes into token
 * and returns it. */
const char *gw_attempt_token (const GwPlan *plan, const GwBoard *board, GwLayer layer, int cell,
                              char token[GW_TOKEN_SIZE]);
