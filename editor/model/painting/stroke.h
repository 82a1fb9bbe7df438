/* One gesture on the board, from press to release. Whenever it grows, its tool is applied afresh to the level as it
 * stood before the press, so a tool keeps no state and may take back what it drew a moment ago. */
#pragma once

#include "editor/model/files/level-file.h"
#include "editor/model/painting/brush.h"
#include "editor/model/painting/stamp.h"
#include "editor/model/painting/symmetry.h"

typedef struct GwTool GwTool;

typedef struct {
  GwBrush brush;
  GwStamp *stamp; /* painted in the brush's place, or NULL. It must outlive a stroke */
  GwSymmetry symmetry;
} GwHand;

typedef struct {
  GwLevelFile *file;
  GwDocument *base; /* the level before the press */
  const GwCatalog *catalog;
  const GwTool *tool;
  GwHand hand;
  GwMirrors mirrors;
  gboolean straight; /* it has only its two ends, and the cells of the line between them */
  GArray *points;    /* of GwPoint, close together however fast the pointer moved; never empty */
  GArray *cells;     /* of int: the board's cells that the points pass through, in order */
} GwStroke;

/* The file must have a board. Extending applies the stroke; finishing ends the undo step and frees it. */
GwStroke *gw_stroke_new (GwLevelFile *file, const GwTool *tool, GwHand hand, GwPoint point);
void gw_stroke_apply (GwStroke *stroke);
void gw_stroke_extend (GwStroke *stroke, GwPoint point);
void gw_stroke_take_back (GwStroke *stroke);
void gw_stroke_finish (GwStroke *stroke);

/* What a straight stroke would make of a document's level. */
GwLevel *gw_stroke_preview (GwDocument *base, const GwTool *tool, GwHand hand, GwPoint from, GwPoint to);

GwPoint gw_stroke_first (const GwStroke *stroke);
GwPoint gw_stroke_last (const GwStroke *stroke);

/* Whether it paints with a brush of that kind, and not with a stamp. */
gboolean gw_stroke_holds (const GwStroke *stroke, GwBrushKind kind);
gboolean gw_stroke_holds_edge (const GwStroke *stroke);

/* Where it puts an obstacle that takes a size: over the rectangle that is dragged, or after a click in the size that is
 * in hand. 0 wide for any other stroke. */
GwArea gw_stroke_block (const GwStroke *stroke);
