#include "support/slow-model/private.h"

/* The length of the run through a cell, or 0 if there is none that way. */
static int
run_length (const Model *model, int cell, bool horizontal, int *first)
{
  int length = model_stretch (model, cell, horizontal, first);
  return length >= 3 ? length : 0;
}

static void
gather_group (const Model *model, int cell, bool group[MODEL_CELLS])
{
  if (group[cell])
    return;
  group[cell] = true;
  for (int horizontal = 0; horizontal < 2; horizontal++) {
    int first;
    int length = run_length (model, cell, horizontal, &first);
    for (int n = 0; n < length; n++)
      gather_group (model, first + n * (horizontal ? 1 : 16), group);
  }
  for (int n = 0; n < 4; n++) {
    int corner = model_offset (model, cell, -(n % 2), -(n / 2));
    for (int part = 0; part < 4 && model_is_square (model, corner); part++)
      gather_group (model, corner + part % 2 + part / 2 * 16, group);
  }
}

static bool
is_taken (const Model *model, int cell)
{
  Thing thing = model->cells[cell].thing;
  return model_blocks (model, cell, GW_BLOCKS_CLEARING)
         || (thing.special != GW_PLAIN && model_has_later (model_effects_of (model, thing)));
}

static int
place_for_special (const Beat *beat, const bool group[MODEL_CELLS])
{
  int cells[MODEL_CELLS] = { 0 };
  int count = 0, n_shifted = 0, place = MODEL_NONE;
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    if (group[cell])
      cells[count++] = cell;
    if (group[cell] && beat->shifted && beat->shifted[cell])
      place = ++n_shifted == 1 ? cell : MODEL_NONE;
  }

  if (beat->to != MODEL_NONE && (group[beat->to] || group[beat->from]))
    place = group[beat->to] ? beat->to : beat->from;

  for (int n = 0, first; n < count && place == MODEL_NONE; n++)
    if (run_length (beat->model, cells[n], true, &first) && run_length (beat->model, cells[n], false, &first)) {
      coverage_note ("special at a crossing");
      place = cells[n];
    }
  if (place == MODEL_NONE) {
    coverage_note ("special in the middle");
    place = cells[(count - 1) / 2];
  }
  if (!is_taken (beat->model, place))
    return place;

  coverage_note ("special displaced by a cover");
  for (int n = 0; n < count; n++)
    if (!is_taken (beat->model, cells[n]))
      return cells[n];
  return MODEL_NONE;
}

static Thing
special_for_group (const Model *model, const bool group[MODEL_CELLS], int color)
{
  int across = 0;
  int down = 0;
  bool square = false;
  for (int cell = 0, first; cell < MODEL_CELLS; cell++)
    if (group[cell]) {
      square |= model_is_square (model, cell);
      across = MAX (across, run_length (model, cell, true, &first));
      down = MAX (down, run_length (model, cell, false, &first));
    }

  int longest = MAX (across, down);
  bool corner = across > 0 && down > 0;
  const bool has[] = { longest >= 4, longest >= 5, longest >= 6, corner, corner && longest >= 5, square };
  for (int n = 0; n < model->set->n_specials; n++) {
    int kind = model_kind_named (model, model->set->specials[n].name);
    for (int shape = 0; shape < (int) G_N_ELEMENTS (has); shape++)
      if (has[shape] && model->specials[kind].allowed && model->set->specials[n].earned_by >> shape & 1) {
        coverage_note_word ("earned by", shape);
        return model_new_special (model, kind,
                                  (across >= down) == (model->level->options.line_direction == GW_LINE_ALONG), color);
      }
  }
  return NO_THING;
}

static void
match_and_earn (Beat *beat)
{
  int groups = 0;
  for (int start = 0; start < MODEL_CELLS; start++) {
    if (beat->matched[start] || !model_is_matched (beat->model, start))
      continue;
    bool group[MODEL_CELLS] = { false };
    gather_group (beat->model, start, group);
    beat->model->rainbows_owed
        += ++groups == beat->model->level->options.rainbow_after && model_rules (beat->model)->shuffles;
    for (int cell = 0; cell < MODEL_CELLS; cell++)
      beat->matched[cell] |= group[cell];

    Thing special = special_for_group (beat->model, group, model_color_at (beat->model, start));
    int place = special.type == THING_EMPTY ? MODEL_NONE : place_for_special (beat, group);
    if (place != MODEL_NONE)
      beat->earned[place] = special;
  }
}

static void
add_causes (Beat *beat)
{
  Model *model = beat->model;
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    if (beat->shifted && beat->shifted[cell] && model_is_fired_by_moving (model, model->cells[cell].thing)
        && !model_blocks (model, cell, GW_BLOCKS_CLEARING))
      model_set_off (beat, cell);
    beat->blasts[cell] |= model->to_hit[cell] & GW_BY_BLAST;
    beat->matched[cell] |= model->to_hit[cell] & GW_BY_MATCH;
    beat->beside[cell] = model->to_hit[cell] & GW_BY_BESIDE;
    model->to_hit[cell] = 0;
  }
  model->rule_has_hit = model->has_lit = false;
}

static void
let_specials_appear (const Beat *beat)
{
  Model *model = beat->model;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (beat->earned[cell].type != THING_EMPTY) {
      coverage_note_kind ("earns", model_special_word (beat->earned[cell]));
      model->earned |= 1U << model_special_kind (beat->earned[cell]);
      model_put (model, cell, beat->earned[cell]);
    } else if (beat->lit[cell].type != THING_EMPTY && model->just_cleared[cell]) {
      model->has_lit = true;
      model_put (model, cell, beat->lit[cell]);
    }
}

static void
run_beat (Beat *beat, int number)
{
  Model *model = beat->model;
  match_and_earn (beat);
  if (beat->tapped != MODEL_NONE && model->level->rules == GW_RULES_TAP)
    model_match_tapped (beat);
  add_causes (beat);
  model_fire_specials (beat);
  model_strike (beat);

  const GwOptions *options = &model->level->options;
  model->score
      += number * ((gint64) options->scoring.piece * beat->cleared + (gint64) options->scoring.hit * beat->hits);
  model->cleared += beat->cleared;
  model->beats++;

  let_specials_appear (beat);
  model_run_rules (model, GW_ON_BEAT);
  if (!model->rule_has_hit && !model->runs_away)
    model_settle (model);
}

Beat
model_new_beat (Model *model)
{
  return (Beat){ model, MODEL_NONE, MODEL_NONE, MODEL_NONE };
}

static bool
run_beats_from (Model *model, int number)
{
  for (; !model->runs_away && (model->rule_has_hit || model->has_lit || model_has_match (model)); number++) {
    if (number > 1000)
      return false;
    Beat beat = model_new_beat (model);
    run_beat (&beat, number);
  }
  return !model->runs_away;
}

bool
model_run_beats (Beat *first)
{
  run_beat (first, 1);
  return run_beats_from (first->model, 2);
}

bool
model_run_later_beats (Model *model)
{
  if (!model->rule_has_hit)
    model_settle (model);
  return run_beats_from (model, 1);
}
