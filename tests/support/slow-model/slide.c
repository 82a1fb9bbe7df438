#include "support/slow-model/private.h"

static bool
is_joined (const Model *model, int cell, int right, int down)
{
  int other = model_offset (model, cell, right, down);
  return other != MODEL_NONE && model_is_swappable (model, cell) && model_is_swappable (model, other)
         && model_are_neighbors (model, cell, other);
}

/* Lists the stretch of a drag, and returns its length; 0 if the drag does not stay within one. */
static int
find_stretch (const Model *model, GwMove move, int cells[16])
{
  int right = move.from / 16 == move.to / 16, down = !right, cell = move.from, length = 0;
  while (is_joined (model, cell, -right, -down))
    cell = model_offset (model, cell, -right, -down);
  for (cells[length++] = cell; is_joined (model, cell, right, down); cells[length++] = cell)
    cell = model_offset (model, cell, right, down);
  for (int n = 0; n < length; n++)
    if (cells[n] == move.to && move.to != move.from)
      return length;
  return 0;
}

/* One cell at a time, until the dragged thing has arrived. */
static void
rotate (Model *model, GwLayer layer, GwMove move, const int *cells, int length)
{
  int place = 0;
  while (cells[place] != move.from)
    place++;
  for (; cells[place] != move.to; place = place + 1 < length ? place + 1 : 0) {
    Thing last = *model_at (model, layer, cells[length - 1]);
    for (int n = length - 1; n > 0; n--)
      *model_at (model, layer, cells[n]) = *model_at (model, layer, cells[n - 1]);
    *model_at (model, layer, cells[0]) = last;
  }
}

static bool
is_legal (Model *model, GwMove move)
{
  if (move.kind == GW_MOVE_TAP)
    return model_can_tap (model, move.from);
  int cells[16] = { 0 }, length = find_stretch (model, move, cells);
  if (length == 0 || !model->level->options.must_match)
    return length > 0;

  bool matches = false;
  rotate (model, GW_LAYER_PIECES, move, cells, length);
  for (int n = 0; n < length; n++)
    matches |= model_is_matched (model, cells[n]) || model_is_fired_by_moving (model, model->cells[cells[n]].thing);
  rotate (model, GW_LAYER_PIECES, (GwMove){ move.to, move.from }, cells, length);
  return matches;
}

static int
list_moves (Model *model, GwMove moves[MODEL_MOST_MOVES])
{
  int count = 0;
  for (int down = 0; down < 2; down++)
    for (int first = 0; first < MODEL_CELLS; first++)
      for (int to = first; !is_joined (model, first, -!down, -down) && is_joined (model, to, !down, down);) {
        to = model_offset (model, to, !down, down);
        if (is_legal (model, (GwMove){ first, to }))
          moves[count++] = (GwMove){ first, to };
      }
  return model_add_taps (model, moves, count);
}

static bool
play (Model *model, GwMove move)
{
  if (move.kind == GW_MOVE_TAP)
    return model_play_tap (model, move);
  bool shifted[MODEL_CELLS] = { false };
  int cells[16] = { 0 }, length = find_stretch (model, move, cells);
  rotate (model, GW_LAYER_PIECES, move, cells, length);
  rotate (model, GW_LAYER_MARKS, move, cells, length);
  for (int n = 0; n < length; n++) {
    Thing thing = model->cells[cells[n]].thing;
    shifted[cells[n]] = thing.swapped = true;
    model_note_played (model, thing);
    model_put (model, cells[n], thing);
    model_set (model, GW_LAYER_MARKS, cells[n], model->cells[cells[n]].mark);
  }
  Beat beat = model_new_beat (model);
  beat.shifted = shifted;
  return model_run_beats (&beat);
}

const ModelRules model_slide_rules = { model_settle, is_legal, list_moves, play, .shuffles = true };
