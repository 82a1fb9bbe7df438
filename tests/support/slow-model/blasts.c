/* The effects of specials. */
#include "support/slow-model/private.h"

static void
add_line (const Model *model, int start, bool horizontal, bool cells[MODEL_CELLS])
{
  const unsigned lines = GW_BLOCKS_SPECIAL << GW_KIND_LINE;
  for (int sign = -1; sign <= 1; sign += 2)
    for (int cell = start, next; cell != MODEL_NONE; cell = next) {
      cells[cell] = true;
      next = model_offset (model, cell, horizontal ? sign : 0, horizontal ? 0 : sign);
      if (model_blocks (model, cell, lines) || model_blocked_by (model, &model->cells[cell].thing) & lines
          || model_blocked_by (model, model_edge (model, cell, next)) & lines) {
        coverage_note ("line is stopped");
        break;
      }
    }
}

static void
add_reach (const Shot *shot, const GwBlastEffect *effect, int start, bool cells[MODEL_CELLS])
{
  const Model *model = shot->beat->model;
  const GwRuleArea *area = &effect->area;
  bool first_is_line = model_special_kind (shot->special) == GW_KIND_LINE;
  bool turned = (first_is_line ? shot->special : shot->partner).special == GW_COLUMN_LINE;
  if (area->extent == GW_IN_ROW || area->extent == GW_IN_COLUMN) {
    bool horizontal = (area->extent == GW_IN_ROW) != turned;
    for (int aside = -effect->width / 2; aside <= effect->width / 2; aside++)
      add_line (model, model_offset (model, start, horizontal ? 0 : aside, horizontal ? aside : 0), horizontal, cells);
    return;
  }
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    int right = cell % 16 - start % 16, down = cell / 16 - start / 16, distance = MAX (ABS (right), ABS (down));
    if (area->extent == GW_IN_AROUND)
      cells[cell] |= distance <= area->reach;
    else if (area->extent == GW_IN_AHEAD)
      cells[cell] |= distance <= area->reach && model_step (model, start, shot->ahead, distance) == cell;
    else if (area->extent == GW_IN_PATTERN)
      cells[cell] |= model_is_in_pattern (area->pattern, turned ? down : right, turned ? right : down);
    else
      cells[cell] |= area->extent == GW_IN_BOARD || cell == start;
  }
}

static int
most_common_color (const Model *model)
{
  int counts[GW_N_COLORS] = { 0 };
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model_visible_color (model, cell) != MODEL_NONE)
      counts[model_color_at (model, cell)]++;
  int best = 0;
  for (int color = 1; color < GW_N_COLORS; color++)
    if (counts[color] > counts[best])
      best = color;
  return best;
}

static int
its_color (const Shot *shot, const GwBlastEffect *effect)
{
  if (shot->color != MODEL_NONE)
    return shot->color;
  coverage_note (effect->random_color ? "random color" : "most common color");
  return effect->random_color ? model_pick_color (shot->beat->model, MODEL_SPECIAL_STREAM)
                              : most_common_color (shot->beat->model);
}

static bool
passes (const Beat *beat, const GwBlastEffect *effect, int color, int cell)
{
  const Model *model = beat->model;
  Thing thing = model->cells[cell].thing;
  bool plain = thing.type == THING_PIECE && thing.special == GW_PLAIN;
  if (effect->deed == GW_BLAST_FIRE && (!plain || beat->fired[cell] || model_blocks (model, cell, GW_BLOCKS_CLEARING)))
    return false;
  if (effect->area.with == GW_WITH_ANYTHING)
    return true;
  if (model_blocks (model, cell, GW_BLOCKS_MATCHING))
    return false;
  return effect->area.with == GW_WITH_PIECE     ? thing.type == THING_PIECE
         : effect->area.with == GW_WITH_PLAIN   ? plain
         : effect->area.with == GW_WITH_SPECIAL ? thing.special != GW_PLAIN
                                                : model_color_at (model, cell) == color;
}

static void
pick (const Shot *shot, const GwBlastEffect *effect, bool cells[MODEL_CELLS])
{
  bool left[MODEL_CELLS], ahead = effect->area.extent == GW_IN_AHEAD;
  int list[MODEL_CELLS], count = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (cells[cell])
      list[count++] = cell;
  if (effect->pick == 0 || count <= effect->pick)
    return;
  coverage_note (ahead ? "blast takes the nearest" : "blast picks");
  memcpy (left, cells, sizeof left);
  memset (cells, 0, sizeof left);
  for (int n = 0; n < effect->pick; n++) {
    int cell = !ahead ? model_pick_cell (shot->beat->model, MODEL_SPECIAL_STREAM, left)
               : shot->ahead == GW_LEFT || shot->ahead == GW_UP ? list[count - 1 - n]
                                                                : list[n];
    left[cell] = false;
    cells[cell] = true;
  }
}

static void
find_area (const Shot *shot, const GwBlastEffect *effect, bool cells[MODEL_CELLS])
{
  const Model *model = shot->beat->model;
  GwExtent extent = effect->area.extent;
  int other = effect->from_both && shot->other != MODEL_NONE ? shot->other : shot->cell;
  bool floor[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    floor[cell] = model_is_floor (model, cell);
  add_reach (shot, effect, shot->cell, cells);
  if (other != shot->cell) {
    coverage_note ("blast from both");
    add_reach (shot, effect, other, cells);
  }
  if (extent == GW_IN_BESIDE)
    model_walk (model, effect->area.reach, floor, cells);
  if (extent == GW_IN_BESIDE || extent == GW_IN_AHEAD)
    cells[shot->cell] = cells[other] = false;

  int color = effect->area.with == GW_WITH_ITS_COLOR ? its_color (shot, effect) : MODEL_NONE;
  bool any = false;
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    cells[cell] = cells[cell] && floor[cell] && passes (shot->beat, effect, color, cell);
    any |= cells[cell];
  }
  if (any) {
    coverage_note_word ("blast area", extent);
    coverage_note_word ("blast with", effect->area.with);
  }
  pick (shot, effect, cells);
}

static void
hit (const Shot *shot, const GwBlastEffect *effect)
{
  Beat *beat = shot->beat;
  bool area[MODEL_CELLS] = { false };
  find_area (shot, effect, area);
  int kind = model_special_kind (shot->special);
  int source = effect->area.extent == GW_IN_ROW || effect->area.extent == GW_IN_COLUMN ? GW_KIND_LINE
               : kind < GW_N_BUILT_IN_KINDS                                            ? kind
                                                                                       : GW_KIND_BOMB;
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    if (area[cell])
      beat->blasts[cell] |= GW_BY_SPECIAL << source;
    if (effect->hits_beside && model_neighbors_any (beat->model, cell, area)) {
      coverage_note ("blast hits beside");
      beat->beside[cell] = true;
    }
  }
}

static void
fire_secondhand (Beat *beat, int cell, Thing special, int color)
{
  const GwBlastEffects *does = model_effects_of (beat->model, special);
  Shot shot = { beat, special, NO_THING, cell, MODEL_NONE, color, GW_DOWN, .secondhand = true };
  if (model_has_later (does))
    coverage_note ("lit secondhand");
  model_leave_lit (beat, cell, special, does);
  for (int n = 0; n < does->count; n++)
    if (!does->effects[n].later && does->effects[n].deed != GW_BLAST_FIRE)
      model_shoot (&shot, &does->effects[n]);
}

static Thing
special_for (const Shot *shot, const GwBlastEffect *effect, int cell)
{
  const Model *model = shot->beat->model;
  int kind = g_str_equal (effect->what, "partner") ? model_special_kind (shot->partner)
                                                   : model_kind_named (model, effect->what);
  return model_new_special (model, kind, model_is_even (cell), MODEL_NONE);
}

static void
fire_pieces (const Shot *shot, const GwBlastEffect *effect)
{
  bool area[MODEL_CELLS] = { false };
  find_area (shot, effect, area);
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (area[cell]) {
      coverage_note (g_str_equal (effect->what, "partner") ? "piece fires as the partner" : "piece fires");
      model_use_up (shot->beat, cell);
      shot->beat->fired[cell] = true;
      fire_secondhand (shot->beat, cell, special_for (shot, effect, cell), model_color_at (shot->beat->model, cell));
    }
}

static void
fly (const Shot *shot, const GwBlastEffect *effect)
{
  for (int n = 0; n < effect->flights; n++) {
    int cell = model_fly (shot->beat);
    if (cell == MODEL_NONE || !*effect->what || shot->secondhand)
      continue;
    bool partner = g_str_equal (effect->what, "partner");
    coverage_note (partner ? "flight carries the partner" : "flight carries");
    fire_secondhand (shot->beat, cell, partner ? shot->partner : special_for (shot, effect, cell),
                     partner && shot->partner.type == THING_PIECE ? shot->partner.color : MODEL_NONE);
  }
}

void
model_shoot (const Shot *shot, const GwBlastEffect *effect)
{
  if (effect->deed == GW_BLAST_HIT)
    hit (shot, effect);
  else if (effect->deed == GW_BLAST_FIRE)
    fire_pieces (shot, effect);
  else
    fly (shot, effect);
}
