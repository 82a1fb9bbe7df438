#include "support/slow-model/private.h"

static bool
is_open_special (const Model *model, int cell)
{
  return model->cells[cell].thing.special != GW_PLAIN && !model_blocks (model, cell, GW_BLOCKS_CLEARING);
}

static int
group_color (const Model *model, int cell)
{
  return model->cells[cell].thing.special == GW_PLAIN ? model_visible_color (model, cell) : MODEL_NONE;
}

/* The group of a piece, or the specials that are joined to one. Returns how many cells it has added. */
static int
take_in (const Model *model, int cell, bool cells[MODEL_CELLS])
{
  int count = 1, color = group_color (model, cell);
  cells[cell] = true;
  for (int way = 0; way < 4; way++) {
    int other = model_step (model, cell, way, 1);
    if (other != MODEL_NONE && !cells[other] && model_are_neighbors (model, cell, other)
        && (color == MODEL_NONE ? is_open_special (model, other) : group_color (model, other) == color))
      count += take_in (model, other, cells);
  }
  return count;
}

static int
kind_for_size (const Model *model, int size)
{
  const int *sizes = model->level->options.groups;
  int best = MODEL_NONE;
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS; kind++)
    if (model->specials[kind].allowed && sizes[kind] > 0 && sizes[kind] <= size
        && (best == MODEL_NONE || sizes[kind] >= sizes[best]))
      best = kind;
  return best;
}

void
model_match_tapped (Beat *beat)
{
  const Model *model = beat->model;
  int color = group_color (model, beat->tapped);
  if (color == MODEL_NONE)
    return;
  int kind = kind_for_size (model, take_in (model, beat->tapped, beat->matched));
  int place = model_blocks (model, beat->tapped, GW_BLOCKS_CLEARING) ? MODEL_NONE : beat->tapped;
  unsigned columns = 0, rows = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (beat->matched[cell]) {
      columns |= 1U << cell % 16;
      rows |= 1U << cell / 16;
      if (place == MODEL_NONE && !model_blocks (model, cell, GW_BLOCKS_CLEARING))
        place = cell;
    }
  if (kind == MODEL_NONE || place == MODEL_NONE)
    return;
  coverage_note (place == beat->tapped ? "group earns where it is tapped" : "group earns elsewhere");
  bool horizontal = __builtin_popcount (rows) <= __builtin_popcount (columns);
  beat->earned[place]
      = model_new_special (model, kind, horizontal == (model->level->options.line_direction == GW_LINE_ALONG), color);
}

static int
rank_of (const Beat *beat, int cell)
{
  int place = beat->model->specials[model_special_kind (beat->model->cells[cell].thing)].place;
  return place * 2 * MODEL_CELLS + (cell == beat->tapped ? 0 : 1 + cell);
}

static int
take_first (const Beat *beat, bool cells[MODEL_CELLS])
{
  int first = MODEL_NONE;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (cells[cell] && (first == MODEL_NONE || rank_of (beat, cell) < rank_of (beat, first)))
      first = cell;
  cells[first] = false;
  return first;
}

void
model_take_in_specials (Beat *beat)
{
  bool cells[MODEL_CELLS] = { false };
  int count = take_in (beat->model, beat->tapped, cells);
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (cells[cell])
      model_set_off (beat, cell);
  if (count < 2)
    return;
  int one = take_first (beat, cells), other = take_first (beat, cells);
  if (model_combine (beat, one, other, beat->tapped))
    coverage_note (one == beat->tapped || other == beat->tapped ? "tapped special combines"
                                                                : "tap combines two others");
}

static bool
is_legal (Model *model, GwMove move)
{
  bool group[MODEL_CELLS] = { false };
  return move.kind == GW_MOVE_TAP
         && (is_open_special (model, move.from)
             || (group_color (model, move.from) != MODEL_NONE
                 && take_in (model, move.from, group) >= model->level->options.smallest_group));
}

static int
list_moves (Model *model, GwMove moves[MODEL_MOST_MOVES])
{
  bool seen[MODEL_CELLS] = { false };
  int count = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (is_open_special (model, cell)
        || (!seen[cell] && group_color (model, cell) != MODEL_NONE
            && take_in (model, cell, seen) >= model->level->options.smallest_group))
      moves[count++] = gw_move_tap (cell);
  return count;
}

const ModelRules model_tap_rules = { model_settle, is_legal, list_moves, model_play_tap, .shuffles = true };
