/* A move, and its text form "C3-C4". */
#pragma once

#include "base/cells.h"

enum {
  GW_MOVE_NAME_SIZE = 8,
  GW_MAX_MOVES = 2 * GW_N_CELLS
};

typedef struct {
  uint8_t from, to;
} GwMove;

/* Writes into name and returns it. */
const char *gw_move_name (GwMove move, char name[GW_MOVE_NAME_SIZE]);

/* Reads two cells joined by a hyphen, in either case; it does not ask whether they are neighbors. */
bool gw_move_parse (const char *text, GwMove *move);
