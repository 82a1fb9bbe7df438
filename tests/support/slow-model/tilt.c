#include "support/slow-model/private.h"

enum {
  ENTRY_STREAM = 2
};

static void
line_up (Model *model, int direction)
{
  bool free[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    free[cell] = model_is_open_head (model, cell, direction);
    model->waiting[direction][cell] = NO_THING;
  }
  /* Waiting pieces have their colors at once, even in the opening. */
  bool in_opening = model->in_opening;
  model->in_opening = false;
  for (int n = 0, head;
       n < model->level->options.waiting && (head = model_pick_cell (model, ENTRY_STREAM, free)) != MODEL_NONE; n++) {
    free[head] = false;
    model->waiting[direction][head] = model_draw_thing (model, head);
  }
  model->in_opening = in_opening;
}

static void
prepare (Model *model)
{
  /* Before the first tilt, a cell is an exit if it is one in any direction. */
  bool is_exit[MODEL_CELLS] = { false };
  for (int direction = 3; direction >= 0; direction--) {
    model_find_flow (model, direction);
    for (int cell = 0; cell < MODEL_CELLS; cell++)
      is_exit[cell] |= model->is_exit[cell];
  }
  memcpy (model->is_exit, is_exit, sizeof is_exit);
  for (int direction = 0; direction < 4; direction++)
    line_up (model, direction);
}

static bool
has_room (Model *model)
{
  for (int direction = 0; direction < 4; direction++) {
    model_find_flow (model, direction);
    for (int head = 0; head < MODEL_CELLS; head++)
      for (int cell = model_is_open_head (model, head, direction) ? head : MODEL_NONE; cell != MODEL_NONE;
           cell = model_is_movable (model, cell) ? model_way_down (model, cell) : MODEL_NONE)
        if (model_is_free (model, cell))
          return true;
  }
  return false;
}

static bool
is_legal (Model *model, GwMove move)
{
  return move.kind == GW_MOVE_TILT && has_room (model);
}

static int
list_moves (Model *model, GwMove moves[MODEL_MOST_MOVES])
{
  for (int direction = 0; direction < 4; direction++)
    moves[direction] = gw_move_tilt (direction);
  return has_room (model) ? 4 : 0;
}

static bool
play (Model *model, GwMove move)
{
  int direction = move.direction;
  bool everywhere[MODEL_CELLS];
  model_find_flow (model, direction);
  model_settle (model);
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    Thing thing = model->waiting[direction][cell];
    everywhere[cell] = true;
    if (thing.type == THING_EMPTY)
      continue;
    bool enters = model_is_free (model, cell);
    coverage_note (enters ? "waiting piece enters" : "waiting piece is lost");
    if (enters) {
      model_put (model, cell, thing);
      model_drop (model, cell);
    }
  }
  Beat beat = model_new_beat (model);
  beat.shifted = everywhere;
  if (!model_run_beats (&beat))
    return false;
  line_up (model, direction);
  return true;
}

const ModelRules model_tilt_rules = { prepare, is_legal, list_moves, play };
