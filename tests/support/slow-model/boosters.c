/* The boosters that change the board. `more` is in turn.c. */
#include "support/slow-model/private.h"

enum {
  LOAD_STREAM = 9
};

static int
kind_to_load (const Model *model, GwMove move)
{
  if (move.special < GW_N_BUILT_IN_KINDS)
    return move.special;
  for (int n = 0, number = GW_N_BUILT_IN_KINDS; n < model->set->n_specials; n++) {
    int kind = model_kind_named (model, model->set->specials[n].name);
    if (kind >= GW_N_BUILT_IN_KINDS && number++ == move.special)
      return kind;
  }
  return MODEL_NONE;
}

bool
model_takes_booster (const Model *model, GwMove move)
{
  GwRuleSetId rules = model->level->rules;
  if (rules == GW_RULES_MERGE || (rules == GW_RULES_TILT && move.kind != GW_MOVE_LOAD))
    return false;
  bool has_plain = false;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    has_plain |= model_is_plain (model, cell);
  if (move.kind == GW_MOVE_LOAD)
    return has_plain && kind_to_load (model, move) != MODEL_NONE;
  if (move.kind == GW_MOVE_FREE_SWAP)
    return model_is_swappable (model, move.from) && model_is_swappable (model, move.to)
           && model_are_neighbors (model, move.from, move.to);
  return move.kind == GW_MOVE_SHUFFLE || model_is_floor (model, move.from);
}

static void
load (Model *model, int kind)
{
  bool plain[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    plain[cell] = model_is_plain (model, cell);
  int cell = model_pick_cell (model, LOAD_STREAM, plain);
  model_put (model, cell, model_new_special (model, kind, model_is_even (cell), model_color_at (model, cell)));
}

bool
model_boost (Model *model, GwMove move)
{
  Beat beat = model_new_beat (model);
  beat.is_booster = true;
  if (move.kind == GW_MOVE_LOAD) {
    load (model, kind_to_load (model, move));
    return true;
  }
  if (move.kind == GW_MOVE_SHUFFLE) {
    model_shuffle (model);
    return true;
  }
  if (move.kind == GW_MOVE_FREE_SWAP) {
    model_trade (model, move.from, move.to);
    beat.from = move.from;
    beat.to = move.to;
  }
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model_is_floor (model, cell)
        && ((move.kind == GW_MOVE_HAMMER && cell == move.from)
            || (move.kind == GW_MOVE_ROW && cell / 16 == move.from / 16)
            || (move.kind == GW_MOVE_COLUMN && cell % 16 == move.from % 16)))
      beat.blasts[cell] = GW_BY_BLAST;
  return model_run_beats (&beat);
}
