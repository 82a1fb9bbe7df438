/* The effects that work on cells or on the game, and how every effect picks among its candidates. */
#include "support/slow-model/private.h"

int
model_choose (Firing *firing, const GwEffect *effect, int pick, Place places[MODEL_PLACES], int count)
{
  if (count > 0)
    coverage_note_word ("do/0/effect", effect->deed);
  model_take_steps (firing->model, pick == 0 ? count : MIN (count, pick));
  if (pick == 0 || count <= pick)
    return count;

  bool needed[MODEL_CELLS] = { false }, chosen[MODEL_PLACES] = { false };
  if (effect->by_need)
    model_find_needed (firing->model, needed);
  for (int turn = 0; turn < pick; turn++) {
    guint32 left[MODEL_PLACES], wanted[MODEL_PLACES];
    for (int n = 0; n < count; n++) {
      left[n] = !chosen[n];
      wanted[n] = !chosen[n] && needed[places[n].cell];
    }
    int one = model_pick (firing->model, MODEL_RULE_STREAM, wanted, count);
    coverage_note (one != MODEL_NONE ? "pick by need" : "pick");
    chosen[one != MODEL_NONE ? one : model_pick (firing->model, MODEL_RULE_STREAM, left, count)] = true;
  }
  for (int n = 0, kept = 0; n < count; n++)
    if (chosen[n])
      places[kept++] = places[n];
  return pick;
}

int
model_pick_color (Model *model, int stream)
{
  guint32 weights[GW_N_DROPS];
  model_integer_weights (&model->level->drops, weights);
  return model_pick (model, stream, weights, GW_N_COLORS);
}

static void
hit (Firing *firing, const GwEffect *effect)
{
  bool area[MODEL_CELLS];
  model_find_area (firing, &effect->area, GW_LAYER_PIECES, area);
  Place places[MODEL_PLACES];
  int count = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (area[cell])
      places[count++] = (Place){ GW_LAYER_PIECES, cell };
  count = model_choose (firing, effect, effect->pick, places, count);
  for (int n = 0; n < count; n++) {
    firing->model->to_hit[places[n].cell] |= 1U << effect->cause;
    firing->model->rule_has_hit = true;
  }
}

static bool
has_room (const Model *model, GwLayer layer, int cell)
{
  const Cell *here = &model->cells[cell];
  if (model_sleeps (model, GW_LAYER_PIECES, cell))
    return false;
  if (layer == GW_LAYER_PIECES)
    return model_is_plain (model, cell) || model_is_free (model, cell);
  return model_at (model, layer, cell)->type == THING_EMPTY
         && (layer != GW_LAYER_MARKS || here->thing.type == THING_PIECE);
}

static Thing
thing_to_put (Firing *firing, const GwEffect *effect, int target, int cell)
{
  Model *model = firing->model;
  if (target >= GW_TARGET_OBSTACLE) {
    const GwObstacle *row = &model->catalog->kinds[target - GW_TARGET_OBSTACLE];
    int hits = effect->hits ? MIN (effect->hits, row->most_hits) : row->countdown ? row->most_hits : 1;
    return model_new_thing (model, target - GW_TARGET_OBSTACLE, hits);
  }
  if (target < GW_N_COLORS)
    return (Thing){ THING_PIECE, target };

  int kind = target - GW_TARGET_SPECIAL;
  const Thing *there = &model->cells[cell].thing;
  int color = there->type == THING_PIECE                            ? there->color
              : firing->trigger.colors                              ? __builtin_ctz (firing->trigger.colors)
              : model->in_opening || !model->specials[kind].colored ? MODEL_NONE
                                                                    : model_pick_color (model, MODEL_RULE_STREAM);
  return model_new_special (model, kind, model_is_even (cell), color);
}

static void
put (Firing *firing, const GwEffect *effect)
{
  bool area[MODEL_CELLS];
  model_find_area (firing, &effect->area, GW_LAYER_PIECES, area);
  Model *model = firing->model;
  int target = gw_target_find (model->catalog, effect->what), count = 0;
  GwLayer layer = gw_target_layer (model->catalog, target);
  Place places[MODEL_PLACES];
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (area[cell] && has_room (model, layer, cell))
      places[count++] = (Place){ layer, cell };
  count = model_choose (firing, effect, effect->pick, places, count);
  for (int n = 0; n < count; n++)
    model_set (model, layer, places[n].cell, thing_to_put (firing, effect, target, places[n].cell));
}

static bool
has_room_to_move (const Model *model, GwLayer layer, bool trades, int cell)
{
  Thing there = model->cells[cell].thing;
  if (layer != GW_LAYER_PIECES)
    return has_room (model, layer, cell);
  if (trades)
    return !model_blocks (model, cell, GW_BLOCKS_FALLING | GW_BLOCKS_MATCHING) && !model_stays_put (model, there);
  return !model_blocks (model, cell, GW_BLOCKS_FALLING | GW_BLOCKS_CLEARING) && there.type != THING_ITEM
         && there.type != THING_OBSTACLE;
}

static bool
may_move (const Firing *firing)
{
  if (!model_is_there (firing) || firing->thing.from_corner != 0
      || model_any_part_sleeps (firing->model, firing->place))
    return false;
  for (int n = 0; n < model_size (firing->model, firing->thing) && firing->place.layer == GW_LAYER_PIECES; n++)
    if (model_blocks (firing->model, model_part (firing->model, firing->thing, firing->place.cell, n),
                      GW_BLOCKS_FALLING))
      return false;
  return true;
}

static void
make_way (Firing *firing, int cell)
{
  Model *model = firing->model;
  Thing there = model->cells[cell].thing;
  if (there.type != THING_PIECE && there.type != THING_COLORLESS)
    return;
  model->cleared += !model->in_opening;
  model_collect_piece (model, there);
  model_note_played (model, there);
  model_put (model, cell, NO_THING);
  if (model->cells[cell].mark.type != THING_EMPTY)
    model_break (model, (Place){ GW_LAYER_MARKS, cell },
                 (Trigger){ there.color == MODEL_NONE ? 0 : 1U << there.color });
}

static void
go_to (Firing *firing, bool trades, int to)
{
  Model *model = firing->model;
  Place from = firing->place;
  coverage_note (trades ? "trades places" : model_size (model, firing->thing) > 1 ? "large thing moves" : "moves");
  for (int n = 0; n < model_size (model, firing->thing) && from.layer == GW_LAYER_PIECES && !trades; n++)
    make_way (firing, model_part (model, firing->thing, to, n));
  if (trades)
    model_trade (model, from.cell, to);
  else
    model_carry_whole (model, from, to);

  for (Happening *it = model->happenings + model->n_had_round; it < model->happenings + model->n_happenings; it++)
    if (it->on != GW_ON_BROKEN && it->thing.kind == firing->thing.kind && it->place.cell == from.cell)
      it->place.cell = to;
  firing->place.cell = to;
  memset (firing->cells, 0, sizeof firing->cells);
  model_add_cells (model, firing->thing, firing->place, firing->cells);
}

static void
move (Firing *firing, const GwEffect *effect)
{
  bool area[MODEL_CELLS];
  model_find_area (firing, &effect->area, GW_LAYER_PIECES, area);
  Model *model = firing->model;
  if (!may_move (firing))
    return;
  GwLayer layer = firing->place.layer;
  int size = model_size (model, firing->thing), count = 0;
  bool trades = effect->trades && layer == GW_LAYER_PIECES && size == 1, own[MODEL_CELLS] = { false };
  model_add_cells (model, firing->thing, firing->place, own);

  Place places[MODEL_PLACES];
  for (int corner = 0; corner < MODEL_CELLS; corner++) {
    bool fits = corner != firing->place.cell;
    for (int n = 0; n < size && fits; n++) {
      int cell = model_part (model, firing->thing, corner, n);
      fits = cell != MODEL_NONE && (own[cell] || (area[cell] && has_room_to_move (model, layer, trades, cell)));
    }
    if (fits)
      places[count++] = (Place){ layer, corner };
  }
  if (model_choose (firing, effect, 1, places, count) > 0)
    go_to (firing, trades, places[0].cell);
}

void
model_do (Firing *firing, const GwEffect *effect)
{
  Model *model = firing->model;
  if (!gw_deed_has_area (effect->deed))
    coverage_note_word ("do/0/effect", effect->deed);

  switch (effect->deed) {
  case GW_DO_HIT:
    hit (firing, effect);
    break;
  case GW_DO_PUT:
    put (firing, effect);
    break;
  case GW_DO_MOVE:
    move (firing, effect);
    break;
  case GW_DO_COLLECT:
    model_collect (model, gw_target_find (model->catalog, effect->what), effect->amount);
    break;
  case GW_DO_BUDGET:
    model->more_budget = CLAMP (model->more_budget + effect->by, -3600, 999);
    break;
  case GW_DO_LOSE:
    model->lost_by_rule = true;
    break;
  default:
    model_change_things (firing, effect);
  }
}
