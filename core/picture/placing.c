#include "picture/placing.h"

const GwLayer gw_layers_bottom_up[GW_N_DRAWN_LAYERS] = {
  GW_LAYER_TERRAIN, GW_LAYER_BURIED, GW_LAYER_UNDER, GW_LAYER_PIECES,
  GW_LAYER_MARKS,   GW_LAYER_OVER,   GW_LAYER_EDGES, GW_LAYER_EDGES_BELOW,
};

void
gw_place_thing (GwPlacer placer, const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing thing, int part,
                double x, double y)
{
  GwSprites sprites = gw_sprites_for_part (level, catalog, layer, thing, part);
  for (int i = 0; i < sprites.count; i++)
    placer.draw (placer.data, &sprites.sprites[i], x + (layer == GW_LAYER_EDGES ? 0.5 : 0),
                 y + (layer == GW_LAYER_EDGES_BELOW ? 0.5 : 0));
}

/* Without what may differ between the cells of one thing. */
static GwThing
shared_values (const GwCatalog *catalog, GwThing thing)
{
  thing = gw_thing_with_own (thing & ~(GwThing) (GW_FLAG_HELD | GW_FLAG_LADEN), GW_OWN_SORE, 0);
  return catalog->kinds[gw_thing_kind (thing)].hits_by_cell ? gw_thing_with_hits (thing, 0) : thing;
}

/* Gives each cell the top left cell of its rectangle, or GW_NO_CELL. The rules divide a layer in the same way. */
static void
find_corners (const GwCatalog *catalog, const GwThing *values, int corners[GW_N_CELLS])
{
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    corners[cell] = GW_NO_CELL;
  for (int corner = 0; corner < GW_N_CELLS; corner++) {
    GwThing thing = values[corner];
    if (corners[corner] != GW_NO_CELL || !gw_thing_is_large (catalog, thing))
      continue;
    GwCells block = gw_thing_block (catalog, thing, corner);
    int missing = gw_thing_width (catalog, thing) * gw_thing_height (catalog, thing);
    gw_cells_foreach (cell, block)
      missing -= corners[cell] == GW_NO_CELL && gw_thing_is_obstacle (values[cell])
                 && shared_values (catalog, values[cell]) == shared_values (catalog, thing);
    gw_cells_foreach (cell, missing == 0 ? block : GW_NO_CELLS)
      corners[cell] = corner;
  }
}

int
gw_find_corner (const GwCatalog *catalog, const GwThing *values, int cell)
{
  int corners[GW_N_CELLS];
  find_corners (catalog, values, corners);
  return corners[cell];
}

void
gw_place_layer (GwPlacer placer, const GwLevel *level, const GwCatalog *catalog, GwLayer layer, const GwThing *values,
                const GwCells *cells)
{
  int corners[GW_N_CELLS];
  find_corners (catalog, values, corners);
  gw_cells_foreach (cell, *cells) {
    int part = corners[cell] == GW_NO_CELL                                 ? GW_SHRUNK
               : catalog->kinds[gw_thing_kind (values[cell])].hits_by_cell ? cell - corners[cell]
                                                                           : GW_WHOLE;
    if (part != GW_WHOLE || cell == corners[cell])
      gw_place_thing (placer, level, catalog, layer, values[cell], part, gw_cell_column (cell), gw_cell_row (cell));
  }
}

void
gw_place_buried_outlines (GwPlacer placer, const GwCatalog *catalog, const GwThing *values)
{
  int corners[GW_N_CELLS];
  find_corners (catalog, values, corners);
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwSprite outline = gw_sprite_named ("buried-outline");
    if (corners[cell] == cell) {
      outline.columns = (guint8) gw_thing_width (catalog, values[cell]);
      outline.rows = (guint8) gw_thing_height (catalog, values[cell]);
    }
    if (corners[cell] == cell || (corners[cell] == GW_NO_CELL && gw_thing_is_obstacle (values[cell])))
      placer.draw (placer.data, &outline, gw_cell_column (cell), gw_cell_row (cell));
  }
}

/* GW_N_DIRECTIONS for a jump. A path of two cells jumps back, since a belt cannot turn round on the spot. */
static GwDirection
way_on (const GwPath *path, int place)
{
  GwDirection way = path->length == 2 && place == 1 ? GW_N_DIRECTIONS : GW_DOWN;
  while (way < GW_N_DIRECTIONS && gw_cell_step (path->cells[place], way) != path->cells[(place + 1) % path->length])
    way++;
  return way;
}

GwBeltStep
gw_belt_step (const GwPath *path, int place)
{
  GwDirection in = way_on (path, (place + path->length - 1) % path->length), out = way_on (path, place);
  GwDirection straight = in < GW_N_DIRECTIONS ? in : out < GW_N_DIRECTIONS ? out : GW_RIGHT;
  return (GwBeltStep){ .cell = path->cells[place],
                       .next = path->cells[(place + 1) % path->length],
                       .in = straight,
                       .out = out < GW_N_DIRECTIONS ? out : straight,
                       .jumps_in = in == GW_N_DIRECTIONS,
                       .jumps_out = out == GW_N_DIRECTIONS };
}

const char *
gw_conveyor_color (int conveyor)
{
  static const char *const colors[] = { "#ffd23f", "#5ef0c0", "#ff8fb8", "#8fc7ff", "#ffa05c", "#d9a8ff" };
  return colors[conveyor % G_N_ELEMENTS (colors)];
}

/* `outward` is in cells, along the way. */
static void
place_belt_sprite (GwPlacer placer, const char *name, int conveyor, int cell, GwDirection way, double outward)
{
  GwSprite sprite = gw_sprite_named (name);
  g_strlcpy (sprite.tint, gw_conveyor_color (conveyor), sizeof sprite.tint);
  sprite.turn = way;
  placer.draw (placer.data, &sprite, gw_cell_column (cell) + outward * ((way == GW_RIGHT) - (way == GW_LEFT)),
               gw_cell_row (cell) + outward * ((way == GW_DOWN) - (way == GW_UP)));
}

void
gw_place_belt (GwPlacer placer, const GwLevel *level, int conveyor)
{
  static const char *const bends[] = { "belt", "belt-left", "belt", "belt-right" };
  const GwPath *path = &level->conveyors[conveyor].path;
  for (int i = 0; i < path->length; i++) {
    GwBeltStep step = gw_belt_step (path, i);
    if (gw_level_contains (level, step.cell))
      place_belt_sprite (placer, bends[(step.out - step.in) & 3], conveyor, step.cell, step.in, 0);
  }
}

void
gw_place_belt_marks (GwPlacer placer, const GwLevel *level, int conveyor)
{
  const GwPath *path = &level->conveyors[conveyor].path;
  for (int i = 0; i < path->length; i++) {
    GwBeltStep step = gw_belt_step (path, i);
    if (!gw_level_contains (level, step.cell))
      continue;
    if (step.jumps_in)
      place_belt_sprite (placer, "belt-jump", conveyor, step.cell, step.in, -0.45);
    place_belt_sprite (placer, step.jumps_out ? "belt-jump" : "belt-arrow", conveyor, step.cell, step.out,
                       step.jumps_out ? 0.45 : 0.5);
  }
}

const GwSpawnRule *
gw_spawn_rule_at (const GwLevel *level, int cell)
{
  for (int i = 0; i < level->n_spawn_rules; i++)
    if (!gw_cells_any (level->spawn_rules[i].cells) || gw_cells_has (&level->spawn_rules[i].cells, cell))
      return &level->spawn_rules[i];
  return NULL;
}
