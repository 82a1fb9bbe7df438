/* What counts toward each objective, and the way that items take. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "editor/model/analysis/overlay-cells.h"

#define COUNTING 0xffd43bff
#define ROUTE 0xfff0b0ff

static void
draw_carried (const GwScene *scene, const GwPlan *plan, const GwCells *routes)
{
  const GwGlyph lane = { gw_paint_lane, ROUTE };
  for (int i = 0; i < plan->level->n_conveyors; i++) {
    const GwPath *path = &plan->level->conveyors[i].path;
    for (int place = 0; place < path->length; place++) {
      GwBeltStep from = gw_belt_step (path, place), to = gw_belt_step (path, (place + 1) % path->length);
      if (!gw_cells_has (routes, from.cell) || gw_cells_has (&plan->exits, from.cell))
        continue;
      gw_scene_draw_glyph_on_side (scene, lane, from.cell, from.out, 0);
      gw_scene_draw_glyph_on_side (scene, lane, to.cell, gw_direction_turn (to.in, 2), 0);
    }
  }
}

static void
draw_below (const GwScene *scene, const GwOverlayFacts *facts)
{
  const GwPlan *plan = facts->plan;
  const GwGlyph lane = { gw_paint_lane, ROUTE };
  GwCells routes;
  gw_overlay_cells_item_routes (plan, facts->board, &routes);
  draw_carried (scene, plan, &routes);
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

/* An edge has its flag on itself, and not in a cell. */
static void
flag_edges (const GwScene *scene, const GwOverlayFacts *facts, int objective)
{
  gw_home_layers_foreach (layer, GW_LAYER_EDGES)
    gw_cells_foreach (cell, facts->plan->flow.floor)
      if (gw_thing_is_target (facts->board->layers[layer][cell], facts->plan->level->objectives[objective].target))
        gw_scene_draw_glyph_at (scene, (GwGlyph){ gw_paint_flag, COUNTING, objective + 1 },
                                gw_cell_column (cell) + (layer == GW_LAYER_EDGES ? 1 : 0.17),
                                gw_cell_row (cell) + (layer == GW_LAYER_EDGES ? 0.17 : 1));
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
  for (int i = 0; i < level->n_objectives; i++) {
    if (level->objectives[i].type == GW_COVER || !gw_cells_any (counting[i])
        || gw_target_layer (scene->catalog, level->objectives[i].target) != GW_LAYER_EDGES)
      continue;
    flag_edges (scene, facts, i);
    counting[i] = GW_NO_CELLS;
  }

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
