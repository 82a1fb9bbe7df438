/* The level on show, as large as fits, with its overlays. board-input.c makes it paintable. */
#pragma once

#include "editor/panels/panel.h"

#define GW_TYPE_BOARD_VIEW (gw_board_view_get_type ())
G_DECLARE_FINAL_TYPE (GwBoardView, gw_board_view, GW, BOARD_VIEW, GwPanel)

/* From the widget's coordinates to the board's. */
GwPoint gw_board_view_locate (GwBoardView *self, double x, double y);

/* Where the pointer is, or NULL once it has left. */
void gw_board_view_set_pointer (GwBoardView *self, const GwPoint *point);
