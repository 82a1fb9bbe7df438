#include "support/slow-model/private.h"

enum {
  SPAWN_RULE_STREAM = 8
};

int
model_first_to_spawn (Model *model)
{
  if (model->in_opening || model->level->n_spawn_rules == 0)
    return 0;
  bool empty[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    empty[cell] = model->spawns[cell] && model_is_free (model, cell);
  int end = model_pick_cell (model, SPAWN_RULE_STREAM, empty), position = 0;
  if (end == MODEL_NONE)
    return 0;
  while (model->next[end] != MODEL_NONE)
    end = model->next[end];
  while (model->fall_order[position] != end)
    position++;
  return position;
}

static Thing
what_it_drops (const GwSpawnRule *rule)
{
  return rule->what == GW_NOTHING ? (Thing){ THING_PIECE, MODEL_NONE } : model_decode (rule->what);
}

static Thing
its_mark (const Model *model, const GwSpawnRule *rule)
{
  return model_as_played (model, what_it_drops (rule)).type == THING_COLORLESS ? NO_THING : model_decode (rule->mark);
}

static bool
is_counted (Thing wanted, Thing thing)
{
  if (wanted.type == THING_OBSTACLE)
    return model_is_kind (thing, wanted.kind);
  if (wanted.type == THING_ITEM)
    return model_encode (thing) == model_encode (wanted);
  if (wanted.special != GW_PLAIN)
    return model_special_kind (thing) == model_special_kind (wanted);
  return thing.type == THING_PIECE && (wanted.color == MODEL_NONE || thing.color == wanted.color);
}

static bool
is_due (Model *model, const GwSpawnRule *rule, const SpawnRecord *record)
{
  bool marks = its_mark (model, rule).type != THING_EMPTY;
  Thing wanted = marks ? its_mark (model, rule) : what_it_drops (rule);
  int count = 0;
  for (const Cell *cell = model->cells; cell < model->cells + MODEL_CELLS; cell++)
    count += is_counted (wanted, marks ? cell->mark : cell->thing);

  if ((rule->total && record->made >= rule->total) || (rule->most && count >= rule->most)
      || (wanted.type == THING_ITEM && record->last_move == model->moves))
    return false;
  if (count < rule->least)
    return true;
  if (rule->least && !rule->every && !rule->pieces && !rule->percent)
    return false;
  return model->moves - record->last_move >= rule->every && record->others >= rule->pieces
         && (!rule->percent || (int) model_below (model, SPAWN_RULE_STREAM, 100) < rule->percent);
}

Thing
model_ask_spawn_rules (Model *model, int cell, Thing *mark)
{
  Thing thing = NO_THING;
  for (int n = 0; n < model->level->n_spawn_rules && !model->in_opening; n++) {
    const GwSpawnRule *rule = &model->level->spawn_rules[n];
    SpawnRecord *record = &model->spawn_records[n];
    if (gw_cells_any (rule->cells) && !gw_cells_has (&rule->cells, cell))
      continue;
    if (thing.type != THING_EMPTY || !is_due (model, rule, record)) {
      record->others++;
      continue;
    }
    coverage_note (rule->mark ? "spawn rule gives a mark" : "spawn rule gives a thing");
    *record = (SpawnRecord){ .last_move = model->moves, .made = record->made + 1 };
    thing = what_it_drops (rule);
    *mark = its_mark (model, rule);
  }
  return thing;
}
