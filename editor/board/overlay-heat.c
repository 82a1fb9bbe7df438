/* From the bot's games: where matches happen, and which targets are left when it loses. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"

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

static void
draw_below (const GwScene *scene, const GwOverlayFacts *facts)
{
  if (facts->figures == NULL)
    return;
  const int *matches = facts->figures->matches_at;
  int most = 1;
  gw_cells_foreach (cell, facts->plan->flow.floor)
    most = MAX (most, matches[cell]);

  /* A generator fills its cell, and nothing happens there. */
  GwCells generators = gw_level_generators (facts->plan->level);
  gw_cells_foreach (cell, facts->plan->flow.floor & ~generators) {
    int shade = (int) ((double) matches[cell] / most * SHADES + 0.5);
    guint32 color
        = shade <= SHADES / 2 ? mix (COLD, WARM, shade, SHADES / 2) : mix (WARM, HOT, shade - SHADES / 2, SHADES / 2);
    if (facts->figures_are_old)
      color = mix (color, 0x6b6b80c0, 1, 2);
    /* A disc leaves the corners of what lies under the piece in view. */
    if (facts->board->under[cell] != GW_NOTHING)
      gw_scene_draw_glyph (scene, (GwGlyph){ gw_paint_disc, color }, cell);
    else
      gw_scene_fill_cell (scene, cell, color);
  }
}

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  const GwFigures *figures = facts->figures;
  if (figures == NULL || figures->wins == figures->games)
    return;
  gw_cells_foreach (cell, facts->plan->flow.floor) {
    int tenths = (int) (10.0 * figures->left_at[cell] / (figures->games - figures->wins) + 0.5);
    if (tenths > 0)
      gw_scene_draw_glyph (scene, (GwGlyph){ gw_paint_gauge, facts->figures_are_old ? LEFT_BEFORE : LEFT, tenths },
                           cell);
  }
}

static const GwLegendEntry legend[] = {
  { N_ ("Fewest matches"), { gw_paint_square, COLD } },
  { N_ ("Most matches"), { gw_paint_square, HOT } },
  { N_ ("Left when lost"), { gw_paint_gauge, LEFT, 7 } },
  { NULL },
};

const GwOverlay gw_heat_overlay = {
  .name = "heat",
  .icon = "gw-overlay-heat-symbolic",
  .legend = legend,
  .draw_below = draw_below,
  .draw = draw,
  .title = N_ ("Heat"),
};
