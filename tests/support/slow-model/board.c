/* Questions about the board: what a cell holds, and what matches. */
#include "model/words.h"
#include "support/slow-model/private.h"

Thing
model_decode (GwThing value)
{
  if (gw_thing_is_piece (value)) {
    int color = gw_thing_color (value) == GW_ANY_COLOR ? MODEL_NONE : (int) gw_thing_color (value);
    return (Thing){ THING_PIECE, .color = color, .special = gw_thing_special (value) };
  }
  if (gw_thing_is_obstacle (value))
    return (Thing){ THING_OBSTACLE,
                    .kind = gw_thing_kind (value),
                    .hits = gw_thing_hits (value),
                    .colors = gw_thing_own (value, GW_OWN_COLORS),
                    .stage = gw_thing_own (value, GW_OWN_STAGE),
                    .group = gw_thing_own (value, GW_OWN_GROUP),
                    .place = gw_thing_own (value, GW_OWN_PLACE),
                    .more_columns = gw_thing_own (value, GW_OWN_WIDTH),
                    .more_rows = gw_thing_own (value, GW_OWN_HEIGHT),
                    .faces = gw_thing_own (value, GW_OWN_DIRECTION),
                    .count = (gint16) gw_thing_own (value, GW_OWN_COUNT) };
  if (gw_thing_special (value) != GW_PLAIN)
    return (Thing){ THING_COLORLESS, MODEL_NONE, gw_thing_special (value) };
  if (gw_thing_has_kind (value))
    return (Thing){ THING_ITEM, .kind = gw_thing_kind (value), .hits = 1 };
  return value == GW_THING_ITEM ? (Thing){ THING_ITEM } : NO_THING;
}

static GwThing
encode_obstacle (Thing thing)
{
  GwThing value = gw_obstacle (thing.kind, thing.hits);
  value = gw_thing_with_own (value, GW_OWN_COLORS, thing.colors);
  value = gw_thing_with_own (value, GW_OWN_STAGE, thing.stage);
  value = gw_thing_with_own (value, GW_OWN_GROUP, thing.group);
  value = gw_thing_with_own (value, GW_OWN_PLACE, thing.place);
  value = gw_thing_with_own (value, GW_OWN_WIDTH, thing.more_columns);
  value = gw_thing_with_own (value, GW_OWN_HEIGHT, thing.more_rows);
  value = gw_thing_with_own (value, GW_OWN_DIRECTION, thing.faces);
  return gw_thing_with_own (value, GW_OWN_COUNT, thing.count);
}

GwThing
model_encode (Thing thing)
{
  switch (thing.type) {
  case THING_PIECE:
    return gw_piece (thing.color == MODEL_NONE ? GW_ANY_COLOR : thing.color, thing.special);
  case THING_COLORLESS:
    return gw_colorless (thing.special);
  case THING_ITEM:
    return thing.hits ? gw_item (thing.kind) : GW_THING_ITEM;
  case THING_OBSTACLE:
    return encode_obstacle (thing);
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
model_is_free (const Model *model, int cell)
{
  return cell != MODEL_NONE && model->cells[cell].thing.type == THING_EMPTY
         && !model_blocks (model, cell, GW_BLOCKS_FALLING);
}

bool
model_stays_put (const Model *model, Thing thing)
{
  return thing.type == THING_OBSTACLE && (!model_row (model, thing)->falls || model_size (model, thing) > 1);
}

bool
model_is_movable (const Model *model, int cell)
{
  const Thing *thing = &model->cells[cell].thing;
  return thing->type != THING_EMPTY && !model_blocks (model, cell, GW_BLOCKS_FALLING)
         && !model_stays_put (model, *thing);
}

bool
model_is_swappable (const Model *model, int cell)
{
  return model_is_movable (model, cell) && !model_blocks (model, cell, GW_BLOCKS_SWAPPING)
         && !(model_blocked_by (model, &model->cells[cell].thing) & GW_BLOCKS_SWAPPING);
}

bool
model_is_plain (const Model *model, int cell)
{
  const Cell *here = &model->cells[cell];
  return here->thing.type == THING_PIECE && here->thing.special == GW_PLAIN && here->mark.type == THING_EMPTY
         && !model_is_covered (model, cell);
}

int
model_color_at (const Model *model, int cell)
{
  return cell != MODEL_NONE && model->cells[cell].thing.type == THING_PIECE ? model->cells[cell].thing.color
                                                                            : MODEL_NONE;
}

int
model_visible_color (const Model *model, int cell)
{
  int color = model_color_at (model, cell);
  return color == MODEL_NONE || model_blocks (model, cell, GW_BLOCKS_MATCHING) ? MODEL_NONE : color;
}

int
model_special_kind (Thing thing)
{
  if (thing.special == GW_PLAIN)
    return MODEL_NONE;
  return thing.special < GW_BOMB ? GW_KIND_LINE : GW_KIND_BOMB + (int) thing.special - GW_BOMB;
}

const char *
model_special_word (Thing special)
{
  int kind = model_special_kind (special);
  return kind < GW_N_BUILT_IN_KINDS ? gw_special_kind_words[kind] : "own";
}

bool
model_is_target (Thing thing, int target)
{
  if (target < GW_N_COLORS)
    return thing.type == THING_PIECE && thing.color == target;
  if (target < GW_TARGET_OBSTACLE)
    return model_special_kind (thing) == target - GW_TARGET_SPECIAL;
  return (thing.type == THING_OBSTACLE || (thing.type == THING_ITEM && thing.hits > 0))
         && thing.kind == target - GW_TARGET_OBSTACLE;
}

int
model_count_target (const Model *model, int target)
{
  int count = 0;
  gw_home_layers_foreach (layer, gw_target_layer (model->catalog, target))
    for (int cell = 0; cell < MODEL_CELLS; cell++)
      count += model_is_target (*model_at (model, layer, cell), target);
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
  if (thing.special != GW_PLAIN && !thing.still_does)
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

static int
matching_color (const Model *model, int cell)
{
  return model->sees_hidden ? model_color_at (model, cell) : model_visible_color (model, cell);
}

int
model_stretch (const Model *model, int cell, bool horizontal, int *first)
{
  int color = matching_color (model, cell);
  int right = horizontal;
  int down = !horizontal;
  *first = cell;
  if (color == MODEL_NONE)
    return 0;

  while (matching_color (model, model_offset (model, *first, -right, -down)) == color)
    *first = model_offset (model, *first, -right, -down);
  int length = 1;
  while (matching_color (model, model_offset (model, *first, length * right, length * down)) == color)
    length++;
  return length;
}

bool
model_is_square (const Model *model, int corner)
{
  int color = matching_color (model, corner);
  return model->squares_match && color != MODEL_NONE
         && matching_color (model, model_offset (model, corner, 1, 0)) == color
         && matching_color (model, model_offset (model, corner, 0, 1)) == color
         && matching_color (model, model_offset (model, corner, 1, 1)) == color;
}

bool
model_is_matched (const Model *model, int cell)
{
  int first;
  if (model->level->rules == GW_RULES_TAP || matching_color (model, cell) == MODEL_NONE)
    return false;
  for (int n = 0; n < 4; n++)
    if (model_is_square (model, model_offset (model, cell, -(n % 2), -(n / 2))))
      return true;
  return model_stretch (model, cell, true, &first) >= 3 || model_stretch (model, cell, false, &first) >= 3;
}

bool
model_would_match (Model *model, int cell)
{
  model->sees_hidden = true;
  bool matches = model_is_matched (model, cell);
  model->sees_hidden = false;
  return matches;
}

bool
model_has_match (const Model *model)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model_is_matched (model, cell))
      return true;
  return false;
}
