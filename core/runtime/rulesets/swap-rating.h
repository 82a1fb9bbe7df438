/* What each swap looks to be worth: its first beat, and the specials that it makes. */
#pragma once

#include "foresight/appraisal.h"

#define gw_swap_rate_moves GW_VARIANT (gw_swap_rate_moves)

int gw_swap_rate_moves (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES],
                        int worth[GW_MAX_MOVES]);
