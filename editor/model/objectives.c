#include "editor/model/objectives.h"

enum {
  USUAL_PIECES = 20,
  USUAL_SCORE = 5000
};

int
gw_objective_first_target (GwObjectiveType type)
{
  if (type == GW_COLLECT)
    return 0;
  return type == GW_CLEAR ? GW_TARGET_OBSTACLE : GW_NO_TARGET;
}

static gboolean
is_asked (const GwLevel *level, GwObjectiveType type, int target)
{
  for (int i = 0; i < level->n_objectives; i++)
    if (target != GW_NO_TARGET ? level->objectives[i].target == target : level->objectives[i].type == type)
      return TRUE;
  return FALSE;
}

static int
unasked_obstacle (const GwLevel *level, const GwCatalog *catalog)
{
  for (int target = GW_TARGET_OBSTACLE; target < GW_TARGET_OBSTACLE + catalog->n_kinds; target++)
    if (gw_level_count_target (level, target) > 0 && !is_asked (level, GW_CLEAR, target))
      return target;
  return GW_NO_TARGET;
}

static int
unasked_color (const GwLevel *level)
{
  for (int color = 0; color < GW_N_COLORS; color++)
    if (level->drops.weight[color] > 0 && !is_asked (level, GW_COLLECT, color))
      return color;
  return GW_RED;
}

static int
count_items (const GwLevel *level)
{
  int count = 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    count += gw_thing_is_item (level->layers[GW_LAYER_PIECES][cell]);
  return count;
}

void
gw_objectives_set_type (GwLevel *level, const GwCatalog *catalog, int index, GwObjectiveType type)
{
  GwObjective *objective = &level->objectives[index];
  int target = objective->target;
  *objective = (GwObjective){ .type = type, .target = GW_NO_TARGET, .origin = objective->origin };

  if (type == GW_CLEAR) {
    objective->target
        = target >= GW_TARGET_OBSTACLE ? target : MAX (unasked_obstacle (level, catalog), GW_TARGET_OBSTACLE);
  } else if (type == GW_COLLECT) {
    objective->target = target != GW_NO_TARGET ? target : unasked_color (level);
    objective->count = target >= GW_TARGET_OBSTACLE ? MAX (gw_level_count_target (level, target), 1) : USUAL_PIECES;
  } else {
    objective->count = type == GW_TRANSPORT ? MAX (count_items (level), 1) : USUAL_SCORE;
  }
}

void
gw_objectives_add (GwLevel *level, const GwCatalog *catalog)
{
  if (level->n_objectives == GW_MAX_OBJECTIVES)
    return;
  GwObjectiveType type = GW_COLLECT;
  if (unasked_obstacle (level, catalog) != GW_NO_TARGET)
    type = GW_CLEAR;
  else if (count_items (level) > 0 && !is_asked (level, GW_TRANSPORT, GW_NO_TARGET))
    type = GW_TRANSPORT;
  level->objectives[level->n_objectives++] = (GwObjective){ .target = GW_NO_TARGET };
  gw_objectives_set_type (level, catalog, level->n_objectives - 1, type);
}

void
gw_objectives_remove (GwLevel *level, int index)
{
  level->n_objectives--;
  for (int i = index; i < level->n_objectives; i++)
    level->objectives[i] = level->objectives[i + 1];
}

int
gw_objective_count_on_board (const GwLevel *level, const GwObjective *objective)
{
  if (objective->type == GW_TRANSPORT)
    return count_items (level);
  gboolean counts = objective->type == GW_COLLECT && objective->target != GW_NO_TARGET;
  return counts ? gw_level_count_target (level, objective->target) : 0;
}
