/* The selected rectangle. Once moved or turned it floats: until the level changes in another way, every further move
 * starts again from the level as it was, so passing over cells or off the board destroys nothing. */
#pragma once

#include "editor/model/painting/stroke.h"

typedef struct {
  GwArea area; /* 0 wide if nothing is selected; it may reach past the board */

  GwDocument *base; /* before the first move, or NULL */
  GwCells lifted;
  GwTransform transform;
  guint revision; /* of the file after the last move; 0 during one */

  enum {
    GW_DRAG_NONE,
    GW_DRAG_MARKS,
    GW_DRAG_MOVES
  } drag;

  GwPoint pressed;
  GwArea area_at_press;
} GwSelection;

/* Also frees what a selection holds. */
void gw_selection_set (GwSelection *selection, GwArea area);

/* Selects what of an area is on the file's board, and the whole of each large obstacle that it touches. */
void gw_selection_mark (GwSelection *selection, GwLevelFile *file, GwArea area);

/* A floating selection ends when something else changes its level, such as an undo. */
void gw_selection_follow (GwSelection *selection, GwLevelFile *file);

void gw_selection_shift (GwSelection *selection, GwLevelFile *file, int columns, int rows);

/* About its middle, and kept on the board if it fits. */
void gw_selection_turn (GwSelection *selection, GwLevelFile *file, GwTurn turn);

/* A drag from inside the selection moves it, as one undo step; any other marks a new one, unless it always `moves`. */
void gw_selection_press (GwSelection *selection, GwLevelFile *file, GwPoint point, gboolean moves);
void gw_selection_drag (GwSelection *selection, GwLevelFile *file, GwPoint point);
void gw_selection_release (GwSelection *selection, GwLevelFile *file);
