/* Where things fall and slide on a board, whatever its cells hold. */
#pragma once

#include "keys/tables.h"

/* All the cells that drain to one end. They are order[first] to order[first + length - 1], and the first
 * `trunk_length` of them are one unbroken path upstream from that end. */
typedef struct {
  GwCells cells;
  int first, length, trunk_length;
} GwBasin;

typedef struct {
  GwCells floor;
  GwCells joined_right, joined_below; /* floor cells whose neighbor on that side is floor, with no fence between */
  GwCells heads, feet;                /* open column heads and feet */
  GwCells loop;                       /* the cells of every cycle; a board with one cannot be played */
  GwCells gripped;                    /* on a conveyor from which nothing falls */
  GwCells slide_targets;
  GwCells slides_in[2][2];           /* those targets, by whether the slide is from below, and from the right */
  int16_t next[GW_N_CELLS];          /* or GW_NO_CELL */
  int16_t previous[GW_N_CELLS];      /* the first that feeds it, or GW_NO_CELL */
  int16_t slide_from[GW_N_CELLS][2]; /* the cells that may slide into this one, in reading order, then GW_NO_CELL */
  uint8_t slide_to[GW_N_CELLS][2];   /* those that it may slide into; itself where it has fewer */
  uint8_t order[GW_N_CELLS];         /* fall order: a cell comes before all that feed it. Loops are left out */
  uint8_t basin_of[GW_N_CELLS];
  int n_basins;
  GwBasin basins[GW_N_CELLS];
} GwFlow;

void gw_flow_init (GwFlow *flow, const GwLevel *level);

/* The cells that neighbor one of these: they share an edge with no fence on it. */
static inline GwCells
gw_flow_neighbors (const GwFlow *flow, GwCells cells)
{
  return gw_cells_joined (cells, flow->joined_right, flow->joined_below);
}
