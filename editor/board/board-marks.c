#include "editor/board/board-marks.h"

#include <math.h>

#include "editor/board/glyphs.h"

#define FORCED 0xffd94dff

static GwCells
edge_toward (const GwLevel *level, GwDirection side)
{
  GwCells floor = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_is_floor (level, cell) && !gw_level_is_floor (level, gw_cell_step (cell, side)))
      gw_cells_add (&floor, cell);
  return floor;
}

void
gw_marks_draw_move (const GwScene *scene, GwMove move, guint32 color)
{
  int side = 0;
  while (side < GW_N_DIRECTIONS && gw_cell_step (move.from, side) != move.to)
    side++;
  if (move.kind == GW_MOVE_TILT) {
    gw_cells_foreach (cell, edge_toward (scene->level, move.direction))
      gw_scene_draw_glyph_on_side (scene, (GwGlyph){ gw_paint_chevron, color }, cell, move.direction, 0.3);
  } else if (move.kind == GW_MOVE_TAP) {
    gw_scene_draw_glyph (scene, (GwGlyph){ gw_paint_gauge, color, 10 }, move.from);
  } else if (side < GW_N_DIRECTIONS && gw_level_moves (scene->level)->drag == GW_DRAG_TO_NEIGHBOR) {
    gw_scene_draw_glyph_on_side (scene, (GwGlyph){ gw_paint_swap, color }, move.from, side, 0.5);
  } else {
    gw_scene_draw_trail (scene, (GwGlyph){ gw_paint_dot, color }, gw_scene_place (move.from, GW_DOWN, 0),
                         gw_scene_place (move.to, GW_DOWN, 0));
    gw_scene_draw_glyph (scene, (GwGlyph){ gw_paint_outline, color, 8 }, move.to);
  }
}

void
gw_marks_draw_tutorial (const GwScene *scene)
{
  for (int i = 0; i < scene->level->n_steps; i++) {
    GwMove move = scene->level->steps[i].move;
    int cell = move.kind == GW_MOVE_TILT ? gw_cells_first (edge_toward (scene->level, move.direction)) : move.from;
    if (!gw_level_contains (scene->level, cell) || !gw_level_contains (scene->level, move.to))
      continue;
    gw_marks_draw_move (scene, move, FORCED);
    gw_scene_draw_glyph_at (scene, (GwGlyph){ gw_paint_count, FORCED, i + 1 }, gw_cell_column (cell) + 0.22,
                            gw_cell_row (cell) + 0.22);
  }
}

void
gw_marks_draw_waiting (const GwScene *scene, const GwGame *game, gboolean roomy)
{
  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS && game->plan->tilted[way] != NULL; way++)
    gw_cells_foreach (head, game->plan->tilted[way]->flow.heads)
      if (gw_game_waiting (game, way, head) != GW_NOTHING)
        gw_scene_draw_small (scene, gw_game_waiting (game, way, head), gw_scene_place (head, way, roomy ? -0.95 : -0.6),
                             roomy ? 0.66 : 0.42);
}

/* A corner that is folded over. */
static void
paint_tag (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_move_to (cr, 0.47, -0.47);
  cairo_line_to (cr, 0.47, -0.17);
  cairo_line_to (cr, 0.17, -0.47);
  cairo_close_path (cr);
  gw_cairo_set_color (cr, 0x14122dff);
  cairo_set_line_width (cr, 0.05);
  cairo_stroke_preserve (cr);
  gw_cairo_set_color (cr, glyph->color);
  cairo_fill (cr);
}

void
gw_marks_draw_properties (const GwScene *scene)
{
  static const guint32 colors[]
      = { 0xffffffff, 0x4de1ffff, 0xff8ad8ff, 0xb5f25aff, 0xffb347ff, 0xb49bffff, 0xfff06aff, 0xff6b6bff };
  const GwLevel *level = scene->level;
  const char *seen[GW_N_CELLS];
  for (int i = 0, n_seen = 0; i < level->n_cell_properties; i++) {
    const GwCellProperties *entry = &level->cell_properties[i];
    int like = 0;
    while (like < n_seen && !g_str_equal (seen[like], entry->values))
      like++;
    if (like == n_seen)
      seen[n_seen++] = entry->values;
    if (gw_level_contains (level, entry->cell))
      gw_scene_draw_glyph (scene, (GwGlyph){ paint_tag, colors[like % G_N_ELEMENTS (colors)] }, entry->cell);
  }
}

static PangoLayout *
lay_out_bubble (GtkWidget *widget, const char *heading, const char *text, double scale, int most_width)
{
  g_autofree char *both = heading != NULL ? g_strjoin ("\n", heading, text, NULL) : g_strdup (text);
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, both);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *of_text[] = { pango_attr_scale_new (scale), pango_attr_weight_new (PANGO_WEIGHT_BOLD) };
  PangoAttribute *pale = pango_attr_foreground_new (0x6000, 0x5c00, 0x8c00);
  pale->end_index = heading != NULL ? strlen (heading) : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (of_text); i++) {
    of_text[i]->start_index = pale->end_index;
    pango_attr_list_insert (attributes, of_text[i]);
  }
  pango_attr_list_insert (attributes, pale);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, MAX (most_width, 1) * PANGO_SCALE);
  return layout;
}

void
gw_marks_draw_bubble (const GwScene *scene, GtkWidget *widget, const graphene_rect_t *visible, const GwCells *cells,
                      const char *heading, const char *text, double scale)
{
  const double padding = round (7 * scale * scale), tail = padding;
  graphene_rect_t around = gw_scene_cell_rect (scene, gw_cells_first (*cells));
  gw_cells_foreach (cell, *cells) {
    graphene_rect_t rect = gw_scene_cell_rect (scene, cell);
    graphene_rect_union (&around, &rect, &around);
  }
  g_autoptr (PangoLayout) layout
      = lay_out_bubble (widget, heading, text, scale, (int) fmin (visible->size.width - 6 * padding, 300 * scale));
  PangoRectangle extents;
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  double width = extents.width + 3 * padding, height = extents.height + 2 * padding;
  double middle = around.origin.x + around.size.width / 2;
  double left = round (
      fmax (fmin (middle - width / 2, visible->origin.x + visible->size.width - width - 2), visible->origin.x + 2));
  gboolean above = around.origin.y - tail - height >= visible->origin.y;
  double top = above ? around.origin.y - tail - height
                     : fmin (around.origin.y + around.size.height + tail,
                             visible->origin.y + visible->size.height - height - 2);
  double tip = fmax (fmin (middle, left + width - 2 * tail), left + 2 * tail), base = above ? top + height : top;

  cairo_t *cr = gtk_snapshot_append_cairo (
      scene->snapshot, &GRAPHENE_RECT_INIT (left - 3, top - tail - 3, width + 6, height + 2 * tail + 6));
  cairo_move_to (cr, tip - tail, base);
  cairo_line_to (cr, tip, base + (above ? tail : -tail));
  cairo_line_to (cr, tip + tail, base);
  cairo_new_sub_path (cr);
  gw_cairo_rounded_rect (cr, left, top, width, height, padding);
  gw_cairo_set_color (cr, 0x231a3dff);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  gw_cairo_set_color (cr, 0xfffaf0ff);
  cairo_fill (cr);
  gw_cairo_set_color (cr, 0x231a3dff);
  cairo_move_to (cr, round (left + 1.5 * padding) - extents.x, top + padding);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
}
