/* Where things fall, slide, pass through portals and are carried. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "editor/model/analysis/overlay-cells.h"

#define FALLING 0xffffffb8
#define SLIDING 0xffd659ff
#define WAITING 0xffa53dff
#define BELT 0xffd23fff
#define LOOPING 0xff6161ff
#define FEEDING 0x59f2a650
#define DRAINING 0x73b3ff58

/* An obstacle shows its hits where a downward arrow would lie, and a cover its count. */
static gboolean
has_label (const GwScene *scene, const GwBoard *board, int cell)
{
  GwThing cover = board->over[cell];
  return gw_thing_is_obstacle (board->things[cell])
         || (gw_thing_is_obstacle (cover)
             && gw_kind_blocks (&scene->catalog->kinds[gw_thing_kind (cover)]) & GW_BLOCKS_MATCHING);
}

/* Each arrow lies on the edge by which things leave the cell; where they stop, there is a bar. */
static void
draw_arrows (const GwScene *scene, const GwOverlayFacts *facts)
{
  const GwFlow *flow = &facts->plan->flow;
  GwCells gated;
  gw_overlay_cells_gated (facts->plan, facts->board, &gated);
  gw_cells_foreach (cell, gated)
    gw_scene_draw_glyph_on_side (scene, (GwGlyph){ gw_paint_bar, WAITING }, cell, gw_scene_gravity (scene, cell), 0.33);
  gw_cells_foreach (cell, flow->floor & ~gated) {
    GwDirection gravity = gw_scene_gravity (scene, cell);
    gboolean loops = gw_cells_has (&flow->loop, cell);
    gboolean labelled = gravity == GW_DOWN && has_label (scene, facts->board, cell);
    if (!loops && (labelled || gw_level_portal_to (scene->level, cell) != GW_NO_CELL))
      continue;
    GwGlyph arrow = { flow->next[cell] != GW_NO_CELL ? gw_paint_chevron : gw_paint_bar, loops ? LOOPING : FALLING };
    gw_scene_draw_glyph_on_side (scene, arrow, cell, gravity, 0.44);
  }
}

static void
draw_slides (const GwScene *scene, const GwOverlayFacts *facts)
{
  /* By whether it goes to the right, and whether down. */
  static const GwDirection turns[2][2] = { { GW_UP, GW_LEFT }, { GW_RIGHT, GW_DOWN } };
  const GwFlow *flow = &facts->plan->flow;
  GwCells targets;
  gw_overlay_cells_slide_targets (facts->plan, facts->board, &targets);
  gw_cells_foreach (cell, targets) {
    for (int i = 0; i < 2 && flow->slide_from[cell][i] != GW_NO_CELL; i++) {
      int source = flow->slide_from[cell][i];
      GwPoint from = gw_cell_center (source);
      GwPoint to = gw_cell_center (cell);
      GwGlyph arrow = { gw_paint_slide, SLIDING, .direction = turns[to.x > from.x][to.y > from.y] };
      if (gw_overlay_slide_is_open (facts->plan, facts->board, source, cell))
        gw_scene_draw_glyph_at (scene, arrow, (from.x + to.x) / 2, (from.y + to.y) / 2);
    }
  }
}

static GwGlyph
dot_of (const char *tint)
{
  return (GwGlyph){ gw_paint_dot, (guint32) g_ascii_strtoull (tint + 1, NULL, 16) << 8 | 0xff };
}

static void
draw_portal_links (const GwScene *scene)
{
  for (int i = 0; i < scene->level->n_portals; i++) {
    GwPortal portal = scene->level->portals[i];
    if (gw_level_is_floor (scene->level, portal.from) && gw_level_is_floor (scene->level, portal.to))
      gw_scene_draw_trail (scene, dot_of (gw_portal_color (i)),
                           gw_scene_place (portal.from, gw_scene_gravity (scene, portal.from), 0.4),
                           gw_scene_place (portal.to, gw_scene_gravity (scene, portal.to), -0.4));
  }
}

/* From corner to corner, since the way back along a straight belt would cross all of its pieces. */
static graphene_point_t
corner_of (int cell, GwDirection way, double outward)
{
  graphene_point_t end = gw_scene_place (cell, way, outward);
  gboolean upright = way == GW_DOWN || way == GW_UP;
  return GRAPHENE_POINT_INIT (end.x - (upright ? 0.45 : 0), end.y - (upright ? 0 : 0.45));
}

static void
draw_jump_links (const GwScene *scene)
{
  for (int i = 0; i < scene->level->n_conveyors; i++) {
    const GwPath *path = &scene->level->conveyors[i].path;
    for (int place = 0; place < path->length; place++) {
      GwBeltStep from = gw_belt_step (path, place), to = gw_belt_step (path, (place + 1) % path->length);
      if (from.jumps_out && gw_level_is_floor (scene->level, from.cell) && gw_level_is_floor (scene->level, to.cell))
        gw_scene_draw_trail (scene, dot_of (gw_conveyor_color (i)), corner_of (from.cell, from.out, 0.45),
                             corner_of (to.cell, to.in, -0.45));
    }
  }
}

static void
draw_flow (const GwScene *scene, const GwOverlayFacts *facts, gboolean tilted)
{
  draw_arrows (scene, facts);
  draw_slides (scene, facts);
  draw_portal_links (scene);
  gw_cells_foreach (cell, tilted ? facts->plan->flow.heads : facts->plan->spawner_cells)
    gw_scene_draw_spawner (scene, cell);
  /* Where there are no items, nothing ever leaves. */
  if (facts->plan->has_items || scene->level->has_exits)
    gw_scene_draw_exits (scene, facts->plan);
}

/* The plan by which things fall, or NULL if nothing does. */
static const GwPlan *
falling_plan (const GwOverlayFacts *facts)
{
  return gw_level_has (facts->plan->level, GW_HAS_GRAVITY) ? facts->plan : facts->plan->tilted[facts->tilt];
}

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  GwScene turned = *scene;
  GwOverlayFacts falling = *facts;
  draw_jump_links (scene);
  falling.plan = falling_plan (facts);
  if (falling.plan == NULL)
    return;
  turned.level = falling.plan->level;
  draw_flow (&turned, &falling, falling.plan != facts->plan);
}

static void
draw_hover (const GwScene *scene, const GwOverlayFacts *facts, int hovered)
{
  const GwPlan *plan = falling_plan (facts);
  if (plan == NULL || !gw_cells_has (&plan->flow.floor, hovered))
    return;
  GwCells feeds, drains;
  gw_overlay_cells_feed (plan, facts->board, hovered, &feeds);
  gw_overlay_cells_drain (plan, hovered, &drains);
  gw_cells_foreach (cell, (feeds | drains) & ~gw_cells_of (hovered))
    gw_scene_fill_cell (scene, cell, gw_cells_has (&drains, cell) ? DRAINING : FEEDING);
}

static const GwLegendEntry legend[] = {
  { N_ ("Falls"), { gw_paint_chevron, FALLING } },
  { N_ ("Rests"), { gw_paint_bar, FALLING } },
  { N_ ("Slides"), { gw_paint_slide, SLIDING } },
  { N_ ("Spawner"), .sprite = "spawner" },
  { N_ ("Exit"), .sprite = "exit", .minor = TRUE },
  { N_ ("Portal link"), { gw_paint_dot, 0x35d6f0ff }, .minor = TRUE },
  { N_ ("Spawner with a rule"), .sprite = "spawner-ruled", .minor = TRUE },
  { N_ ("Rests until the edge breaks"), { gw_paint_bar, WAITING }, .minor = TRUE },
  { N_ ("Conveyor"), { .color = BELT }, "belt", .minor = TRUE },
  { N_ ("A conveyor jumps"), { .color = BELT }, "belt-jump", .minor = TRUE },
  { N_ ("Loop"), { gw_paint_chevron, LOOPING }, .minor = TRUE },
  { N_ ("Feeds the pointer's cell"), { gw_paint_square, FEEDING }, .minor = TRUE },
  { N_ ("Drains the pointer's cell"), { gw_paint_square, DRAINING }, .minor = TRUE },
  { NULL },
};

const GwOverlay gw_cascade_overlay = {
  .name = "cascade",
  .icon = "gw-overlay-cascade-symbolic",
  .legend = legend,
  .draw = draw,
  .draw_hover = draw_hover,
  .title = N_ ("Cascade Directions"),
};
