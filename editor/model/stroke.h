/* One gesture on the board, from press to release. Whenever it grows, its tool is applied afresh to the level as it
 * stood before the press, so a tool keeps no state and may take back what it drew a moment ago. */
#pragma once

#include "editor/model/brush.h"
#include "editor/model/level-file.h"

/* A place on the board, in cells from its top left corner. It may lie outside. */
typedef struct {
  double x, y;
} GwPoint;

typedef struct GwTool GwTool;

typedef struct {
  GwLevelFile *file;
  GwDocument *base; /* the level before the press */
  const GwCatalog *catalog;
  const GwTool *tool;
  GwBrush brush;
  GArray *points; /* of GwPoint, close together however fast the pointer moved; never empty */
  GArray *cells;  /* of int: the board's cells that the points pass through, in order */
} GwStroke;

/* NULL if the file has no board to paint on. Finishing ends the undo step and frees the stroke. */
GwStroke *gw_stroke_begin (GwLevelFile *file, const GwTool *tool, GwBrush brush, GwPoint point);
void gw_stroke_extend (GwStroke *stroke, GwPoint point);
void gw_stroke_finish (GwStroke *stroke);

/* GW_NO_CELL outside the board. */
int gw_point_cell (GwPoint point, const GwLevel *level);
GwPoint gw_cell_center (int cell);

/* The side of its cell that a point is nearest to. */
GwDirection gw_point_side (GwPoint point);
