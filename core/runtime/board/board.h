/* What stands on a board during a game. */
#pragma once

#include "base/cells.h"
#include "model/catalog.h"

/* All of it, as a view shows it. GW_NOTHING in `things` is an empty floor cell, a hole or a wall. */
typedef union {
  GwThing layers[GW_LAYER_GRAVITY][GW_N_CELLS];

  struct {
    GwThing unused[GW_N_CELLS], things[GW_N_CELLS], under[GW_N_CELLS], over[GW_N_CELLS], marks[GW_N_CELLS];
  };
} GwBoard;

static inline GwThing *
gw_board_layer (GwBoard *board, GwLayer layer)
{
  return board->layers[layer];
}

/* The part that every game has, as the engine scans it. An empty cell that a cover holds shut has GW_FLAG_HELD alone.
 */
typedef struct {
  GwBrief things[GW_N_CELLS], under[GW_N_CELLS], over[GW_N_CELLS];
} GwBriefs;

/* The rest, which only the game of an extended plan has. */
typedef struct {
  GwBrief briefs[GW_LAYER_GRAVITY - GW_LAYER_MARKS][GW_N_CELLS];
  GwThing values[GW_LAYER_GRAVITY - GW_LAYER_PIECES][GW_N_CELLS]; /* set only for obstacles that are GW_FLAG_LADEN */
  unsigned valued;                                                /* a bit for each layer that has had one */
} GwExtraLayers;

static inline void
gw_extra_layers_keep_values (GwExtraLayers *layers, GwLayer layer, int cell, GwThing thing)
{
  layers->values[layer - GW_LAYER_PIECES][cell] = thing >> GW_BRIEF_BITS << GW_BRIEF_BITS;
  layers->valued |= 1U << layer;
}

/* What follows from a board, kept in step with it so that nobody has to look. */
typedef struct {
  GwCells empty;                     /* as of the last settling */
  GwCells covered, pinned, shielded; /* a cover or mark blocks falling; swapping; clearing */
  GwCells hidden, veiled;            /* one blocks matching; and it is a cover, so that all below it sleeps */
  GwCells underlaid;
  GwCells blocked;                    /* an obstacle that does not fall cell by cell is in `things` */
  GwCells joined_right, joined_below; /* as in the flow, without the edges that hold an obstacle */
  GwCells unsettled;                  /* changed by gw_game_set since the last settling */
  int obstacles[GW_MAX_KINDS];        /* in cells */
  int items, gates;
} GwCensus;

/* Notes the cells of a kind that has these GwBlocking bits. */
static inline void
gw_census_block (GwCensus *census, const GwObstacle *kind, GwCells cells)
{
  unsigned blocks = gw_kind_blocks (kind);
  census->covered |= blocks & GW_BLOCKS_FALLING ? cells : GW_NO_CELLS;
  census->pinned |= blocks & GW_BLOCKS_SWAPPING ? cells : GW_NO_CELLS;
  census->shielded |= blocks & GW_BLOCKS_CLEARING ? cells : GW_NO_CELLS;
  census->hidden |= blocks & GW_BLOCKS_MATCHING ? cells : GW_NO_CELLS;
  census->veiled |= blocks & GW_BLOCKS_MATCHING && kind->layer == GW_LAYER_OVER ? cells : GW_NO_CELLS;
}
