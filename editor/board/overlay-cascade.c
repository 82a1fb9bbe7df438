/* Where things fall, slide and pass through portals. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/board/overlay.h"

static const GdkRGBA falling = { 1, 1, 1, 0.72F };
static const GdkRGBA sliding = { 1, 0.84F, 0.35F, 1 };
static const GdkRGBA looping = { 1, 0.38F, 0.38F, 1 };

/* A dark edge keeps a line legible over any piece. */
static void
stroke_outlined (cairo_t *cr, const GdkRGBA *color, double width)
{
  cairo_set_source_rgba (cr, 0.08, 0.07, 0.2, 0.6);
  cairo_set_line_width (cr, width + 0.05);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
add_chevron (cairo_t *cr, double tip)
{
  cairo_move_to (cr, -0.1, tip - 0.09);
  cairo_line_to (cr, 0, tip);
  cairo_line_to (cr, 0.1, tip - 0.09);
}

/* Each arrow lies on the edge by which things leave the cell; where they stop, there is a bar. */
static void
draw_arrows (cairo_t *cr, const GwScene *scene, const GwFlow *flow, const GwCells *cells, const GdkRGBA *color)
{
  gw_cells_foreach (cell, *cells) {
    /* An obstacle shows its hits where a downward arrow would lie. */
    gboolean shows_hits = gw_thing_is_obstacle (scene->level->layers[GW_LAYER_PIECES][cell])
                          && gw_scene_gravity (scene, cell) == GW_DOWN;
    if (shows_hits || gw_level_portal_to (scene->level, cell) != GW_NO_CELL)
      continue;
    cairo_save (cr);
    gw_cairo_enter_cell (cr, cell, gw_scene_gravity (scene, cell));
    if (flow->next[cell] != GW_NO_CELL) {
      add_chevron (cr, 0.5);
    } else {
      cairo_move_to (cr, -0.1, 0.44);
      cairo_line_to (cr, 0.1, 0.44);
    }
    cairo_restore (cr);
  }
  stroke_outlined (cr, color, 0.045);
}

/* A slide happens only into a cell that falling leaves empty, so only those into cells that no spawner is upstream of,
 * or that lie below something that stays put, are worth an arrow. */
static GwCells
cells_fed_by_falling (const GwPlan *plan)
{
  GwCells fed = GW_NO_CELLS;
  gw_cells_foreach (spawner, plan->spawner_cells) {
    for (int cell = spawner; cell != GW_NO_CELL && !gw_cells_has (&fed, cell); cell = plan->flow.next[cell]) {
      if (plan->drawn.things[cell] & GW_FLAG_HELD)
        break;
      gw_cells_add (&fed, cell);
    }
  }
  return fed;
}

static GwCells
cells_fed_by_sliding (const GwPlan *plan)
{
  GwCells dry = plan->flow.slide_targets & ~cells_fed_by_falling (plan);
  gw_cells_foreach (cell, plan->flow.floor) {
    if (plan->drawn.things[cell] & GW_FLAG_HELD)
      gw_cells_remove (&dry, cell);
    else if (plan->flow.next[cell] != GW_NO_CELL)
      gw_cells_remove (&dry, plan->flow.next[cell]);
  }
  return dry;
}

static void
draw_slides (cairo_t *cr, const GwPlan *plan)
{
  gw_cells_foreach (cell, cells_fed_by_sliding (plan)) {
    for (int i = 0; i < 2 && plan->flow.slide_from[cell][i] != GW_NO_CELL; i++) {
      int source = plan->flow.slide_from[cell][i];
      if (plan->drawn.things[source] & GW_FLAG_HELD)
        continue;
      GwPoint from = gw_cell_center (source);
      GwPoint to = gw_cell_center (cell);
      cairo_save (cr);
      cairo_translate (cr, (from.x + to.x) / 2, (from.y + to.y) / 2);
      cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x) - G_PI_2);
      cairo_move_to (cr, 0, -0.18);
      cairo_line_to (cr, 0, 0.22);
      add_chevron (cr, 0.22);
      cairo_restore (cr);
    }
  }
  stroke_outlined (cr, &sliding, 0.045);
}

static void
portal_mouth (cairo_t *cr, const GwScene *scene, int cell, double along, GwPoint *point)
{
  cairo_save (cr);
  gw_cairo_enter_cell (cr, cell, gw_scene_gravity (scene, cell));
  cairo_move_to (cr, 0, along);
  cairo_restore (cr);
  cairo_get_current_point (cr, &point->x, &point->y);
  cairo_new_path (cr);
}

static void
draw_portal_links (cairo_t *cr, const GwScene *scene)
{
  static const double dashes[] = { 0.02, 0.15 };
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  for (int i = 0; i < scene->level->n_portals; i++) {
    GwPortal portal = scene->level->portals[i];
    if (!gw_level_is_floor (scene->level, portal.from) || !gw_level_is_floor (scene->level, portal.to))
      continue;
    GwPoint from;
    GwPoint to;
    portal_mouth (cr, scene, portal.from, 0.4, &from);
    portal_mouth (cr, scene, portal.to, -0.4, &to);
    GdkRGBA color;
    gdk_rgba_parse (&color, gw_portal_color (i));
    cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, to.x, to.y);
    stroke_outlined (cr, &color, 0.07);
  }
}

static void
draw (const GwScene *scene, GwEditor *editor)
{
  const GwPlan *plan = gw_editor_get_analysis (editor)->plan;
  GwCells draining = plan->flow.floor & ~plan->flow.loop;
  cairo_t *cr = gw_scene_begin_cairo (scene);
  draw_arrows (cr, scene, &plan->flow, &draining, &falling);
  draw_arrows (cr, scene, &plan->flow, &plan->flow.loop, &looping);
  draw_slides (cr, plan);
  draw_portal_links (cr, scene);
  cairo_destroy (cr);
}

static void
tint_cells (const GwScene *scene, const GwCells *cells, const GdkRGBA *color)
{
  gw_cells_foreach (cell, *cells) {
    graphene_rect_t rect = gw_scene_cell_rect (scene, cell);
    gtk_snapshot_append_color (scene->snapshot, color, &rect);
  }
}

static void
draw_hover (const GwScene *scene, GwEditor *editor, int hovered)
{
  const GwFlow *flow = &gw_editor_get_analysis (editor)->plan->flow;
  if (!gw_cells_has (&flow->floor, hovered))
    return;

  GwCells drains = GW_NO_CELLS;
  for (int cell = flow->next[hovered]; cell != GW_NO_CELL && !gw_cells_has (&drains, cell); cell = flow->next[cell])
    gw_cells_add (&drains, cell);

  GwCells feeds = gw_cells_of (hovered);
  for (gboolean grew = TRUE; grew;) {
    grew = FALSE;
    gw_cells_foreach (cell, flow->floor & ~feeds) {
      if (flow->next[cell] != GW_NO_CELL && gw_cells_has (&feeds, flow->next[cell])) {
        gw_cells_add (&feeds, cell);
        grew = TRUE;
      }
    }
  }
  feeds &= ~drains;
  gw_cells_remove (&feeds, hovered);
  tint_cells (scene, &feeds, &(GdkRGBA){ 0.35F, 0.95F, 0.65F, 0.2F });
  tint_cells (scene, &drains, &(GdkRGBA){ 0.45F, 0.7F, 1, 0.2F });
}

const GwOverlay gw_cascade_overlay = { .name = "cascade",
                                       .title = N_("Cascade Directions"), .icon = "gw-overlay-cascade-symbolic",
                                                    .draw = draw, .draw_hover = draw_hover };
