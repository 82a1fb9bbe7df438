#include "editor/model/painting/counts.h"

static gboolean
has_rule_that_brings (const GwCatalog *catalog, int kind, int target)
{
  const GwObstacle *row = &catalog->kinds[kind];
  for (const GwRule *rule = row->rules; rule < row->rules + row->n_rules; rule++)
    for (const GwEffect *effect = rule->effects; effect < rule->effects + rule->n_effects; effect++) {
      int what = *effect->what != '\0' ? gw_target_find (catalog, effect->what) : GW_TARGET_OBSTACLE + kind;
      if (((effect->deed == GW_DO_PUT || effect->deed == GW_DO_COLLECT) && what == target)
          || (effect->deed == GW_DO_RECOLOR && target >= 0 && target < GW_N_COLORS))
        return TRUE;
    }
  return FALSE;
}

static gboolean
yields (const GwCatalog *catalog, int kind, int target)
{
  return target >= GW_TARGET_OBSTACLE
         && g_str_equal (catalog->kinds[kind].yields, catalog->kinds[target - GW_TARGET_OBSTACLE].name);
}

uint64_t
gw_counts_collectibles (const GwLevel *level, const GwCatalog *catalog)
{
  uint64_t found = 0;
  gw_kinds_foreach (giver, gw_level_possible_obstacles (level, catalog))
    for (int kind = 0, target = GW_TARGET_OBSTACLE; kind < catalog->n_kinds; kind++, target++)
      if (catalog->kinds[kind].sort == GW_SORT_COLLECTIBLE
          && (yields (catalog, giver, target) || has_rule_that_brings (catalog, giver, target)))
        found |= UINT64_C (1) << kind;
  return found;
}

/* Each hit yields one. */
static int
count_yield (const GwLevel *level, const GwCatalog *catalog, int target)
{
  int count = 0;
  gw_thing_layers_foreach (layer)
    for (int cell = 0; cell < level->height * GW_SIDE; cell++) {
      GwThing thing = level->layers[layer][cell];
      if (!gw_thing_is_obstacle (thing) || !yields (catalog, gw_thing_kind (thing), target))
        continue;
      const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
      GwCells block = gw_cells_of (cell);
      if (gw_thing_is_large (catalog, thing) && !kind->hits_by_cell)
        gw_level_block_at (level, catalog, layer, cell, &block);
      if (!kind->permanent && gw_cells_first (block) == cell)
        count += kind->countdown ? 1 : gw_thing_hits (thing);
    }
  return count;
}

int
gw_counts_on_board (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective)
{
  int count = 0;
  for (int cell = 0; objective->type == GW_TRANSPORT && cell < GW_N_CELLS; cell++)
    count += level->layers[GW_LAYER_PIECES][cell] == gw_objective_item (objective);
  if (objective->type == GW_COLLECT && objective->target != GW_NO_TARGET)
    count = gw_level_count_things (level, catalog, objective->target) + count_yield (level, catalog, objective->target);
  return count;
}

static gboolean
is_one (GwThing thing, int target)
{
  return target == GW_NO_TARGET ? thing == GW_THING_ITEM : gw_thing_is_target (thing, target);
}

/* GW_NO_TARGET is the plain item. */
static gboolean
drops_in (const GwLevel *level, int target)
{
  int drop = target >= GW_TARGET_OBSTACLE ? target - GW_TARGET_OBSTACLE + GW_N_COLORS : target;
  gboolean found = drop >= 0 && level->drops.weight[drop] > 0;
  for (int i = 0; i < level->n_spawners; i++) {
    const GwSpawner *spawner = &level->spawners[i];
    found |= drop >= 0 && spawner->has_drops && spawner->drops.weight[drop] > 0;
    for (int place = 0; place < spawner->queue_length; place++)
      found |= is_one (spawner->queue[place], target);
  }
  for (int i = 0; i < level->n_spawn_rules; i++)
    found |= is_one (level->spawn_rules[i].what, target) || is_one (level->spawn_rules[i].mark, target);
  return found;
}

static gboolean
can_come (const GwLevel *level, const GwCatalog *catalog, int target)
{
  const GwObstacle *row = target >= GW_TARGET_OBSTACLE ? &catalog->kinds[target - GW_TARGET_OBSTACLE] : NULL;
  if ((row == NULL && target >= GW_TARGET_SPECIAL) || drops_in (level, target)
      || (row != NULL && row->class == GW_SPREADER))
    return TRUE;
  gboolean comes = FALSE, is_collectible = row != NULL && row->sort == GW_SORT_COLLECTIBLE;
  gw_kinds_foreach (kind, gw_level_possible_obstacles (level, catalog))
    comes |= has_rule_that_brings (catalog, kind, target)
             || (row != NULL && g_str_equal (catalog->kinds[kind].becomes, row->name))
             || (is_collectible && yields (catalog, kind, target)
                 && (catalog->kinds[kind].permanent || can_come (level, catalog, GW_TARGET_OBSTACLE + kind)));
  return comes;
}

int
gw_counts_all (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective)
{
  int count = gw_counts_on_board (level, catalog, objective);
  if (count == 0 || (objective->type == GW_TRANSPORT && level->items.every > 0))
    return 0;
  return can_come (level, catalog, objective->target) ? 0 : count;
}

void
gw_counts_follow_board (GwLevel *level, const GwLevel *before, const GwCatalog *catalog)
{
  for (int i = 0; i < level->n_objectives; i++) {
    GwObjective *objective = &level->objectives[i];
    int all = gw_counts_all (level, catalog, objective);
    if (all > 0 && objective->count > 0 && objective->count == gw_counts_all (before, catalog, objective))
      objective->count = all;
  }
}
