#include "support/model-private.h"

static bool
is_legal (Model *model, GwMove move)
{
  int from = move.from, to = move.to;
  if (move.kind == GW_MOVE_TILT || !model_is_movable (model, from) || !model_is_movable (model, to)
      || !model_are_neighbors (model, from, to))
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

static int
list_moves (Model *model, GwMove moves[2 * MODEL_CELLS])
{
  int count = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    for (int down = 0; down < 2; down++) {
      int other = model_offset (model, cell, !down, down);
      if (other != MODEL_NONE && is_legal (model, (GwMove){ cell, other }))
        moves[count++] = (GwMove){ cell, other };
    }
  return count;
}

static bool
play (Model *model, GwMove move)
{
  Thing one = model->cells[move.from].thing;
  Thing other = model->cells[move.to].thing;
  one.swapped = other.swapped = true;
  model_note_played (model, one);
  model_note_played (model, other);
  model_put (model, move.from, other);
  model_put (model, move.to, one);
  return model_run_beats (model, move.from, move.to, NULL);
}

const ModelRules model_swap_rules = { model_settle, is_legal, list_moves, play, .shuffles = true };
