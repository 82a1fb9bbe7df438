/* Why a move is illegal, in the user's language. */
#pragma once

#include "engine/game.h"

/* "C3 is held by chain", for the caller to free; NULL for a legal move. */
char *gw_phrase_refusal (const GwGame *game, GwMove move);
