/* Turns the pointer and the keys on the board into strokes. */
#pragma once

#include "editor/board/board-view.h"

void gw_board_input_attach (GwBoardView *view);
