/* Objectives that ask for all that a board has. */
#pragma once

#include <glib.h>

#include "model/level.h"

/* A bit for each collectible that the level's obstacles yield, or that their rules collect. */
uint64_t gw_counts_collectibles (const GwLevel *level, const GwCatalog *catalog);

/* The count that takes all that the board starts with, or all that its obstacles yield; 0 if it has none, or the
 * objective has no such count. */
int gw_counts_on_board (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective);

/* The same, but 0 if more can come during a game. */
int gw_counts_all (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective);

/* After an edit of the board: an objective that asked for all still does, unless nothing is left. */
void gw_counts_follow_board (GwLevel *level, const GwLevel *before, const GwCatalog *catalog);
