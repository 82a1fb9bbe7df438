/* Turns the pointer and the keys on the board into strokes. */
#pragma once

#include "editor/canvas/board-view.h"

#define GW_ZOOM_STEP 1.25

void gw_board_input_attach (GwBoardView *view);

/* The keys' share of that, in board-keys.c. */
void gw_board_keys_attach (GwBoardView *view);
