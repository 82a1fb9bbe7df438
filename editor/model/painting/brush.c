#include "editor/model/painting/brush.h"

#include "editor/model/painting/blocks.h"
#include "engine/flow.h"

gboolean
gw_brush_is_obstacle (GwBrush brush)
{
  return brush.kind == GW_BRUSH_LAYER && gw_thing_is_obstacle (brush.value);
}

gboolean
gw_brush_is_like (GwBrush one, GwBrush other)
{
  if (one.kind != GW_BRUSH_LAYER || other.kind != GW_BRUSH_LAYER)
    return one.kind == other.kind;
  if (one.layer != other.layer)
    return FALSE;
  if (gw_brush_is_obstacle (one) && gw_brush_is_obstacle (other))
    return gw_thing_kind (one.value) == gw_thing_kind (other.value);
  if (gw_thing_special (one.value) != GW_PLAIN)
    return gw_thing_special (one.value) == gw_thing_special (other.value);
  return one.value == other.value;
}

GwBrush
gw_brush_with_hits (GwBrush brush, const GwCatalog *catalog, int hits)
{
  if (gw_brush_is_obstacle (brush)) {
    int kind = gw_thing_kind (brush.value);
    brush.value = gw_obstacle (kind, CLAMP (hits, 1, catalog->kinds[kind].most_hits));
  }
  return brush;
}

static void
remove_fences (GwLevel *level, int cell)
{
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    int neighbor = gw_cell_step (cell, direction);
    if (neighbor != GW_NO_CELL)
      gw_edges_set (&level->fences, cell, neighbor, false);
  }
}

static void
remove_portals (GwLevel *level, int cell)
{
  for (int from = 0; from < GW_N_CELLS; from++)
    if (from == cell || gw_level_portal_to (level, from) == cell)
      gw_level_set_portal (level, from, GW_NO_CELL);
}

static void
clear_cell (GwLevel *level, int cell)
{
  GwCells cells = gw_cells_of (cell);
  gw_level_clear_cells (level, &cells);
}

/* A large obstacle goes as a whole. */
static void
remove_block (GwLevel *level, const GwCatalog *catalog, int cell)
{
  GwCells cells = gw_cells_of (cell);
  if (gw_thing_is_large (catalog, level->layers[GW_LAYER_PIECES][cell]))
    gw_blocks_remove_cut (level, catalog, &cells);
}

/* It needs four floor cells, and gives way to one like it, so that a stroke lays them side by side. */
static void
paint_block (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell)
{
  int column = gw_cell_column (cell) - brush.leftward, row = gw_cell_row (cell) - brush.upward;
  if (column < 0 || row < 0 || column + 1 >= level->width || row + 1 >= level->height)
    return;
  GwCells block = gw_cells_squares (gw_cells_of (gw_cell (column, row)));
  gw_cells_foreach (part, block)
    if (!gw_level_is_floor (level, part) || level->layers[GW_LAYER_PIECES][part] == brush.value)
      return;
  gw_cells_foreach (part, block)
    remove_block (level, catalog, part);
  gw_cells_foreach (part, block) {
    level->layers[GW_LAYER_PIECES][part] = brush.value;
    level->layers[GW_LAYER_OVER][part] = GW_NOTHING;
  }
}

static void
paint_layer (GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value, int cell)
{
  GwThing *piece = &level->layers[GW_LAYER_PIECES][cell];
  if (layer == GW_LAYER_OVER && value != GW_NOTHING && gw_thing_is_large (catalog, *piece))
    return;
  if (gw_level_has (level, GW_HAS_GENERATORS) && layer == GW_LAYER_PIECES && value != GW_NOTHING)
    gw_level_remove_spawner (level, cell);
  if (layer == GW_LAYER_PIECES || (layer == GW_LAYER_TERRAIN && value != GW_FLOOR))
    remove_block (level, catalog, cell);
  if (layer == GW_LAYER_TERRAIN && value != GW_FLOOR)
    clear_cell (level, cell);
  if (layer == GW_LAYER_PIECES && value == GW_NOTHING && !gw_level_has (level, GW_HAS_CHAINS))
    level->layers[GW_LAYER_OVER][cell] = GW_NOTHING;
  if (layer == GW_LAYER_OVER && value != GW_NOTHING && *piece == GW_NOTHING && !gw_level_has (level, GW_HAS_CHAINS))
    *piece = GW_THING_ANY;
  if (gw_thing_is_piece (value) && gw_thing_special (value) != GW_PLAIN && gw_thing_color (value) == GW_ANY_COLOR
      && gw_thing_is_piece (*piece))
    value = gw_thing_with_color (value, gw_thing_color (*piece));
  level->layers[layer][cell] = value;
}

/* Spawners and exits are implied by the board until one is painted or erased against that; then they are listed. */
static void
set_spawner (GwLevel *level, int cell, gboolean spawns)
{
  g_autofree GwFlow *flow = g_new (GwFlow, 1);
  gw_flow_init (flow, level);
  gboolean implied = level->auto_spawn && gw_level_has (level, GW_HAS_GRAVITY) && gw_cells_has (&flow->heads, cell);
  if (spawns) {
    if (gw_level_has (level, GW_HAS_GENERATORS))
      level->layers[GW_LAYER_PIECES][cell] = GW_NOTHING;
    if (!implied)
      gw_level_ensure_spawner (level, cell);
    return;
  }
  if (implied) {
    level->auto_spawn = false;
    gw_cells_foreach (head, flow->heads)
      gw_level_ensure_spawner (level, head);
  }
  gw_level_remove_spawner (level, cell);
}

static void
set_exit (GwLevel *level, int cell, gboolean exits)
{
  if (!level->has_exits) {
    g_autofree GwFlow *flow = g_new (GwFlow, 1);
    gw_flow_init (flow, level);
    if (gw_cells_has (&flow->feet, cell) == exits)
      return;
    level->has_exits = true;
    level->exits = flow->feet;
  }
  if (exits)
    gw_cells_add (&level->exits, cell);
  else
    gw_cells_remove (&level->exits, cell);
}

void
gw_brush_paint (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell)
{
  gboolean terrain = brush.kind == GW_BRUSH_LAYER && brush.layer == GW_LAYER_TERRAIN;
  if (!(terrain ? gw_level_contains (level, cell) : gw_level_is_floor (level, cell)))
    return;
  if (brush.kind == GW_BRUSH_LAYER && gw_thing_is_large (catalog, brush.value))
    paint_block (brush, level, catalog, cell);
  else if (brush.kind == GW_BRUSH_LAYER)
    paint_layer (level, catalog, brush.layer, brush.value, cell);
  else if (brush.kind == GW_BRUSH_SPAWNER)
    set_spawner (level, cell, TRUE);
  else if (brush.kind == GW_BRUSH_EXIT)
    set_exit (level, cell, TRUE);
}

void
gw_brush_erase (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell)
{
  if (!gw_level_contains (level, cell))
    return;
  switch (brush.kind) {
  case GW_BRUSH_LAYER:
    paint_layer (level, catalog, brush.layer,
                 brush.layer == GW_LAYER_PIECES && gw_level_has (level, GW_HAS_CHAINS) ? GW_NOTHING
                                                                                       : gw_layer_default (brush.layer),
                 cell);
    break;
  case GW_BRUSH_CURRENT:
    level->layers[GW_LAYER_GRAVITY][cell] = GW_DOWN;
    break;
  case GW_BRUSH_FENCE:
    remove_fences (level, cell);
    break;
  case GW_BRUSH_PORTAL:
    remove_portals (level, cell);
    break;
  case GW_BRUSH_SPAWNER:
    set_spawner (level, cell, FALSE);
    break;
  case GW_BRUSH_EXIT:
    set_exit (level, cell, FALSE);
    break;
  }
}

GwBrush
gw_brush_pick (const GwLevel *level, int cell)
{
  static const GwLayer from_the_top[]
      = { GW_LAYER_TERRAIN, GW_LAYER_OVER, GW_LAYER_PIECES, GW_LAYER_UNDER, GW_LAYER_GRAVITY };
  for (gsize i = 0; i < G_N_ELEMENTS (from_the_top); i++) {
    GwLayer layer = from_the_top[i];
    GwThing value = level->layers[layer][cell];
    if (value != gw_layer_default (layer) && !gw_thing_is_unread (value))
      return gw_layer_brush (layer, value);
  }
  return gw_layer_brush (GW_LAYER_TERRAIN, GW_FLOOR);
}

GwBrush
gw_brush_transform (GwBrush brush, GwTransform transform)
{
  if (brush.kind == GW_BRUSH_LAYER)
    brush.value = gw_transform_value (transform, brush.layer, brush.value);
  brush.leftward ^= transform.xx < 0;
  brush.upward ^= transform.yy < 0;
  return brush;
}

void
gw_cap_new_spreaders (GwLevel *level, const GwLevel *before, const GwCatalog *catalog)
{
  uint64_t present = gw_level_obstacles (level);
  uint64_t known = gw_level_obstacles (before);
  for (int kind = 0; kind < catalog->n_kinds; kind++) {
    if (catalog->kinds[kind].class != GW_SPREADER || !(present >> kind & 1))
      continue;
    int count = gw_level_count_target (level, GW_TARGET_OBSTACLE + kind);
    gboolean grew = !(known >> kind & 1) || count > gw_level_count_target (before, GW_TARGET_OBSTACLE + kind);
    if (grew && (level->spread[kind].cap == GW_UNSET || level->spread[kind].cap < count))
      level->spread[kind].cap = gw_level_sensible_cap (level, kind);
  }
}

gboolean
gw_brush_suits (GwBrush brush, const GwLevel *level, const GwCatalog *catalog)
{
  static const unsigned needs[] = { [GW_BRUSH_CURRENT] = GW_HAS_GRAVITY,
                                    [GW_BRUSH_FENCE] = GW_HAS_MATCHES,
                                    [GW_BRUSH_PORTAL] = GW_HAS_GRAVITY,
                                    [GW_BRUSH_SPAWNER] = GW_HAS_SPAWNERS,
                                    [GW_BRUSH_EXIT] = GW_HAS_MATCHES };
  if (brush.kind != GW_BRUSH_LAYER)
    return gw_level_has (level, needs[brush.kind]);
  if (brush.layer == GW_LAYER_GRAVITY)
    return gw_level_has (level, GW_HAS_GRAVITY);
  if (brush.layer == GW_LAYER_TERRAIN || brush.value == GW_NOTHING || brush.value == GW_THING_ANY)
    return TRUE;
  if (!gw_thing_has_kind (brush.value))
    return gw_level_has (level, GW_HAS_MATCHES);
  return gw_thing_kind (brush.value) < catalog->n_kinds
         && gw_level_uses_kind (level, &catalog->kinds[gw_thing_kind (brush.value)]);
}
