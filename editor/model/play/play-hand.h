/* The player's hand over the board: the cursor, what is picked up, and a drag under way. It offers the game the moves
 * that play-gesture.h makes of them. Places are in cells from the board's top left corner. */
#pragma once

#include "editor/model/play/play-gesture.h"
#include "editor/model/play/play.h"

typedef struct {
  int cursor, selected; /* each may be GW_NO_CELL */
  gboolean pressed;
  GwDrag drag; /* while it is */
} GwPlayHand;

#define GW_EMPTY_HAND ((GwPlayHand){ GW_NO_CELL, GW_NO_CELL })

void gw_hand_press (GwPlayHand *hand, GwPlay *play, double x, double y);

/* How far the pointer is from where it was pressed. Letting go of what has not become a move is a tap. */
void gw_hand_drag (GwPlayHand *hand, GwPlay *play, double across, double down, gboolean released);

/* What a tap on a cell, which may be GW_NO_CELL, would clear or fire now. */
GwCells gw_hand_reach (const GwPlayHand *hand, GwPlay *play, int cell);

/* Taps what is under the cursor: fires it, picks it up, or puts it down. */
void gw_hand_tap_cursor (GwPlayHand *hand, GwPlay *play);

/* With `grab`, what is under the cursor is picked up first. */
void gw_hand_arrow (GwPlayHand *hand, GwPlay *play, GwDirection direction, gboolean grab);

/* Makes the poses of a still board follow a drag: the whole stretch of a slide, or the one thing of a merge. */
void gw_hand_carry (const GwPlayHand *hand, GwPlay *play, GArray *poses);
