/* A move, and its text form: a drag "C3-C4", a tap "C3", a tilt "left", or a booster such as "hammer:C3". */
#pragma once

#include "base/cells.h"

enum {
  GW_MOVE_NAME_SIZE = 16,
  GW_MAX_MOVES = 4 * GW_N_CELLS, /* a power of two */
  GW_MAX_MORE = 99
};

typedef enum {
  GW_MOVE_DRAG,
  GW_MOVE_TAP,
  GW_MOVE_TILT,

  /* Boosters, which cost nothing and are never among the legal moves. */
  GW_MOVE_HAMMER,
  GW_MOVE_ROW,
  GW_MOVE_COLUMN,
  GW_MOVE_FREE_SWAP,
  GW_MOVE_SHUFFLE,
  GW_MOVE_LOAD, /* puts a special on the board */
  GW_MOVE_MORE, /* lets a lost game go on */
} GwMoveKind;

/* Two cells alone make a drag. A member that the kind has no use for is 0. */
typedef struct {
  uint8_t from, to; /* the same cell in a tap */
  uint8_t kind;     /* a GwMoveKind */

  union {
    uint8_t direction; /* of a tilt */
    uint8_t special;   /* to load: a built-in GwSpecialKind, or from there on the own specials of the level's set */
    uint8_t amount;    /* of more moves or seconds */
  };
} GwMove;

/* Where a drag can end, and what it takes along. */
typedef enum {
  GW_NO_DRAG,
  GW_DRAG_TO_NEIGHBOR, /* the two things trade places, so it is one move from either end */
  GW_DRAG_ALONG_LINE,  /* the whole stretch of movable things goes with it */
  GW_DRAG_ANYWHERE,    /* the thing goes alone */
} GwDragReach;

/* The ways in which a rule set's moves are made. */
typedef struct {
  GwDragReach drag;
  bool taps, tilts;
} GwMoveForms;

/* A drag, or a tap if the two are one cell. */
static inline GwMove
gw_move_between (int from, int to)
{
  return (GwMove){ from, to, from == to ? GW_MOVE_TAP : GW_MOVE_DRAG };
}

static inline GwMove
gw_move_tap (int cell)
{
  return gw_move_between (cell, cell);
}

static inline GwMove
gw_move_tilt (GwDirection direction)
{
  return (GwMove){ .kind = GW_MOVE_TILT, .direction = direction };
}

static inline GwMove
gw_move_reversed (GwMove move)
{
  return (GwMove){ move.to, move.from, move.kind, { move.direction } };
}

static inline bool
gw_move_equal (GwMove one, GwMove other)
{
  return one.from == other.from && one.to == other.to && one.kind == other.kind && one.direction == other.direction;
}

static inline bool
gw_move_has_cells (GwMove move)
{
  return move.kind != GW_MOVE_TILT && move.kind < GW_MOVE_SHUFFLE;
}

static inline bool
gw_move_is_booster (GwMove move)
{
  return move.kind >= GW_MOVE_HAMMER;
}

static inline GwCells
gw_move_cells (GwMove move)
{
  return gw_move_has_cells (move) ? gw_cells_of (move.from) | gw_cells_of (move.to) : GW_NO_CELLS;
}

/* Whether it is made in one of these ways, whatever is on the board. */
static inline bool
gw_move_fits (GwMove move, const GwMoveForms *forms)
{
  if (move.kind != GW_MOVE_DRAG)
    return move.kind == GW_MOVE_TAP ? forms->taps : move.kind == GW_MOVE_TILT && forms->tilts;
  int columns = gw_cell_column (move.to) - gw_cell_column (move.from),
      rows = gw_cell_row (move.to) - gw_cell_row (move.from);
  if (forms->drag == GW_DRAG_TO_NEIGHBOR)
    return columns * columns + rows * rows == 1;
  return forms->drag == GW_DRAG_ALONG_LINE ? (columns == 0) != (rows == 0)
                                           : forms->drag == GW_DRAG_ANYWHERE && move.from != move.to;
}

/* Writes into name and returns it. */
const char *gw_move_name (GwMove move, char name[GW_MOVE_NAME_SIZE]);

/* Reads any of the forms, in either case; it does not ask whether the rules have such a move. */
bool gw_move_parse (const char *text, GwMove *move);
