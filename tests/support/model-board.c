/* Questions about the board: what a cell holds, and what matches. */
#include "support/model-private.h"

Thing
model_decode (GwThing value)
{
  if (gw_thing_is_piece (value)) {
    int color = gw_thing_color (value) == GW_ANY_COLOR ? MODEL_NONE : (int) gw_thing_color (value);
    return (Thing){ THING_PIECE, .color = color, .special = gw_thing_special (value) };
  }
  if (gw_thing_is_obstacle (value))
    return (Thing){ THING_OBSTACLE, .kind = gw_thing_kind (value), .hits = gw_thing_hits (value) };
  if (value == GW_THING_RAINBOW)
    return (Thing){ THING_RAINBOW, .special = GW_RAINBOW };
  if (gw_thing_has_kind (value))
    return (Thing){ THING_ITEM, .kind = gw_thing_kind (value), .hits = 1 };
  return value == GW_THING_ITEM ? (Thing){ THING_ITEM } : NO_THING;
}

GwThing
model_encode (Thing thing)
{
  switch (thing.type) {
  case THING_PIECE:
    return gw_piece (thing.color == MODEL_NONE ? GW_ANY_COLOR : thing.color, thing.special);
  case THING_RAINBOW:
    return GW_THING_RAINBOW;
  case THING_ITEM:
    return thing.hits ? gw_item (thing.kind) : GW_THING_ITEM;
  case THING_OBSTACLE:
    return gw_obstacle (thing.kind, thing.hits);
  default:
    return GW_NOTHING;
  }
}

bool
model_is_covered (const Model *model, int cell)
{
  return model->cells[cell].over.type != THING_EMPTY;
}

bool
model_is_movable (const Model *model, int cell)
{
  const Thing *thing = &model->cells[cell].thing;
  return thing->type != THING_EMPTY && !model_is_covered (model, cell)
         && (thing->type != THING_OBSTACLE || model->catalog->kinds[thing->kind].falls);
}

bool
model_is_plain_and_uncovered (const Model *model, int cell)
{
  const Thing *thing = &model->cells[cell].thing;
  return thing->type == THING_PIECE && thing->special == GW_PLAIN && !model_is_covered (model, cell);
}

int
model_color_at (const Model *model, int cell)
{
  return cell != MODEL_NONE && model->cells[cell].thing.type == THING_PIECE ? model->cells[cell].thing.color
                                                                            : MODEL_NONE;
}

int
model_special_kind (Thing thing)
{
  switch (thing.special) {
  case GW_ROW_LINE:
  case GW_COLUMN_LINE:
    return GW_KIND_LINE;
  case GW_BOMB:
    return GW_KIND_BOMB;
  case GW_HOMING:
    return GW_KIND_HOMING;
  case GW_RAINBOW:
    return GW_KIND_RAINBOW;
  default:
    return MODEL_NONE;
  }
}

static bool
is_kind (Thing thing, int kind)
{
  return thing.type == THING_OBSTACLE && thing.kind == kind;
}

int
model_count_obstacle (const Model *model, int kind)
{
  int count = 0;
  for (const Cell *cell = model->cells; cell < model->cells + MODEL_CELLS; cell++)
    count += is_kind (cell->thing, kind) || is_kind (cell->under, kind) || is_kind (cell->over, kind);
  return count;
}

void
model_put (Model *model, int cell, Thing thing)
{
  model->cells[cell].thing = thing;

  History *history = &model->history[cell];
  history->emptied |= thing.type == THING_EMPTY;
  history->held_piece |= thing.type == THING_PIECE;
  history->held_item |= thing.type == THING_ITEM;
  if (thing.special != GW_PLAIN)
    history->specials |= 1U << thing.special;
  if (thing.type == THING_OBSTACLE)
    history->obstacles |= G_GUINT64_CONSTANT (1) << thing.kind;
}

void
model_note_played (Model *model, Thing thing)
{
  if (thing.was_due)
    model->history[thing.origin].special_played = true;
}

int
model_stretch (const Model *model, int cell, bool horizontal, int *first)
{
  int color = model_color_at (model, cell);
  int right = horizontal;
  int down = !horizontal;
  *first = cell;
  if (color == MODEL_NONE)
    return 0;

  while (model_color_at (model, model_offset (model, *first, -right, -down)) == color)
    *first = model_offset (model, *first, -right, -down);
  int length = 1;
  while (model_color_at (model, model_offset (model, *first, length * right, length * down)) == color)
    length++;
  return length;
}

bool
model_is_square (const Model *model, int corner)
{
  int color = model_color_at (model, corner);
  return model->level->options.specials & 1 << GW_KIND_HOMING && color != MODEL_NONE
         && model_color_at (model, model_offset (model, corner, 1, 0)) == color
         && model_color_at (model, model_offset (model, corner, 0, 1)) == color
         && model_color_at (model, model_offset (model, corner, 1, 1)) == color;
}

bool
model_is_matched (const Model *model, int cell)
{
  int first;
  if (model_color_at (model, cell) == MODEL_NONE)
    return false;
  for (int n = 0; n < 4; n++)
    if (model_is_square (model, model_offset (model, cell, -(n % 2), -(n / 2))))
      return true;
  return model_stretch (model, cell, true, &first) >= 3 || model_stretch (model, cell, false, &first) >= 3;
}

bool
model_has_match (const Model *model)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model_is_matched (model, cell))
      return true;
  return false;
}
