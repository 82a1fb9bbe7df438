/* The layers of a cell, the things that fill several cells, and what blocks what. */
#include "support/slow-model/private.h"

Thing
model_new_thing (const Model *model, int kind, int hits)
{
  const GwObstacle *row = &model->catalog->kinds[kind];
  if (row->sort == GW_SORT_ITEM)
    return (Thing){ THING_ITEM, .kind = kind, .hits = 1 };
  return (Thing){ THING_OBSTACLE, .kind = kind, .hits = hits, .count = row->count,
                  .faces = row->parameters & GW_TAKES_DIRECTION ? 1 + row->direction : 0 };
}

void
model_set (Model *model, GwLayer layer, int cell, Thing thing)
{
  if (layer == GW_LAYER_PIECES) {
    model_put (model, cell, thing);
    return;
  }
  *model_at (model, layer, cell) = thing;
  if (thing.type == THING_OBSTACLE)
    model->history[cell].obstacles |= G_GUINT64_CONSTANT (1) << thing.kind;
}

void
model_trade (Model *model, int one, int other)
{
  Thing thing = model->cells[one].thing, mark = model->cells[one].mark;
  model_put (model, one, model->cells[other].thing);
  model_set (model, GW_LAYER_MARKS, one, model->cells[other].mark);
  model_put (model, other, thing);
  model_set (model, GW_LAYER_MARKS, other, mark);
}

static int
width_of (const Model *model, Thing thing)
{
  return thing.type == THING_OBSTACLE && model_row (model, thing)->large ? 2 : 1 + thing.more_columns;
}

static int
height_of (const Model *model, Thing thing)
{
  return thing.type == THING_OBSTACLE && model_row (model, thing)->large ? 2 : 1 + thing.more_rows;
}

int
model_size (const Model *model, Thing thing)
{
  return width_of (model, thing) * height_of (model, thing);
}

int
model_part (const Model *model, Thing thing, int corner, int n)
{
  return model_offset (model, corner, n % width_of (model, thing), n / width_of (model, thing));
}

void
model_divide_large_things (Model *model)
{
  for (GwLayer layer = GW_LAYER_PIECES; layer <= GW_LAYER_BURIED; layer++)
    for (int corner = 0; corner < MODEL_CELLS; corner++) {
      const Thing *thing = model_at (model, layer, corner);
      for (int n = 1; thing->type == THING_OBSTACLE && thing->from_corner == 0 && n < model_size (model, *thing); n++) {
        int part = model_part (model, *thing, corner, n);
        model_at (model, layer, part)->from_corner = part - corner;
      }
    }
}

void
model_carry_whole (Model *model, Place from, int to)
{
  Thing parts[MODEL_CELLS], first = *model_at (model, from.layer, from.cell);
  for (int n = 0; n < model_size (model, first); n++) {
    parts[n] = *model_at (model, from.layer, model_part (model, first, from.cell, n));
    model_set (model, from.layer, model_part (model, first, from.cell, n), NO_THING);
  }
  for (int n = 0; n < model_size (model, first); n++)
    model_set (model, from.layer, model_part (model, first, to, n), parts[n]);
}

int
model_find_things (const Model *model, int kind, Place places[MODEL_PLACES])
{
  int count = 0;
  gw_home_layers_foreach (layer, model->catalog->kinds[kind].layer)
    for (int cell = 0; cell < MODEL_CELLS; cell++)
      if (model_is_kind (*model_at (model, layer, cell), kind) && model_at (model, layer, cell)->from_corner == 0)
        places[count++] = (Place){ layer, cell };
  return count;
}

void
model_add_cells (const Model *model, Thing thing, Place place, bool cells[MODEL_CELLS])
{
  for (int n = 0; n < model_size (model, thing); n++)
    cells[model_part (model, thing, place.cell, n)] = true;
  if (place.layer >= GW_LAYER_EDGES)
    cells[place.cell + (place.layer == GW_LAYER_EDGES ? 1 : 16)] = true;
}

int
model_stage (const Model *model, Thing thing)
{
  const GwObstacle *row = model_row (model, thing);
  for (int stage = row->n_stages - 1; stage > thing.stage; stage--)
    if (row->stages[stage].at_hits >= thing.hits)
      return stage;
  return thing.stage;
}

unsigned
model_blocked_by (const Model *model, const Thing *thing)
{
  if (thing->type != THING_OBSTACLE)
    return 0;
  const GwObstacle *row = model_row (model, *thing);
  if (!row->has_blocks)
    return row->layer == GW_LAYER_OVER ? GW_BLOCKS_SWAPPING | GW_BLOCKS_FALLING | GW_BLOCKS_CLEARING : 0;
  return row->blocks | (row->blocks & GW_BLOCKS_FALLING ? GW_BLOCKS_SWAPPING : 0)
         | (row->blocks & GW_BLOCKS_MATCHING ? GW_BLOCKS_SWAPPING | GW_BLOCKS_CLEARING : 0);
}

bool
model_sleeps (const Model *model, GwLayer layer, int cell)
{
  return layer != GW_LAYER_OVER && layer < GW_LAYER_EDGES
         && model_blocked_by (model, &model->cells[cell].over) & GW_BLOCKS_MATCHING;
}

bool
model_any_part_sleeps (const Model *model, Place place)
{
  Thing thing = *model_at (model, place.layer, place.cell);
  for (int n = 0; n < model_size (model, thing); n++)
    if (model_sleeps (model, place.layer, model_part (model, thing, place.cell, n)))
      return true;
  return false;
}

const Thing *
model_edge (const Model *model, int one, int other)
{
  static const Thing nothing;
  if (one == MODEL_NONE || other == MODEL_NONE)
    return &nothing;
  const Cell *first = &model->cells[MIN (one, other)];
  return ABS (one - other) == 16 ? &first->below : ABS (one - other) == 1 ? &first->right : &nothing;
}
