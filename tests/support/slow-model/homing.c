/* Where a homing piece flies. */
#include "support/slow-model/private.h"

/* Whether breaking the thing, and what it leaves behind, brings the target. */
static bool
helps (const Model *model, Thing thing, int target)
{
  if (target < GW_TARGET_OBSTACLE)
    return model_is_target (thing, target);

  const char *wanted = model->catalog->kinds[target - GW_TARGET_OBSTACLE].name;
  for (int kind = thing.type == THING_OBSTACLE ? thing.kind : GW_NO_KIND; kind != GW_NO_KIND;) {
    const GwObstacle *row = &model->catalog->kinds[kind];
    if (g_str_equal (row->name, wanted) || g_str_equal (row->yields, wanted))
      return true;
    kind = gw_catalog_find_name (model->catalog, row->becomes);
  }
  return false;
}

static void
mark_needed (const Model *model, const GwObjective *objective, bool needed[MODEL_CELLS])
{
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    const Cell *here = &model->cells[cell];
    int next = model_is_floor (model, cell) ? model->next[cell] : MODEL_NONE;
    if (objective->type == GW_COLLECT || objective->type == GW_CLEAR)
      gw_thing_layers_foreach (layer)
        needed[cell] |= helps (model, *model_at (model, layer, cell), objective->target);
    else if (objective->type == GW_COVER)
      needed[cell] |= model_is_floor (model, cell) && !model_is_target (here->under, objective->target);
    else if (objective->type == GW_TRANSPORT && model_encode (here->thing) == gw_objective_item (objective)
             && next != MODEL_NONE)
      needed[next] |= model->cells[next].thing.type != THING_ITEM;
  }
}

void
model_find_needed (const Model *model, bool needed[MODEL_CELLS])
{
  for (int n = 0; n < model->level->n_objectives; n++)
    if (model_remaining (model, &model->level->objectives[n]) > 0)
      mark_needed (model, &model->level->objectives[n], needed);
}

int
model_fly (Beat *beat)
{
  Model *model = beat->model;
  bool needed[MODEL_CELLS] = { false }, untouched[MODEL_CELLS];
  model_find_needed (model, needed);
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    untouched[cell] = model_is_floor (model, cell) && !beat->matched[cell] && !beat->blasts[cell];
    needed[cell] &= untouched[cell];
  }

  int cell = model_pick_cell (model, MODEL_SPECIAL_STREAM, needed);
  coverage_note (cell != MODEL_NONE ? "flight to a target" : "flight to any cell");
  if (cell == MODEL_NONE)
    cell = model_pick_cell (model, MODEL_SPECIAL_STREAM, untouched);
  if (cell != MODEL_NONE)
    beat->blasts[cell] |= GW_BY_SPECIAL << GW_KIND_HOMING;
  return cell;
}
