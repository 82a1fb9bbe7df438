/* From the bot's games: where matches happen, and which targets are left when it loses. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "finding/phrase.h"

#define COLD 0x101a4de0
#define WARM 0x8f4a2cdc
#define HOT 0xffa62ee8
#define LEFT 0xff6b7dff
#define LEFT_BEFORE 0xb8b8c8ff

/* Few enough that neighbors can be told apart, and that an edit leaves most cells as they were. */
enum {
  SHADES = 8
};

static guint32
mix (guint32 from, guint32 to, int steps, int of)
{
  guint32 color = 0;
  for (int shift = 0; shift < 32; shift += 8)
    color |= ((from >> shift & 255) * (of - steps) + (to >> shift & 255) * steps) / of << shift;
  return color;
}

/* A generator fills its cell, and nothing happens there. */
static GwCells
played_cells (const GwOverlayFacts *facts)
{
  return facts->figures != NULL ? facts->plan->flow.floor & ~gw_level_generators (facts->plan->level) : GW_NO_CELLS;
}

static int
most_matches (const GwOverlayFacts *facts)
{
  int most = 1;
  gw_cells_foreach (cell, played_cells (facts))
    most = MAX (most, facts->figures->matches_at[cell]);
  return most;
}

static guint32
color_of (const GwOverlayFacts *facts, int cell, int most)
{
  int shade = (int) ((double) facts->figures->matches_at[cell] / most * SHADES + 0.5);
  guint32 color
      = shade <= SHADES / 2 ? mix (COLD, WARM, shade, SHADES / 2) : mix (WARM, HOT, shade - SHADES / 2, SHADES / 2);
  return facts->figures_are_old ? mix (color, 0x6b6b80c0, 1, 2) : color;
}

static void
draw_below (const GwScene *scene, const GwOverlayFacts *facts)
{
  int most = most_matches (facts);
  gw_cells_foreach (cell, played_cells (facts)) {
    /* A disc leaves the corners of what lies under the piece in view. */
    if (facts->board->under[cell] != GW_NOTHING)
      gw_scene_draw_glyph (scene, (GwGlyph){ gw_paint_disc, color_of (facts, cell, most) }, cell);
    else
      gw_scene_fill_cell (scene, cell, color_of (facts, cell, most));
  }
}

/* The floor's color once more, over what hides it: a wash, and with a `variant` of 1 a rim in the full color. */
static void
paint_veil (cairo_t *cr, const GwGlyph *glyph)
{
  gw_cairo_set_color (cr, (glyph->color & ~0xffU) | 0x58);
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  cairo_fill_preserve (cr);
  if (glyph->variant == 0)
    return;
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  gw_cairo_rounded_rect (cr, -0.44, -0.44, 0.88, 0.88, 0.08);
  gw_cairo_set_color (cr, glyph->color);
  cairo_fill (cr);
}

/* It is small, since hits are shown at the sides of a cell. */
static void
paint_share (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_arc (cr, 0, 0, 0.2, 0, 2 * G_PI);
  gw_cairo_set_color (cr, 0x141233c0);
  cairo_set_line_width (cr, 0.13);
  cairo_stroke (cr);
  cairo_arc (cr, 0, 0, 0.2, -G_PI_2, -G_PI_2 + glyph->variant * G_PI / 5);
  gw_cairo_set_color (cr, glyph->color);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width (cr, 0.09);
  cairo_stroke (cr);
}

static double
share_left (const GwFigures *figures, int cell)
{
  return figures->wins < figures->games ? (double) figures->left_at[cell] / (figures->games - figures->wins) : 0;
}

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  int most = most_matches (facts);
  gw_cells_foreach (cell, played_cells (facts)) {
    if (gw_thing_is_obstacle (facts->board->layers[GW_LAYER_PIECES][cell]) || facts->board->over[cell] != GW_NOTHING)
      gw_scene_draw_glyph (
          scene, (GwGlyph){ paint_veil, color_of (facts, cell, most), facts->board->under[cell] == GW_NOTHING }, cell);
    int tenths = (int) (10 * share_left (facts->figures, cell) + 0.5);
    if (tenths > 0)
      gw_scene_draw_glyph (scene, (GwGlyph){ paint_share, facts->figures_are_old ? LEFT_BEFORE : LEFT, tenths }, cell);
  }
}

static char *
describe (const GwOverlayFacts *facts, int cell)
{
  GwCells played = played_cells (facts);
  if (facts->figures_are_old || !gw_cells_has (&played, cell))
    return NULL;
  const GwFigures *figures = facts->figures;
  GString *text = g_string_new (NULL);
  /* Translators: how often the cell takes part in a match, on average. */
  g_string_printf (text, _ ("%.1f matches a game"), (double) figures->matches_at[cell] / figures->games);
  g_autofree char *left = gw_phrase_percent (share_left (figures, cell));
  if (figures->left_at[cell] > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Left in %s of lost games"), left);
  return g_string_free (text, FALSE);
}

static const GwLegendEntry legend[] = {
  { N_ ("Fewest matches"), { gw_paint_square, COLD } },
  { N_ ("Most matches"), { gw_paint_square, HOT } },
  { N_ ("Left when lost"), { paint_share, LEFT, 7 } },
  { NULL },
};

const GwOverlay gw_heat_overlay = {
  .name = "heat",
  .icon = "gw-overlay-heat-symbolic",
  .legend = legend,
  .draw_below = draw_below,
  .draw = draw,
  .describe = describe,
  .title = N_ ("Heat"),
};
