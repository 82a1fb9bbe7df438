/* What counts toward each objective, and the way that items take. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "editor/model/analysis/overlay-cells.h"

#define COUNTING 0xffd43bff
#define ROUTE 0xfff0b0ff

static void
draw_below (const GwScene *scene, const GwOverlayFacts *facts)
{
  const GwPlan *plan = facts->plan;
  const GwGlyph lane = { gw_paint_lane, ROUTE };
  GwCells routes;
  gw_overlay_cells_item_routes (plan, facts->board, &routes);
  gw_cells_foreach (cell, routes) {
    GwDirection gravity = gw_scene_gravity (scene, cell);
    int next = plan->flow.next[cell];
    gboolean leaves = gw_cells_has (&plan->exits, cell);
    if (leaves || next != GW_NO_CELL)
      gw_scene_draw_glyph_on_side (scene, lane, cell, gravity, 0);
    if (leaves || next == GW_NO_CELL)
      continue;
    if (gw_level_portal_to (scene->level, cell) == next)
      gravity = gw_scene_gravity (scene, next);
    gw_scene_draw_glyph_on_side (scene, lane, next, gw_direction_turn (gravity, 2), 0);
  }
}

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  const GwLevel *level = facts->plan->level;
  GwCells counting[GW_MAX_OBJECTIVES];
  GwCells all = GW_NO_CELLS;
  for (int i = 0; i < level->n_objectives; i++) {
    gw_overlay_cells_counting (facts->plan, facts->board, &level->objectives[i], &counting[i]);
    all |= counting[i];
  }
  gw_scene_draw_contour (scene, (GwGlyph){ gw_paint_edge, COUNTING }, &all);

  gw_cells_foreach (cell, all) {
    int flags = 0;
    for (int i = 0; i < level->n_objectives && flags < 3; i++)
      if (gw_cells_has (&counting[i], cell))
        gw_scene_draw_glyph_at (scene, (GwGlyph){ gw_paint_flag, COUNTING, i + 1 }, gw_cell_column (cell) + 0.17,
                                gw_cell_row (cell) + 0.17 + 0.3 * flags++);
  }
}

static const GwLegendEntry legend[] = {
  { N_ ("Counts toward that objective"), { gw_paint_flag, COUNTING, 1 } },
  { N_ ("Route of an item"), { gw_paint_lane, ROUTE } },
  { NULL },
};

const GwOverlay gw_objectives_overlay = {
  .name = "objectives",
  .icon = "gw-overlay-objectives-symbolic",
  .legend = legend,
  .draw_below = draw_below,
  .draw = draw,
  .title = N_ ("Objectives"),
};
