/* The letters and numbers beside the board. They stay at the edge of the view when the board scrolls under it. */
#pragma once

#include "editor/canvas/board-guides.h"

/* Laid out once, since text is slow. Starts as zeros. */
typedef struct {
  GskRenderNode *columns, *rows;
  int width, height, cell_size;
  gboolean on_picture; /* they then need a band to be read */
} GwBoardLabels;

/* Also when the font or the style has changed. */
void gw_board_labels_clear (GwBoardLabels *labels);

/* `lit` is the cell whose column and row stand out, or GW_NO_CELL. */
void gw_board_labels_draw (GwBoardLabels *labels, const GwScene *scene, GtkWidget *widget, GwBoardLayout layout,
                           int lit);
