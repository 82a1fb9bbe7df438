/* The level on show with its overlays, as large as fits or zoomed and scrolled. board-input.c makes it paintable. No
 * language mirrors it. It emits "placed" when its layout may have changed. */
#pragma once

#include "editor/canvas/board-guides.h"
#include "editor/widgets/panel.h"

#define GW_TYPE_BOARD_VIEW (gw_board_view_get_type ())
G_DECLARE_FINAL_TYPE (GwBoardView, gw_board_view, GW, BOARD_VIEW, GwPanel)

GwBoardLayout gw_board_view_get_layout (GwBoardView *self);

GwPointer gw_board_view_get_pointer (GwBoardView *self);
void gw_board_view_set_pointer (GwBoardView *self, GwPointer pointer);

void gw_board_view_scroll_by (GwBoardView *self, double across, double down);

/* Scrolls so that a point of the board comes to a pixel of the view, under the zoom that is set by the next frame. */
void gw_board_view_hold (GwBoardView *self, GwPoint point, GwPoint pixel);

void gw_board_view_reveal (GwBoardView *self, int cell);
