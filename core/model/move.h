/* A move, and its text form: a drag "C3-C4", a tap "C3", or a tilt "left". */
#pragma once

#include "base/cells.h"

enum {
  GW_MOVE_NAME_SIZE = 8,
  GW_MAX_MOVES = 2 * GW_N_CELLS
};

typedef struct {
  uint8_t from, to; /* the same cell in a tap; 0 in a tilt */
  uint16_t tilt;    /* 0, or 1 + a GwDirection */
} GwMove;

static inline GwMove
gw_move_tilt (GwDirection direction)
{
  return (GwMove){ .tilt = 1 + direction };
}

static inline bool
gw_move_equal (GwMove one, GwMove other)
{
  return one.from == other.from && one.to == other.to && one.tilt == other.tilt;
}

/* Writes into name and returns it. */
const char *gw_move_name (GwMove move, char name[GW_MOVE_NAME_SIZE]);

/* Reads any of the forms, in either case; it does not ask whether the rules have such a move. */
bool gw_move_parse (const char *text, GwMove *move);
