#include "editor/model/painting/stroke.h"

#include <math.h>

#include "editor/model/painting/counts.h"
#include "editor/model/painting/tool.h"

#define POINTS_PER_CELL 8
#define STEP "stroke"

GwPoint
gw_stroke_first (const GwStroke *stroke)
{
  return g_array_index (stroke->points, GwPoint, 0);
}

GwPoint
gw_stroke_last (const GwStroke *stroke)
{
  return g_array_index (stroke->points, GwPoint, stroke->points->len - 1);
}

gboolean
gw_stroke_holds (const GwStroke *stroke, GwBrushKind kind)
{
  return stroke->hand.stamp == NULL && stroke->hand.brush.kind == kind;
}

gboolean
gw_stroke_holds_edge (const GwStroke *stroke)
{
  return stroke->hand.stamp == NULL && gw_brush_is_edge (stroke->hand.brush);
}

GwArea
gw_stroke_block (const GwStroke *stroke)
{
  const GwLevel *level = stroke->base->level;
  if (stroke->hand.stamp != NULL || !stroke->tool->paints || stroke->tool == &gw_fill_tool
      || !gw_brush_takes_size (stroke->hand.brush, stroke->catalog))
    return (GwArea){ 0 };
  GwArea area = gw_area_clip (gw_area_between (gw_stroke_first (stroke), gw_stroke_last (stroke)), level);
  if (stroke->cells->len != 1 || stroke->tool == &gw_rectangle_tool || area.width * area.height != 1)
    return area;
  int width = MIN (gw_thing_width (stroke->catalog, stroke->hand.brush.value), level->width);
  int height = MIN (gw_thing_height (stroke->catalog, stroke->hand.brush.value), level->height);
  return (GwArea){ MIN (area.column, level->width - width), MIN (area.row, level->height - height), width, height };
}

static void
add_cell_at (GwStroke *stroke, GwPoint point)
{
  int cell = gw_point_cell (point, stroke->base->level);
  GArray *cells = stroke->cells;
  if (cell != GW_NO_CELL && (cells->len == 0 || g_array_index (cells, int, cells->len - 1) != cell))
    g_array_append_val (cells, cell);
}

static GwPoint
between (GwPoint from, GwPoint to, int step, int steps)
{
  double share = steps > 0 ? (double) step / steps : 0;
  return (GwPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static GwPoint
snap_to_center (GwPoint point)
{
  return (GwPoint){ floor (point.x) + 0.5, floor (point.y) + 0.5 };
}

/* One cell for each row or column, so that a slanted line is thin. */
static void
aim_at (GwStroke *stroke, GwPoint point)
{
  g_array_set_size (stroke->points, 1);
  g_array_append_val (stroke->points, point);
  g_array_set_size (stroke->cells, 0);
  GwPoint from = snap_to_center (gw_stroke_first (stroke));
  GwPoint to = snap_to_center (point);
  int steps = (int) MAX (fabs (to.x - from.x), fabs (to.y - from.y));
  for (int i = 0; i <= steps; i++)
    add_cell_at (stroke, between (from, to, i, steps));
}

static void
walk_to (GwStroke *stroke, GwPoint point)
{
  GwPoint last = gw_stroke_last (stroke);
  int steps = (int) ceil (hypot (point.x - last.x, point.y - last.y) * POINTS_PER_CELL);
  for (int i = 1; i <= steps; i++) {
    GwPoint next = between (last, point, i, steps);
    g_array_append_val (stroke->points, next);
    add_cell_at (stroke, next);
  }
}

static GwStroke
start (GwDocument *base, const GwTool *tool, GwHand hand, GwPoint point)
{
  GwStroke stroke = { .base = base,
                      .catalog = &base->settings->catalog,
                      .tool = tool,
                      .hand = hand,
                      .mirrors = gw_symmetry_mirrors (hand.symmetry, base->level),
                      .straight = tool->straight,
                      .points = g_array_new (FALSE, FALSE, sizeof (GwPoint)),
                      .cells = g_array_new (FALSE, FALSE, sizeof (int)) };
  g_array_append_val (stroke.points, point);
  add_cell_at (&stroke, point);
  return stroke;
}

static GwLevel *
result (const GwStroke *stroke)
{
  GwLevel *level = gw_level_copy (stroke->base->level);
  stroke->tool->apply (stroke, level);
  gw_cap_new_spreaders (level, stroke->base->level, stroke->catalog);
  gw_counts_follow_board (level, stroke->base->level, stroke->catalog);
  return level;
}

GwLevel *
gw_stroke_preview (GwDocument *base, const GwTool *tool, GwHand hand, GwPoint from, GwPoint to)
{
  GwStroke stroke = start (base, tool, hand, from);
  if (from.x != to.x || from.y != to.y) {
    stroke.straight = TRUE;
    aim_at (&stroke, to);
  }
  GwLevel *level = result (&stroke);
  g_array_unref (stroke.points);
  g_array_unref (stroke.cells);
  return level;
}

GwStroke *
gw_stroke_new (GwLevelFile *file, const GwTool *tool, GwHand hand, GwPoint point)
{
  GwStroke *stroke = g_new (GwStroke, 1);
  *stroke = start (gw_level_file_parse (file), tool, hand, point);
  stroke->file = g_object_ref (file);
  gw_level_file_end_step (file);
  return stroke;
}

void
gw_stroke_apply (GwStroke *stroke)
{
  g_autoptr (GwLevel) level = result (stroke);
  gw_level_file_apply_over (stroke->file, stroke->base, level, STEP);
}

void
gw_stroke_extend (GwStroke *stroke, GwPoint point)
{
  /* Most motion stays inside a cell, which matters only to what works on edges. */
  gboolean idle = stroke->points->len > 1 && stroke->tool != &gw_resize_tool && !gw_stroke_holds_edge (stroke)
                  && gw_area_contains (gw_area_between (point, point), gw_stroke_last (stroke));
  if (stroke->straight)
    aim_at (stroke, point);
  else
    walk_to (stroke, point);
  if (!idle)
    gw_stroke_apply (stroke);
}

void
gw_stroke_take_back (GwStroke *stroke)
{
  gw_level_file_apply_over (stroke->file, stroke->base, stroke->base->level, STEP);
}

void
gw_stroke_finish (GwStroke *stroke)
{
  gw_level_file_end_step (stroke->file);
  g_object_unref (stroke->file);
  gw_document_free (stroke->base);
  g_array_unref (stroke->points);
  g_array_unref (stroke->cells);
  g_free (stroke);
}
