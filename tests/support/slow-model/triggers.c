/* When rules are tried, and for which things. */
#include "support/slow-model/private.h"

void
model_take_steps (Model *model, int count)
{
  model->steps += count;
  model->runs_away |= model->steps > MODEL_MOST_STEPS;
}

static bool
listens (const GwObstacle *row, GwTrigger on)
{
  for (int n = 0; n < row->n_rules; n++)
    if (row->rules[n].on == on)
      return true;
  return false;
}

void
model_note (Model *model, GwTrigger on, Place place, Thing thing, Trigger trigger)
{
  if (model->in_opening || !listens (model_row (model, thing), on))
    return;
  if (model->n_happenings == MODEL_MOST_HAPPENINGS)
    model->runs_away = true;
  else
    model->happenings[model->n_happenings++] = (Happening){ on, place, thing, trigger };
}

bool
model_is_there (const Firing *firing)
{
  return model_is_kind (*model_at (firing->model, firing->place.layer, firing->place.cell), firing->thing.kind);
}

static void
read_own_values (Firing *firing)
{
  if (model_is_there (firing))
    firing->thing = *model_at (firing->model, firing->place.layer, firing->place.cell);
}

static void
try_rule (Firing *firing)
{
  Model *model = firing->model;
  const GwRule *rule = firing->rule;
  model_take_steps (model, 1);
  if (model->runs_away)
    return;

  read_own_values (firing);
  for (int n = 0; n < rule->n_conditions; n++)
    if (!model_holds (firing, &rule->conditions[n]))
      return;
  coverage_note_word ("on", rule->on);
  coverage_note_word ("for", rule->scope);

  guint32 weights[GW_MAX_EFFECTS];
  for (int n = 0; n < rule->n_effects; n++)
    weights[n] = rule->effects[n].weight;
  int chosen = model_pick (model, MODEL_RULE_STREAM, weights, rule->n_effects);
  for (int n = 0; n < rule->n_effects; n++)
    if (n == chosen || weights[n] == 0) {
      model_do (firing, &rule->effects[n]);
      read_own_values (firing);
    }
}

/* Tries a rule on `collected` once for each that is new. */
static void
hear (Firing *firing, const int news[GW_N_TARGETS])
{
  int of = gw_target_find (firing->model->catalog, firing->rule->of);
  unsigned colors = firing->thing.colors ? firing->thing.colors : 0xff;
  for (int target = 0; target < GW_N_TARGETS; target++) {
    if (of != GW_NO_TARGET ? target != of : target >= GW_N_COLORS || !(colors >> target & 1))
      continue;
    firing->trigger.colors = target < GW_N_COLORS ? 1U << target : 0;
    for (int n = 0; n < news[target] && model_is_there (firing) && !firing->model->runs_away; n++)
      try_rule (firing);
  }
}

static bool
is_awake_there (const Model *model, const Happening *subject)
{
  const Thing *there = model_at (model, subject->place.layer, subject->place.cell);
  return model_is_kind (*there, subject->thing.kind) && there->from_corner == 0
         && !model_any_part_sleeps (model, subject->place);
}

/* Adds a thing to those that one try is for. The first in reading order gives the values. */
static void
gather (Firing *firing, const Happening *subject)
{
  Model *model = firing->model;
  bool on_board = !gw_trigger_is_own (subject->on);
  if (on_board && !is_awake_there (model, subject))
    return;
  Thing thing = on_board ? *model_at (model, subject->place.layer, subject->place.cell) : subject->thing;
  if (firing->thing.type == THING_EMPTY || subject->place.cell < firing->place.cell) {
    firing->place = subject->place;
    firing->thing = thing;
  }
  model_add_cells (model, thing, subject->place, firing->cells);
  firing->trigger.colors |= subject->trigger.colors;
  firing->trigger.by_blast |= subject->trigger.by_blast;
}

static void
fire (Firing *firing, const int *news)
{
  if (firing->thing.type != THING_EMPTY && firing->rule->on == GW_ON_COLLECTED)
    hear (firing, news);
  else if (firing->thing.type != THING_EMPTY)
    try_rule (firing);
}

static void
try_for (Model *model, int kind, const GwRule *rule, const Happening *subjects, int count, const int *news)
{
  Firing together[GW_MAX_GROUP + 1];
  for (int group = 0; group <= GW_MAX_GROUP; group++)
    together[group] = (Firing){ model, rule };

  for (const Happening *subject = subjects; subject < subjects + count; subject++) {
    if (subject->on != rule->on || subject->thing.kind != kind)
      continue;
    Firing alone = { model, rule };
    gather (rule->scope == GW_FOR_EACH ? &alone : &together[rule->scope == GW_FOR_GROUP ? subject->thing.group : 0],
            subject);
    fire (&alone, news);
  }
  for (int group = 0; group <= GW_MAX_GROUP; group++)
    fire (&together[group], news);
}

static void
try_for_things_on_board (Model *model, int kind, const GwRule *rule, const int *news)
{
  Place places[MODEL_PLACES];
  Happening subjects[MODEL_PLACES];
  int count = model_find_things (model, kind, places);
  for (int n = 0; n < count; n++)
    subjects[n] = (Happening){ rule->on, places[n], *model_at (model, places[n].layer, places[n].cell) };
  try_for (model, kind, rule, subjects, count, news);
}

/* Returns whether there was anything new. */
static bool
run_round (Model *model)
{
  int first = model->n_had_round, count = model->n_happenings - first, news[GW_N_TARGETS];
  bool any = count > 0;
  for (int target = 0; target < GW_N_TARGETS; target++) {
    news[target] = model->collected[target] - model->heard[target];
    model->heard[target] = model->collected[target];
    any |= news[target] > 0;
  }
  for (int kind = 0; kind < model->catalog->n_kinds && any; kind++)
    for (int n = 0; n < model->catalog->kinds[kind].n_rules; n++) {
      const GwRule *rule = &model->catalog->kinds[kind].rules[n];
      if (gw_trigger_is_own (rule->on))
        try_for (model, kind, rule, model->happenings + first, count, NULL);
      else if (rule->on == GW_ON_COLLECTED)
        try_for_things_on_board (model, kind, rule, news);
    }
  model->n_had_round = first + count;
  return any;
}

void
model_try_rules_on (Model *model, GwTrigger on)
{
  for (int kind = 0; kind < model->catalog->n_kinds; kind++)
    for (int n = 0; n < model->catalog->kinds[kind].n_rules; n++)
      if (model->catalog->kinds[kind].rules[n].on == on)
        try_for_things_on_board (model, kind, &model->catalog->kinds[kind].rules[n], NULL);
}

void
model_run_rules (Model *model, GwTrigger on)
{
  while (!model->runs_away && run_round (model))
    continue;
  model_try_rules_on (model, on);
  while (!model->runs_away && run_round (model))
    continue;
  model->n_happenings = model->n_had_round = 0;
  memset (model->just_cleared, 0, sizeof model->just_cleared);
}
