/* Giving pieces their colors: the opening, and shuffles. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"

#define gw_deal_draw GW_VARIANT (gw_deal_draw)
#define gw_deal_lay_out GW_VARIANT (gw_deal_lay_out)
#define gw_deal_find_matches GW_VARIANT (gw_deal_find_matches)
#define gw_deal_roll GW_VARIANT (gw_deal_roll)
#define gw_deal_open GW_VARIANT (gw_deal_open)
#define gw_deal_shuffle GW_VARIANT (gw_deal_shuffle)

/* The drawn board as it is, of any plan. */
void gw_deal_draw (GwGame *game, const GwPlan *plan, uint32_t seed);

/* The drawn board, settled but not dealt. The plan must be playable. */
void gw_deal_lay_out (GwGame *game, const GwPlan *plan, uint32_t seed);

/* The cells of the matches that stand among the pieces that have a color. */
void gw_deal_find_matches (const GwGame *game, GwCells *matches);

/* One more roll of a game that was laid out and not yet played. */
GwDeal gw_deal_roll (GwGame *game);

/* Lays the board out, and rolls until one meets the constraints. Returns the furthest that a roll got. */
GwDeal gw_deal_open (GwGame *game, const GwPlan *plan, uint32_t seed);

/* Returns false, with the board as it was, if no try gave a legal move. */
bool gw_deal_shuffle (GwGame *game, GwScript *script);
