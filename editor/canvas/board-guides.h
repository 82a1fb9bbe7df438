/* What is drawn over the board to paint by: the ghost, the selection, the axes of symmetry and the grips. */
#pragma once

#include "editor/board/overlay.h"

/* How far the frame reaches past the board. */
#define GW_FRAME_CELLS 0.18F

/* Where the board lies in its view. */
typedef struct {
  int left, top, cell_size;
} GwBoardLayout;

static inline GwPoint
gw_board_layout_locate (GwBoardLayout layout, double x, double y)
{
  return (GwPoint){ (x - layout.left) / layout.cell_size, (y - layout.top) / layout.cell_size };
}

typedef struct {
  gboolean present; /* it is over the view, and the keys have not moved the cursor since */
  GwPoint point;
  gboolean line;      /* Shift is held */
  gboolean capturing; /* a stamp, from `anchor` */
  GwPoint anchor;
} GwPointer;

/* Whether a point is on the grip of the side that gw_point_board_side gives. */
gboolean gw_guides_is_on_grip (const GwLevel *level, int cell_size, GwPoint point);

/* What a click would change, and what the overlays say about the cell. It is meant to be shown translucent. */
void gw_guides_draw_ghost (const GwScene *scene, GwEditor *editor, GwPointer pointer);

/* These need the scene's snapshot. */
void gw_guides_draw_outlines (const GwScene *scene, GwEditor *editor, GwPointer pointer, gboolean has_focus);
void gw_guides_draw_grips (const GwScene *scene, GwPointer pointer);
