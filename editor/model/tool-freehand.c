/* The brush and the eraser, which act wherever the pointer passes. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/tool.h"

static int
stroke_cell (const GwStroke *stroke, guint index)
{
  return g_array_index (stroke->cells, int, index);
}

static void
set_fence_at (GwLevel *level, GwPoint point, gboolean fence)
{
  int cell = gw_point_cell (point, level);
  if (cell == GW_NO_CELL)
    return;
  int neighbor = gw_cell_step (cell, gw_point_side (point));
  if (gw_level_is_floor (level, cell) && gw_level_is_floor (level, neighbor))
    gw_level_set_fence (level, cell, neighbor, fence);
}

/* Near a corner it is unclear which edge is meant, so a drag takes an edge only as it passes the middle. */
static gboolean
is_mid_edge (GwPoint point)
{
  double x = fabs (point.x - floor (point.x) - 0.5);
  double y = fabs (point.y - floor (point.y) - 0.5);
  return MAX (x, y) > 0.25 && MIN (x, y) < 0.15;
}

static void
set_fences (const GwStroke *stroke, GwLevel *level, gboolean fence)
{
  gboolean passed_an_edge = FALSE;
  for (guint i = 0; i < stroke->points->len; i++) {
    GwPoint point = g_array_index (stroke->points, GwPoint, i);
    if (is_mid_edge (point)) {
      set_fence_at (level, point, fence);
      passed_an_edge = TRUE;
    }
  }
  if (!passed_an_edge)
    set_fence_at (level, g_array_index (stroke->points, GwPoint, 0), fence);
}

static void
link_portal (const GwStroke *stroke, GwLevel *level)
{
  int from = gw_point_cell (g_array_index (stroke->points, GwPoint, 0), level);
  int to = gw_point_cell (g_array_index (stroke->points, GwPoint, stroke->points->len - 1), level);
  if (from != to && gw_level_is_floor (level, from) && gw_level_is_floor (level, to))
    gw_level_set_portal (level, from, to);
}

static GwDirection
direction_between (int from, int to)
{
  int across = gw_cell_column (to) - gw_cell_column (from);
  int down = gw_cell_row (to) - gw_cell_row (from);
  if (ABS (across) > ABS (down))
    return across < 0 ? GW_LEFT : GW_RIGHT;
  return down < 0 ? GW_UP : GW_DOWN;
}

/* Each cell points to the next; the last keeps the heading that it was entered with. */
static void
paint_current (const GwStroke *stroke, GwLevel *level)
{
  for (guint i = 1; i < stroke->cells->len; i++) {
    int from = stroke_cell (stroke, i - 1);
    int to = stroke_cell (stroke, i);
    GwBrush arrow = gw_layer_brush (GW_LAYER_GRAVITY, direction_between (from, to));
    gw_brush_paint (arrow, level, stroke->catalog, from);
    gw_brush_paint (arrow, level, stroke->catalog, to);
  }
}

static void
paint (const GwStroke *stroke, GwLevel *level)
{
  if (stroke->brush.kind == GW_BRUSH_FENCE)
    set_fences (stroke, level, TRUE);
  else if (stroke->brush.kind == GW_BRUSH_PORTAL)
    link_portal (stroke, level);
  else if (stroke->brush.kind == GW_BRUSH_CURRENT)
    paint_current (stroke, level);
  else
    for (guint i = 0; i < stroke->cells->len; i++)
      gw_brush_paint (stroke->brush, level, stroke->catalog, stroke_cell (stroke, i));
}

static void
erase (const GwStroke *stroke, GwLevel *level)
{
  if (stroke->brush.kind == GW_BRUSH_FENCE)
    set_fences (stroke, level, FALSE);
  else
    for (guint i = 0; i < stroke->cells->len; i++)
      gw_brush_erase (stroke->brush, level, stroke->catalog, stroke_cell (stroke, i));
}

const GwTool gw_brush_tool
    = { .name = "brush",
        .title = N_("Brush"), .icon = "gw-brush-symbolic", .key = 'b', .paints = TRUE, .apply = paint };

const GwTool gw_eraser_tool
    = { .name = "eraser", .title = N_("Eraser"), .icon = "gw-eraser-symbolic", .key = 'e', .apply = erase };
