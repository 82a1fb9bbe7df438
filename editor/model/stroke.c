#include "editor/model/stroke.h"

#include <math.h>

#include "editor/model/tool.h"

#define POINTS_PER_CELL 8

int
gw_point_cell (GwPoint point, const GwLevel *level)
{
  if (point.x < 0 || point.y < 0 || point.x >= level->width || point.y >= level->height)
    return GW_NO_CELL;
  return gw_cell ((int) point.x, (int) point.y);
}

GwPoint
gw_cell_center (int cell)
{
  return (GwPoint){ gw_cell_column (cell) + 0.5, gw_cell_row (cell) + 0.5 };
}

GwDirection
gw_point_side (GwPoint point)
{
  double x = point.x - floor (point.x) - 0.5;
  double y = point.y - floor (point.y) - 0.5;
  if (fabs (x) > fabs (y))
    return x < 0 ? GW_LEFT : GW_RIGHT;
  return y < 0 ? GW_UP : GW_DOWN;
}

static void
add_point (GwStroke *stroke, GwPoint point)
{
  g_array_append_val (stroke->points, point);
  int cell = gw_point_cell (point, stroke->base->level);
  GArray *cells = stroke->cells;
  if (cell != GW_NO_CELL && (cells->len == 0 || g_array_index (cells, int, cells->len - 1) != cell))
    g_array_append_val (cells, cell);
}

static void
apply (GwStroke *stroke)
{
  g_autoptr (GwLevel) level = gw_level_copy (stroke->base->level);
  stroke->tool->apply (stroke, level);

  /* Most motion stays inside a cell and changes nothing; the history then takes the text as its current one. */
  gw_level_file_apply_over (stroke->file, stroke->base, level, "stroke");
}

GwStroke *
gw_stroke_begin (GwLevelFile *file, const GwTool *tool, GwBrush brush, GwPoint point)
{
  const GwLevel *level = gw_level_file_get_level (file);
  if (level == NULL || level->width == 0)
    return NULL;

  GwStroke *stroke = g_new0 (GwStroke, 1);
  stroke->file = g_object_ref (file);
  stroke->base = gw_level_file_parse (file);
  stroke->catalog = &stroke->base->settings->catalog;
  stroke->tool = tool;
  stroke->brush = brush;
  stroke->points = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  stroke->cells = g_array_new (FALSE, FALSE, sizeof (int));
  add_point (stroke, point);
  gw_level_file_end_step (file);
  apply (stroke);
  return stroke;
}

void
gw_stroke_extend (GwStroke *stroke, GwPoint point)
{
  GwPoint last = g_array_index (stroke->points, GwPoint, stroke->points->len - 1);
  int steps = (int) ceil (hypot (point.x - last.x, point.y - last.y) * POINTS_PER_CELL);
  for (int i = 1; i <= steps; i++)
    add_point (stroke, (GwPoint){ last.x + (point.x - last.x) * i / steps, last.y + (point.y - last.y) * i / steps });
  if (steps > 0)
    apply (stroke);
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
