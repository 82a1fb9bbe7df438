#include "editor/model/painting/brush.h"

#include "board/flow.h"
#include "editor/model/painting/blocks.h"

enum {
  USUAL_COUNTDOWN = 15
};

GwBrush
gw_kind_brush (const GwCatalog *catalog, int kind)
{
  const GwObstacle *row = &catalog->kinds[kind];
  return gw_layer_brush (row->layer,
                         gw_catalog_thing (catalog, kind, row->countdown ? MIN (row->most_hits, USUAL_COUNTDOWN) : 1));
}

GwBrush
gw_special_brush (const GwLevel *level, const GwCatalog *catalog, GwSpecial special)
{
  gboolean bare = special >= GW_RAINBOW && !gw_level_special_is_colored (level, catalog, gw_special_kind (special));
  return gw_layer_brush (GW_LAYER_PIECES, bare ? gw_colorless (special) : gw_piece (GW_ANY_COLOR, special));
}

gboolean
gw_level_offers_special (const GwLevel *level, const GwCatalog *catalog, int kind)
{
  return gw_special_set_find (gw_level_special_set (level), gw_special_word (catalog, kind)) != NULL;
}

static gboolean
is_special (GwBrush brush)
{
  return brush.kind == GW_BRUSH_LAYER && gw_thing_special (brush.value) != GW_PLAIN;
}

static gboolean
has_color (const GwLevel *level, const GwCatalog *catalog, GwThing thing)
{
  return gw_thing_is_piece (gw_level_as_played (level, catalog, thing));
}

gboolean
gw_brush_is_obstacle (GwBrush brush)
{
  return brush.kind == GW_BRUSH_LAYER && gw_thing_is_obstacle (brush.value);
}

gboolean
gw_brush_is_edge (GwBrush brush)
{
  return brush.kind == GW_BRUSH_FENCE || (brush.kind == GW_BRUSH_LAYER && brush.layer == GW_LAYER_EDGES);
}

gboolean
gw_brush_takes_size (GwBrush brush, const GwCatalog *catalog)
{
  return gw_brush_is_obstacle (brush) && catalog->kinds[gw_thing_kind (brush.value)].parameters & GW_TAKES_SIZE;
}

GwBrush
gw_brush_with_size (GwBrush brush, int width, int height)
{
  brush.value = gw_thing_with_own (gw_thing_with_own (brush.value, GW_OWN_WIDTH, width - 1), GW_OWN_HEIGHT, height - 1);
  return brush;
}

gboolean
gw_brush_is_valid (GwBrush brush, const GwCatalog *catalog)
{
  if (is_special (brush))
    return *gw_special_word (catalog, gw_special_kind (gw_thing_special (brush.value))) != '\0';
  if (brush.kind != GW_BRUSH_LAYER || !gw_thing_has_kind (brush.value))
    return TRUE;
  char token[GW_TOKEN_SIZE];
  GwThing read = GW_NOTHING;
  return gw_thing_kind (brush.value) < catalog->n_kinds
         && gw_token_parse (catalog, brush.layer, gw_token_format (catalog, brush.layer, brush.value, token), &read)
                == GW_TOKEN_OK
         && read == brush.value;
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
    brush.value = gw_thing_with_hits (brush.value, CLAMP (hits, 1, catalog->kinds[kind].most_hits));
  }
  return brush;
}

GwLayer
gw_edge_locate (int *cell, GwDirection side)
{
  if (side == GW_LEFT || side == GW_UP)
    *cell = gw_cell_step (*cell, side);
  return side == GW_LEFT || side == GW_RIGHT ? GW_LAYER_EDGES : GW_LAYER_EDGES_BELOW;
}

GwThing
gw_edge_thing (const GwLevel *level, int cell, GwDirection side)
{
  GwLayer layer = gw_edge_locate (&cell, side);
  return cell != GW_NO_CELL ? level->layers[layer][cell] : GW_NOTHING;
}

void
gw_brush_set_edge (GwBrush brush, GwLevel *level, int cell, GwDirection side, gboolean present)
{
  int other = gw_cell_step (cell, side), place = cell;
  GwLayer layer = gw_edge_locate (&place, side);
  gboolean is_fence = brush.kind == GW_BRUSH_FENCE;
  if (place == GW_NO_CELL || (present && !(gw_level_is_floor (level, cell) && gw_level_is_floor (level, other))))
    return;
  if (present || is_fence)
    gw_edges_set (&level->fences, cell, other, present && is_fence);
  if (present || !is_fence)
    level->layers[layer][place] = present && !is_fence ? brush.value : GW_NOTHING;
}

static void
remove_portals (GwLevel *level, int cell)
{
  for (int from = 0; from < GW_N_CELLS; from++)
    if (from == cell || gw_level_portal_to (level, from) == cell)
      gw_level_set_portal (level, from, GW_NO_CELL);
}

/* A cover that does not say what it blocks holds a piece, and so lies neither on nothing nor on a large obstacle. */
static gboolean
needs_piece (const GwCatalog *catalog, GwThing cover)
{
  return gw_thing_is_obstacle (cover) && !catalog->kinds[gw_thing_kind (cover)].has_blocks;
}

static gboolean
can_hold (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value, int cell)
{
  GwThing piece = level->layers[GW_LAYER_PIECES][cell];
  if (layer == GW_LAYER_MARKS && value != GW_NOTHING)
    return has_color (level, catalog, piece) || piece == GW_NOTHING;
  return layer != GW_LAYER_OVER || !needs_piece (catalog, value) || !gw_thing_is_large (catalog, piece);
}

/* Sets one cell of a layer, and takes from or adds to the other layers what that calls for. */
static void
put (GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value, int cell)
{
  GwThing *piece = &level->layers[GW_LAYER_PIECES][cell];
  gboolean may_lack_piece = gw_level_has (level, GW_HAS_CHAINS);
  level->layers[layer][cell] = value;
  if (layer == GW_LAYER_PIECES) {
    if (gw_level_has (level, GW_HAS_GENERATORS) && value != GW_NOTHING)
      gw_level_remove_spawner (level, cell);
    if (!has_color (level, catalog, value))
      level->layers[GW_LAYER_MARKS][cell] = GW_NOTHING;
    if (needs_piece (catalog, level->layers[GW_LAYER_OVER][cell])
        && (gw_thing_is_large (catalog, value) || (value == GW_NOTHING && !may_lack_piece)))
      gw_blocks_remove_at (level, catalog, GW_LAYER_OVER, cell);
  } else if (*piece == GW_NOTHING && value != GW_NOTHING
             && (layer == GW_LAYER_MARKS
                 || (layer == GW_LAYER_OVER && needs_piece (catalog, value) && !may_lack_piece))) {
    *piece = GW_THING_ANY;
  }
}

gboolean
gw_brush_place (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int corner)
{
  if (gw_cell_column (corner) + gw_thing_width (catalog, brush.value) > level->width
      || gw_cell_row (corner) + gw_thing_height (catalog, brush.value) > level->height)
    return FALSE;
  GwCells block = gw_thing_block (catalog, brush.value, corner);
  gw_cells_foreach (part, block)
    if (!gw_level_is_floor (level, part) || !can_hold (level, catalog, brush.layer, brush.value, part))
      return FALSE;
  gw_cells_foreach (part, block)
    gw_blocks_remove_at (level, catalog, brush.layer, part);
  gw_cells_foreach (part, block)
    put (level, catalog, brush.layer, brush.value, part);
  return TRUE;
}

/* It gives way to one like it, so that a stroke lays them side by side. */
static void
paint_block (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell)
{
  GwArea area = { gw_cell_column (cell), gw_cell_row (cell), gw_thing_width (catalog, brush.value),
                  gw_thing_height (catalog, brush.value) };
  area.column -= brush.leftward ? area.width - 1 : 0;
  area.row -= brush.upward ? area.height - 1 : 0;
  gw_cells_foreach (part, gw_area_cells (area))
    if (level->layers[brush.layer][part] == brush.value)
      return;
  if (area.column >= 0 && area.row >= 0)
    gw_brush_place (brush, level, catalog, gw_cell (area.column, area.row));
}

static void
paint_layer (GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value, int cell)
{
  GwThing piece = level->layers[GW_LAYER_PIECES][cell];
  GwCells cells = gw_cells_of (cell);
  if (!can_hold (level, catalog, layer, value, cell))
    return;
  if (layer == GW_LAYER_TERRAIN && value != GW_FLOOR)
    gw_blocks_clear_cells (level, catalog, &cells);
  if (gw_thing_is_piece (value) && gw_thing_special (value) != GW_PLAIN && gw_thing_color (value) == GW_ANY_COLOR
      && gw_thing_is_piece (piece) && has_color (level, catalog, value) && has_color (level, catalog, piece))
    value = gw_thing_with_color (value, gw_thing_color (piece));
  gw_blocks_remove_at (level, catalog, layer, cell);
  put (level, catalog, layer, value, cell);
}

/* Spawners and exits are implied by the board until one is painted or erased against that; then they are listed. */
static void
set_spawner (GwLevel *level, const GwCatalog *catalog, int cell, gboolean spawns)
{
  g_autofree GwFlow *flow = g_new (GwFlow, 1);
  gw_flow_init (flow, level);
  gboolean implied = level->auto_spawn && gw_level_has (level, GW_HAS_GRAVITY) && gw_cells_has (&flow->heads, cell);
  if (spawns) {
    if (gw_level_has (level, GW_HAS_GENERATORS))
      paint_layer (level, catalog, GW_LAYER_PIECES, GW_NOTHING, cell);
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
  if (gw_brush_is_edge (brush) || !(terrain ? gw_level_contains (level, cell) : gw_level_is_floor (level, cell)))
    return;
  if (brush.kind == GW_BRUSH_LAYER && gw_thing_is_large (catalog, brush.value))
    paint_block (brush, level, catalog, cell);
  else if (brush.kind == GW_BRUSH_LAYER)
    paint_layer (level, catalog, brush.layer, brush.value, cell);
  else if (brush.kind == GW_BRUSH_SPAWNER)
    set_spawner (level, catalog, cell, TRUE);
  else if (brush.kind == GW_BRUSH_EXIT)
    set_exit (level, cell, TRUE);
}

void
gw_brush_erase (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell)
{
  if (!gw_level_contains (level, cell))
    return;
  GwCells cells = gw_cells_of (cell);
  switch (gw_brush_is_edge (brush) ? GW_BRUSH_FENCE : brush.kind) {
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
    for (GwDirection side = GW_DOWN; side < GW_N_DIRECTIONS; side++)
      gw_brush_set_edge (brush, level, cell, side, FALSE);
    break;
  case GW_BRUSH_CONVEYOR:
    gw_level_cut_paths (level, &cells);
    break;
  case GW_BRUSH_PORTAL:
    remove_portals (level, cell);
    break;
  case GW_BRUSH_SPAWNER:
    set_spawner (level, catalog, cell, FALSE);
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
      = { GW_LAYER_TERRAIN, GW_LAYER_OVER, GW_LAYER_MARKS, GW_LAYER_PIECES, GW_LAYER_UNDER, GW_LAYER_BURIED };
  for (gsize i = 0; i < G_N_ELEMENTS (from_the_top); i++) {
    GwLayer layer = from_the_top[i];
    GwThing value = level->layers[layer][cell];
    if (value != gw_layer_default (layer) && !gw_thing_is_unread (value))
      return gw_layer_brush (layer, value);
  }
  for (GwDirection side = GW_DOWN; side < GW_N_DIRECTIONS; side++)
    if (gw_thing_is_obstacle (gw_edge_thing (level, cell, side)))
      return gw_layer_brush (GW_LAYER_EDGES, gw_edge_thing (level, cell, side));
  GwCells conveyed = gw_level_conveyed (level);
  GwThing gravity = level->layers[GW_LAYER_GRAVITY][cell];
  if (gw_cells_has (&conveyed, cell))
    return (GwBrush){ .kind = GW_BRUSH_CONVEYOR };
  return gravity != GW_DOWN && !gw_thing_is_unread (gravity) ? gw_layer_brush (GW_LAYER_GRAVITY, gravity)
                                                             : gw_layer_brush (GW_LAYER_TERRAIN, GW_FLOOR);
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
  uint64_t present = gw_level_possible_obstacles (level, catalog);
  uint64_t known = gw_level_possible_obstacles (before, catalog);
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
  static const unsigned needs[] = {
    [GW_BRUSH_CURRENT] = GW_HAS_GRAVITY,  [GW_BRUSH_FENCE] = GW_HAS_MATCHES, [GW_BRUSH_PORTAL] = GW_HAS_GRAVITY,
    [GW_BRUSH_SPAWNER] = GW_HAS_SPAWNERS, [GW_BRUSH_EXIT] = GW_HAS_MATCHES,  [GW_BRUSH_CONVEYOR] = GW_HAS_GRAVITY
  };
  if (brush.kind != GW_BRUSH_LAYER)
    return gw_level_has (level, needs[brush.kind]);
  if (brush.layer == GW_LAYER_GRAVITY)
    return gw_level_has (level, GW_HAS_GRAVITY);
  if (brush.layer == GW_LAYER_TERRAIN || brush.value == GW_NOTHING || brush.value == GW_THING_ANY)
    return TRUE;
  if (is_special (brush) && !gw_level_knows_special (level, catalog, gw_special_kind (gw_thing_special (brush.value))))
    return FALSE;
  if (!gw_thing_has_kind (brush.value))
    return gw_level_has (level, GW_HAS_MATCHES);
  return gw_thing_kind (brush.value) < catalog->n_kinds
         && gw_level_uses_kind (level, &catalog->kinds[gw_thing_kind (brush.value)]);
}

int
gw_brush_subject (GwBrush brush)
{
  static const int subjects[] = {
    [GW_BRUSH_CURRENT] = GW_LOOK_GRAVITY, [GW_BRUSH_FENCE] = GW_LOOK_FENCE, [GW_BRUSH_PORTAL] = GW_LOOK_PORTAL,
    [GW_BRUSH_SPAWNER] = GW_NO_TARGET,    [GW_BRUSH_EXIT] = GW_NO_TARGET,   [GW_BRUSH_CONVEYOR] = GW_LOOK_CONVEYOR
  };
  if (brush.kind != GW_BRUSH_LAYER)
    return subjects[brush.kind];
  if (brush.layer == GW_LAYER_TERRAIN)
    return brush.value == GW_FLOOR ? GW_LOOK_FLOOR : brush.value == GW_WALL ? GW_LOOK_WALL : GW_NO_TARGET;
  return brush.layer == GW_LAYER_GRAVITY ? GW_LOOK_GRAVITY : gw_thing_subject (brush.value);
}

gboolean
gw_catalog_offers (const GwCatalog *catalog, const GwLevel *level, GwLayer layer)
{
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (catalog->kinds[kind].layer == layer && gw_level_uses_kind (level, &catalog->kinds[kind]))
      return TRUE;
  return FALSE;
}
