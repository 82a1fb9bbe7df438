/* The merge rules: two things of one chain and tier make one of the next, and orders take them away. Nothing falls. */
#include "rulesets/merge.h"

#include <stdlib.h>
#include <string.h>

#include "engine/deal.h"
#include "engine/ruleset.h"
#include "engine/spawn.h"
#include "foresight/chance.h"
#include "foresight/evaluation.h"

static bool
is_tile (const GwCatalog *catalog, GwThing thing)
{
  return gw_thing_is_obstacle (thing) && catalog->kinds[gw_thing_kind (thing)].sort == GW_SORT_CHAIN;
}

static void
keep_chains (GwDrops *drops, const GwCatalog *catalog)
{
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    if (drop < GW_N_COLORS || catalog->kinds[drop - GW_N_COLORS].sort != GW_SORT_CHAIN)
      drops->weight[drop] = 0;
}

/* What these rules have no use for is an error in the level; it is left out here so that the rest can be shown. */
static void
adapt (GwLevel *level, const GwCatalog *catalog)
{
  keep_chains (&level->drops, catalog);
  level->fences.right = level->fences.below = level->exits = GW_NO_CELLS;
  level->has_exits = true;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwThing *thing = &level->layers[GW_LAYER_PIECES][cell], *over = &level->layers[GW_LAYER_OVER][cell];
    if (*thing != GW_THING_ANY && !is_tile (catalog, *thing))
      *thing = GW_NOTHING;
    if (!gw_thing_is_obstacle (*over) || catalog->kinds[gw_thing_kind (*over)].sort != GW_SORT_LOCK)
      *over = GW_NOTHING;
    level->layers[GW_LAYER_UNDER][cell] = GW_NOTHING;
  }

  for (int n = 0; n < level->n_spawners; n++) {
    GwSpawner *generator = &level->spawners[n];
    int kept = 0;
    for (int i = 0; i < generator->queue_length; i++)
      if (is_tile (catalog, generator->queue[i]))
        generator->queue[kept++] = generator->queue[i];
    generator->queue_length = kept;
    keep_chains (&generator->drops, catalog);
    level->layers[GW_LAYER_PIECES][generator->cell] = GW_NOTHING;
  }
}

static void
record (const GwGame *game, GwScript *script, GwEventType type, int cell, int to, GwThing thing, int whose)
{
  if (script)
    gw_script_append (script, (GwEvent){ type, GW_LAYER_PIECES, cell, to, thing, game->ids[whose] });
}

static void
put (GwGame *game, int cell, GwThing thing, uint16_t id)
{
  GwBrief *place = &game->board.things[cell];
  if (gw_thing_is_obstacle (*place))
    game->census.obstacles[gw_thing_kind (*place)]--;
  *place = thing;
  game->ids[cell] = id;
  if (thing == GW_NOTHING) {
    gw_cells_add (&game->census.empty, cell);
  } else {
    gw_cells_remove (&game->census.empty, cell);
    game->census.obstacles[gw_thing_kind (thing)]++;
  }
}

static void
lay_out (GwGame *game)
{
  const GwPlan *plan = game->plan;
  game->last_id = 0;
  gw_cells_foreach (cell, plan->flow.floor & ~plan->drawn_census.empty) {
    GwThing thing = game->board.things[cell];
    if (gw_thing_is_piece (thing))
      thing = plan->odds->total == 0
                  ? GW_NOTHING
                  : gw_obstacle (gw_odds_pick (plan->odds, gw_game_draw (game, GW_STREAM_DEALER)) - GW_N_COLORS, 1)
                        | (thing & GW_FLAG_HELD);
    put (game, cell, thing, thing == GW_NOTHING ? 0 : ++game->last_id);
  }
}

static inline GwCells
open_cells (const GwGame *game)
{
  return game->plan->flow.floor & ~game->plan->spawner_cells & ~game->census.covered;
}

static bool
has_room (const GwGame *game)
{
  return gw_cells_any (open_cells (game) & game->census.empty);
}

static bool
can_rise (const GwGame *game, GwThing thing)
{
  return gw_thing_hits (thing) < game->plan->catalog.kinds[gw_thing_kind (thing)].most_hits;
}

static GwDropDecision
refuse (GwRefusal reason)
{
  return (GwDropDecision){ GW_DROP_FAILS, reason };
}

static GwDropDecision
decide_tap (const GwGame *game, int cell)
{
  const GwPlan *plan = game->plan;
  if (!gw_cells_has (&plan->spawner_cells, cell) || plan->sources[plan->source_at[cell]].every > 0)
    return refuse (GW_REFUSED_NOT_TAPPED);
  if (game->board.over[cell] != GW_NOTHING)
    return refuse (GW_REFUSED_SOURCE_LOCKED);
  if (!gw_source_has_more (game, plan->source_at[cell]))
    return refuse (GW_REFUSED_SPENT);
  return has_room (game) ? (GwDropDecision){ GW_DROP_PRODUCES } : refuse (GW_REFUSED_NO_ROOM);
}

GwDropDecision
gw_merge_decide (const GwGame *game, GwMove move)
{
  const GwPlan *plan = game->plan;
  GwThing dragged = game->board.things[move.from], target = game->board.things[move.to];
  if (move.kind != GW_MOVE_DRAG)
    return move.kind == GW_MOVE_TAP ? decide_tap (game, move.from) : refuse (GW_REFUSED_FORM);

  if (dragged == GW_NOTHING)
    return refuse (GW_REFUSED_EMPTY);
  if (game->board.over[move.from] != GW_NOTHING)
    return refuse (GW_REFUSED_SOURCE_LOCKED);
  if (game->board.over[move.to] != GW_NOTHING)
    return refuse (GW_REFUSED_TARGET_LOCKED);
  if (!gw_cells_has (&plan->flow.floor, move.to) || gw_cells_has (&plan->spawner_cells, move.to))
    return refuse (GW_REFUSED_NOT_PLAYABLE);
  if (target == GW_NOTHING)
    return (GwDropDecision){ GW_DROP_MOVES };
  return (GwDropDecision){ target == dragged && can_rise (game, target) ? GW_DROP_MERGES : GW_DROP_SWAPS };
}

static GwRefusal
refusal (const GwGame *game, GwMove move)
{
  return gw_merge_decide (game, move).reason;
}

static bool
is_legal (const GwGame *game, GwMove move)
{
  return refusal (game, move) == GW_ACCEPTED;
}

static unsigned
chances (const GwPlan *plan)
{
  return (unsigned) (plan->level->options.critical > 0 && plan->level->options.critical < 1) << GW_CHANCE_CRITICAL;
}

/* Where things stand changes nothing but looks, so one merge of each chain and tier stands for all, and one move that
 * only passes the time. */
static int
list_moves (const GwGame *game, GwMove moves[GW_MAX_MOVES])
{
  enum {
    TIERS = 16 /* as many as a brief can hold */
  };

  GwCells filled = open_cells (game) & ~game->census.empty;
  uint8_t seen[GW_MAX_KINDS][TIERS] = { 0 }, first_at[GW_MAX_KINDS][TIERS];
  int count = 0, other = GW_NO_CELL;

  gw_cells_foreach (cell, game->plan->spawner_cells)
    if (decide_tap (game, cell).result == GW_DROP_PRODUCES)
      moves[count++] = gw_move_tap (cell);

  int first = gw_cells_first (filled);
  gw_cells_foreach (cell, filled) {
    GwThing thing = game->board.things[cell];
    int kind = gw_thing_kind (thing), tier = gw_thing_hits (thing);
    if (other == GW_NO_CELL && cell != first && (thing != game->board.things[first] || !can_rise (game, thing)))
      other = cell;
    if (seen[kind][tier] == 0)
      first_at[kind][tier] = cell;
    if (seen[kind][tier] == 1 && can_rise (game, thing))
      moves[count++] = (GwMove){ cell, first_at[kind][tier] };
    seen[kind][tier] += seen[kind][tier] < 2;
  }

  /* A full board with nothing to merge is lost, however its things are moved about. */
  int free = gw_cells_first (open_cells (game) & game->census.empty);
  if (first != GW_NO_CELL && (free != GW_NO_CELL || (count > 0 && other != GW_NO_CELL)))
    moves[count++] = (GwMove){ first, free != GW_NO_CELL ? free : other };
  return count;
}

static GwThing
ordered_thing (const GwGame *game, int index)
{
  const GwObjective *order = &game->plan->level->objectives[index];
  bool open = order->type == GW_ORDER && order->target >= GW_TARGET_OBSTACLE && order->tier <= GW_MAX_HITS
              && gw_game_remaining (game, index) > 0;
  return open ? gw_obstacle (order->target - GW_TARGET_OBSTACLE, order->tier) : GW_NOTHING;
}

/* The first thing that the first order can take, or GW_NO_CELL. */
static int
find_delivery (const GwGame *game, int *order)
{
  for (*order = 0; *order < game->plan->level->n_objectives; ++*order) {
    GwThing wanted = ordered_thing (game, *order);
    gw_cells_foreach (cell, wanted != GW_NOTHING ? open_cells (game) & ~game->census.empty : GW_NO_CELLS)
      if (game->board.things[cell] == wanted)
        return cell;
  }
  return GW_NO_CELL;
}

static bool
find_moves (GwGame *game)
{
  GwMove moves[GW_MAX_MOVES];
  int order = 0;
  game->n_legal = list_moves (game, moves);
  return find_delivery (game, &order) == GW_NO_CELL;
}

static int
points_for (const GwGame *game, GwThing thing, int points)
{
  return points * (1 + game->plan->catalog.kinds[gw_thing_kind (thing)].rarity);
}

/* For the last event. */
static void
score (GwGame *game, int64_t points, GwScript *script)
{
  game->score += points;
  if (script)
    gw_script_last (script)->points = points;
}

static void
unlock (GwGame *game, int order, GwScript *script)
{
  gw_cells_foreach (cell, game->census.covered) {
    GwBrief *lock = &game->board.over[cell], *thing = &game->board.things[cell];
    if (gw_thing_hits (*lock) != order + 1)
      continue;
    game->census.obstacles[gw_thing_kind (*lock)]--;
    gw_cells_remove (&game->census.covered, cell);
    *lock = GW_NOTHING;
    *thing &= ~GW_FLAG_HELD;
    if (script)
      gw_script_append (script,
                        (GwEvent){ GW_EVENT_HIT, GW_LAYER_OVER, cell, cell, GW_NOTHING, .reason = GW_REASON_ORDER });
    if (*thing != GW_NOTHING)
      record (game, script, GW_EVENT_RELEASE, cell, cell, *thing, cell);
  }
}

static void
fill_orders (GwGame *game, GwScript *script)
{
  for (int cell, order = 0; (cell = find_delivery (game, &order)) != GW_NO_CELL;) {
    record (game, script, GW_EVENT_LEAVE, cell, cell, game->board.things[cell], cell);
    score (game, points_for (game, game->board.things[cell], game->plan->level->options.scoring.item), script);
    if (script)
      gw_script_last (script)->delivers = 1 << order;
    put (game, cell, GW_NOTHING, 0);
    game->delivered[order]++;
    if (gw_game_remaining (game, order) == 0)
      unlock (game, order, script);
  }
}

static void
produce (GwGame *game, int generator, GwScript *script)
{
  int index = game->plan->source_at[generator], nearest = GW_NO_CELL, least = INT32_MAX;
  gw_cells_foreach (cell, open_cells (game) & game->census.empty) {
    int distance
        = abs (gw_cell_column (cell) - gw_cell_column (generator)) + abs (gw_cell_row (cell) - gw_cell_row (generator));
    if (distance < least) {
      least = distance;
      nearest = cell;
    }
  }
  if (nearest == GW_NO_CELL || !gw_source_has_more (game, index))
    return;

  put (game, nearest, gw_source_next (game, index), ++game->last_id);
  record (game, script, GW_EVENT_PRODUCE, generator, nearest, game->board.things[nearest], nearest);
}

static void
run_generators (GwGame *game, bool at_once, GwScript *script)
{
  const GwPlan *plan = game->plan;
  gw_cells_foreach (cell, plan->spawner_cells & ~game->census.covered) {
    int every = plan->sources[plan->source_at[cell]].every;
    if (every > 0 && (at_once || game->moves % every == 0))
      produce (game, cell, script);
  }
  fill_orders (game, script);
  find_moves (game);
}

static bool
is_ordered (const GwGame *game, GwThing thing)
{
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    if (ordered_thing (game, i) == thing)
      return true;
  return false;
}

static void
merge (GwGame *game, GwMove move, GwScript *script)
{
  const GwOptions *options = &game->plan->level->options;
  const uint32_t million = 1000000;
  double chance = options->critical * million + 0.5;
  int extra = options->tier_skip;
  if ((uint32_t) chance > 0)
    extra += gw_random_below (gw_game_draw (game, GW_STREAM_LUCKY), million) < (uint32_t) chance;

  /* Good luck must not carry a thing past the order that was waiting for it. */
  GwThing thing = game->board.things[move.to] + 1;
  for (; extra > 0 && can_rise (game, thing) && !is_ordered (game, thing); extra--)
    thing++;

  record (game, script, GW_EVENT_MERGE, move.from, move.to, thing, move.from);
  put (game, move.from, GW_NOTHING, 0);
  put (game, move.to, thing, game->ids[move.to]);
  score (game, (int64_t) points_for (game, thing, options->scoring.piece) * gw_thing_hits (thing), script);
  game->cleared++;
  gw_cells_add (&game->matched, move.to);
}

enum {
  MOST_RESCUES = 100
};

static bool
resolve (GwGame *game, GwMove move, GwScript *script)
{
  GwDropResult result = gw_merge_decide (game, move).result;
  if (result == GW_DROP_MOVES || result == GW_DROP_SWAPS) {
    GwThing dragged = game->board.things[move.from];
    uint16_t id = game->ids[move.from];
    record (game, script, GW_EVENT_SWAP, move.from, move.to, dragged, move.from);
    put (game, move.from, game->board.things[move.to], game->ids[move.to]);
    put (game, move.to, dragged, id);
  }

  gw_script_record (script, GW_EVENT_BEAT, 0, 0, GW_NOTHING);
  game->beats++;
  if (result == GW_DROP_MERGES)
    merge (game, move, script);
  else if (result == GW_DROP_PRODUCES)
    produce (game, move.from, script);

  fill_orders (game, script);
  run_generators (game, false, script);
  /* What comes to the rescue may leave again at once, to fill an order. */
  for (int tries = 0, before = -1; game->n_legal == 0 && game->last_id != before && tries < MOST_RESCUES; tries++) {
    before = game->last_id;
    run_generators (game, true, script);
  }
  gw_script_record (script, GW_EVENT_SETTLED, 0, 0, GW_NOTHING);
  return true;
}

enum {
  WORTH_OF_A_MERGE = 200,
  WORTH_OF_A_TIER = 20,
  WORTH_OF_A_TAP = 150,
  WORTH_OF_WAITING = 30
};

static int
tap_worth (const GwGame *game, const GwOrderNeeds *needs, int cell)
{
  const GwOdds *drops = game->plan->sources[game->plan->source_at[cell]].drops;
  uint64_t useful = 0;
  for (int kind = 0; kind < game->plan->catalog.n_kinds; kind++)
    if (needs->lacking[kind] > 0 || needs->for_points)
      useful += drops->weight[GW_N_COLORS + kind];
  return drops->total > 0 ? (int) (WORTH_OF_A_TAP * useful / drops->total) : WORTH_OF_A_TAP / 2;
}

static int
rate_moves (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES])
{
  GwOrderNeeds needs;
  gw_order_needs (game, &needs);
  int count = list_moves (game, moves), room = gw_cells_count (open_cells (game) & game->census.empty);

  for (int i = 0; i < count; i++) {
    GwDropResult result = gw_merge_decide (game, moves[i]).result;
    GwThing thing = game->board.things[moves[i].from];
    if (result == GW_DROP_PRODUCES)
      worth[i] = tap_worth (game, &needs, moves[i].from);
    else if (result != GW_DROP_MERGES)
      worth[i] = room > 0 ? WORTH_OF_WAITING / 2 : 0;
    else if (needs.for_points || gw_thing_hits (thing) < needs.highest[gw_thing_kind (thing)])
      worth[i] = WORTH_OF_A_MERGE + WORTH_OF_A_TIER * gw_thing_hits (thing);
    else
      worth[i] = WORTH_OF_WAITING; /* it passes the time, and makes room too */
  }
  return count;
}

const GwRuleSet gw_merge_rules = {
  .adapt = adapt,
  .lay_out = lay_out,
  .deal = gw_deal_open,
  .find_moves = find_moves,
  .is_legal = is_legal,
  .refusal = refusal,
  .chances = chances,
  .list_moves = list_moves,
  .resolve = resolve,
  .rate_moves = rate_moves,
  .evaluate = gw_evaluate,
};
