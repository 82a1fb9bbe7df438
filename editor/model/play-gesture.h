/* The step from what a player does to a move. Each function returns FALSE if that is no move, or none yet. A move that
 * it gives need not be legal: the engine decides that when its turn comes. */
#pragma once

#include <glib.h>

#include "engine/game.h"

/* A drag from `cell` that has gone so many cells across and down. It is asked again and again until it gives a move or
 * is `released`. */
gboolean gw_gesture_drag (const GwGame *game, int cell, double across, double down, gboolean released, GwMove *move);

/* A tap on `cell`, or Space with the cursor there, while `selected` (which may be GW_NO_CELL) is picked up. */
gboolean gw_gesture_tap (const GwGame *game, int selected, int cell, GwMove *move);

/* An arrow key while `selected` (which may be GW_NO_CELL) is picked up. If it is no move, it moves the cursor. */
gboolean gw_gesture_arrow (const GwGame *game, int selected, GwDirection direction, GwMove *move);
