#include "support/slow-model/private.h"

enum {
  ITEM_STREAM = 2,
  SPAWNER_STREAMS = 256
};

static void
let_item_leave (Model *model, int cell)
{
  Thing thing = model->cells[cell].thing;
  if (thing.type != THING_ITEM || !model->is_exit[cell] || model_blocks (model, cell, GW_BLOCKS_FALLING))
    return;
  model_put (model, cell, NO_THING);
  *(thing.hits ? &model->collected[GW_TARGET_OBSTACLE + thing.kind] : &model->items_out) += 1;
  if (!model->in_opening)
    model->score += model->level->options.scoring.item;

  coverage_note (model->in_opening ? "item leaves in the opening" : "item leaves");
  model->history[thing.origin].item_delivered |= thing.spawned;
  model->history[thing.origin].item_left |= !thing.spawned;
}

static void
carry (Model *model, int from, int to)
{
  Thing thing = model->cells[from].thing;
  model_trade (model, from, to);
  model->history[to].fed |= thing.spawned && !thing.swapped;
}

void
model_drop (Model *model, int cell)
{
  let_item_leave (model, cell);
  while (model_is_movable (model, cell) && model_is_free (model, model_way_down (model, cell))) {
    carry (model, cell, model->next[cell]);
    cell = model->next[cell];
    let_item_leave (model, cell);
  }
}

static int
count_items (const Model *model, const GwObjective *only_for)
{
  int count = 0;
  for (const Cell *cell = model->cells; cell < model->cells + MODEL_CELLS; cell++)
    count
        += cell->thing.type == THING_ITEM && (!only_for || model_encode (cell->thing) == gw_objective_item (only_for));
  return count;
}

static Thing
item_that_is_due (const Model *model)
{
  const GwLevel *level = model->level;
  if (level->items.every == 0 || model->moves - model->last_item < level->items.every
      || count_items (model, NULL) >= level->items.max)
    return NO_THING;
  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++)
    if (objective->type == GW_TRANSPORT && model_remaining (model, objective) > count_items (model, objective))
      return model_decode (gw_objective_item (objective));
  return NO_THING;
}

static int
choose_item_spawner (Model *model)
{
  bool any_marked = false;
  bool marked[MODEL_CELLS] = { false };
  for (int n = 0; n < model->level->n_spawners; n++)
    if (model->level->spawners[n].items)
      any_marked = marked[model->level->spawners[n].cell] = true;

  bool candidates[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    candidates[cell] = model->spawns[cell] && model_is_free (model, cell) && (marked[cell] || !any_marked);
  return model_pick_cell (model, ITEM_STREAM, candidates);
}

static bool
special_is_due (const Model *model, const GwSpawner *spawner)
{
  if (spawner->special == GW_NOTHING || model->moves - model->last_special[spawner->cell] < spawner->special_rate.every)
    return false;
  int on_board = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    on_board += model_special_kind (model->cells[cell].thing) == model_special_kind (model_decode (spawner->special));
  return on_board < spawner->special_rate.max;
}

/* Under `calm_drops`, whether a piece of this color would match where a thing from the spawner lands. */
static bool
is_restless (Model *model, int cell, int color)
{
  if (!model->level->options.calm_drops || model->in_opening || !model_rules (model)->shuffles || color == MODEL_NONE)
    return false;
  while (model_is_free (model, model_way_down (model, cell)))
    cell = model->next[cell];
  model->cells[cell].thing = (Thing){ THING_PIECE, color };
  bool matches = model_would_match (model, cell);
  model->cells[cell].thing = NO_THING;
  return matches;
}

static int
pick_calmly (Model *model, int cell, const GwDrops *drops, int count)
{
  guint32 weights[GW_N_DROPS], calm[GW_N_DROPS];
  model_integer_weights (drops, weights);
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    calm[drop] = drop < GW_N_COLORS && is_restless (model, cell, drop) ? 0 : weights[drop];
  int picked = model_pick (model, SPAWNER_STREAMS + cell, calm, count);
  return picked != MODEL_NONE ? picked : model_pick (model, SPAWNER_STREAMS + cell, weights, count);
}

static Thing
give_color (Model *model, int cell, const GwDrops *drops, Thing thing)
{
  thing = model_as_played (model, thing);
  if (thing.type != THING_PIECE || thing.color != MODEL_NONE || model->in_opening)
    return thing;
  thing.color = pick_calmly (model, cell, drops, GW_N_COLORS);
  if (thing.color != MODEL_NONE)
    return thing;
  coverage_note ("spawner without a color of its own");
  return give_color (model, cell, &model->level->drops, thing);
}

static Thing
draw_from_drops (Model *model, int cell, const GwDrops *drops, int tier)
{
  const Thing undealt = { THING_PIECE, .color = MODEL_NONE };
  bool has_obstacle = false;
  for (int kind = 0; kind < model->catalog->n_kinds; kind++)
    has_obstacle |= drops->weight[GW_N_COLORS + kind] > 0;
  if (model->in_opening && !has_obstacle)
    return undealt;

  int picked = pick_calmly (model, cell, drops, GW_N_DROPS);
  if (picked < GW_N_COLORS)
    return model->in_opening ? undealt : (Thing){ THING_PIECE, .color = picked };
  coverage_note ("obstacle drops");
  const GwObstacle *row = &model->catalog->kinds[picked - GW_N_COLORS];
  return model_new_thing (model, picked - GW_N_COLORS,
                          row->countdown ? row->most_hits : CLAMP (tier, 1, row->most_hits));
}

static Thing
take_from_queue (Model *model, const GwSpawner *spawner)
{
  int *position = &model->queue_position[spawner->cell], ahead = 0;
  bool *taken = model->taken_early[spawner->cell];
  for (int n = MIN (8, spawner->queue_length - (spawner->repeat ? 0 : *position)) - 1; n >= 0; n--) {
    Thing thing = model_as_played (model, model_decode (spawner->queue[(*position + n) % spawner->queue_length]));
    if (!taken[n] && !(thing.type == THING_PIECE && is_restless (model, spawner->cell, thing.color)))
      ahead = n;
  }
  if (ahead > 0)
    coverage_note ("queue is taken out of turn");
  if (*position + ahead >= spawner->queue_length)
    coverage_note ("queue repeats");

  Thing thing = model_decode (spawner->queue[(*position + ahead) % spawner->queue_length]);
  for (taken[ahead] = true; taken[0]; taken[7] = false) {
    memmove (taken, taken + 1, 7);
    ++*position;
  }
  return thing;
}

static const GwDrops *
drops_of (const Model *model, const GwSpawner *spawner)
{
  return spawner && spawner->has_drops ? &spawner->drops : &model->level->drops;
}

Thing
model_draw_thing (Model *model, int cell)
{
  const GwSpawner *spawner = gw_level_find_spawner (model->level, cell);
  if (spawner && spawner->queue_length > 0) {
    if (spawner->repeat || model->queue_position[cell] < spawner->queue_length)
      return give_color (model, cell, drops_of (model, spawner), take_from_queue (model, spawner));
    coverage_note ("queue runs out");
  }
  return draw_from_drops (model, cell, drops_of (model, spawner), spawner ? spawner->tier : 0);
}

static Thing
make_thing (Model *model, int cell, Thing *mark)
{
  const GwSpawner *spawner = gw_level_find_spawner (model->level, cell);
  if (spawner && special_is_due (model, spawner)) {
    coverage_note ("special enters");
    model->last_special[cell] = model->moves;
    Thing special = give_color (model, cell, drops_of (model, spawner), model_decode (spawner->special));
    special.was_due = true;
    return special;
  }

  Thing thing = model_ask_spawn_rules (model, cell, mark);
  if (thing.type != THING_EMPTY)
    return give_color (model, cell, drops_of (model, spawner), thing);

  thing = model_draw_thing (model, cell);
  if (model->rainbows_owed == 0 || thing.type != THING_PIECE || thing.special != GW_PLAIN)
    return thing;
  coverage_note ("rainbow is owed");
  model->rainbows_owed--;
  return model_new_special (model, GW_KIND_RAINBOW, false, thing.color);
}

static void
spawn (Model *model)
{
  Thing item = item_that_is_due (model);
  int item_cell = item.type != THING_EMPTY ? choose_item_spawner (model) : MODEL_NONE;
  if (item_cell != MODEL_NONE) {
    coverage_note (item.hits ? "item of a kind enters" : "item enters");
    model->last_item = model->moves;
  }
  for (int n = 0, start = model_first_to_spawn (model); n < model->n_ordered; n++) {
    int cell = model->fall_order[(start + n) % model->n_ordered];
    for (bool first = true; model->spawns[cell] && model_is_free (model, cell); first = false) {
      Thing mark = NO_THING;
      Thing thing = first && cell == item_cell ? item : make_thing (model, cell, &mark);
      thing.spawned = true;
      thing.origin = cell;
      model_put (model, cell, thing);
      model_set (model, GW_LAYER_MARKS, cell, mark);
      model->history[cell].fed = true;
      model_drop (model, cell);
    }
  }
}

static bool
can_fall_whole (const Model *model, int corner)
{
  Thing thing = model->cells[corner].thing;
  for (int n = 0; n < model_size (model, thing); n++) {
    int cell = model_part (model, thing, corner, n), next = model_way_down (model, cell);
    if (model_blocks (model, cell, GW_BLOCKS_FALLING) || next == MODEL_NONE
        || next != model_step (model, cell, model_gravity (model, corner), 1))
      return false;
    Thing there = model->cells[next].thing;
    if (!model_is_free (model, next) && !(model_is_kind (there, thing.kind) && next - there.from_corner == corner))
      return false;
  }
  return true;
}

static bool
lower_large_thing (Model *model)
{
  for (int kind = 0; kind < model->catalog->n_kinds; kind++) {
    const GwObstacle *row = &model->catalog->kinds[kind];
    Place places[MODEL_PLACES];
    int count = row->falls && row->parameters & GW_TAKES_SIZE ? model_find_things (model, kind, places) : 0;
    for (const Place *place = places; place < places + count; place++)
      if (model_size (model, model->cells[place->cell].thing) > 1 && can_fall_whole (model, place->cell)) {
        coverage_note ("large thing falls");
        model_carry_whole (model, *place, model->next[place->cell]);
        return true;
      }
  }
  return false;
}

static bool
slide_one (Model *model, int slides_so_far)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    int able[2];
    int n_able = 0;
    for (int n = 0; n < model->n_sliders[cell] && model_is_free (model, cell); n++)
      if (model_is_movable (model, model->sliders[cell][n])
          && model_can_round_corner (model, model->sliders[cell][n], cell))
        able[n_able++] = model->sliders[cell][n];
    if (n_able == 0)
      continue;
    coverage_note (n_able == 2 ? "two could slide" : "one could slide");
    carry (model, able[n_able == 2 ? (model->moves + slides_so_far) % 2 : 0], cell);
    return true;
  }
  return false;
}

void
model_settle (Model *model)
{
  int slides = 0;
  do {
    for (int n = 0; n < model->n_ordered; n++)
      let_item_leave (model, model->fall_order[n]);
    for (int n = 0; n < model->n_ordered; n++)
      model_drop (model, model->fall_order[n]);
    spawn (model);
  } while (lower_large_thing (model) || slide_one (model, slides++));
}
