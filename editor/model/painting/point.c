#include "editor/model/painting/point.h"

#include <math.h>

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
gw_point_heading (GwPoint from, GwPoint to)
{
  if (fabs (to.x - from.x) > fabs (to.y - from.y))
    return to.x < from.x ? GW_LEFT : GW_RIGHT;
  return to.y < from.y ? GW_UP : GW_DOWN;
}

GwDirection
gw_point_side (GwPoint point)
{
  return gw_point_heading ((GwPoint){ floor (point.x) + 0.5, floor (point.y) + 0.5 }, point);
}

GwDirection
gw_point_board_side (GwPoint point, const GwLevel *level)
{
  return gw_point_heading ((GwPoint){ CLAMP (point.x, 0, level->width), CLAMP (point.y, 0, level->height) }, point);
}

GwArea
gw_area_between (GwPoint one, GwPoint other)
{
  int left = (int) floor (MIN (one.x, other.x));
  int top = (int) floor (MIN (one.y, other.y));
  return (GwArea){ left, top, (int) floor (MAX (one.x, other.x)) - left + 1,
                   (int) floor (MAX (one.y, other.y)) - top + 1 };
}

gboolean
gw_area_contains (GwArea area, GwPoint point)
{
  return point.x >= area.column && point.x < area.column + area.width && point.y >= area.row
         && point.y < area.row + area.height;
}

GwArea
gw_area_clip (GwArea area, const GwLevel *level)
{
  GwArea clipped = { MAX (area.column, 0), MAX (area.row, 0) };
  clipped.width = MIN (area.column + area.width, level->width) - clipped.column;
  clipped.height = MIN (area.row + area.height, level->height) - clipped.row;
  return clipped.width > 0 && clipped.height > 0 ? clipped : (GwArea){ 0 };
}
