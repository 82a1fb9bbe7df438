/* Every slide of a board at once: each row or column is a lane of a vector, and all of them turn together.
 *
 * A slide is known by the cell to which it takes the first thing of its stretch. No match may stand. */
#pragma once

#include "foresight/appraisal.h"

#define gw_find_matching_slides GW_VARIANT (gw_find_matching_slides)
#define gw_rate_slides GW_VARIANT (gw_rate_slides)

typedef struct {
  GwCells joined_right, joined_below; /* the cells whose stretch goes on that way */
  GwCells cargo;                      /* items, and specials that fire when they are moved; only for rating */
} GwSlideCells;

void gw_find_matching_slides (const GwGame *game, const GwSlideCells *cells, GwCells *right, GwCells *down);

/* Lists the legal slides, each with the worth of its first beat, of its cargo and of the pairs that it sets up. */
int gw_rate_slides (const GwGame *game, const GwAppraisal *appraisal, const GwSlideCells *cells, GwMove *moves,
                    int *worth);
