#include "engine/plan.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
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
  }
}

static void
take_census (GwPlan *plan, int cell)
{
  GwCensus *census = &plan->drawn_census;
  GwThing thing = plan->drawn.things[cell];
  if (thing == GW_NOTHING)
    gw_cells_add (&census->empty, cell);
  if (plan->drawn.over[cell] != GW_NOTHING)
    gw_cells_add (&census->covered, cell);
  if (plan->drawn.under[cell] != GW_NOTHING)
    gw_cells_add (&census->underlaid, cell);
  if (gw_plan_uncovered (plan, thing) & GW_FLAG_HELD)
    gw_cells_add (&census->blocked, cell);

  census->items += gw_thing_is_item (thing);
  for (GwLayer layer = GW_LAYER_PIECES; layer <= GW_LAYER_OVER; layer++) {
    GwThing value = gw_board_layer (&plan->drawn, layer)[cell];
    if (gw_thing_is_obstacle (value))
      census->obstacles[gw_thing_kind (value)]++;
  }
}

static void
draw_board (GwPlan *plan)
{
  const GwLevel *level = plan->level;
  gw_cells_foreach (cell, plan->flow.floor) {
    GwThing thing = level->layers[GW_LAYER_PIECES][cell];
    GwThing under = level->layers[GW_LAYER_UNDER][cell], over = level->layers[GW_LAYER_OVER][cell];
    thing = gw_plan_uncovered (plan, gw_thing_is_unread (thing) ? GW_THING_ANY : thing);
    if (gw_thing_is_obstacle (under))
      plan->drawn.under[cell] = under;
    if (gw_thing_is_obstacle (over) && !gw_thing_is_large (&plan->catalog, thing)
        && (thing != GW_NOTHING || gw_level_has (level, GW_HAS_CHAINS))) {
      plan->drawn.over[cell] = over;
      thing |= thing != GW_NOTHING ? GW_FLAG_HELD : 0;
    }
    plan->drawn.things[cell] = thing;
    take_census (plan, cell);
    plan->has_specials |= gw_thing_special (thing) != GW_PLAIN;
    plan->has_items |= gw_thing_is_item (thing);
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

    for (int position = 0; position < basin->length; position++) {
      int cell = flow->order[basin->first + position];
      if (!gw_cells_has (&plan->spawner_cells, cell))
        continue;

      plan->source_at[cell] = plan->n_sources;
      GwSource *source = &plan->sources[plan->n_sources++];
      *source = (GwSource){ .cell = cell, .drops = plan->odds, .colors = &plan->colors, .takes_items = !any_marked };
      GwSpawner *spawner = gw_level_find_spawner (level, cell);
      if (spawner)
        adjust_source (plan, source, spawner);

      feed->plain = ++feed->count == 1 && position == basin->trunk_length - 1 && basin->length == basin->trunk_length
                    && basin->length <= GW_SIDE && source->queue_length == 0 && source->special == GW_NOTHING
                    && !gw_odds_have_obstacles (source->drops) && !plan->calm && level->options.rainbow_after == 0;
    }
  }
}

static void
list_behaviors (GwPlan *plan)
{
  const GwCatalog *catalog = &plan->catalog;
  memset (plan->becomes, GW_NO_KIND, sizeof plan->becomes);
  memset (plan->yields, GW_NO_KIND, sizeof plan->yields);
  for (uint64_t kinds = plan->obstacles; kinds; kinds &= kinds - 1) {
    int kind = __builtin_ctzll (kinds);
    const GwObstacle *obstacle = &catalog->kinds[kind];
    plan->becomes[kind] = gw_catalog_find_name (catalog, obstacle->becomes);
    plan->yields[kind] = gw_catalog_find_name (catalog, obstacle->yields);
    plan->countdowns |= (uint64_t) obstacle->countdown << kind;
    plan->unusual |= (uint64_t) (obstacle->hit_colors || obstacle->permanent || obstacle->large || obstacle->countdown
                                 || *obstacle->becomes || *obstacle->yields)
                     << kind;
  }

  for (uint64_t kinds = plan->unusual; kinds; kinds &= kinds - 1) {
    int giver = __builtin_ctzll (kinds);
    for (int kind = giver, steps = 0; kind != GW_NO_KIND && steps < GW_MAX_KINDS; kind = plan->becomes[kind], steps++) {
      plan->givers[kind] |= (uint64_t) (kind != giver) << giver;
      if (plan->yields[kind] != GW_NO_KIND)
        plan->givers[plan->yields[kind]] |= UINT64_C (1) << giver;
    }
  }

  GwCells strays;
  if (plan->unusual)
    gw_level_find_blocks (plan->level, catalog, &plan->corners, &strays);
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
    level->n_portals = level->options.rainbow_after = 0;
    level->items = (GwRate){ 0 };
    level->auto_spawn = level->options.diagonal = level->options.calm_drops = false;
  }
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
  plan->catalog = *catalog;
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
  plan->squares_match = level->options.specials >> GW_KIND_HOMING & 1;
  plan->calm = level->options.calm_drops;
  plan->has_items = level->items.every > 0;
  draw_board (plan);
  list_sources (plan);
  list_obstacles (plan);
  list_behaviors (plan);

  for (int i = 0; i < level->n_objectives; i++) {
    const GwObjective *objective = &level->objectives[i];

    if (objective->type == GW_COLLECT && objective->target >= 0 && objective->target < GW_N_COLORS)
      plan->counted_colors |= 1U << objective->target;
    plan->objective_sizes[i]
        = objective->type == GW_CLEAR
              ? gw_things_in_cells (catalog, objective->target, gw_level_count_target (level, objective->target))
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
  free (plan->odds);
  free (plan);
}
