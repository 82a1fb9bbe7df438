/* Which specials a beat earns, and what specials blast. */
#pragma once

#include "engine/things.h"

#define gw_specials_earn GW_VARIANT (gw_specials_earn)
#define gw_specials_combine GW_VARIANT (gw_specials_combine)
#define gw_specials_fire GW_VARIANT (gw_specials_fire)
#define gw_blast_begin GW_VARIANT (gw_blast_begin)
#define gw_count_groups GW_VARIANT (gw_count_groups)

typedef struct {
  GwCells cells;
  GwBrief things[GW_N_CELLS]; /* set only in those cells */
} GwEarned;

typedef struct {
  GwCells cells;
  GwCells fired; /* the specials that have had their turn */

  /* Set only if the plan's sources matter. */
  GwCells by[GW_N_SPECIAL_KINDS], sheltered[GW_N_SPECIAL_KINDS];
  GwCells through;                /* the cells in which it gets past covers and marks */
  GwCells stops[GW_N_DIRECTIONS]; /* those that a line does not leave that way */
} GwBlast;

/* Notes what blocks blasts, and that `cells` have no source. */
void gw_blast_begin (const GwGame *game, GwBlast *blast);

GW_INLINE GwCells
gw_blast_through (const GwGame *game, const GwBlast *blast)
{
  return GW_UNLIKELY (game->plan->sources_matter) ? blast->through : blast->cells;
}

/* Adds to `earned`. `move` and `shifted` are as in a beat. */
void gw_specials_earn (const GwGame *game, const GwRuns *runs, const GwMove *move, const GwCells *shifted,
                       GwEarned *earned);

int gw_count_groups (const GwRuns *runs);

/* Adds the blast of two things that have just been swapped, if they make one. */
void gw_specials_combine (GwGame *game, const GwScan *scan, GwMove move, const GwCells *matched, GwBlast *blast,
                          GwScript *script);

/* Fires every uncovered special that is matched or blasted, and those that they reach. */
void gw_specials_fire (GwGame *game, const GwScan *scan, const GwCells *matched, GwBlast *blast, GwScript *script);

/* What a line, bomb or homing piece blasts around a cell, off the floor too. */
GW_INLINE GwCells
gw_blast_shape (GwSpecial special, int cell)
{
  GwCells here = gw_cells_of (cell);
  if (special == GW_BOMB)
    return gw_cells_grow (here);
  if (GW_UNLIKELY (special == GW_HOMING))
    return here | gw_cells_left (here) | gw_cells_right (here) | gw_cells_up (here) | gw_cells_down (here);
  return special == GW_ROW_LINE ? gw_cells_row (gw_cell_row (cell)) : gw_cells_column (gw_cell_column (cell));
}

/* What two lines or bombs blast when one is swapped onto the other. */
GW_INLINE GwCells
gw_combined_shape (GwSpecial one, GwSpecial other, int cell)
{
  if (one == GW_BOMB && other == GW_BOMB)
    return gw_cells_grow (gw_blast_shape (GW_BOMB, cell));
  GwCells cross = gw_blast_shape (GW_ROW_LINE, cell) | gw_blast_shape (GW_COLUMN_LINE, cell);
  return one == GW_BOMB || other == GW_BOMB ? gw_cells_grow (cross) : cross;
}
