#include "editor/model/painting/tool.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/painting/blocks.h"

static void
resize (const GwStroke *stroke, GwLevel *level)
{
  GwPoint from = gw_stroke_first (stroke);
  GwPoint to = gw_stroke_last (stroke);
  GwDirection side = gw_point_board_side (from, level);
  const double outward[] = { to.y - from.y, from.x - to.x, from.y - to.y, to.x - from.x };
  gw_blocks_resize (level, stroke->catalog, side, (int) lround (outward[side]));
}

const GwTool gw_resize_tool = { .name = "resize", .straight = TRUE, .apply = resize };

const GwTool gw_select_tool = {
  .name = "select",
  .icon = "gw-select-symbolic",
  .key = 'r',
  .title = N_ ("Select"),
};

const GwTool gw_move_tool = {
  .name = "move",
  .icon = "gw-move-symbolic",
  .key = 'v',
  .title = N_ ("Move"),
};

const GwTool *const gw_tools[] = { &gw_brush_tool,  &gw_line_tool,   &gw_rectangle_tool, &gw_fill_tool,
                                   &gw_eraser_tool, &gw_select_tool, &gw_move_tool,      NULL };

const GwTool *
gw_tool_find (const char *name)
{
  for (int i = 0; gw_tools[i] != NULL; i++)
    if (g_str_equal (gw_tools[i]->name, name))
      return gw_tools[i];
  return NULL;
}
