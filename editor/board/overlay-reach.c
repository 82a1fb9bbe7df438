/* The cells that refills, matches or blasts never get to. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "editor/model/analysis/overlay-cells.h"

#define STARVED                                                                                                        \
  {                                                                                                                    \
    gw_paint_hatch, 0x6fd3ffe0, GW_HATCH_LEVEL                                                                         \
  }
#define BLAST_ONLY                                                                                                     \
  {                                                                                                                    \
    gw_paint_hatch, 0xffa53de8, GW_HATCH_RISING                                                                        \
  }
#define UNREACHED                                                                                                      \
  {                                                                                                                    \
    gw_paint_hatch, 0xff4d5ef0, GW_HATCH_RISING | GW_HATCH_FALLING                                                     \
  }

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  if (facts->reach == NULL)
    return;
  GwOutOfReach out = gw_overlay_cells_out_of_reach (facts->plan, facts->reach);
  gw_cells_foreach (cell, facts->reach->starved)
    gw_scene_draw_glyph (scene, (GwGlyph) STARVED, cell);
  gw_cells_foreach (cell, out.blast_only)
    gw_scene_draw_glyph (scene, (GwGlyph) BLAST_ONLY, cell);
  gw_cells_foreach (cell, out.unreached)
    gw_scene_draw_glyph (scene, (GwGlyph) UNREACHED, cell);
}

static const GwLegendEntry legend[] = {
  { N_ ("Never refilled"), STARVED },
  { N_ ("Only a blast reaches"), BLAST_ONLY },
  { N_ ("Nothing reaches"), UNREACHED },
  { NULL },
};

const GwOverlay gw_reach_overlay = {
  .name = "reach",
  .icon = "gw-overlay-reach-symbolic",
  .legend = legend,
  .draw = draw,
  .title = N_ ("Reachability"),
};
