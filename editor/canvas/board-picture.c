#include "editor/canvas/board-picture.h"

#include "editor/board/board-marks.h"

/* A hole shows only the backdrop, but can still be painted. */
static void
draw_holes (const GwScene *scene)
{
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_contains (scene->level, cell) && scene->level->layers[GW_LAYER_TERRAIN][cell] == GW_HOLE)
      gw_scene_draw_glyph (scene, (GwGlyph){ gw_paint_outline, 0x8085bf60, 22 }, cell);
}

void
gw_board_draw_gravity (const GwScene *scene, int cell)
{
  gw_scene_draw_glyph_on_side (scene, (GwGlyph){ gw_paint_chevron, 0xffffffe0 }, cell, gw_scene_gravity (scene, cell),
                               0.44);
}

/* What has been painted stays in view without the cascade, and so does the kind of thing that is in hand. */
static void
draw_painted_flow (const GwScene *scene, const GwPlan *plan, GwBrushKind in_hand)
{
  gw_cells_foreach (cell, plan->flow.floor)
    if (gw_scene_gravity (scene, cell) != GW_DOWN)
      gw_board_draw_gravity (scene, cell);
  gw_cells_foreach (cell, plan->spawner_cells)
    if (gw_level_has (plan->level, GW_HAS_GRAVITY)
        && (in_hand == GW_BRUSH_SPAWNER || gw_level_find_spawner (scene->level, cell) != NULL
            || gw_spawn_rule_at (scene->level, cell) != NULL))
      gw_scene_draw_spawner (scene, cell);
}

static void
draw_spotlight (const GwScene *scene, const GwCells *lit)
{
  if (!gw_cells_any (*lit))
    return;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_contains (scene->level, cell) && !gw_cells_has (lit, cell)
        && scene->level->layers[GW_LAYER_TERRAIN][cell] != GW_HOLE)
      gw_scene_fill_cell (scene, cell, 0x0a0a1f88);
  gw_scene_draw_contour (scene, (GwGlyph){ gw_paint_edge, 0xffd933ff }, lit);
}

/* What the search of a level without luck has found. */
static void
draw_traps (const GwScene *scene, const GwPlan *plan, GwLive *live)
{
  const GPtrArray *findings = gw_live_get_findings (live);
  for (guint i = 0; i < findings->len && gw_live_get_state (live) == GW_LIVE_DONE; i++) {
    const GwFinding *finding = findings->pdata[i];
    GwCells cells = finding->code == GW_CODE_UNSOLVABLE ? plan->flow.floor : finding->cells;
    if (finding->code != GW_CODE_UNSOLVABLE && finding->code != GW_CODE_OPENING_TRAP)
      continue;
    gw_cells_foreach (cell, finding->cells)
      gw_scene_draw_glyph (scene, (GwGlyph){ gw_paint_hatch, 0xff404090, GW_HATCH_RISING }, cell);
    gw_scene_draw_contour (scene, (GwGlyph){ gw_paint_edge, 0xff4040ff }, &cells);
  }
}

/* The level's own, or where a game is shown, that game's. */
static void
draw_things (const GwScene *scene, guint overlays, const GwOverlayFacts *facts)
{
  GwBoard shown;
  memcpy (shown.layers, scene->level->layers, sizeof shown.layers);
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, facts->game != NULL ? facts->plan->flow.floor : GW_NO_CELLS)
      if (!gw_thing_is_unread (shown.layers[layer][cell]))
        shown.layers[layer][cell] = facts->board->layers[layer][cell] & ~GW_FLAG_HELD;

  for (int i = 0; i < GW_N_DRAWN_LAYERS; i++) {
    GwLayer layer = gw_layers_bottom_up[i];
    if (layer == GW_LAYER_PIECES) {
      gw_overlays_draw_below (overlays, scene, facts);
      gw_scene_draw_buried_outlines (scene, shown.layers[GW_LAYER_BURIED]);
    }
    gw_scene_draw_layer (scene, layer, shown.layers[layer]);
  }
}

void
gw_board_draw_picture (const GwScene *scene, GwEditor *editor)
{
  guint overlays = gw_editor_get_overlays (editor);
  GwOverlayFacts facts = gw_overlay_facts_of (editor);
  g_autofree GwGame *opening = NULL;
  GwBoard dealt;
  if (overlays & gw_overlay_bit (&gw_opening_overlay) && gw_editor_get_analysis (editor)->deal == GW_DEAL_OK) {
    opening = g_new (GwGame, 1);
    gw_game_start (opening, facts.plan, scene->level->seed);
    facts.game = opening;
    gw_game_view (opening, &dealt);
    facts.board = &dealt;
  }

  draw_holes (scene);
  gw_scene_draw_ground (scene);
  draw_things (scene, overlays, &facts);
  gw_scene_draw_belt_marks (scene);
  gw_scene_draw_fences (scene);
  gw_scene_draw_portals (scene);

  GwBrushKind in_hand = gw_editor_get_brush (editor).kind;
  gboolean cascade = gw_overlay_is_shown (&gw_cascade_overlay, editor);
  if (!cascade)
    draw_painted_flow (scene, facts.plan, in_hand);
  if (facts.plan->has_items || scene->level->has_exits ? !cascade : in_hand == GW_BRUSH_EXIT)
    gw_scene_draw_exits (scene, facts.plan);
  gw_overlays_draw (overlays, scene, &facts);
  if (opening != NULL)
    gw_marks_draw_waiting (scene, opening, FALSE);
  gw_marks_draw_properties (scene);
  gw_marks_draw_tutorial (scene);
  draw_traps (scene, facts.plan, gw_editor_get_live (editor));
  draw_spotlight (scene, gw_editor_get_spotlight (editor));
}
