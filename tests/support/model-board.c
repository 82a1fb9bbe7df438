/* Questions about the board: what a cell holds, what matches, and which moves are legal. */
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
    return GW_THING_ITEM;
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
model_is_matched (const Model *model, int cell)
{
  int first;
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

bool
model_is_legal (Model *model, int from, int to)
{
  if (!model_is_movable (model, from) || !model_is_movable (model, to) || !model_are_neighbors (model, from, to))
    return false;
  Thing one = model->cells[from].thing;
  Thing other = model->cells[to].thing;
  if ((one.special != GW_PLAIN && other.special != GW_PLAIN) || (one.type == THING_RAINBOW && other.type == THING_PIECE)
      || (one.type == THING_PIECE && other.type == THING_RAINBOW))
    return true;

  model->cells[from].thing = other;
  model->cells[to].thing = one;
  bool matches = model_is_matched (model, from) || model_is_matched (model, to);
  model->cells[from].thing = one;
  model->cells[to].thing = other;
  return matches;
}

int
model_list_moves (Model *model, int moves[2 * MODEL_CELLS][2])
{
  int count = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    for (int down = 0; down < 2; down++) {
      int other = model_offset (model, cell, !down, down);
      if (other != MODEL_NONE && model_is_legal (model, cell, other)) {
        moves[count][0] = cell;
        moves[count++][1] = other;
      }
    }
  return count;
}

bool
model_has_move (Model *model)
{
  int moves[2 * MODEL_CELLS][2];
  return model_list_moves (model, moves) > 0;
}
