#include "editor/model/forms/objectives.h"

#include "editor/model/painting/brush.h"
#include "editor/model/painting/counts.h"
#include "format/library/catalog-read.h"

enum {
  USUAL_PIECES = 20,
  USUAL_YIELD = 10,
  USUAL_TIER = 3,
  USUAL_COMBINATIONS = 2,
  USUAL_SCORE = 5000
};

gboolean
gw_objective_has_count (const GwObjective *objective)
{
  return objective->type != GW_CLEAR && objective->type != GW_COVER && objective->type != GW_NO_OBJECTIVE;
}

int
gw_objective_list_targets (const GwCatalog *catalog, GwObjectiveType type, int targets[GW_N_TARGETS])
{
  int count = 0;
  if (type == GW_TRANSPORT)
    targets[count++] = GW_NO_TARGET;
  for (int target = 0; type != GW_NO_OBJECTIVE && target < GW_TARGET_OBSTACLE + catalog->n_kinds; target++)
    if (gw_objective_suits (catalog, type, target))
      targets[count++] = target;
  return count;
}

int
gw_objective_narrow_targets (const GwLevel *level, const GwCatalog *catalog, int chosen, int *targets, int count)
{
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (targets[i] == chosen
        || (!gw_look_hides (catalog, targets[i])
            && (!gw_subject_is_special (targets[i])
                || gw_level_offers_special (level, catalog, targets[i] - GW_TARGET_SPECIAL))))
      targets[kept++] = targets[i];
  return kept;
}

void
gw_objective_order_targets (const GwLevel *level, const GwCatalog *catalog, int *targets, int count)
{
  const uint64_t groups[] = { gw_counts_collectibles (level, catalog), gw_level_possible_obstacles (level, catalog) };
  int placed = 0;
  for (gsize group = 0; group < G_N_ELEMENTS (groups); group++)
    for (int i = placed; i < count; i++) {
      int target = targets[i];
      if (target < GW_TARGET_OBSTACLE || !(groups[group] >> (target - GW_TARGET_OBSTACLE) & 1))
        continue;
      memmove (targets + placed + 1, targets + placed, (i - placed) * sizeof *targets);
      targets[placed++] = target;
    }
}

static gboolean
is_asked (const GwLevel *level, GwObjectiveType type, int target)
{
  for (int i = 0; i < level->n_objectives; i++)
    if (target != GW_NO_TARGET ? level->objectives[i].target == target : level->objectives[i].type == type)
      return TRUE;
  return FALSE;
}

/* A kind that the level has, that suits the type, and that no objective names yet. Absorbers come first, since they are
 * seldom drawn for any other reason. */
static int
unasked_kind (const GwLevel *level, const GwCatalog *catalog, GwObjectiveType type)
{
  int found = GW_NO_TARGET;
  for (int kind = 0, target = GW_TARGET_OBSTACLE; kind < catalog->n_kinds; kind++, target++) {
    gboolean present = gw_level_count_target (level, target) > 0
                       || (type == GW_ORDER && level->drops.weight[GW_N_COLORS + kind] > 0);
    if (!present || !gw_objective_suits (catalog, type, target) || catalog->kinds[kind].permanent
        || is_asked (level, type, target))
      continue;
    if (catalog->kinds[kind].class == GW_ABSORBER)
      return target;
    found = found != GW_NO_TARGET ? found : target;
  }
  return found;
}

/* The first kind of `under` that a rule of one of these kinds lays, as a target. With `by_itself`, only one whose own
 * rule that is. */
static int
laid_kind (const GwCatalog *catalog, uint64_t kinds, gboolean by_itself)
{
  for (int kind = 0; kind < catalog->n_kinds; kind++) {
    const GwObstacle *row = &catalog->kinds[kind];
    for (const GwRule *rule = row->rules; kinds >> kind & 1 && rule < row->rules + row->n_rules; rule++) {
      for (const GwEffect *effect = rule->effects; effect < rule->effects + rule->n_effects; effect++) {
        int laid = *effect->what != '\0' ? gw_catalog_find_name (catalog, effect->what) : kind;
        if (effect->deed == GW_DO_PUT && laid != GW_NO_KIND && (laid == kind || !by_itself)
            && gw_objective_suits (catalog, GW_COVER, GW_TARGET_OBSTACLE + laid))
          return GW_TARGET_OBSTACLE + laid;
      }
    }
  }
  return GW_NO_TARGET;
}

/* Best what the level has and spreads by itself. */
static int
covering_kind (const GwLevel *level, const GwCatalog *catalog)
{
  int target = GW_NO_TARGET;
  for (int choice = 0; choice < 4 && target == GW_NO_TARGET; choice++)
    target = laid_kind (catalog, choice % 2 == 0 ? gw_level_obstacles (level) : UINT64_MAX, choice < 2);
  return target;
}

gboolean
gw_objective_is_offered (const GwLevel *level, const GwCatalog *catalog, GwObjectiveType type)
{
  return gw_level_uses_objective (level, type) && (type != GW_COVER || covering_kind (level, catalog) != GW_NO_TARGET);
}

static int
unasked_collectible (const GwLevel *level, const GwCatalog *catalog)
{
  gw_kinds_foreach (kind, gw_counts_collectibles (level, catalog))
    if (!is_asked (level, GW_COLLECT, GW_TARGET_OBSTACLE + kind))
      return GW_TARGET_OBSTACLE + kind;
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

int
gw_objective_usual_count (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective)
{
  if (!gw_objective_has_count (objective))
    return 0;
  if (objective->type == GW_SCORE || objective->type == GW_COMBINE)
    return objective->type == GW_SCORE ? USUAL_SCORE : USUAL_COMBINATIONS;
  if (objective->type == GW_COLLECT && objective->target < GW_TARGET_OBSTACLE)
    return USUAL_PIECES;
  int on_board = gw_counts_on_board (level, catalog, objective);
  gboolean is_yielded = objective->type == GW_COLLECT
                        && catalog->kinds[objective->target - GW_TARGET_OBSTACLE].sort == GW_SORT_COLLECTIBLE;
  return on_board > 0 ? on_board : is_yielded ? USUAL_YIELD : 1;
}

void
gw_objectives_set_type (GwLevel *level, const GwCatalog *catalog, int index, GwObjectiveType type)
{
  GwObjective *objective = &level->objectives[index];
  int target = objective->target, targets[GW_N_TARGETS] = { GW_NO_TARGET };
  *objective = (GwObjective){ .type = type, .target = GW_NO_TARGET, .origin = objective->origin };
  if (type == GW_SCORE || type == GW_COMBINE) {
    objective->count = gw_objective_usual_count (level, catalog, objective);
    return;
  }

  if (type == GW_COVER)
    target = covering_kind (level, catalog);
  else if (target == GW_NO_TARGET || !gw_objective_suits (catalog, type, target))
    target = type == GW_COLLECT ? unasked_collectible (level, catalog) : unasked_kind (level, catalog, type);
  if (type == GW_COLLECT && target == GW_NO_TARGET)
    target = unasked_color (level);
  gw_objective_narrow_targets (level, catalog, GW_NO_TARGET, targets,
                               gw_objective_list_targets (catalog, type, targets));
  objective->target = target != GW_NO_TARGET ? target : targets[0];
  objective->count = gw_objective_usual_count (level, catalog, objective);
  if (type == GW_ORDER)
    objective->tier = MIN (USUAL_TIER, catalog->kinds[objective->target - GW_TARGET_OBSTACLE].most_hits);
}

void
gw_objectives_add (GwLevel *level, const GwCatalog *catalog)
{
  if (level->n_objectives == GW_MAX_OBJECTIVES)
    return;
  GwObjectiveType type = GW_COLLECT;
  if (gw_level_uses_objective (level, GW_ORDER))
    type = GW_ORDER;
  else if (unasked_collectible (level, catalog) != GW_NO_TARGET)
    type = GW_COLLECT;
  else if (laid_kind (catalog, gw_level_obstacles (level), TRUE) != GW_NO_TARGET
           && !is_asked (level, GW_COVER, GW_NO_TARGET))
    type = GW_COVER;
  else if (unasked_kind (level, catalog, GW_CLEAR) != GW_NO_TARGET)
    type = GW_CLEAR;
  else if (unasked_kind (level, catalog, GW_TRANSPORT) != GW_NO_TARGET
           || (gw_counts_on_board (level, catalog, &(GwObjective){ GW_TRANSPORT, GW_NO_TARGET }) > 0
               && !is_asked (level, GW_TRANSPORT, GW_NO_TARGET)))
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

  int lock = gw_catalog_find_name (gw_built_in_catalog (), "lock");
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwThing *over = &level->layers[GW_LAYER_OVER][cell];
    int order = gw_thing_is_obstacle (*over) && gw_thing_kind (*over) == lock ? gw_thing_hits (*over) - 1 : -1;
    if (order >= index)
      *over = order == index ? GW_NOTHING : gw_obstacle (lock, order);
  }
}
