#include <math.h>

#include "support/slow-model/private.h"

enum {
  DEALER_STREAM = 0,
  LUCKY_STREAM = 4
};

static Thing *
thing_at (Model *model, int cell)
{
  return &model->cells[cell].thing;
}

static bool
is_open (const Model *model, int cell)
{
  return model_is_floor (model, cell) && !model_is_covered (model, cell) && !gw_level_find_spawner (model->level, cell);
}

static void
prepare (Model *model)
{
  guint32 weights[GW_N_DROPS];
  model_integer_weights (&model->level->drops, weights);
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (thing_at (model, cell)->type == THING_PIECE) {
      int drop = model_pick (model, DEALER_STREAM, weights, GW_N_DROPS);
      *thing_at (model, cell)
          = drop == MODEL_NONE ? NO_THING : (Thing){ THING_OBSTACLE, .kind = drop - GW_N_COLORS, .hits = 1 };
    }
}

/* The first order that is waiting for a thing, or MODEL_NONE. */
static int
order_for (const Model *model, Thing thing)
{
  for (int n = 0; n < model->level->n_objectives && thing.type != THING_EMPTY; n++) {
    const GwObjective *order = &model->level->objectives[n];
    if (order->type == GW_ORDER && order->target == GW_TARGET_OBSTACLE + thing.kind && order->tier == thing.hits
        && model_remaining (model, order) > 0)
      return n;
  }
  return MODEL_NONE;
}

bool
model_has_delivery (const Model *model)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (is_open (model, cell) && order_for (model, model->cells[cell].thing) != MODEL_NONE)
      return true;
  return false;
}

static int
nearest_free_cell (Model *model, int generator)
{
  for (int distance = 0; distance < 32; distance++)
    for (int cell = 0; cell < MODEL_CELLS; cell++)
      if (ABS (cell % 16 - generator % 16) + ABS (cell / 16 - generator / 16) == distance && is_open (model, cell)
          && thing_at (model, cell)->type == THING_EMPTY)
        return cell;
  return MODEL_NONE;
}

static bool
can_produce (Model *model, const GwSpawner *generator)
{
  bool has_more = generator->repeat || model->queue_position[generator->cell] < generator->queue_length;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    has_more |= (generator->has_drops ? &generator->drops : &model->level->drops)->weight[drop] > 0;
  return has_more && !model_is_covered (model, generator->cell)
         && nearest_free_cell (model, generator->cell) != MODEL_NONE;
}

static bool
is_legal (Model *model, GwMove move)
{
  const GwSpawner *generator = gw_level_find_spawner (model->level, move.from);
  if (move.kind == GW_MOVE_TILT)
    return false;
  if (move.from == move.to)
    return generator && generator->every == 0 && can_produce (model, generator);
  return thing_at (model, move.from)->type != THING_EMPTY && is_open (model, move.from) && is_open (model, move.to);
}

static bool
is_below_top (const Model *model, Thing thing)
{
  return thing.hits < model->catalog->kinds[thing.kind].most_hits;
}

static bool
merges (Model *model, GwMove move)
{
  Thing one = *thing_at (model, move.from), other = *thing_at (model, move.to);
  return move.from != move.to && other.type != THING_EMPTY && one.kind == other.kind && one.hits == other.hits
         && is_below_top (model, one);
}

static int
list_moves (Model *model, GwMove moves[MODEL_MOST_MOVES])
{
  int count = 0;
  bool idles = false;
  for (int from = 0; from < MODEL_CELLS; from++) {
    bool listed = false;
    for (int to = 0; to < MODEL_CELLS && !listed && model_is_floor (model, from); to++) {
      GwMove move = gw_move_between (from, to);
      if (!model_is_floor (model, to) || !is_legal (model, move))
        continue;
      listed = from == to || merges (model, move);
      if (listed || (!idles && thing_at (model, to)->type == THING_EMPTY))
        moves[count++] = move;
      idles |= !listed && thing_at (model, to)->type == THING_EMPTY;
    }
  }
  return count;
}

static gint64
points (const Model *model, Thing thing, int each)
{
  return (gint64) each * (1 + model->catalog->kinds[thing.kind].rarity);
}

static void
fill_orders (Model *model)
{
  while (model_has_delivery (model)) {
    int order = GW_MAX_OBJECTIVES, found = 0;
    for (int cell = 0; cell < MODEL_CELLS; cell++) {
      int own = is_open (model, cell) ? order_for (model, *thing_at (model, cell)) : MODEL_NONE;
      if (own != MODEL_NONE && own < order) {
        order = own;
        found = cell;
      }
    }
    g_assert_cmpint (order, <, GW_MAX_OBJECTIVES);
    model->score += points (model, *thing_at (model, found), model->level->options.scoring.item);
    *thing_at (model, found) = NO_THING;
    model->delivered[order]++;
    for (int cell = 0; cell < MODEL_CELLS && model_remaining (model, &model->level->objectives[order]) == 0; cell++)
      if (model->cells[cell].over.hits == order + 1) {
        coverage_note ("lock opens");
        model->cells[cell].over = NO_THING;
      }
  }
}

static void
produce (Model *model, int generator)
{
  if (!can_produce (model, gw_level_find_spawner (model->level, generator)))
    return;
  model->history[generator].fed = true;
  *thing_at (model, nearest_free_cell (model, generator)) = model_draw_thing (model, generator);
}

static void
run_generators (Model *model, bool due_or_not)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    const GwSpawner *generator = gw_level_find_spawner (model->level, cell);
    if (generator && generator->every > 0 && (due_or_not || model->moves % generator->every == 0))
      produce (model, cell);
  }
  fill_orders (model);
}

static void
merge (Model *model, GwMove move)
{
  const GwOptions *options = &model->level->options;
  guint32 chance = (guint32) lround (options->critical * 1e6);
  int extra = options->tier_skip + (chance > 0 && model_below (model, LUCKY_STREAM, 1000000) < chance);
  Thing *thing = thing_at (model, move.to);
  *thing_at (model, move.from) = NO_THING;
  for (thing->hits++; extra > 0 && is_below_top (model, *thing) && order_for (model, *thing) == MODEL_NONE; extra--) {
    coverage_note ("merge rises further");
    thing->hits++;
  }
  model->score += points (model, *thing, options->scoring.piece) * thing->hits;
  model->cleared++;
}

static bool
play (Model *model, GwMove move)
{
  Thing dragged = *thing_at (model, move.from);
  if (move.from == move.to) {
    produce (model, move.from);
  } else if (merges (model, move)) {
    merge (model, move);
  } else {
    *thing_at (model, move.from) = *thing_at (model, move.to);
    *thing_at (model, move.to) = dragged;
  }
  model->beats++;
  fill_orders (model);
  run_generators (model, false);
  for (int tries = 0; tries < 100 && !model_has_move (model); tries++)
    run_generators (model, true);
  return true;
}

const ModelRules model_merge_rules = { prepare, is_legal, list_moves, play };
