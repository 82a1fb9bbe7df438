#include "support/slow-model/private.h"

static bool
passes_with (const Firing *firing, GwContent with, int cell)
{
  const Model *model = firing->model;
  const Cell *here = &model->cells[cell];
  bool visible = !model_blocks (model, cell, GW_BLOCKS_MATCHING);
  unsigned its_colors = firing->thing.colors ? firing->thing.colors : firing->trigger.colors;
  switch (with) {
  case GW_WITH_ANYTHING:
    return true;
  case GW_WITH_PIECE:
    return visible && here->thing.type == THING_PIECE;
  case GW_WITH_PLAIN:
    return model_is_plain (model, cell);
  case GW_WITH_SPECIAL:
    return visible && here->thing.special != GW_PLAIN;
  case GW_WITH_ITS_COLOR:
    return model_visible_color (model, cell) != MODEL_NONE && its_colors >> here->thing.color & 1;
  case GW_WITH_ITEM:
    return here->thing.type == THING_ITEM;
  case GW_WITH_OBSTACLE:
    return here->thing.type == THING_OBSTACLE;
  case GW_WITH_UNDER:
    return here->under.type != THING_EMPTY;
  case GW_WITH_COVER:
    return here->over.type != THING_EMPTY;
  case GW_WITH_MARK:
    return here->mark.type != THING_EMPTY;
  case GW_WITH_NOTHING:
    return here->thing.type == THING_EMPTY;
  case GW_WITH_CLEARED:
    return model->just_cleared[cell];
  case GW_WITH_EXIT:
    return model->is_exit[cell];
  }
  g_assert_not_reached ();
}

bool
model_passes_of (const Model *model, int of, int cell)
{
  if (of == GW_NO_TARGET)
    return true;
  gw_thing_layers_foreach (layer)
    if (model_is_target (*model_at (model, layer, cell), of))
      return of >= GW_TARGET_OBSTACLE || !model_blocks (model, cell, GW_BLOCKS_MATCHING);
  return false;
}

static bool
passes_stage (const Model *model, int of, int stage, int cell)
{
  bool passes = stage == 0;
  gw_thing_layers_foreach (layer) {
    Thing thing = *model_at (model, layer, cell);
    passes |= thing.type == THING_OBSTACLE && model_is_target (thing, of) && model_stage (model, thing) + 1 == stage;
  }
  return passes;
}

const char *
model_area_of (const Firing *firing, const GwRuleArea *area)
{
  return area->stage && !*area->of ? model_row (firing->model, firing->thing)->name : area->of;
}

void
model_walk (const Model *model, int steps, const bool allowed[MODEL_CELLS], bool cells[MODEL_CELLS])
{
  for (bool grew = true; grew && steps > 0; steps--) {
    bool before[MODEL_CELLS];
    memcpy (before, cells, sizeof before);
    for (int cell = 0; cell < MODEL_CELLS; cell++)
      cells[cell] |= allowed[cell] && model_neighbors_any (model, cell, before);
    grew = memcmp (before, cells, sizeof before) != 0;
  }
}

bool
model_is_in_pattern (const char *pattern, int right, int down)
{
  int width = (int) strcspn (pattern, "/"), height = ((int) strlen (pattern) + 1) / (width + 1);
  return ABS (right) <= width / 2 && ABS (down) <= height / 2
         && pattern[(down + height / 2) * (width + 1) + right + width / 2] == 'x';
}

static bool
reaches (const Firing *firing, const GwRuleArea *area, int own, int cell)
{
  int right = cell % 16 - own % 16, down = cell / 16 - own / 16, distance = MAX (ABS (right), ABS (down));
  int faces = firing->thing.faces ? firing->thing.faces - 1 : (int) model_row (firing->model, firing->thing)->direction;
  switch (area->extent) {
  case GW_IN_AROUND:
    return distance <= area->reach;
  case GW_IN_AHEAD:
    return !firing->cells[cell] && distance <= area->reach && model_step (firing->model, own, faces, distance) == cell;
  case GW_IN_ROW:
    return down == 0;
  case GW_IN_COLUMN:
    return right == 0;
  case GW_IN_PATTERN:
    return model_is_in_pattern (area->pattern, right, down);
  default:
    return area->extent == GW_IN_BOARD || cell == own;
  }
}

static void
find_group (const Firing *firing, GwExtent extent, int of, GwLayer only, bool cells[MODEL_CELLS])
{
  const Model *model = firing->model;
  Place places[MODEL_PLACES];
  int count
      = model_find_things (model, of >= GW_TARGET_OBSTACLE ? of - GW_TARGET_OBSTACLE : firing->thing.kind, places);
  bool found = false;
  for (int turn = extent == GW_IN_NEXT ? firing->thing.place + 1 : 0; turn <= GW_MAX_GROUP; turn++) {
    for (int n = 0; n < count; n++) {
      Thing thing = *model_at (model, places[n].layer, places[n].cell);
      if (thing.group == firing->thing.group && thing.place == (extent == GW_IN_LAST ? GW_MAX_GROUP - turn : turn)) {
        for (int part = 0; part < model_size (model, thing)
                           && (only < GW_LAYER_EDGES || places[n].layer < GW_LAYER_EDGES || places[n].layer == only);
             part++)
          cells[model_part (model, thing, places[n].cell, part)] = true;
        found = true;
      }
    }
    if (found && extent != GW_IN_GROUP)
      return;
  }
}

void
model_find_area (const Firing *firing, const GwRuleArea *area, GwLayer only, bool cells[MODEL_CELLS])
{
  const Model *model = firing->model;
  int of = gw_target_find (model->catalog, model_area_of (firing, area));
  bool floor[MODEL_CELLS], passes[MODEL_CELLS];
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    floor[cell] = model_is_floor (model, cell);
    passes[cell] = floor[cell] && passes_with (firing, area->with, cell) && model_passes_of (model, of, cell)
                   && passes_stage (model, of, area->stage, cell);
    cells[cell] = false;
  }

  if (area->extent >= GW_IN_GROUP)
    find_group (firing, area->extent, of, only, cells);
  for (int own = 0; own < MODEL_CELLS && area->extent < GW_IN_GROUP; own++)
    for (int cell = 0; cell < MODEL_CELLS && firing->cells[own]; cell++)
      cells[cell] |= floor[cell] && reaches (firing, area, own, cell);
  if (area->extent == GW_IN_BESIDE)
    model_walk (model, area->reach, floor, cells);
  if (area->extent == GW_IN_CONNECTED)
    model_walk (model, MODEL_CELLS, passes, cells);

  bool any = false;
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    cells[cell] &= passes[cell] && !(area->extent == GW_IN_BESIDE && firing->cells[cell]);
    any |= cells[cell];
  }
  if (any) {
    coverage_note_word ("do/0/area", area->extent);
    coverage_note_word ("do/0/with", area->with);
  }
}
