/* The step from what a player does to a move. Each function returns FALSE if that is no move, or none yet. A move that
 * it gives need not be legal: the engine decides that when its turn comes. */
#pragma once

#include "editor/model/painting/point.h"
#include "editor/model/play/play.h"

/* A press at `start`, and how far the pointer has gone since, in cells. */
typedef struct {
  int cell; /* or GW_NO_CELL beside the floor */
  GwPoint start, offset;
} GwDrag;

/* How moves are made with this booster in hand, or with GW_NO_BOOSTER. */
GwMoveForms gw_gesture_forms (const GwGame *game, GwMoveKind booster);

/* It is asked again and again until it gives a move or is `released`. */
gboolean gw_gesture_drag (const GwGame *game, GwMoveKind booster, const GwDrag *drag, gboolean released, GwMove *move);

/* The stretch that a drag takes along and how far, or one of length 0 if it takes none. */
GwShift gw_gesture_shift (const GwGame *game, const GwDrag *drag);

/* A tap on `cell`, or Space with the cursor there, while `selected` (which may be GW_NO_CELL) is picked up. */
gboolean gw_gesture_tap (const GwGame *game, GwMoveKind booster, int selected, int cell, GwMove *move);

/* An arrow key while `selected` (which may be GW_NO_CELL) is picked up, or is `grabbed` by the same key. If it is no
 * move, it moves the cursor. */
gboolean gw_gesture_arrow (const GwGame *game, GwMoveKind booster, int selected, gboolean grabbed,
                           GwDirection direction, GwMove *move);
