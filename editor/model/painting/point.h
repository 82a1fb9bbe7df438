/* Places on a board that are finer than a cell. */
#pragma once

#include <glib.h>

#include "keys/transform.h"

/* In cells from the board's top left corner. It may lie outside. */
typedef struct {
  double x, y;
} GwPoint;

/* GW_NO_CELL outside the board. */
int gw_point_cell (GwPoint point, const GwLevel *level);
GwPoint gw_cell_center (int cell);

/* The side of its cell that a point is nearest to, and the side of the board that it is furthest beyond. */
GwDirection gw_point_side (GwPoint point);
GwDirection gw_point_board_side (GwPoint point, const GwLevel *level);

/* The way that leads most directly from one point to another. */
GwDirection gw_point_heading (GwPoint from, GwPoint to);

/* The cells of two points, and those between them. */
GwArea gw_area_between (GwPoint one, GwPoint other);
gboolean gw_area_contains (GwArea area, GwPoint point);

/* The part of the area that lies on the board; 0 wide if none does. */
GwArea gw_area_clip (GwArea area, const GwLevel *level);
