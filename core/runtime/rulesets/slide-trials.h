/* Every slide of a board at once: each row or column is a lane of a vector, and all of them turn together.
 *
 * A slide is known by the cell to which it takes the first thing of its stretch. Both functions take and give the rows
 * first, and then the columns. `joined` has each cell whose stretch goes on to the next. No match may stand. */
#pragma once

#include "foresight/appraisal.h"

#define gw_find_matching_slides GW_VARIANT (gw_find_matching_slides)
#define gw_rate_slides GW_VARIANT (gw_rate_slides)

void gw_find_matching_slides (const GwGame *game, const GwCells joined[2], GwCells matching[2]);

/* Lists the legal slides, each with the worth of its first beat and of the pairs that it sets up. */
int gw_rate_slides (const GwGame *game, const GwAppraisal *appraisal, const GwCells joined[2], GwMove *moves,
                    int *worth);
