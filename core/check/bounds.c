#include "check/bounds.h"

#include "board/scan.h"
#include "engine/ruleset.h"

enum {
  ALL_COLORS = (1 << GW_N_COLORS) - 1,
  SMALLEST_MATCH = 3
};

/* What to count of an obstacle. */
typedef enum {
  BREAKS,
  COUNTED_BREAKS, /* the same, less those that outlast the rules */
  PLACED_CELLS,
  HIT_THINGS,
  HITS
} Measure;

/* Pieces of any of `colors`, or if there are none, a special or an obstacle. */
typedef struct {
  unsigned colors;
  int target;
  Measure measure;
} Wanted;

/* The cells from which a target can come to be hit. */
typedef struct {
  GwCells hit, gently;
} Origins;

static gint64
times (gint64 count, gint64 each)
{
  return each > 0 && count >= GW_ENDLESS / each ? (count > 0 ? GW_ENDLESS : 0) : count * each;
}

/* How often something happens that happens once in so many moves. */
static gint64
at_pace (const GwSpan *span, int every)
{
  return span->moves >= GW_ENDLESS ? GW_ENDLESS : span->moves / every;
}

gint64
gw_most_moves (const GwPlan *plan, int amount)
{
  if (plan->deeds >> GW_DO_BUDGET & 1)
    amount += GW_MAX_BONUS;
  int quickest = MAX (plan->beat_ms, GW_SHORTEST_MOVE_MS);
  return plan->level->budget.unit == GW_BUDGET_MOVES ? amount : ((gint64) amount * 1000 + quickest - 1) / quickest;
}

gint64
gw_most_tilted_in (const GwSpan *span)
{
  int heads = 0;
  for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS && span->plan->tilted[direction]; direction++)
    heads = MAX (heads, gw_cells_count (span->plan->tilted[direction]->flow.heads));
  return times (span->moves, MIN (heads, span->plan->level->options.waiting));
}

/* Adds `count` in all, which may start at any of the cells. */
static void
add_supply (GwSupply *supply, const Origins *origins, GwCells cells, gint64 count)
{
  if (count == 0 || !gw_cells_any (cells))
    return;
  supply->exists += count;
  supply->hittable += gw_cells_any (cells & origins->hit) ? count : 0;
  supply->without_blast += gw_cells_any (cells & origins->hit & origins->gently) ? count : 0;
  supply->out_of_reach |= cells & ~origins->hit;
  supply->needs_blast |= cells & origins->hit & ~origins->gently;
}

static bool
drops_any (const GwOdds *odds, const Wanted *wanted)
{
  for (unsigned colors = wanted->colors; colors; colors &= colors - 1)
    if (odds->weight[__builtin_ctz (colors)] > 0)
      return true;
  return wanted->target >= GW_TARGET_OBSTACLE && odds->weight[wanted->target - GW_TARGET_OBSTACLE + GW_N_COLORS] > 0;
}

/* What a thing adds to the count. One without a color gets it from `odds`. */
static int
worth (const GwPlan *plan, const Wanted *wanted, GwThing thing, const GwOdds *odds)
{
  if (wanted->colors)
    return gw_thing_is_piece (thing)
           && (gw_thing_color (thing) == GW_ANY_COLOR ? drops_any (odds, wanted)
                                                      : wanted->colors >> gw_thing_color (thing) & 1);
  if (!gw_thing_is_target (thing, wanted->target))
    return 0;
  return wanted->measure == HITS && !plan->catalog.kinds[gw_thing_kind (thing)].countdown ? gw_thing_hits (thing) : 1;
}

/* A cascade can draw any number of things from a spawner, so only its special keeps a pace. */
static gint64
most_spawned (const GwSpan *span, const GwSource *source, const Wanted *wanted)
{
  gint64 queued = 0;
  for (int i = 0; i < source->queue_length; i++)
    queued += worth (span->plan, wanted, source->queue[i], source->colors);
  if (source->repeat ? queued > 0 : drops_any (source->drops, wanted))
    return GW_ENDLESS;
  return queued
         + (worth (span->plan, wanted, source->special, source->colors) ? at_pace (span, source->special_rate.every)
                                                                        : 0);
}

/* A rule that keeps a number on the board, or counts no moves, can make any number in one cascade. */
static gint64
most_by_rule (const GwSpan *span, const GwSpawnRule *rule)
{
  gint64 paced = rule->every && !rule->least     ? at_pace (span, rule->every)
                 : gw_thing_is_item (rule->what) ? at_pace (span, 1)
                                                 : GW_ENDLESS;
  return rule->total ? MIN (paced, rule->total) : paced;
}

static inline GwCells
spawners_of (const GwPlan *plan, const GwSpawnRule *rule)
{
  return plan->spawner_cells & (gw_cells_any (rule->cells) ? rule->cells : ~GW_NO_CELLS);
}

static void
add_spawn_rules (GwSupply *supply, const GwSpan *span, const Origins *origins, const Wanted *wanted)
{
  const GwPlan *plan = span->plan;
  for (int i = 0; i < plan->level->n_spawn_rules; i++) {
    const GwSpawnRule *rule = &plan->level->spawn_rules[i];
    int each = 0;
    gw_cells_foreach (cell, spawners_of (plan, rule))
      each = MAX (each, worth (plan, wanted, rule->what ? rule->what : GW_THING_ANY,
                               plan->sources[plan->source_at[cell]].colors)
                            + worth (plan, wanted, rule->mark, plan->odds));
    add_supply (supply, origins, spawners_of (plan, rule), times (most_by_rule (span, rule), each));
  }
}

static void
add_entering (GwSupply *supply, const GwSpan *span, const Origins *origins, const Wanted *wanted)
{
  const GwPlan *plan = span->plan;
  /* A spawner whose cell is never free has its supply, and none of it can be had. */
  Origins free = { origins->hit & span->reach->vacated, origins->gently & span->reach->vacated };
  if (plan->tilted[GW_DOWN]) {
    add_supply (supply, &free, plan->spawner_cells, drops_any (plan->odds, wanted) ? gw_most_tilted_in (span) : 0);
    return;
  }
  for (const GwSource *source = plan->sources; source < plan->sources + plan->n_sources; source++)
    add_supply (supply, &free, gw_cells_of (source->cell), most_spawned (span, source, wanted));
  add_spawn_rules (supply, span, &free, wanted);
}

static void
widen (const GwSpan *span, Origins *origins)
{
  gw_reach_trace_back (span->reach, span->plan, &origins->hit);
  gw_reach_trace_back (span->reach, span->plan, &origins->gently);
}

static Origins
piece_origins (const GwSpan *span, gboolean swapped_away)
{
  const GwReach *reach = span->reach;
  Origins origins = { reach->open & (reach->matched | reach->blasted), reach->open & reach->matched };
  if (swapped_away)
    origins.gently = origins.hit;
  widen (span, &origins);
  return origins;
}

/* Each place in a match uses up a piece, or if that is covered, a hit of its cover. These are the hits. */
static gint64
cover_hits (const GwPlan *plan, GwCells cells)
{
  gint64 hits = 0;
  if (plan->extended && (plan->blocking || plan->n_kind_rules))
    return GW_ENDLESS;
  gw_cells_foreach (cell, cells & plan->drawn_census.covered) {
    GwThing cover = plan->drawn.over[cell];
    int kind = gw_thing_kind (cover);
    hits += plan->catalog.kinds[kind].hit_by & GW_BY_MATCH && !(plan->unusual >> kind & 1) ? gw_thing_hits (cover)
                                                                                           : GW_ENDLESS;
  }
  return hits;
}

/* The places that all the matches of a game can fill, not counting those of earned specials. */
static gint64
most_places (const GwSpan *span)
{
  const GwPlan *plan = span->plan;
  GwCells pieces = gw_scan_flag (plan->drawn_briefs.things, plan->level->height, GW_FLAG_PIECE);
  GwSupply entering = { 0 };
  add_entering (&entering, span, &(Origins){ ~GW_NO_CELLS }, &(Wanted){ ALL_COLORS });
  return gw_cells_count (pieces) + cover_hits (plan, pieces) + entering.hittable;
}

/* The beats that hit anything: those with a match, and first beats in which a special fires without one. */
static gint64
most_beats (const GwSpan *span)
{
  if (!span->plan->specials.classic)
    return times (span->moves, GW_MAX_BEATS);
  gint64 places = most_places (span), matching = places >= GW_ENDLESS ? GW_ENDLESS : places / SMALLEST_MATCH;
  bool fires
      = span->plan->tilted[GW_DOWN] ? gw_cells_any (span->reach->specials[GW_RAINBOW]) : span->plan->has_specials;
  return MIN (matching + (fires ? span->moves : 0), times (span->moves, GW_MAX_BEATS));
}

/* A line or a homing piece takes four places and a bomb five, and each gives one back. A rainbow takes five. In any
 * other set a special takes a place at the least. */
static gint64
most_earned (const GwPlan *plan, GwSpecialKind kind, gint64 places)
{
  if (places >= GW_ENDLESS || !plan->specials.classic)
    return MIN (places, GW_ENDLESS);
  return kind == GW_KIND_RAINBOW ? places / 5 : MAX (places - 1, 0) / (kind == GW_KIND_BOMB ? 4 : 3);
}

/* Rules are not counted: what one can put or collect at all, it may do without limit. */
static void
add_by_rules (GwSupply *supply, const GwSpan *span, int target, gboolean hittable)
{
  const GwReach *reach = span->reach;
  if (reach->made[target] || reach->granted[target])
    supply->exists = GW_ENDLESS;
  if ((reach->made[target] && hittable) || reach->granted[target])
    supply->hittable = supply->without_blast = GW_ENDLESS;
}

static GwSupply
count_specials (const GwSpan *span, int target)
{
  GwSupply supply = { 0 };
  GwSpecialKind kind = target - GW_TARGET_SPECIAL;
  Origins origins = piece_origins (span, TRUE);
  GwCells placed;
  gw_level_find_target (span->plan->level, target, &placed);
  gw_cells_foreach (cell, placed)
    add_supply (&supply, &origins, gw_cells_of (cell), 1);
  add_entering (&supply, span, &origins, &(Wanted){ .target = target });
  add_by_rules (&supply, span, target, TRUE);

  if (span->reach->earned >> kind & 1) {
    bool owed = kind == GW_KIND_RAINBOW && span->plan->level->options.rainbow_after > 0;
    add_supply (&supply, &(Origins){ ~GW_NO_CELLS, ~GW_NO_CELLS }, ~GW_NO_CELLS,
                owed ? GW_ENDLESS : most_earned (span->plan, kind, most_places (span)));
  }
  return supply;
}

/* Whether some cover or mark lets its piece be matched and stay. */
static bool
pieces_match_again (const GwPlan *plan)
{
  gw_kinds_foreach (kind, plan->blocking)
    if ((gw_kind_blocks (&plan->catalog.kinds[kind]) & (GW_BLOCKS_CLEARING | GW_BLOCKS_MATCHING)) == GW_BLOCKS_CLEARING)
      return true;
  return false;
}

GwSupply
gw_supply_of_colors (const GwSpan *span, unsigned colors)
{
  const GwPlan *plan = span->plan;
  const GwReach *reach = span->reach;
  GwSupply supply = { 0 };
  Wanted wanted = { colors };
  bool dealt = drops_any (&plan->colors, &wanted);
  bool shuffles = gw_level_has (plan->level, GW_HAS_SHUFFLES) && plan->level->options.on_stuck == GW_STUCK_SHUFFLE;
  Origins origins = piece_origins (span, FALSE), shuffled = origins;
  if (shuffles && gw_cells_any (origins.hit))
    shuffled.hit |= reach->open;
  if (shuffles && gw_cells_any (origins.gently))
    shuffled.gently |= reach->open;

  GwCells may_have_color = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor) {
    GwThing thing = plan->drawn.things[cell];
    bool plain = gw_thing_is_piece (thing) && gw_thing_special (thing) == GW_PLAIN;
    if (!worth (plan, &wanted, thing, &plan->colors) && !(dealt && plain && shuffles))
      continue;
    gw_cells_add (&may_have_color, cell);
    add_supply (&supply, plain ? &shuffled : &origins, gw_cells_of (cell), 1);
  }
  add_entering (&supply, span, &shuffled, &wanted);

  /* The opening and failed shuffles deal the level's colors, whatever a spawner drops. */
  if (dealt && gw_level_has (plan->level, GW_HAS_GRAVITY))
    add_supply (&supply, &shuffled, plan->spawner_cells & reach->vacated,
                gw_cells_count (plan->drawn_census.empty) + plan->drawn_census.items
                    + (shuffles ? times (span->moves, gw_cells_count (plan->flow.floor)) : 0));

  for (unsigned left = colors; left; left &= left - 1)
    add_by_rules (&supply, span, __builtin_ctz (left), TRUE);

  /* A special that is earned from a color is one more piece of it. */
  if (supply.exists > 0 && reach->earned & plan->specials.colored) {
    bool cheap = reach->earned & (1U << GW_KIND_LINE | 1U << GW_KIND_HOMING);
    gint64 again = pieces_match_again (plan) ? cover_hits (plan, may_have_color) : 0;
    gint64 more = most_earned (plan, cheap ? GW_KIND_LINE : GW_KIND_BOMB, supply.exists + again);
    supply.exists += more;
    supply.hittable += supply.hittable > 0 ? more : 0;
  }
  supply.without_blast = supply.hittable;
  return supply;
}

/* A spreader gives most if it is left to reach its cap, and then cut back to one cell in a single move. What it grows
 * after the last move is of no use. */
static gint64
most_grown (const GwSpan *span, int kind)
{
  GwSpread rule = span->plan->spread[kind];
  if (rule.cap < 2 || span->moves == 0)
    return 0;
  if (span->moves >= GW_ENDLESS)
    return GW_ENDLESS;

  gint64 moves = span->moves - 1, room = MAX (rule.cap - MAX (span->plan->drawn_census.obstacles[kind], 1), 0);
  if (moves / rule.every <= room)
    return moves / rule.every;
  gint64 after_a_cut = MAX (rule.every, rule.rest + 1), round = after_a_cut + (gint64) (rule.cap - 2) * rule.every;
  moves -= room * rule.every;
  gint64 last = moves % round;
  return room + moves / round * (rule.cap - 1) + (last >= after_a_cut ? 1 + (last - after_a_cut) / rule.every : 0);
}

static void
grow_within (const GwPlan *plan, GwCells *cells, const GwCells *within)
{
  for (GwCells front = *cells; gw_cells_any (front); *cells |= front)
    front = gw_flow_neighbors (&plan->flow, front) & *within & ~*cells;
}

static GwSupply count_obstacles (const GwSpan *span, int kind, Measure measure);

/* What other obstacles yield or become. Whether a blast is needed for those is not followed up. */
static void
add_given (GwSupply *supply, const GwSpan *span, const Wanted *wanted)
{
  const GwPlan *plan = span->plan;
  int kind = wanted->target - GW_TARGET_OBSTACLE;
  for (int giver = 0; giver < plan->catalog.n_kinds; giver++) {
    const GwObstacle *obstacle = &plan->catalog.kinds[giver];
    bool yields = plan->yields[giver] == kind;
    if (!yields && (plan->becomes[giver] != kind || (obstacle->permanent && !plan->extended)))
      continue;

    GwSupply given = count_obstacles (span, giver, yields ? HITS : BREAKS);
    int each = yields ? 1
                      : (obstacle->large            ? 4
                         : plan->large >> giver & 1 ? GW_N_CELLS
                                                    : 1)
                            * worth (plan, wanted, gw_obstacle (kind, plan->catalog.kinds[kind].most_hits), plan->odds);
    gint64 hittable
        = yields || gw_cells_any (span->reach->hit[kind] | span->reach->gone[kind]) ? times (given.hittable, each) : 0;
    supply->exists += times (given.exists, each);
    supply->hittable += hittable;
    supply->without_blast += hittable;
    /* A giver may pass through cells in which the target itself is hit, and those are not at fault. */
    supply->out_of_reach
        |= (given.out_of_reach | (hittable == 0 ? span->reach->hit[giver] : GW_NO_CELLS)) & ~span->reach->hit[kind];
  }
}

static GwSupply
count_obstacles (const GwSpan *span, int kind, Measure measure)
{
  const GwPlan *plan = span->plan;
  const GwObstacle *obstacle = &plan->catalog.kinds[kind];
  const GwReach *reach = span->reach;
  if (measure == HITS && (obstacle->permanent || plan->extended)) {
    GwSupply supply = count_obstacles (span, kind, HIT_THINGS);
    gint64 beats = plan->extended ? GW_ENDLESS : most_beats (span);
    supply.exists = times (supply.exists, beats);
    supply.hittable = supply.without_blast = times (supply.hittable, beats);
    return supply;
  }

  /* What grows out of a spreader can be hit in its place. */
  GwCells ends = measure <= COUNTED_BREAKS ? reach->broken[kind]
                 : measure == PLACED_CELLS ? reach->gone[kind]
                                           : reach->hit[kind];
  Origins origins = { ends, ends & (reach->hit_without_blast[kind] | reach->undone[kind]) };
  bool grows = obstacle->class == GW_SPREADER && measure != PLACED_CELLS;
  if (grows) {
    grow_within (plan, &origins.hit, &span->reach->obstacles[kind]);
    grow_within (plan, &origins.gently, &span->reach->obstacles[kind]);
  }
  if (obstacle->falls || obstacle->layer == GW_LAYER_MARKS)
    widen (span, &origins);
  if (reach->wanderers >> kind & 1)
    origins = (Origins){ gw_cells_any (origins.hit) ? ~GW_NO_CELLS : GW_NO_CELLS,
                         gw_cells_any (origins.gently) ? ~GW_NO_CELLS : GW_NO_CELLS };

  GwSupply supply = { 0 }, later = { 0 };
  Wanted wanted = { .target = GW_TARGET_OBSTACLE + kind, measure };
  gw_home_layers_foreach (layer, obstacle->layer) {
    GwCells corners = GW_NO_CELLS, strays;
    if (plan->large >> kind & 1)
      gw_level_find_blocks (plan->level, &plan->catalog, layer, &corners, &strays);
    gw_cells_foreach (cell, plan->flow.floor) {
      GwThing thing = plan->level->layers[layer][cell];
      int count = worth (plan, &wanted, thing, plan->odds);
      if (count == 0
          || (measure != PLACED_CELLS && gw_thing_is_large (&plan->catalog, thing) && !gw_cells_has (&corners, cell)))
        continue;
      bool stays = (measure == COUNTED_BREAKS || measure == PLACED_CELLS) && gw_outlasts_rules (span, thing);
      add_supply (&supply, stays ? &(Origins){ 0 } : &origins, gw_cells_of (cell), count);
    }
  }

  /* To clear them, only those on the board have to go; the others need never come. */
  add_entering (measure == PLACED_CELLS ? &later : &supply, span, &origins, &wanted);
  /* Alone, an objective to clear what others have yet to become would be met before the first move. */
  if (measure != PLACED_CELLS || plan->level->n_objectives > 1 || plan->listeners[GW_ON_DEAL]) {
    add_given (measure == PLACED_CELLS ? &later : &supply, span, &wanted);
    add_by_rules (measure == PLACED_CELLS ? &later : &supply, span, wanted.target, gw_cells_any (ends));
  }
  supply.exists += later.exists;

  gint64 grown = grows ? most_grown (span, kind) : 0;
  supply.exists += supply.exists > 0 ? grown : 0;
  supply.hittable += supply.hittable > 0 ? grown : 0;
  supply.without_blast += supply.without_blast > 0 ? grown : 0;
  return supply;
}

GwSupply
gw_supply_of_target (const GwSpan *span, const GwObjective *objective)
{
  if (objective->target < GW_TARGET_SPECIAL)
    return gw_supply_of_colors (span, 1U << objective->target);
  if (objective->target < GW_TARGET_OBSTACLE)
    return count_specials (span, objective->target);

  int kind = objective->target - GW_TARGET_OBSTACLE;
  return count_obstacles (span, kind, objective->type == GW_CLEAR ? PLACED_CELLS : COUNTED_BREAKS);
}

gint64
gw_most_collected (const GwSpan *span, int target)
{
  int kind = target - GW_TARGET_OBSTACLE;
  if (kind < 0)
    return gw_supply_of_target (span, &(GwObjective){ GW_COLLECT, target }).hittable;
  return span->plan->catalog.kinds[kind].sort == GW_SORT_ITEM ? GW_ENDLESS
                                                              : count_obstacles (span, kind, BREAKS).hittable;
}

/* What spawn rules and the rules of obstacles bring shares no pace with the level's `items`. */
static void
add_ruled_items (GwItemSupply *supply, const GwSpan *span, const GwObjective *objective)
{
  const GwPlan *plan = span->plan;
  for (int i = 0; i < plan->level->n_spawn_rules; i++) {
    const GwSpawnRule *rule = &plan->level->spawn_rules[i];
    GwCells cells = rule->what == gw_objective_item (objective) ? spawners_of (plan, rule) : GW_NO_CELLS;
    supply->ruled += gw_cells_any (cells) ? most_by_rule (span, rule) : 0;
    supply->ready += gw_cells_any (cells & span->reach->vacated & supply->deliverable) ? most_by_rule (span, rule) : 0;
    supply->ruled_entries |= cells;
  }
  if (objective->target >= GW_TARGET_OBSTACLE
      && (span->reach->made[objective->target] || span->reach->granted[objective->target]))
    supply->ready = supply->ruled = GW_ENDLESS;
}

GwItemSupply
gw_supply_of_items (const GwSpan *span, const GwObjective *objective)
{
  const GwPlan *plan = span->plan;
  const GwLevel *level = plan->level;
  GwThing item = gw_objective_item (objective);
  GwItemSupply supply
      = { .placed = gw_scan_equal (plan->drawn_briefs.things, level->height, (GwBrief) ~GW_FLAG_HELD, item),
          .deliverable = plan->exits & span->reach->open };
  if (plan->has_items)
    gw_reach_trace_back (span->reach, plan, &supply.deliverable);
  for (int i = 0; i < plan->n_sources && level->items.every > 0; i++)
    if (plan->sources[i].takes_items)
      gw_cells_add (&supply.entries, plan->sources[i].cell);
  supply.ready = gw_cells_count (supply.placed & supply.deliverable);
  gboolean enters = gw_cells_any (supply.entries & span->reach->vacated & supply.deliverable);
  add_ruled_items (&supply, span, objective);
  if (!enters)
    return supply;

  GwCells stranded = gw_scan_flag (plan->drawn_briefs.things, level->height, GW_FLAG_ITEM) & ~supply.deliverable;
  if (plan->deeds >> GW_DO_REMOVE & 1)
    stranded = GW_NO_CELLS;
  if (gw_cells_count (stranded) >= level->items.max) {
    supply.in_the_way = stranded;
    return supply;
  }

  /* Items enter only while an objective needs more than are on the board, and a stranded one counts as there. */
  int needed = 0;
  for (const GwObjective *other = level->objectives; other < level->objectives + level->n_objectives; other++)
    if (other->type == GW_TRANSPORT && gw_objective_item (other) == item)
      needed = MAX (needed, other->count);
  supply.in_the_way = supply.placed & stranded;
  supply.entering = at_pace (span, level->items.every);
  if (gw_cells_any (supply.in_the_way))
    supply.entering = CLAMP (needed - gw_cells_count (supply.placed), 0, supply.entering);
  return supply;
}

/* A move is one merge at most. */
static gint64
most_merge_score (const GwSpan *span)
{
  const GwPlan *plan = span->plan;
  const GwLevel *level = plan->level;
  gint64 best_merge = 0, deliveries = 0;
  for (uint64_t kinds = plan->obstacles; kinds; kinds &= kinds - 1) {
    const GwObstacle *chain = &plan->catalog.kinds[__builtin_ctzll (kinds)];
    if (chain->sort == GW_SORT_CHAIN && chain->most_hits > 1)
      best_merge = MAX (best_merge, (gint64) chain->most_hits * (1 + chain->rarity));
  }
  for (const GwObjective *order = level->objectives; order < level->objectives + level->n_objectives; order++)
    if (order->type == GW_ORDER && order->target >= GW_TARGET_OBSTACLE)
      deliveries += (gint64) order->count * (1 + plan->catalog.kinds[order->target - GW_TARGET_OBSTACLE].rarity);
  return times (span->moves, best_merge * level->options.scoring.piece)
         + times (deliveries, level->options.scoring.item);
}

/* As if every piece were cleared, and every hit made, in the last beat of the longest cascade. */
static gint64
most_match_score (const GwSpan *span)
{
  const GwPlan *plan = span->plan;
  const GwOptions *options = &plan->level->options;
  if (plan->extended || !plan->specials.classic)
    return GW_ENDLESS;
  gint64 places = most_places (span), hits = 0;
  gint64 cleared = places + (span->reach->earned ? most_earned (plan, GW_KIND_LINE, places) : 0)
                   + count_specials (span, GW_TARGET_SPECIAL + GW_KIND_RAINBOW).exists;
  for (uint64_t kinds = plan->obstacles; kinds; kinds &= kinds - 1)
    hits += count_obstacles (span, __builtin_ctzll (kinds), HITS).hittable;
  gint64 items
      = plan->drawn_census.items + (plan->level->items.every > 0 ? at_pace (span, plan->level->items.every) : 0);
  return times (times (cleared, options->scoring.piece) + times (hits, options->scoring.hit),
                MIN (1 + places / SMALLEST_MATCH, GW_MAX_BEATS))
         + times (items, options->scoring.item);
}

gboolean
gw_objective_has_bound (const GwPlan *plan, const GwObjective *objective)
{
  return objective->count > 0
         && (objective->type == GW_SCORE || objective->type == GW_TRANSPORT || objective->type == GW_COMBINE
             || (objective->type == GW_COLLECT && objective->target != GW_NO_TARGET
                 && gw_objective_suits (&plan->catalog, GW_COLLECT, objective->target)));
}

/* A move is one combination at most, and uses two specials up. */
static gint64
most_combined (const GwSpan *span, const GwObjective *objective)
{
  const GwPlan *plan = span->plan;
  int first = gw_special_find (&plan->catalog, objective->pair[0]),
      second = gw_special_find (&plan->catalog, objective->pair[1]);
  unsigned kinds = 0;
  for (int one = 0; one < GW_N_SPECIAL_KINDS; one++)
    gw_kinds_foreach (other, span->reach->pairs[one])
      kinds |= gw_pair_fits (first, second, one, other) ? 1U << one | 1U << other : 0;
  gint64 specials = 0;
  gw_kinds_foreach (kind, kinds)
    specials += count_specials (span, GW_TARGET_SPECIAL + kind).exists;
  return kinds && (specials >= GW_ENDLESS || plan->blocking) ? span->moves : MIN (specials / 2, span->moves);
}

gint64
gw_most_toward (const GwSpan *span, const GwObjective *objective)
{
  if (objective->type == GW_COMBINE)
    return most_combined (span, objective);
  if (objective->type == GW_SCORE)
    return gw_level_has (span->plan->level, GW_HAS_MATCHES) ? most_match_score (span) : most_merge_score (span);
  if (objective->type == GW_COLLECT || objective->type == GW_CLEAR)
    return gw_supply_of_target (span, objective).hittable;
  GwItemSupply items = gw_supply_of_items (span, objective);
  return items.ready + items.entering;
}

gint64
gw_moves_until_countdown (const GwPlan *plan, const GwReach *reach, GwLayer *layer, GwCells *cells)
{
  gint64 least = GW_ENDLESS;
  *layer = GW_LAYER_PIECES;
  *cells = GW_NO_CELLS;
  /* A rule may wind a countdown up, and one that sleeps stands still. */
  gboolean steady = !(plan->deeds >> GW_DO_HITS & 1);
  gw_kinds_foreach (kind, plan->blocking)
    steady &= !(gw_kind_blocks (&plan->catalog.kinds[kind]) & GW_BLOCKS_MATCHING);
  gw_kinds_foreach (kind, steady ? plan->countdowns : 0) {
    const GwObstacle *obstacle = &plan->catalog.kinds[kind];
    GwSupply supply = count_obstacles (&(GwSpan){ plan, reach, GW_ENDLESS }, kind, PLACED_CELLS);
    gw_cells_foreach (cell, supply.out_of_reach & plan->flow.floor) {
      gint64 moves = (gint64) gw_thing_hits (plan->level->layers[obstacle->layer][cell]) * obstacle->every;
      if (moves >= least || gw_thing_kind (plan->level->layers[obstacle->layer][cell]) != kind
          || obstacle->layer == GW_LAYER_EDGES)
        continue;
      least = moves;
      *layer = obstacle->layer;
      *cells = gw_cells_of (cell);
    }
  }
  return least;
}
