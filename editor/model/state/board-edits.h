/* The edits to the board on show that are no stroke, each one undo step. They do nothing without a board. */
#pragma once

#include "editor/model/state/editor.h"

/* NULL if there is none, or its board could not be read. */
const GwLevel *gw_editor_get_board (GwEditor *editor);

void gw_board_turn (GwEditor *editor, GwTurn turn);
void gw_board_resize (GwEditor *editor, GwDirection side, int by);

/* Gives the level another seed. */
void gw_board_roll (GwEditor *editor);

/* Takes up the topmost thing of a single cell as the brush, and a larger area as a stamp. */
void gw_board_pick (GwEditor *editor, GwArea area);

/* These work on the selection, or else on the selected cell. Copying gives a stamp's text, or NULL. */
GwArea gw_board_get_target (GwEditor *editor);
char *gw_board_copy (GwEditor *editor);
void gw_board_clear (GwEditor *editor);

/* Puts the cells in hand as a stamp. */
gboolean gw_board_paste (GwEditor *editor, const char *text, GError **error);
