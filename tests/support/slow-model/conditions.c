#include "support/slow-model/private.h"

static int
count_cells (const Firing *firing, const GwRuleArea *area)
{
  bool cells[MODEL_CELLS];
  int count = 0;
  model_find_area (firing, area, GW_LAYER_PIECES, cells);
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    count += cells[cell];
  return count;
}

static bool
is_needed (const Model *model, int target)
{
  int there = 0;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    there += model_passes_of (model, target, cell);
  for (int n = 0; n < model->level->n_objectives; n++) {
    const GwObjective *objective = &model->level->objectives[n];
    if (objective->type != GW_CLEAR && objective->target == target
        && model_remaining (model, objective) > (objective->type == GW_COVER ? 0 : there))
      return true;
  }
  return false;
}

static bool
is_within (const GwCondition *condition, int number)
{
  return number >= condition->least && (condition->most == GW_UNSET || number <= condition->most);
}

static bool
holds (const Firing *firing, const GwCondition *condition)
{
  Model *model = firing->model;
  Thing thing = firing->thing;
  switch (condition->test) {
  case GW_IF_CELLS:
    return is_within (condition, count_cells (firing, &condition->area));
  case GW_IF_HITS:
    return is_within (condition, thing.hits);
  case GW_IF_COUNT:
    return is_within (condition, thing.count);
  case GW_IF_STAGE:
    return is_within (condition, 1 + model_stage (model, thing));
  case GW_IF_COLORS:
    return is_within (condition, __builtin_popcount (thing.colors));
  case GW_IF_EVERY:
    return model->moves % condition->moves == 0;
  case GW_IF_UNHIT:
    return thing.hit_in == 0 || model->moves_counted_off + 1 - thing.hit_in >= condition->moves;
  case GW_IF_CHANCE:
    return (int) model_below (model, MODEL_RULE_STREAM, 100) < condition->percent;
  case GW_IF_COLOR:
    return firing->trigger.colors & (condition->colors ? condition->colors : thing.colors);
  case GW_IF_NEEDED:
    return is_needed (model, gw_target_find (model->catalog, condition->what));
  }
  g_assert_not_reached ();
}

bool
model_holds (const Firing *firing, const GwCondition *condition)
{
  bool result = holds (firing, condition);
  if (result)
    coverage_note_word ("if/0/test", condition->test);
  return result;
}
