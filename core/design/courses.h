/* The mechanics that change where things go: portals, turned gravity, fences and conveyors. */
#pragma once

#include "design/motif.h"
#include "library/summary.h"

/* Lays those of the GwMechanic bits that the level lacks. Portals bring walls, and may change the symmetry. FALSE if
 * the board has no room for one. */
gboolean gw_courses_lay (GwLevel *level, unsigned mechanics, GwBoardSymmetry *symmetry, GRand *rand);

/* The edges between some cells and the rest of the floor. */
void gw_outline_of (const GwCells *cells, const GwCells *floor, GwEdges *edges);
