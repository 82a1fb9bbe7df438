/* Which specials fire in a beat, and in what order. */
#include "support/slow-model/private.h"

void
model_use_up (Beat *beat, int cell)
{
  beat->blasts[cell] |= GW_BY_BLAST;
}

void
model_set_off (Beat *beat, int cell)
{
  model_use_up (beat, cell);
  beat->set_off[cell] = true;
}

void
model_leave_lit (Beat *beat, int cell, Thing special, const GwBlastEffects *does)
{
  if (!model_has_later (does) || beat->lit[cell].type != THING_EMPTY)
    return;
  beat->lit[cell] = (Thing){ THING_COLORLESS, MODEL_NONE, special.special, .still_does = does };
}

static int
color_of (Thing thing, Thing other)
{
  return thing.type == THING_PIECE ? thing.color : other.type == THING_PIECE ? other.color : MODEL_NONE;
}

static GwDirection
way_between (int from, int to)
{
  return to == from + 1 ? GW_RIGHT : to == from - 1 ? GW_LEFT : to == from - 16 ? GW_UP : GW_DOWN;
}

static Shot
shot_from (Beat *beat, int cell)
{
  Thing special = beat->model->cells[cell].thing;
  return (Shot){ beat, special, NO_THING, cell, MODEL_NONE, color_of (special, NO_THING), GW_DOWN };
}

static void
finish_lit (Beat *beat)
{
  const Cell *cells = beat->model->cells;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (cells[cell].thing.still_does) {
      model_use_up (beat, cell);
      beat->fired[cell] = true;
    }
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    const GwBlastEffects *does = cells[cell].thing.still_does;
    if (does == NULL)
      continue;
    Shot shot = shot_from (beat, cell);
    coverage_note (does == model_effects_of (beat->model, shot.special) ? "lit special fires" : "lit pair fires");
    for (int n = 0; n < does->count; n++)
      if (does->effects[n].later)
        model_shoot (&shot, &does->effects[n]);
  }
}

static void
fire (const Shot *shot)
{
  Beat *beat = shot->beat;
  const GwBlastEffects *does = model_effects_of (beat->model, shot->special);
  coverage_note_kind ("fires", model_special_word (shot->special));
  beat->fired[shot->cell] = beat->to_fly[shot->cell] = true;
  model_leave_lit (beat, shot->cell, shot->special, does);
  for (int n = 0; n < does->count; n++)
    if (!does->effects[n].later && does->effects[n].deed != GW_BLAST_FLY)
      model_shoot (shot, &does->effects[n]);
}

static void
count_combination (Model *model, Thing one, Thing other)
{
  for (int n = 0; n < model->level->n_objectives; n++) {
    const GwObjective *objective = &model->level->objectives[n];
    bool counts = false;
    for (int side = 0; side < 2 && objective->type == GW_COMBINE; side++)
      counts |= (!*objective->pair[side] || model_is_named (model, one, objective->pair[side]))
                && (!*objective->pair[!side] || model_is_named (model, other, objective->pair[!side]));
    model->delivered[n] += counts;
    if (counts)
      coverage_note ("combination counts");
  }
  model->combined[model_special_kind (one)][model_special_kind (other)]++;
}

bool
model_combine (Beat *beat, int one, int other, int middle)
{
  Model *model = beat->model;
  const GwCombination *entry = model_find_combination (model, model->cells[one].thing, model->cells[other].thing);
  if (entry == NULL)
    return false;
  int first = model_is_named (model, model->cells[one].thing, entry->first) ? one : other, second = one + other - first;
  Shot shot = shot_from (beat, first);
  shot.partner = model->cells[second].thing;
  shot.color = color_of (shot.special, shot.partner);
  shot.cell = middle;
  shot.other = one == middle ? other : one;
  shot.ahead = beat->from == MODEL_NONE ? GW_DOWN : way_between (beat->from, beat->to);
  g_autofree char *pair = g_strconcat (model_special_word (shot.special), " +", NULL);
  coverage_note_kind (pair, model_special_word (shot.partner));
  coverage_note (*entry->second ? "named pair" : "pair with any");
  count_combination (model, shot.special, shot.partner);

  bool second_fires = false;
  for (int n = 0; n < entry->does.count; n++)
    second_fires
        |= entry->does.effects[n].deed == GW_BLAST_FIRE && g_str_equal (entry->does.effects[n].what, "partner");
  model_set_off (beat, first);
  model_set_off (beat, second);
  beat->fired[first] = true;
  beat->fired[second] = !second_fires;
  model_leave_lit (beat, first, shot.special, &entry->does);
  if (!second_fires)
    model_leave_lit (beat, second, shot.partner, &entry->does);
  for (int n = 0; n < entry->does.count; n++)
    if (!entry->does.effects[n].later)
      model_shoot (&shot, &entry->does.effects[n]);
  return true;
}

static void
fire_if_swapped (Beat *beat, int cell, int came_from)
{
  Shot shot = shot_from (beat, cell);
  Thing other = beat->model->cells[came_from].thing;
  if (!model_swap_fires (beat->model, shot.special, other))
    return;
  coverage_note (other.type == THING_PIECE ? "swap with a piece fires" : "swap with no piece fires");
  shot.color = color_of (shot.special, other);
  shot.ahead = way_between (came_from, cell);
  model_use_up (beat, cell);
  fire (&shot);
}

static bool
is_reached (const Beat *beat, int cell)
{
  const Model *model = beat->model;
  Thing thing = model->cells[cell].thing;
  return thing.special != GW_PLAIN && !beat->fired[cell] && !model_blocks (model, cell, GW_BLOCKS_CLEARING)
         && (beat->set_off[cell] || (beat->matched[cell] && model_is_fired_by (model, thing, GW_FIRED_BY_MATCH))
             || (model_blasts_below (beat, cell) && model_is_fired_by (model, thing, GW_FIRED_BY_BLAST)));
}

static bool
fire_those_reached (Beat *beat)
{
  int reached[MODEL_CELLS], count = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (is_reached (beat, cell))
      reached[count++] = cell;
  for (int n = 0; n < count; n++) {
    Shot shot = shot_from (beat, reached[n]);
    fire (&shot);
  }
  return count > 0;
}

static bool
start_flights (Beat *beat)
{
  int cell = 0;
  while (cell < MODEL_CELLS && !beat->to_fly[cell])
    cell++;
  if (cell == MODEL_CELLS)
    return false;
  beat->to_fly[cell] = false;
  Shot shot = shot_from (beat, cell);
  const GwBlastEffects *does = model_effects_of (beat->model, shot.special);
  for (int n = 0; n < does->count; n++)
    if (!does->effects[n].later && does->effects[n].deed == GW_BLAST_FLY)
      model_shoot (&shot, &does->effects[n]);
  return true;
}

void
model_fire_specials (Beat *beat)
{
  Model *model = beat->model;
  finish_lit (beat);
  if (beat->from != MODEL_NONE && !beat->is_booster && !model_combine (beat, beat->to, beat->from, beat->to)) {
    fire_if_swapped (beat, beat->to, beat->from);
    fire_if_swapped (beat, beat->from, beat->to);
  }
  if (beat->tapped != MODEL_NONE && model->cells[beat->tapped].thing.special != GW_PLAIN) {
    coverage_note ("special is tapped");
    model_set_off (beat, beat->tapped);
    if (model->level->rules == GW_RULES_TAP)
      model_take_in_specials (beat);
  }
  while (fire_those_reached (beat) || start_flights (beat))
    continue;
}
