#include "support/model-private.h"

enum {
  ITEM_STREAM = 2,
  SPAWNER_STREAMS = 256
};

static bool
is_empty (const Model *model, int cell)
{
  return cell != MODEL_NONE && model->cells[cell].thing.type == THING_EMPTY;
}

static void
let_item_leave (Model *model, int cell)
{
  Thing thing = model->cells[cell].thing;
  if (thing.type != THING_ITEM || !model->is_exit[cell] || model_is_covered (model, cell))
    return;
  model_put (model, cell, NO_THING);
  model->items_out++;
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
  model_put (model, from, NO_THING);
  model_put (model, to, thing);
  model->history[to].fed |= thing.spawned && !thing.swapped;
}

static void
drop (Model *model, int cell)
{
  let_item_leave (model, cell);
  while (model_is_movable (model, cell) && is_empty (model, model->next[cell])) {
    carry (model, cell, model->next[cell]);
    cell = model->next[cell];
    let_item_leave (model, cell);
  }
}

static bool
item_is_due (const Model *model)
{
  const GwLevel *level = model->level;
  if (level->items.every == 0 || model->moves - model->last_item < level->items.every)
    return false;

  int wanted = 0;
  for (int n = 0; n < level->n_objectives; n++)
    if (level->objectives[n].type == GW_TRANSPORT)
      wanted = MAX (wanted, level->objectives[n].count);
  int on_board = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    on_board += model->cells[cell].thing.type == THING_ITEM;
  return wanted > model->items_out + on_board && on_board < level->items.max;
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
    candidates[cell] = model->spawns[cell] && is_empty (model, cell) && (marked[cell] || !any_marked);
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

static Thing
give_color (Model *model, int cell, const GwDrops *drops, Thing thing)
{
  if (thing.type != THING_PIECE || thing.color != MODEL_NONE || model->in_opening)
    return thing;
  guint32 weights[GW_N_DROPS];
  model_integer_weights (drops, weights);
  thing.color = model_pick (model, SPAWNER_STREAMS + cell, weights, GW_N_COLORS);
  if (thing.color != MODEL_NONE)
    return thing;
  coverage_note ("spawner without a color of its own");
  return give_color (model, cell, &model->level->drops, thing);
}

static Thing
draw_from_drops (Model *model, int cell, const GwDrops *drops)
{
  const Thing undealt = { THING_PIECE, .color = MODEL_NONE };
  bool has_obstacle = false;
  for (int kind = 0; kind < model->catalog->n_kinds; kind++)
    has_obstacle |= drops->weight[GW_N_COLORS + kind] > 0;
  if (model->in_opening && !has_obstacle)
    return undealt;

  guint32 weights[GW_N_DROPS];
  model_integer_weights (drops, weights);
  int picked = model_pick (model, SPAWNER_STREAMS + cell, weights, GW_N_DROPS);
  if (picked < GW_N_COLORS)
    return model->in_opening ? undealt : (Thing){ THING_PIECE, .color = picked };
  coverage_note ("obstacle drops");
  return (Thing){ THING_OBSTACLE, .kind = picked - GW_N_COLORS, .hits = 1 };
}

static Thing
make_thing (Model *model, int cell, bool item)
{
  if (item) {
    coverage_note ("item enters");
    model->last_item = model->moves;
    return (Thing){ THING_ITEM };
  }

  const GwSpawner *spawner = gw_level_find_spawner (model->level, cell);
  const GwDrops *drops = spawner && spawner->has_drops ? &spawner->drops : &model->level->drops;
  if (spawner && special_is_due (model, spawner)) {
    coverage_note ("special enters");
    model->last_special[cell] = model->moves;
    Thing special = give_color (model, cell, drops, model_decode (spawner->special));
    special.was_due = true;
    return special;
  }

  if (spawner && spawner->queue_length > 0) {
    if (spawner->repeat && model->queue_position[cell] == spawner->queue_length) {
      coverage_note ("queue repeats");
      model->queue_position[cell] = 0;
    }
    if (model->queue_position[cell] < spawner->queue_length)
      return give_color (model, cell, drops, model_decode (spawner->queue[model->queue_position[cell]++]));
    coverage_note ("queue runs out");
  }
  return draw_from_drops (model, cell, drops);
}

static void
spawn (Model *model)
{
  int item_cell = item_is_due (model) ? choose_item_spawner (model) : MODEL_NONE;
  for (int n = 0; n < model->n_ordered; n++) {
    int cell = model->fall_order[n];
    for (bool item = cell == item_cell; model->spawns[cell] && is_empty (model, cell); item = false) {
      Thing thing = make_thing (model, cell, item);
      thing.spawned = true;
      thing.origin = cell;
      model_put (model, cell, thing);
      model->history[cell].fed = true;
      drop (model, cell);
    }
  }
}

static bool
slide_one (Model *model, int slides_so_far)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    int able[2];
    int n_able = 0;
    for (int n = 0; n < model->n_sliders[cell] && is_empty (model, cell); n++)
      if (model_is_movable (model, model->sliders[cell][n]))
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
      drop (model, model->fall_order[n]);
    spawn (model);
  } while (slide_one (model, slides++));
}
