/* What each cell of a board is worth to a player who wants the objectives. A rule set rates its moves from this. */
#pragma once

#include "base/variant.h"
#include "engine/game.h"
#include "foresight/worth.h"

#define gw_appraisal_update GW_VARIANT (gw_appraisal_update)

/* Grids have a blank margin, so that looking two cells away needs no test. */
enum {
  GW_GRID_STRIDE = 32,
  GW_GRID_ORIGIN = 2 * GW_GRID_STRIDE + 16,
  GW_GRID_SIZE = (GW_SIDE + 5) * GW_GRID_STRIDE,
  GW_FLOOD_UNIT = 16,
  GW_N_CROSS_SHAPES = 256 /* see foresight/cross.h */
};

static inline int
gw_grid_index (int cell)
{
  return GW_GRID_ORIGIN + cell + (cell & ~(GW_SIDE - 1));
}

/* The rows come first, so that they start on vector boundaries wherever the whole does. */
typedef struct GwAppraisal {
  /* For the board as it stands. */
  int16_t colors[GW_GRID_SIZE];                       /* 1 + the color of a piece, else 0 */
  int16_t match[GW_GRID_SIZE];                        /* the worth of matching the cell, apart from its piece */
  int16_t blast[GW_N_CELLS];                          /* of blasting the cell, with its piece */
  int16_t beside[GW_GRID_SIZE], wanted[GW_GRID_SIZE]; /* steps on the way to `match` */

  /* The same, in an extended plan, for what does not add up cell by cell. */
  int16_t carried[GW_N_CELLS];              /* the part of `match` that is its piece's mark */
  int16_t tints[GW_N_COLORS][GW_GRID_SIZE]; /* more for a match of each color, if that is `tinted` */
  int16_t flood[GW_GRID_SIZE]; /* 1 where a flood starts, and GW_FLOOD_UNIT times what a cell gains by it */

  /* Fixed for a plan. */
  int16_t depth[GW_N_CELLS];         /* clearing low stirs more of the board */
  int16_t remoteness[GW_N_CELLS];    /* how many of the six runs through a cell are cut off */
  int16_t exit_distance[GW_N_CELLS]; /* how much work it is to bring an item from here to an exit */
  int16_t joined_right[GW_GRID_SIZE], joined_below[GW_GRID_SIZE];

  struct {
    uint8_t size, earns; /* its pieces, or 0 if it is no match; and a kind, or GW_N_SPECIAL_KINDS */
  } shapes[GW_N_CROSS_SHAPES];

  int n_kinds;
  uint8_t kinds[GW_MAX_KINDS];       /* those of the level, bottom layer first */
  uint64_t varied;                   /* those whose things differ in what hits them, or count down */
  uint64_t blasted_only;             /* those that no match hits */
  GwCells runless, islands;          /* where no match is made, and where none is even made beside */
  bool values_rules, keeps_specials; /* only a benchmark turns these off */

  bool distracted;         /* it likes any large match, whatever the objectives */
  bool overlooks_specials; /* it earns them only by luck */

  /* For the objectives that are still open. */
  int color_worth[GW_N_COLORS];              /* of clearing a piece */
  int keep_worth[GW_N_SPECIAL_KINDS + 1];    /* of having a special, or none */
  int fire_worth[GW_N_SPECIAL_KINDS];        /* of using one up, apart from its blast */
  uint16_t wanted_pairs[GW_N_SPECIAL_KINDS]; /* a bit for each kind that it should be combined with */
  bool wants_pairs;
  int item_worth; /* of one step of exit_distance */
  int best_cell;  /* to blast, where a flight is taken to land; only for foresight/special-worth.h */
  unsigned tinted;
  uint64_t flooding; /* the kinds that spread something wanted through the cells being cleared */
  GwCells flood_from, flood_into;
} GwAppraisal;

/* Of combining two kinds of special, apart from their blast. */
static inline int
gw_pair_worth (const GwAppraisal *appraisal, int one, int other)
{
  return appraisal->wanted_pairs[one] >> other & 1 ? GW_WORTH_WANTED_PAIR : 0;
}

void gw_appraisal_init (GwAppraisal *appraisal, const GwPlan *plan);
void gw_appraisal_update (GwAppraisal *appraisal, const GwGame *game);
