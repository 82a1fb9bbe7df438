/* The sets of cells that the overlays show, read off the core's analysis. `board` is the plan's drawn one or a game's.
 */
#pragma once

#include <glib.h>

#include "foresight/reach.h"

/* The cells out of which nothing falls for as long as an obstacle stands on their edge. */
void gw_overlay_cells_gated (const GwPlan *plan, const GwBoard *board, GwCells *found);

/* Whether a thing can take one of the flow's slides as the board stands. */
gboolean gw_overlay_slide_is_open (const GwPlan *plan, const GwBoard *board, int from, int to);

/* The cells that nothing can fall into from a spawner, and that things slide into instead. */
void gw_overlay_cells_slide_targets (const GwPlan *plan, const GwBoard *board, GwCells *found);

/* Where a cell's things fall to, and all that falls or slides into it. Neither holds the cell, except on a loop. */
void gw_overlay_cells_drain (const GwPlan *plan, int cell, GwCells *found);
void gw_overlay_cells_feed (const GwPlan *plan, const GwBoard *board, int cell, GwCells *found);

/* The cells with something that counts toward an objective, which for an edge are those on both sides. Under `cover`,
 * they are the floor that is still bare. */
void gw_overlay_cells_counting (const GwPlan *plan, const GwBoard *board, const GwObjective *objective, GwCells *found);

/* The cells that items fall through or are carried through, from where they stand or enter to their exit. */
void gw_overlay_cells_item_routes (const GwPlan *plan, const GwBoard *board, GwCells *found);

/* Where a spreader stands, and how far it can get from there within its cap and the budget if it is never hit. */
void gw_overlay_cells_spread (const GwPlan *plan, const GwReach *reach, const GwBoard *board, int kind, GwCells *found);

/* A cell counts as reached by what can hit or remove each of its obstacles, or else its piece. */
typedef struct {
  GwCells blast_only, unreached;
} GwOutOfReach;

GwOutOfReach gw_overlay_cells_out_of_reach (const GwPlan *plan, const GwReach *reach);
