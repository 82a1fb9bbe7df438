/* The hits left in every layer, even a hidden one, and how far spreaders may grow. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "editor/model/analysis/overlay-cells.h"

#define UNDER 0xffa3d4ff
#define IN_CELL 0xffffffff
#define OVER 0x8fd8ffff
#define SPREAD 0xb6f23dff

static void
draw_hits (const GwScene *scene, GwThing thing, guint32 color, double x, double y)
{
  if (gw_thing_is_obstacle (thing))
    gw_scene_draw_glyph_at (scene, (GwGlyph){ gw_paint_count, color, gw_thing_hits (thing) }, x, y);
}

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  for (int i = 0; facts->reach != NULL && i < facts->plan->n_spreaders; i++) {
    GwCells cells;
    gw_overlay_cells_spread (facts->plan, facts->reach, facts->board, facts->plan->spreaders[i], &cells);
    gw_scene_draw_contour (scene, (GwGlyph){ gw_paint_edge, SPREAD, 1 }, &cells);
  }

  /* Each in the corner where that layer's art has its pips. */
  gw_cells_foreach (cell, facts->plan->flow.floor) {
    GwPoint center = gw_cell_center (cell);
    draw_hits (scene, facts->board->under[cell], UNDER, center.x - 0.32, center.y + 0.32);
    draw_hits (scene, facts->board->things[cell], IN_CELL, center.x + 0.32, center.y + 0.32);
    draw_hits (scene, facts->board->over[cell], OVER, center.x + 0.32, center.y - 0.32);
  }
}

static const GwLegendEntry legend[] = {
  { N_ ("Hits under"), { gw_paint_count, UNDER, 2 } },
  { N_ ("Hits in the cell"), { gw_paint_count, IN_CELL, 2 } },
  { N_ ("Hits over"), { gw_paint_count, OVER, 2 } },
  { N_ ("Limit of a spreader"), { gw_paint_edge, SPREAD, 1 } },
  { NULL },
};

const GwOverlay gw_obstacles_overlay = {
  .name = "obstacles",
  .icon = "gw-overlay-obstacles-symbolic",
  .legend = legend,
  .draw = draw,
  .title = N_ ("Obstacles"),
};
