/* The hits left in every layer, even a hidden one, and how far spreaders may grow. */
#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "editor/model/analysis/overlay-cells.h"

#define UNDER 0xffa3d4ff
#define IN_CELL 0xffffffff
#define OVER 0x8fd8ffff
#define MARK 0xd9b8ffff
#define BURIED 0xffd23fff
#define EDGE 0x8ff0c0ff
#define SPREAD 0xb6f23dff

/* From the middle of the cell, each where that layer's art has its pips. What carries a mark has no hits itself. */
static const struct {
  guint32 color;
  double x, y;
} spots[GW_LAYER_GRAVITY] = {
  [GW_LAYER_PIECES] = { IN_CELL, 0.32, 0.32 }, [GW_LAYER_UNDER] = { UNDER, -0.32, 0.32 },
  [GW_LAYER_OVER] = { OVER, 0.32, -0.32 },     [GW_LAYER_MARKS] = { MARK, 0.32, 0.32 },
  [GW_LAYER_BURIED] = { BURIED, -0.32, 0.02 }, [GW_LAYER_EDGES] = { EDGE, 0.5, 0 },
  [GW_LAYER_EDGES_BELOW] = { EDGE, 0, 0.5 },
};

static gboolean
has_badge_in_view (const GwCatalog *catalog, const GwBoard *board, GwLayer layer, int cell)
{
  if (layer == GW_LAYER_UNDER || layer == GW_LAYER_BURIED
      || (layer != GW_LAYER_OVER && board->over[cell] != GW_NOTHING))
    return FALSE;
  GwSprites sprites = gw_sprites_for_value (NULL, catalog, layer, board->layers[layer][cell]);
  return sprites.sprites[sprites.count - 1].badges.hits > 0;
}

/* Hits that several cells share are shown once, in that corner of their rectangle. */
static gboolean
shows_hits (const GwCatalog *catalog, const GwBoard *board, GwLayer layer, int cell)
{
  GwThing thing = board->layers[layer][cell];
  if (!gw_thing_is_obstacle (thing))
    return FALSE;
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  gboolean wears = !kind->permanent && (kind->most_hits > 1 || gw_kind_causes (kind));
  if (!wears || has_badge_in_view (catalog, board, layer, cell))
    return FALSE;
  if (!gw_thing_is_large (catalog, thing) || kind->hits_by_cell)
    return gw_thing_hits (thing) > 0;
  int corner = gw_find_corner (catalog, board->layers[layer], cell);
  return corner == GW_NO_CELL || cell - corner == gw_hits_part (catalog, thing);
}

static void
draw (const GwScene *scene, const GwOverlayFacts *facts)
{
  for (int i = 0; facts->reach != NULL && i < facts->plan->n_spreaders; i++) {
    GwCells cells;
    gw_overlay_cells_spread (facts->plan, facts->reach, facts->board, facts->plan->spreaders[i], &cells);
    gw_scene_draw_contour (scene, (GwGlyph){ gw_paint_edge, SPREAD, 1 }, &cells);
  }

  gw_thing_layers_foreach (layer) {
    const GwThing *things = facts->board->layers[layer];
    gw_cells_foreach (cell, facts->plan->flow.floor) {
      GwPoint center = gw_cell_center (cell);
      if (shows_hits (scene->catalog, facts->board, layer, cell))
        gw_scene_draw_glyph_at (scene, (GwGlyph){ gw_paint_count, spots[layer].color, gw_thing_hits (things[cell]) },
                                center.x + spots[layer].x, center.y + spots[layer].y);
    }
  }
}

static const GwLegendEntry legend[] = {
  { N_ ("Hits under"), { gw_paint_count, UNDER, 2 } },
  { N_ ("Hits in the cell"), { gw_paint_count, IN_CELL, 2 } },
  { N_ ("Hits over"), { gw_paint_count, OVER, 2 } },
  { N_ ("Hits of a mark"), { gw_paint_count, MARK, 2 }, .minor = TRUE },
  { N_ ("Hits of an edge"), { gw_paint_count, EDGE, 2 }, .minor = TRUE },
  { N_ ("Hits of a buried thing"), { gw_paint_count, BURIED, 2 }, .minor = TRUE },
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
