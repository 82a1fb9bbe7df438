/* Fitting players' pass rates to a bot's. */
#pragma once

#include "library/players.h"

enum {
  GW_FIT_FEWEST_LEVELS = 5,
  GW_FIT_FEWEST_ATTEMPTS = 5 /* for a level to count */
};

/* Sets players->fit from the entries that have both players' and a bot's figures, or clears it if they are too few. */
void gw_fit_players (GwPlayers *players, const GPtrArray *entries);
