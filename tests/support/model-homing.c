/* Where a homing piece flies. */
#include "support/model-private.h"

/* Whether breaking the thing, and what it leaves behind, brings the target. */
static bool
helps (const Model *model, Thing thing, int target)
{
  if (target < GW_N_COLORS)
    return thing.type == THING_PIECE && thing.color == target;
  if (target < GW_TARGET_OBSTACLE)
    return model_special_kind (thing) == target - GW_TARGET_SPECIAL;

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
      needed[cell] |= helps (model, here->thing, objective->target) || helps (model, here->under, objective->target)
                      || helps (model, here->over, objective->target);
    else if (objective->type == GW_TRANSPORT && model_encode (here->thing) == gw_objective_item (objective)
             && next != MODEL_NONE)
      needed[next] |= model->cells[next].thing.type != THING_ITEM;
  }
}

int
model_fly (Beat *beat)
{
  enum {
    LUCKY_STREAM = 4
  };

  Model *model = beat->model;
  bool needed[MODEL_CELLS] = { false }, untouched[MODEL_CELLS];
  for (int n = 0; n < model->level->n_objectives; n++)
    if (model_remaining (model, &model->level->objectives[n]) > 0)
      mark_needed (model, &model->level->objectives[n], needed);
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    untouched[cell] = model_is_floor (model, cell) && !beat->matched[cell] && !beat->blasted[cell];
    needed[cell] &= untouched[cell];
  }

  int cell = model_pick_cell (model, LUCKY_STREAM, needed);
  coverage_note (cell != MODEL_NONE ? "flight to a target" : "flight to any cell");
  if (cell == MODEL_NONE)
    cell = model_pick_cell (model, LUCKY_STREAM, untouched);
  if (cell != MODEL_NONE)
    beat->blasted[cell] = true;
  return cell;
}
