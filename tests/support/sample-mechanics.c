/* What a generated level has of its library's mechanics, and its conveyors and spawn rules. */
#include "support/sample-private.h"

GwThing
recipe_with_parameters (Recipe *recipe, int kind)
{
  Sample *sample = recipe->sample;
  const GwObstacle *row = &recipe->catalog->kinds[kind];
  int most_hits = sample_chance (sample, 70) ? MIN (row->most_hits, 3) : row->most_hits;
  GwThing thing = gw_catalog_thing (recipe->catalog, kind, sample_between (sample, 1, most_hits));
  int colors = 0;
  for (int left = sample_between (sample, 0, 3); left > 0 && row->parameters & GW_TAKES_COLORS; left--)
    colors |= 1 << gw_thing_color (recipe_piece (recipe));
  thing = gw_thing_with_own (thing, GW_OWN_COLORS, colors);
  if (row->parameters & GW_TAKES_COUNT)
    thing = gw_thing_with_own (thing, GW_OWN_COUNT, (int) SAMPLE_ONE_OF (sample, 0, 1, 2, 3, 6, GW_MAX_OWN_COUNT));
  if (row->parameters & GW_TAKES_DIRECTION)
    thing = gw_thing_with_own (thing, GW_OWN_DIRECTION, 1 + sample_between (sample, GW_DOWN, GW_RIGHT));
  if (row->parameters & GW_TAKES_STAGE)
    thing = gw_thing_with_own (thing, GW_OWN_STAGE, sample_between (sample, 0, row->n_stages - 1));
  if (row->parameters & GW_TAKES_GROUP) {
    thing = gw_thing_with_own (thing, GW_OWN_GROUP, (int) SAMPLE_ONE_OF (sample, 0, 1, 1, 1, 2, GW_MAX_GROUP));
    thing = gw_thing_with_own (thing, GW_OWN_PLACE, (int) SAMPLE_ONE_OF (sample, 0, 1, 2, 3, 4, GW_MAX_GROUP));
  }
  return thing;
}

static gboolean
has_room (const Recipe *recipe, GwLayer layer, GwThing thing, int cell)
{
  const GwLevel *level = recipe->level;
  GwThing piece = level->layers[GW_LAYER_PIECES][cell];
  if (!gw_level_is_floor (level, cell) || gw_thing_is_large (recipe->catalog, level->layers[layer][cell]))
    return FALSE;
  switch (layer) {
  case GW_LAYER_PIECES:
    return !level->layers[GW_LAYER_MARKS][cell]
           && !(gw_thing_is_large (recipe->catalog, thing) && level->layers[GW_LAYER_OVER][cell]);
  case GW_LAYER_OVER:
    return piece != GW_NOTHING
           && !(gw_thing_is_obstacle (piece) && recipe->catalog->kinds[gw_thing_kind (piece)].large);
  case GW_LAYER_MARKS:
    return gw_thing_is_piece (piece);
  case GW_LAYER_EDGES:
  case GW_LAYER_EDGES_BELOW: {
    int other = gw_cell_step (cell, layer == GW_LAYER_EDGES ? GW_RIGHT : GW_DOWN);
    return gw_level_is_floor (level, other) && !gw_edges_has (&level->fences, cell, other);
  }
  default:
    return TRUE;
  }
}

static void
try_placing (Recipe *recipe, int kind)
{
  Sample *sample = recipe->sample;
  const GwObstacle *row = &recipe->catalog->kinds[kind];
  GwLayer layer = row->layer == GW_LAYER_EDGES && sample_chance (sample, 50) ? GW_LAYER_EDGES_BELOW : row->layer;
  GwThing thing = recipe_with_parameters (recipe, kind);
  if (row->parameters & GW_TAKES_SIZE) {
    thing = gw_thing_with_own (thing, GW_OWN_WIDTH, (int) SAMPLE_ONE_OF (sample, 0, 0, 1, 1, 2));
    thing = gw_thing_with_own (thing, GW_OWN_HEIGHT, (int) SAMPLE_ONE_OF (sample, 0, 0, 1, 1, 2));
  }

  int corner = recipe_floor_cell (recipe), free = 0;
  GwCells block = corner == GW_NO_CELL ? GW_NO_CELLS : gw_thing_block (recipe->catalog, thing, corner);
  gw_cells_foreach (cell, block)
    free += has_room (recipe, layer, thing, cell);
  if (free < gw_thing_width (recipe->catalog, thing) * gw_thing_height (recipe->catalog, thing))
    return;
  gw_cells_foreach (cell, block)
    recipe->level->layers[layer][cell]
        = row->hits_by_cell ? gw_thing_with_hits (thing, sample_between (sample, 1, gw_thing_hits (thing))) : thing;
}

void
sample_place_mechanics (Recipe *recipe)
{
  for (int kind = gw_catalog_find_name (recipe->catalog, "custom0"); kind < recipe->catalog->n_kinds; kind++) {
    const GwObstacle *row = &recipe->catalog->kinds[kind];
    int most = recipe->cramped ? 3 : row->layer == GW_LAYER_PIECES ? 4 : 8;
    if (row->sort == GW_SORT_OBSTACLE && sample_chance (recipe->sample, 85))
      for (int left = sample_between (recipe->sample, 1, most); left > 0; left--)
        try_placing (recipe, kind);
  }
}

/* Mostly from neighbor to neighbor. */
static void
make_conveyor (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  GwLevel *level = recipe->level;
  GwConveyor conveyor = { .falls = sample_chance (sample, 60) };
  GwCells taken = gw_level_conveyed (level);
  GwDirection way = sample_between (sample, GW_DOWN, GW_RIGHT);
  int cell = recipe_floor_cell (recipe);
  for (int left = sample_between (sample, 2, 9); left > 0 && cell != GW_NO_CELL; left--) {
    if (!gw_cells_has (&taken, cell))
      conveyor.path.cells[conveyor.path.length++] = cell;
    gw_cells_add (&taken, cell);
    way = gw_direction_turn (way, sample_chance (sample, 25));
    cell = gw_level_is_floor (level, gw_cell_step (cell, way)) ? gw_cell_step (cell, way) : recipe_floor_cell (recipe);
  }
  if (conveyor.path.length < 2)
    return;
  level->conveyors = g_renew (GwConveyor, level->conveyors, level->n_conveyors + 1);
  level->conveyors[level->n_conveyors++] = conveyor;
}

static int
some_limit (Sample *sample, int percent, int least, int most)
{
  return sample_chance (sample, percent) ? sample_between (sample, least, most) : 0;
}

static void
make_spawn_rule (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  GwLevel *level = recipe->level;
  GwSpawnRule rule = { 0 };
  rule.what = sample_chance (sample, 40)   ? recipe_obstacle (recipe, GW_LAYER_PIECES)
              : sample_chance (sample, 25) ? recipe_special (recipe)
              : sample_chance (sample, 25) ? recipe_piece (recipe)
              : sample_chance (sample, 25) ? GW_THING_ITEM
              : sample_chance (sample, 25) ? gw_item (gw_catalog_find_name (recipe->catalog, "cherry"))
                                           : GW_NOTHING;
  if (rule.what == GW_NOTHING || (gw_thing_is_piece (rule.what) && sample_chance (sample, 50)))
    rule.mark = recipe_obstacle (recipe, GW_LAYER_MARKS);
  for (int n = 0; n < level->n_spawners; n++)
    if (sample_chance (sample, 20))
      gw_cells_add (&rule.cells, level->spawners[n].cell);
  rule.least = some_limit (sample, 35, 1, 3);
  rule.most = some_limit (sample, 65, MAX (rule.least, 1), 6);
  rule.total = some_limit (sample, 30, 1, 6);
  rule.every = some_limit (sample, 45, 1, 3);
  rule.pieces = some_limit (sample, 35, 1, 8);
  rule.percent = some_limit (sample, 35, 10, 100);
  level->spawn_rules = g_renew (GwSpawnRule, level->spawn_rules, level->n_spawn_rules + 1);
  level->spawn_rules[level->n_spawn_rules++] = rule;
}

void
sample_make_supply (Recipe *recipe)
{
  for (int left = some_limit (recipe->sample, 30, 1, 3); left > 0; left--)
    make_conveyor (recipe);
  for (int left = some_limit (recipe->sample, 40, 1, 3); left > 0; left--)
    make_spawn_rule (recipe);
}

void
sample_ask_for_cover (Recipe *recipe)
{
  GwThing thing = recipe_obstacle (recipe, GW_LAYER_UNDER);
  if (thing == GW_NOTHING)
    return;
  GwLevel *level = recipe->level;
  level->objectives[0] = (GwObjective){ GW_COVER, GW_TARGET_OBSTACLE + gw_thing_kind (thing) };
  int painted = (int) SAMPLE_ONE_OF (recipe->sample, 0, 50, 95, 100);
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (has_room (recipe, GW_LAYER_UNDER, thing, cell) && sample_chance (recipe->sample, painted))
      level->layers[GW_LAYER_UNDER][cell] = thing;
}
