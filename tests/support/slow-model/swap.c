#include "support/slow-model/private.h"

static bool
is_legal (Model *model, GwMove move)
{
  int from = move.from, to = move.to;
  if (move.kind == GW_MOVE_TAP)
    return model_can_tap (model, from);
  if (move.kind == GW_MOVE_TILT || !model_is_swappable (model, from) || !model_is_swappable (model, to)
      || !model_are_neighbors (model, from, to))
    return false;
  Thing one = model->cells[from].thing;
  Thing other = model->cells[to].thing;
  if (model_find_combination (model, one, other) || model_swap_fires (model, one, other)
      || model_swap_fires (model, other, one))
    return true;

  model->cells[from].thing = other;
  model->cells[to].thing = one;
  bool matches = model_is_matched (model, from) || model_is_matched (model, to);
  model->cells[from].thing = one;
  model->cells[to].thing = other;
  return matches;
}

static int
list_moves (Model *model, GwMove moves[MODEL_MOST_MOVES])
{
  int count = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    for (int down = 0; down < 2; down++) {
      int other = model_offset (model, cell, !down, down);
      if (other != MODEL_NONE && is_legal (model, (GwMove){ cell, other }))
        moves[count++] = (GwMove){ cell, other };
    }
  return model_add_taps (model, moves, count);
}

static bool
play (Model *model, GwMove move)
{
  if (move.kind == GW_MOVE_TAP)
    return model_play_tap (model, move);
  model->cells[move.from].thing.swapped = model->cells[move.to].thing.swapped = true;
  model_note_played (model, model->cells[move.from].thing);
  model_note_played (model, model->cells[move.to].thing);
  model_trade (model, move.from, move.to);
  Beat beat = { model, move.from, move.to, MODEL_NONE };
  return model_run_beats (&beat);
}

const ModelRules model_swap_rules = { model_settle, is_legal, list_moves, play, .shuffles = true };
