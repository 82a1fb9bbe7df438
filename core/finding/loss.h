/* Why a game was lost, where that was not for want of moves or time. */
#pragma once

#include "engine/game.h"

/* The cell of the first countdown that has run out, or GW_NO_CELL. `kind` may be NULL. */
int gw_loss_find_countdown (const GwGame *game, int *kind);

/* A sentence, for the caller to free; NULL unless a countdown or a rule has lost the game. */
char *gw_phrase_loss (const GwGame *game);
