/* The brush, the line and the eraser, which act wherever the stroke passes. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/painting/mirrored-marks.h"
#include "editor/model/painting/tool.h"

static int
stroke_cell (const GwStroke *stroke, guint index)
{
  return g_array_index (stroke->cells, int, index);
}

static void
set_edge_at (const GwStroke *stroke, GwLevel *level, GwPoint point, gboolean present)
{
  gw_mirrored_set_edge (stroke, level, gw_point_cell (point, level), gw_point_side (point), present);
}

/* Near a corner it is unclear which edge is meant, so a drag takes an edge only as it passes the middle. */
static gboolean
is_mid_edge (GwPoint point)
{
  double x = fabs (point.x - floor (point.x) - 0.5);
  double y = fabs (point.y - floor (point.y) - 0.5);
  return MAX (x, y) > 0.25 && MIN (x, y) < 0.15;
}

/* Along the line of the grid that is nearest to the start, beside every cell from one end to the other. */
static void
set_straight_edges (const GwStroke *stroke, GwLevel *level, gboolean present)
{
  GwPoint from = gw_stroke_first (stroke);
  GwPoint to = gw_stroke_last (stroke);
  GwArea run = gw_area_between (from, to);
  GwDirection side = run.width > run.height ? GW_UP : GW_LEFT;
  if (side == GW_UP)
    run = (GwArea){ run.column, (int) lround (from.y), run.width, 1 };
  else
    run = (GwArea){ (int) lround (from.x), run.row, 1, run.height };
  gw_cells_foreach (cell, gw_area_cells (run))
    gw_mirrored_set_edge (stroke, level, cell, side, present);
}

static void
set_edges (const GwStroke *stroke, GwLevel *level, gboolean present)
{
  if (stroke->straight && stroke->cells->len > 1) {
    set_straight_edges (stroke, level, present);
    return;
  }
  gboolean passed_an_edge = FALSE;
  for (guint i = 0; i < stroke->points->len; i++) {
    GwPoint point = g_array_index (stroke->points, GwPoint, i);
    if (is_mid_edge (point)) {
      set_edge_at (stroke, level, point, present);
      passed_an_edge = TRUE;
    }
  }
  if (!passed_an_edge)
    set_edge_at (stroke, level, gw_stroke_first (stroke), present);
}

/* Each cell points to the next; the last keeps the heading that it was entered with. */
static void
paint_current (const GwStroke *stroke, GwLevel *level)
{
  for (guint i = 1; i < stroke->cells->len; i++) {
    int from = stroke_cell (stroke, i - 1);
    int to = stroke_cell (stroke, i);
    GwBrush arrow = gw_layer_brush (GW_LAYER_GRAVITY, gw_point_heading (gw_cell_center (from), gw_cell_center (to)));
    gw_mirrored_paint (stroke, level, arrow, from);
    gw_mirrored_paint (stroke, level, arrow, to);
  }
}

/* Side by side, where stamping at every cell would smear it. */
static void
paint_stamps (const GwStroke *stroke, GwLevel *level)
{
  GwCells path = GW_NO_CELLS;
  for (guint i = 0; i < stroke->cells->len; i++)
    gw_cells_add (&path, stroke_cell (stroke, i));
  gw_mirrored_tile (stroke, level, gw_mirrored_stamp_area (stroke->hand.stamp, gw_stroke_first (stroke)), &path, TRUE);
}

static void
paint (const GwStroke *stroke, GwLevel *level)
{
  if (stroke->hand.stamp != NULL)
    paint_stamps (stroke, level);
  else if (gw_stroke_holds_edge (stroke))
    set_edges (stroke, level, TRUE);
  else if (gw_stroke_holds (stroke, GW_BRUSH_PORTAL))
    gw_mirrored_link_portal (stroke, level);
  else if (gw_stroke_holds (stroke, GW_BRUSH_CURRENT))
    paint_current (stroke, level);
  else if (gw_stroke_holds (stroke, GW_BRUSH_CONVEYOR))
    gw_mirrored_draw_conveyor (stroke, level, stroke->cells);
  else if (gw_brush_takes_size (stroke->hand.brush, stroke->catalog))
    gw_mirrored_place_block (stroke, level);
  else
    for (guint i = 0; i < stroke->cells->len; i++)
      gw_mirrored_paint (stroke, level, stroke->hand.brush, stroke_cell (stroke, i));
}

static void
erase (const GwStroke *stroke, GwLevel *level)
{
  if (gw_stroke_holds_edge (stroke))
    set_edges (stroke, level, FALSE);
  else
    for (guint i = 0; i < stroke->cells->len; i++)
      gw_mirrored_erase (stroke, level, stroke_cell (stroke, i));
}

const GwTool gw_brush_tool = {
  .name = "brush",
  .icon = "gw-brush-symbolic",
  .key = 'b',
  .paints = TRUE,
  .apply = paint,
  .title = N_ ("Brush"),
};

const GwTool gw_line_tool = {
  .name = "line",
  .icon = "gw-line-symbolic",
  .key = 'l',
  .paints = TRUE,
  .straight = TRUE,
  .apply = paint,
  .title = N_ ("Line"),
};

const GwTool gw_eraser_tool = {
  .name = "eraser",
  .icon = "gw-eraser-symbolic",
  .key = 'e',
  .apply = erase,
  .title = N_ ("Eraser"),
};
