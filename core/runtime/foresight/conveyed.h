/* The matches that the conveyors will make after a swap, as far as a player can see them coming. */
#pragma once

#include "foresight/appraisal.h"

/* Adds their worth to that of each swap. The appraisal must be up to date. */
void gw_add_conveyed_worth (const GwGame *game, const GwAppraisal *appraisal, const GwMove *moves, int *worth,
                            int count);
