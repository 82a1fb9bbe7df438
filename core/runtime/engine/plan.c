#include "engine/plan.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "engine/ruleset.h"

enum {
  LARGEST_WEIGHT = 65536
};

/* Only the first n_drops are weighed; all of them set the scale. */
static void
weigh (GwOdds *odds, const GwDrops *drops, int n_drops)
{
  double largest = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    if (drops->weight[drop] > largest)
      largest = drops->weight[drop];

  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    if (drop < n_drops && drops->weight[drop] > 0) {
      double rounded_up = drops->weight[drop] / largest * LARGEST_WEIGHT + 0.5;
      odds->weight[drop] = rounded_up < 1 ? 1 : (uint32_t) rounded_up;
    }
    odds->total += odds->weight[drop];
    odds->up_to[drop] = odds->total;
  }

  for (int high = 0, drop = 0; high < 256 && odds->total > 0; high++) {
    while ((uint64_t) high * odds->total >> 8 >= odds->up_to[drop])
      drop++;
    odds->shortcut[high] = drop;
    bool certain = gw_random_below ((uint32_t) high << 24 | 0xffffffU, odds->total) < odds->up_to[drop];
    odds->pieces[high] = certain && drop < GW_N_COLORS ? gw_piece (drop, GW_PLAIN) : GW_NOTHING;
  }
}

/* What is drawn in a layer of a cell, if it can stand there. */
static GwThing
drawn_at (const GwPlan *plan, GwLayer layer, int cell)
{
  const GwLevel *level = plan->level;
  GwThing thing = level->layers[layer][cell], piece = plan->drawn.things[cell];
  if (layer == GW_LAYER_PIECES)
    return gw_plan_uncovered (plan, gw_thing_is_unread (thing) ? GW_THING_ANY : thing);
  if (!gw_thing_is_obstacle (thing))
    return GW_NOTHING;

  bool fits = true;
  if (layer == GW_LAYER_OVER && !plan->catalog.kinds[gw_thing_kind (thing)].has_blocks)
    fits = !(gw_thing_is_obstacle (piece) && plan->catalog.kinds[gw_thing_kind (piece)].large)
           && (piece != GW_NOTHING || gw_level_has (level, GW_HAS_CHAINS));
  else if (layer == GW_LAYER_MARKS)
    fits = gw_thing_is_piece (piece);
  else if (layer >= GW_LAYER_EDGES)
    fits = gw_cells_has (layer == GW_LAYER_EDGES ? &plan->flow.joined_right : &plan->flow.joined_below, cell);
  return fits ? thing : GW_NOTHING;
}

static void
take_census (GwPlan *plan, GwLayer layer, int cell, GwThing thing)
{
  GwCensus *census = &plan->drawn_census;
  GwCells here = gw_cells_of (cell);
  census->items += gw_thing_is_item (thing);
  plan->has_specials |= gw_thing_special (thing) != GW_PLAIN;
  plan->has_items |= gw_thing_is_item (thing);
  if (!gw_thing_is_obstacle (thing))
    return;

  census->obstacles[gw_thing_kind (thing)]++;
  census->gates += layer >= GW_LAYER_EDGES;
  gw_census_block (census, &plan->catalog.kinds[gw_thing_kind (thing)], here);
  census->blocked |= thing & GW_FLAG_HELD ? here : GW_NO_CELLS;
  census->underlaid |= layer == GW_LAYER_UNDER ? here : GW_NO_CELLS;
  census->joined_right &= layer == GW_LAYER_EDGES ? ~here : ~GW_NO_CELLS;
  census->joined_below &= layer == GW_LAYER_EDGES_BELOW ? ~here : ~GW_NO_CELLS;
}

/* Splits the drawn things of a cell as a game holds them. */
static void
pack_cell (GwPlan *plan, int cell)
{
  GwBrief *briefs[]
      = { [GW_LAYER_PIECES] = plan->drawn_briefs.things, plan->drawn_briefs.under, plan->drawn_briefs.over };
  gw_thing_layers_foreach (layer) {
    GwThing thing = plan->drawn.layers[layer][cell];
    bool laden = thing >> GW_BRIEF_BITS || (layer == GW_LAYER_PIECES && plan->drawn.marks[cell] != GW_NOTHING);
    if (thing == GW_NOTHING)
      continue;
    (layer < GW_LAYER_MARKS ? briefs[layer] : plan->drawn_extras->briefs[layer - GW_LAYER_MARKS])[cell]
        = (GwBrief) thing | (laden ? GW_FLAG_LADEN : 0);
    if (thing >> GW_BRIEF_BITS)
      gw_extra_layers_keep_values (plan->drawn_extras, layer, cell, thing);
  }
}

static void
draw_board (GwPlan *plan)
{
  GwCensus *census = &plan->drawn_census;
  census->joined_right = plan->flow.joined_right;
  census->joined_below = plan->flow.joined_below;
  plan->drawn_extras = plan->extended ? gw_alloc_zeroed (sizeof *plan->drawn_extras) : NULL;
  gw_cells_foreach (cell, plan->flow.floor) {
    gw_thing_layers_foreach (layer)
      if (plan->layers >> layer & 1)
        take_census (plan, layer, cell, plan->drawn.layers[layer][cell] = drawn_at (plan, layer, cell));

    bool held = gw_cells_has (&census->covered, cell), empty = plan->drawn.things[cell] == GW_NOTHING;
    plan->drawn.things[cell] |= held && !empty ? GW_FLAG_HELD : 0;
    pack_cell (plan, cell);
    if (empty && held && !gw_level_has (plan->level, GW_HAS_CHAINS))
      plan->drawn_briefs.things[cell] = GW_FLAG_HELD;
    else if (empty)
      gw_cells_add (&census->empty, cell);
  }
}

/* plan->odds holds the level's drops, then the drops and colors of each listed spawner. */
static void
adjust_source (GwPlan *plan, GwSource *source, GwSpawner *spawner)
{
  if (spawner->has_drops) {
    GwOdds *own = &plan->odds[1 + 2 * (spawner - plan->level->spawners)];
    weigh (&own[0], &spawner->drops, GW_N_DROPS);
    weigh (&own[1], &spawner->drops, GW_N_COLORS);
    if (own[0].total > 0)
      source->drops = &own[0];
    if (own[1].total > 0)
      source->colors = &own[1];
  }

  for (int i = 0; i < spawner->queue_length; i++) {
    if (gw_thing_is_unread (spawner->queue[i]))
      spawner->queue[i] = GW_THING_ANY;
    plan->has_specials |= gw_thing_special (spawner->queue[i]) != GW_PLAIN;
  }
  source->queue = spawner->queue;
  source->queue_length = spawner->queue_length;
  source->repeat = spawner->repeat && spawner->queue_length > 0;
  source->takes_items |= spawner->items;
  source->every = spawner->every;
  source->tier = spawner->tier;

  if (gw_thing_special (spawner->special) != GW_PLAIN && spawner->special_rate.every > 0
      && spawner->special_rate.max > 0) {
    source->special = spawner->special;
    source->special_rate = spawner->special_rate;
    plan->has_specials = true;
  }
}

/* Whether all that it makes can be put straight into the cell where it would land. */
static bool
is_plain_source (const GwPlan *plan, const GwSource *source)
{
  const GwLevel *level = plan->level;
  for (int kind = 0; kind < plan->catalog.n_kinds; kind++)
    if (source->drops->weight[GW_N_COLORS + kind] > 0 && (plan->extended || !plan->catalog.kinds[kind].falls))
      return false;
  return source->queue_length == 0 && source->special == GW_NOTHING && !plan->calm && level->options.rainbow_after == 0
         && level->n_spawn_rules == 0;
}

static void
list_sources (GwPlan *plan)
{
  const GwLevel *level = plan->level;
  const GwFlow *flow = &plan->flow;
  bool any_marked = false;

  plan->spawner_cells = level->auto_spawn ? flow->heads : GW_NO_CELLS;
  for (int i = 0; i < level->n_spawners; i++)
    if (gw_level_is_floor (level, level->spawners[i].cell)) {
      gw_cells_add (&plan->spawner_cells, level->spawners[i].cell);
      any_marked |= level->spawners[i].items;
    }

  for (int index = 0; index < flow->n_basins; index++) {
    const GwBasin *basin = &flow->basins[index];
    GwFeed *feed = &plan->feeds[index];
    feed->first = plan->n_sources;
    feed->plain = basin->length == basin->trunk_length && !(plan->layers >> GW_LAYER_EDGES & 1);

    for (int position = 0; position < basin->length; position++) {
      int cell = flow->order[basin->first + position];
      if (!gw_cells_has (&plan->spawner_cells, cell))
        continue;

      plan->source_at[cell] = plan->n_sources;
      GwSource *source = &plan->sources[plan->n_sources++];
      *source = (GwSource){ .cell = cell,
                            .drops = plan->odds,
                            .colors = &plan->colors,
                            .stream = gw_random_stream (GW_STREAM_SPAWNER + cell),
                            .takes_items = !any_marked };
      GwSpawner *spawner = gw_level_find_spawner (level, cell);
      if (spawner)
        adjust_source (plan, source, spawner);

      feed->count++;
      feed->plain &= position == basin->length - 1 && is_plain_source (plan, source);
    }
  }
}

/* Nothing may stop a thing on its way down, as a gate does, or an exit above the foot. */
static bool
is_upright (const GwPlan *plan, const GwBasin *basin)
{
  bool upright = !(plan->layers >> GW_LAYER_EDGES & 1);
  for (int position = 1; position < basin->length; position++) {
    int cell = plan->flow.order[basin->first + position];
    upright &= plan->flow.next[cell] == cell + GW_SIDE && !gw_cells_has (&plan->exits, cell);
  }
  return upright;
}

static void
find_upright (GwPlan *plan)
{
  GwUpright *upright = &plan->upright;
  for (int index = 0; index < plan->flow.n_basins; index++) {
    const GwBasin *basin = &plan->flow.basins[index];
    const GwFeed *feed = &plan->feeds[index];
    if (!is_upright (plan, basin))
      continue;
    upright->plain |= feed->plain ? basin->cells : GW_NO_CELLS;
    upright->fed |= feed->plain ? basin->cells & gw_cells_down (basin->cells) : GW_NO_CELLS;
    gw_cells_foreach (cell, basin->cells) {
      upright->joined[cell] = plan->flow.next[cell] == GW_NO_CELL ? 0 : -1;
      upright->source[cell] = feed->first;
    }
  }
  upright->heads = upright->plain & plan->spawner_cells;
}

static void
list_obstacles (GwPlan *plan)
{
  for (int kind = 0; kind < plan->catalog.n_kinds; kind++) {
    const GwObstacle *obstacle = &plan->catalog.kinds[kind];
    if (!(plan->obstacles >> kind & 1))
      continue;
    plan->has_loose_obstacles |= obstacle->falls;
    if (obstacle->class != GW_SPREADER)
      continue;

    GwSpread given = plan->level->spread[kind];
    plan->spreaders[plan->n_spreaders++] = kind;
    plan->spread[kind] = (GwSpread){
      .cap = given.cap == GW_UNSET ? GW_N_CELLS : given.cap,
      .every = given.every == GW_UNSET ? obstacle->every : given.every,
      .rest = given.rest == GW_UNSET ? obstacle->rest : given.rest,
    };
  }
}

static int
milliseconds (double seconds)
{
  double rounded_up = seconds * 1000 + 0.5;
  return (int) rounded_up;
}

static void
weigh_own_colors (GwLevel *level)
{
  for (int color = 0; color < GW_N_COLORS; color++)
    if (level->drops.weight[color] > 0)
      return;
  unsigned colors = gw_level_fixed_colors (level);
  for (int color = 0; color < GW_N_COLORS; color++)
    level->drops.weight[color] = colors >> color & 1;
}

/* Leaves out the conveyors and spawn rules that `check` refuses. */
static void
drop_invalid (GwLevel *level, const GwCatalog *catalog)
{
  GwCells taken = GW_NO_CELLS;
  int kept = 0;
  for (int i = 0; i < level->n_conveyors; i++) {
    const GwConveyor *conveyor = &level->conveyors[i];
    bool valid = true;
    gw_cells_foreach (cell, gw_path_cells (&conveyor->path))
      valid &= gw_level_is_floor (level, cell) && !gw_cells_has (&taken, cell);
    taken |= gw_path_cells (&conveyor->path);
    if (valid)
      level->conveyors[kept++] = *conveyor;
  }
  level->n_conveyors = kept;

  kept = 0;
  for (int i = 0; i < level->n_spawn_rules; i++)
    if (gw_spawn_rule_is_valid (&level->spawn_rules[i], catalog))
      level->spawn_rules[kept++] = level->spawn_rules[i];
  level->n_spawn_rules = kept;
}

static void
adapt_level (GwPlan *plan)
{
  GwLevel *level = plan->level;
  plan->endless = gw_level_is_endless (level);
  if (gw_level_has (level, GW_HAS_NO_END)) {
    plan->unbudgeted = level->budget.amount == 0;
    if (plan->unbudgeted)
      level->budget = (GwBudget){ GW_BUDGET_MOVES, GW_MAX_BUDGET_MOVES };
    if (level->n_objectives == 0)
      level->ends = GW_ENDS_ON_BUDGET;
  }
  if (gw_level_has (level, GW_HAS_OWN_COLORS))
    weigh_own_colors (level);
  if (!gw_level_has (level, GW_HAS_GRAVITY)) {
    memset (level->layers[GW_LAYER_GRAVITY], 0, sizeof level->layers[GW_LAYER_GRAVITY]);
    level->n_portals = level->n_conveyors = level->n_spawn_rules = 0;
    level->items = (GwRate){ 0 };
    level->auto_spawn = level->options.diagonal = false;
  }
  if (!gw_level_has (level, GW_HAS_CASCADES))
    level->options.rainbow_after = level->options.calm_drops = false;
  gw_level_fit_specials (level, &plan->catalog);
  drop_invalid (level, &plan->catalog);
  while (level->n_spawners > 0 && !gw_level_has (level, GW_HAS_SPAWNERS))
    gw_level_remove_spawner (level, level->spawners[0].cell);
  if (plan->rules->adapt)
    plan->rules->adapt (level, &plan->catalog);
}

GwPlan *
gw_plan_compile (const GwLevel *original, const GwCatalog *catalog, const GwRuleSet *rules)
{
  GwPlan *plan = gw_alloc_zeroed (sizeof *plan);
  const GwLevel *level = plan->level = gw_level_copy (original);
  gw_catalog_copy (&plan->catalog, catalog, gw_level_possible_obstacles (level, catalog));
  plan->rules = rules;
  adapt_level (plan);
  gw_flow_init (&plan->flow, level);
  plan->exits = level->has_exits ? level->exits & plan->flow.floor : plan->flow.feet;

  plan->odds = gw_alloc_zeroed ((1 + 2 * level->n_spawners) * sizeof (GwOdds));
  weigh (plan->odds, &level->drops, GW_N_DROPS);
  weigh (&plan->colors, &level->drops, GW_N_COLORS);

  for (unsigned barred = 0; barred < 1 << GW_N_COLORS; barred++)
    gw_running_sums (plan->colors.weight, barred, plan->colors_without[barred]);

  plan->obstacles = gw_level_possible_obstacles (level, catalog);
  plan->has_specials = level->options.specials != 0 || level->options.rainbow_after > 0;
  gw_plan_specials (&plan->specials, level, &plan->catalog);
  plan->moves = *gw_level_moves (level);
  plan->moves.taps |= gw_level_has (level, GW_HAS_MATCHES) && plan->specials.fired_by[GW_FIRED_BY_TAP];
  plan->runs_match = !gw_level_has (level, GW_HAS_GROUPS);
  plan->squares_match = plan->specials.earned_by[GW_MATCH_SQUARE] != GW_NO_SPECIAL;
  plan->calm = level->options.calm_drops;
  plan->spawns_together = plan->calm || level->n_spawn_rules > 0;
  plan->has_items = level->items.every > 0;
  for (int i = 0; i < level->n_spawn_rules; i++) {
    plan->has_specials |= gw_thing_special (level->spawn_rules[i].what) != GW_PLAIN;
    plan->has_items |= gw_thing_is_item (level->spawn_rules[i].what);
  }
  gw_plan_obstacles (plan);
  plan->intricate = plan->unusual || plan->extended || !plan->specials.classic;
  draw_board (plan);
  list_sources (plan);
  find_upright (plan);
  list_obstacles (plan);

  for (int i = 0; i < level->n_objectives; i++) {
    const GwObjective *objective = &level->objectives[i];

    if (objective->type == GW_COLLECT && objective->target >= 0 && objective->target < GW_N_COLORS)
      plan->counted_colors |= 1U << objective->target;
    plan->objective_sizes[i] = objective->type == GW_CLEAR   ? gw_level_count_things (level, catalog, objective->target)
                               : objective->type == GW_COVER ? gw_cells_count (plan->flow.floor)
                                                                   - gw_level_count_target (level, objective->target)
                                                             : objective->count;
  }
  plan->think_ms = milliseconds (level->options.timing.think);
  plan->beat_ms = milliseconds (level->options.timing.beat);
  if (plan->rules->prepare)
    plan->rules->prepare (plan);
  return plan;
}

void
gw_plan_free (GwPlan *plan)
{
  if (plan == NULL)
    return;
  for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS; direction++)
    gw_plan_free (plan->tilted[direction]);
  gw_level_free (plan->level);
  gw_catalog_clear (&plan->catalog);
  free (plan->drawn_extras);
  free (plan->kind_rules);
  free (plan->odds);
  free (plan);
}
