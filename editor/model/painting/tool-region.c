/* The rectangle and the fill, which cover a region at once. */
#include <glib/gi18n.h>

#include "editor/model/painting/mirrored-marks.h"
#include "editor/model/painting/tool.h"

static void
fence_in (const GwStroke *stroke, GwLevel *level, const GwCells *region)
{
  gw_cells_foreach (cell, *region) {
    for (int side = 0; side < GW_N_DIRECTIONS; side++) {
      int neighbor = gw_cell_step (cell, side);
      if (neighbor != GW_NO_CELL && !gw_cells_has (region, neighbor))
        gw_mirrored_set_edge (stroke, level, cell, side, TRUE);
    }
  }
}

/* `origin` is where a stamp's pattern starts. */
static void
cover (const GwStroke *stroke, GwLevel *level, const GwCells *region, GwArea origin)
{
  GwBrush brush = stroke->hand.brush;
  if (brush.kind == GW_BRUSH_CURRENT)
    brush = gw_layer_brush (GW_LAYER_GRAVITY, gw_point_heading (gw_stroke_first (stroke), gw_stroke_last (stroke)));

  if (stroke->hand.stamp != NULL)
    gw_mirrored_tile (stroke, level, origin, region, FALSE);
  else if (gw_brush_is_edge (brush))
    fence_in (stroke, level, region);
  else if (brush.kind == GW_BRUSH_PORTAL)
    gw_mirrored_link_portal (stroke, level);
  else
    gw_cells_foreach (cell, *region)
      gw_mirrored_paint (stroke, level, brush, cell);
}

/* From where the drag began, along its row first. */
static void
lay_ring (const GwStroke *stroke, GwLevel *level, GwArea area)
{
  GwPoint from = gw_stroke_first (stroke), to = gw_stroke_last (stroke);
  GwDirection across = to.x < from.x ? GW_LEFT : GW_RIGHT, down = to.y < from.y ? GW_UP : GW_DOWN;
  const GwDirection sides[] = { across, down, gw_direction_turn (across, 2), gw_direction_turn (down, 2) };
  int cell = gw_cell (area.column + (across == GW_LEFT ? area.width - 1 : 0),
                      area.row + (down == GW_UP ? area.height - 1 : 0));
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_append_val (cells, cell);
  for (int side = 0; side < (area.width > 1 && area.height > 1 ? 4 : 2); side++) {
    for (int step = 1 + (side == 3); step < (side % 2 ? area.height : area.width); step++) {
      cell = gw_cell_step (cell, sides[side]);
      g_array_append_val (cells, cell);
    }
  }
  gw_mirrored_draw_conveyor (stroke, level, cells);
}

static void
paint_rectangle (const GwStroke *stroke, GwLevel *level)
{
  GwArea area = gw_area_clip (gw_area_between (gw_stroke_first (stroke), gw_stroke_last (stroke)), level);
  GwCells region = gw_area_cells (area);
  if (gw_stroke_block (stroke).width > 0)
    gw_mirrored_place_block (stroke, level);
  else if (gw_stroke_holds (stroke, GW_BRUSH_CONVEYOR) && area.width > 0)
    lay_ring (stroke, level, area);
  else
    cover (stroke, level, &region, area);
}

/* In terrain and in the layer that is painted. What has no one layer must find all of them alike. */
static gboolean
are_alike (const GwStroke *stroke, const GwLevel *level, int one, int other)
{
  for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++) {
    gboolean matters = gw_layer_home (layer) != GW_LAYER_EDGES;
    if (layer != GW_LAYER_TERRAIN && gw_stroke_holds (stroke, GW_BRUSH_LAYER) && !gw_stroke_holds_edge (stroke))
      matters = layer == stroke->hand.brush.layer;
    else if (layer != GW_LAYER_TERRAIN && gw_stroke_holds (stroke, GW_BRUSH_CURRENT))
      matters = layer == GW_LAYER_GRAVITY;
    if (matters && level->layers[layer][one] != level->layers[layer][other])
      return FALSE;
  }
  return TRUE;
}

static void
flood (const GwStroke *stroke, const GwLevel *level, int cell, GwCells *region)
{
  gw_cells_add (region, cell);
  for (int side = 0; side < GW_N_DIRECTIONS; side++) {
    int neighbor = gw_cell_step (cell, side);
    if (gw_level_contains (level, neighbor) && !gw_cells_has (region, neighbor)
        && !gw_edges_has (&level->fences, cell, neighbor) && gw_edge_thing (level, cell, side) == GW_NOTHING
        && are_alike (stroke, level, cell, neighbor))
      flood (stroke, level, neighbor, region);
  }
}

static void
fill (const GwStroke *stroke, GwLevel *level)
{
  GwPoint first = gw_stroke_first (stroke);
  GwCells region = GW_NO_CELLS;
  if (gw_point_cell (first, level) != GW_NO_CELL)
    flood (stroke, level, gw_point_cell (first, level), &region);
  cover (stroke, level, &region, gw_area_between (first, first));
}

const GwTool gw_rectangle_tool = {
  .name = "rectangle",
  .icon = "gw-rectangle-symbolic",
  .key = 'p',
  .paints = TRUE,
  .straight = TRUE,
  .apply = paint_rectangle,
  .title = N_ ("Rectangle"),
};

const GwTool gw_fill_tool = {
  .name = "fill",
  .icon = "gw-fill-symbolic",
  .key = 'f',
  .paints = TRUE,
  .straight = TRUE,
  .apply = fill,
  .title = N_ ("Fill"),
};
