/* The edited board with its overlays: all that does not follow the pointer. */
#pragma once

#include "editor/board/overlay.h"

void gw_board_draw_picture (const GwScene *scene, GwEditor *editor);

/* The arrow that shows a cell's gravity where the cascade is not drawn. */
void gw_board_draw_gravity (const GwScene *scene, int cell);
