/* What a generated level has under each rule set. */
#include "model/level-specials.h"
#include "support/sample-private.h"

static int
find_kind (Recipe *recipe, const char *name)
{
  return gw_catalog_find_name (recipe->catalog, name);
}

static void
place_blocks (Recipe *recipe)
{
  GwLevel *level = recipe->level;
  GwCells taken = GW_NO_CELLS;
  for (int attempt = 0; attempt < 2 * recipe->catalog->n_kinds; attempt++) {
    int kind = attempt / 2, corner = recipe->catalog->kinds[kind].large ? recipe_floor_cell (recipe) : GW_NO_CELL,
        free = 0;
    GwCells block = corner != GW_NO_CELL ? gw_cells_squares (gw_cells_of (corner)) : GW_NO_CELLS;
    gw_cells_foreach (cell, block & ~taken)
      free += gw_level_is_floor (level, cell);
    int hits = sample_between (recipe->sample, 1, recipe->catalog->kinds[kind].most_hits);
    gw_cells_foreach (cell, free == 4 ? block : GW_NO_CELLS) {
      level->layers[GW_LAYER_PIECES][cell] = gw_obstacle (kind, hits);
      level->layers[GW_LAYER_OVER][cell] = GW_NOTHING;
    }
    taken |= block;
  }
}

static void
add_studio_things (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  GwLevel *level = recipe->level;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwThing *thing = &level->layers[GW_LAYER_PIECES][cell];
    if (*thing == GW_THING_ITEM && sample_chance (sample, 50))
      *thing = gw_item (find_kind (recipe, "cherry"));
    else if (gw_thing_is_piece (*thing) && gw_level_is_floor (level, cell) && !sample_has_specials (sample)
             && sample_chance (sample, gw_thing_special (*thing) ? 35 : 2))
      *thing = gw_piece (gw_thing_color (*thing), GW_HOMING);
  }
  if (!sample_has_mechanics (sample))
    place_blocks (recipe);
  for (GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives; objective++) {
    if (objective->type == GW_TRANSPORT && sample_chance (sample, 50))
      objective->target = GW_TARGET_OBSTACLE + find_kind (recipe, "cherry");
    if (objective->type == GW_COLLECT && sample_chance (sample, 20))
      objective->target = GW_TARGET_OBSTACLE + find_kind (recipe, "pearl");
  }
}

static void
remove_flow (GwLevel *level)
{
  memset (level->layers[GW_LAYER_GRAVITY], 0, sizeof level->layers[GW_LAYER_GRAVITY]);
  level->n_portals = level->n_conveyors = level->n_spawn_rules = 0;
  level->items = (GwRate){ 0 };
  while (level->n_spawners > 0)
    gw_level_remove_spawner (level, level->spawners[0].cell);
}

static void
make_tilt (Recipe *recipe)
{
  GwLevel *level = recipe->level;
  remove_flow (level);
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_is_floor (level, cell) && level->layers[GW_LAYER_PIECES][cell] == GW_THING_ANY
        && level->layers[GW_LAYER_OVER][cell] == GW_NOTHING && level->layers[GW_LAYER_MARKS][cell] == GW_NOTHING
        && sample_chance (recipe->sample, 50))
      level->layers[GW_LAYER_PIECES][cell] = GW_NOTHING;
}

static int
pick_chain (Recipe *recipe)
{
  return find_kind (recipe, sample_chance (recipe->sample, 65) ? "plant" : "jewel");
}

static GwThing
pick_tile (Recipe *recipe)
{
  int chain = pick_chain (recipe);
  return gw_obstacle (chain, (int) SAMPLE_ONE_OF (recipe->sample, 1, 1, 1, 2, 2, 3, 4));
}

static void
make_generator (Recipe *recipe, int cell)
{
  Sample *sample = recipe->sample;
  GwSpawner *generator = gw_level_ensure_spawner (recipe->level, cell);
  GwThing queue[4];
  for (gsize i = 0; i < G_N_ELEMENTS (queue); i++)
    queue[i] = pick_tile (recipe);
  recipe->level->layers[GW_LAYER_PIECES][cell] = GW_NOTHING;
  generator->every = (int) SAMPLE_ONE_OF (sample, 0, 0, 1, 3);
  generator->tier = (int) SAMPLE_ONE_OF (sample, 0, 0, 2, 5);
  if (sample_chance (sample, 30)) {
    gw_spawner_set_queue (generator, queue, G_N_ELEMENTS (queue));
    generator->repeat = sample_chance (sample, 40);
  }
  if (sample_chance (sample, 30)) {
    generator->has_drops = true;
    generator->drops.weight[GW_N_COLORS + pick_chain (recipe)] = 3;
  }
}

static void
make_merge (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  GwLevel *level = recipe->level;
  remove_flow (level);
  level->fences.right = level->fences.below = level->exits = GW_NO_CELLS;
  level->has_exits = false;
  level->drops = (GwDrops){ 0 };
  for (int kind = 0; kind < GW_MAX_KINDS; kind++)
    level->spread[kind] = (GwSpread){ GW_UNSET, GW_UNSET, GW_UNSET };
  for (int i = sample_between (sample, 0, 3); i > 0; i--)
    level->drops.weight[GW_N_COLORS + pick_chain (recipe)] = 4 * i;

  level->n_objectives = sample_between (sample, 1, 3);
  for (int i = 0; i < level->n_objectives; i++) {
    int chain = pick_chain (recipe), count = sample_between (sample, 1, 2);
    level->objectives[i]
        = (GwObjective){ GW_ORDER, GW_TARGET_OBSTACLE + chain, count, .tier = sample_between (sample, 2, 5) };
  }
  int filled = (int) SAMPLE_ONE_OF (sample, 5, 25, 90), locked = (int) SAMPLE_ONE_OF (sample, 0, 15, 80);
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    if (!gw_level_is_floor (level, cell))
      continue;
    level->layers[GW_LAYER_UNDER][cell] = GW_NOTHING;
    level->layers[GW_LAYER_PIECES][cell] = !sample_chance (sample, filled) ? GW_NOTHING
                                           : sample_chance (sample, 30)    ? GW_THING_ANY
                                                                           : pick_tile (recipe);
    level->layers[GW_LAYER_OVER][cell]
        = sample_chance (sample, locked)
              ? gw_obstacle (find_kind (recipe, "lock"), sample_between (sample, 1, level->n_objectives))
              : GW_NOTHING;
  }
  for (int i = sample_between (sample, 0, 3), cell; i > 0 && (cell = recipe_floor_cell (recipe)) != GW_NO_CELL; i--)
    make_generator (recipe, cell);
}

static void
choose_group_sizes (Sample *sample, GwOptions *options)
{
  if (sample_chance (sample, 25)) {
    gw_options_given (options, smallest_group) = true;
    options->smallest_group = sample_between (sample, 2, 4);
  }
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS; kind++)
    if (sample_chance (sample, 60)) {
      options->given[offsetof (GwOptions, groups) + kind * sizeof (int)] = true;
      options->groups[kind] = (int) SAMPLE_ONE_OF (sample, 0, 1, 2, 3, 3, 4, 4, 5, 6, GW_N_CELLS);
    }
}

static GwRuleSetId
pick_rules (Sample *sample)
{
  if (!sample_has_mechanics (sample) && !sample_has_specials (sample))
    return sample_between (sample, GW_RULES_SWAP, GW_N_RULES - 1);
  return (int) SAMPLE_ONE_OF (sample, GW_RULES_SWAP, GW_RULES_SWAP, GW_RULES_SWAP, GW_RULES_SWAP, GW_RULES_TAP,
                              GW_RULES_TAP, GW_RULES_SLIDE, GW_RULES_TILT);
}

void
sample_choose_rules (Recipe *recipe)
{
  GwLevel *level = recipe->level;
  level->rules = pick_rules (recipe->sample);
  if (level->rules == GW_RULES_TAP)
    choose_group_sizes (recipe->sample, &level->options);
  if (gw_level_has (level, GW_HAS_COMBINATIONS)
      && sample_chance (recipe->sample, sample_has_specials (recipe->sample) ? 30 : 8))
    sample_ask_for_combinations (recipe);
  if (level->rules == GW_RULES_MERGE)
    make_merge (recipe);
  else
    add_studio_things (recipe);
  if (level->rules == GW_RULES_TILT)
    make_tilt (recipe);

  /* Only now is it known which specials have a color, and so can carry a mark. */
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (!gw_thing_is_piece (gw_level_as_played (level, recipe->catalog, level->layers[GW_LAYER_PIECES][cell])))
      level->layers[GW_LAYER_MARKS][cell] = GW_NOTHING;
}
