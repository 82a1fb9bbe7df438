/* Boosters: the moves that cost nothing. */
#pragma once

#include "engine/game.h"

enum {
  GW_BOOSTERS_SINCE = 2 /* the version of the rules */
};

/* Of a game that no tutorial holds. */
GwRefusal gw_booster_refusal (const GwGame *game, GwMove move);

/* Uses one other than GW_MOVE_MORE, and runs its beats. Returns false if they ran away. */
bool gw_booster_use (GwGame *game, GwMove move, GwScript *script);

/* What GW_MOVE_MORE makes the game's bonus. */
int gw_booster_bonus (const GwGame *game, GwMove move);

/* The move that loads a kind of special that the level knows. */
GwMove gw_move_load (const GwPlan *plan, GwSpecialKind kind);
