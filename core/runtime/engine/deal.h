/* Giving pieces their colors: the opening, and shuffles. */
#pragma once

#include "engine/game.h"

/* The drawn board as it is, of any plan. */
void gw_deal_draw (GwGame *game, const GwPlan *plan, uint32_t seed);

/* The drawn board, settled but not dealt. The plan must be playable. */
void gw_deal_lay_out (GwGame *game, const GwPlan *plan, uint32_t seed);

/* The cells of the matches that stand among the pieces that have a color. */
void gw_deal_find_matches (const GwGame *game, GwCells *matches);

/* One more roll of a game that was laid out and not yet played. */
GwDeal gw_deal_roll (GwGame *game);

/* Returns false, with the board as it was, if no try gave a legal move. */
bool gw_deal_shuffle (GwGame *game, GwScript *script);
