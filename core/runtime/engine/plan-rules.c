/* The part of a plan that says what its obstacles do beyond losing hits. */
#include <string.h>

#include "base/memory.h"
#include "engine/plan.h"

static int
find_target (const GwCatalog *catalog, const char *name)
{
  return *name ? gw_target_find (catalog, name) : GW_NO_TARGET;
}

static GwPlannedClause
plan_clause (const GwCatalog *catalog, int kind, const GwRuleArea *area, const char *what)
{
  static const GwLayer layers[]
      = { [GW_WITH_UNDER] = GW_LAYER_UNDER, [GW_WITH_COVER] = GW_LAYER_OVER, [GW_WITH_MARK] = GW_LAYER_MARKS };
  GwPlannedClause clause
      = { area, find_target (catalog, area->of), find_target (catalog, what), GW_LAYER_PIECES, GW_NO_KIND };
  if (area->stage && clause.of == GW_NO_TARGET)
    clause.of = GW_TARGET_OBSTACLE + kind;
  if (!gw_pattern_parse (area->pattern, &clause.places))
    clause.places = 0;

  bool says_nothing = area->with == GW_WITH_ANYTHING || area->with >= GW_WITH_CLEARED;
  if (clause.of != GW_NO_TARGET) {
    clause.layer = gw_target_layer (catalog, clause.of);
    if (clause.of >= GW_TARGET_OBSTACLE && catalog->kinds[clause.of - GW_TARGET_OBSTACLE].sort == GW_SORT_OBSTACLE)
      clause.kind = clause.of - GW_TARGET_OBSTACLE;
  } else if (area->with >= GW_WITH_UNDER && area->with <= GW_WITH_MARK) {
    clause.layer = layers[area->with];
  } else if (says_nothing && (area->extent == GW_IN_ITSELF || gw_extent_is_of_group (area->extent))) {
    clause.layer = catalog->kinds[kind].layer;
    clause.kind = kind;
    clause.on_itself = area->extent == GW_IN_ITSELF && area->with == GW_WITH_ANYTHING;
  }
  return clause;
}

static void
hear (GwPlan *plan, int target)
{
  plan->counted_colors |= target < GW_N_COLORS ? 1U << target : 0;
  if (!memchr (plan->heard, target, plan->n_heard))
    plan->heard[plan->n_heard++] = target;
}

static void
plan_rule (GwPlan *plan, int kind, const GwRule *rule)
{
  const GwCatalog *catalog = &plan->catalog;
  plan->kind_rules = gw_resize (plan->kind_rules, (plan->n_kind_rules + 1) * sizeof (GwPlannedRule));
  GwPlannedRule *planned = &plan->kind_rules[plan->n_kind_rules++];
  *planned = (GwPlannedRule){ rule, kind, find_target (catalog, rule->of) };
  plan->listeners[rule->on] |= UINT64_C (1) << kind;
  for (int target = 0; target < GW_N_TARGETS && rule->on == GW_ON_COLLECTED; target++)
    if (planned->of == GW_NO_TARGET ? target < GW_N_COLORS : target == planned->of)
      hear (plan, target);

  for (int i = 0; i < rule->n_conditions; i++) {
    planned->conditions[i] = plan_clause (catalog, kind, &rule->conditions[i].area, rule->conditions[i].what);
    plan->sore |= (uint64_t) (rule->conditions[i].test == GW_IF_UNHIT) << kind;
  }
  for (int i = 0; i < rule->n_effects; i++) {
    const GwEffect *effect = &rule->effects[i];
    planned->effects[i] = plan_clause (catalog, kind, &effect->area, effect->what);
    planned->total_weight += effect->weight;
    plan->deeds |= 1U << effect->deed;
    if (effect->deed == GW_DO_PUT) {
      GwThing thing = gw_target_thing (catalog, planned->effects[i].what);
      plan->has_specials |= gw_thing_special (thing) != GW_PLAIN;
      plan->has_items |= gw_thing_is_item (thing);
    }
  }
}

static void
plan_kind (GwPlan *plan, int kind)
{
  const GwObstacle *row = &plan->catalog.kinds[kind];
  uint64_t bit = UINT64_C (1) << kind;
  bool extended = row->layer > GW_LAYER_OVER || row->most_hits > 15 || row->hit_by >= GW_BY_SPECIAL || row->has_blocks
                  || row->parameters || row->count || row->hits_by_cell || row->n_stages || row->n_rules;
  unsigned blocks = gw_kind_blocks (row);
  plan->extended |= extended;
  plan->becomes[kind] = gw_catalog_find_name (&plan->catalog, row->becomes);
  plan->yields[kind] = gw_catalog_find_name (&plan->catalog, row->yields);
  plan->unusual
      |= extended || row->hit_colors || row->permanent || row->large || row->countdown || *row->becomes || *row->yields
             ? bit
             : 0;
  plan->countdowns |= row->countdown ? bit : 0;
  plan->large |= row->large || row->parameters & GW_TAKES_SIZE ? bit : 0;
  plan->large_falling |= row->falls && row->parameters & GW_TAKES_SIZE ? bit : 0;
  plan->blocking |= blocks & ~GW_BLOCKS_ANY_SPECIAL ? bit : 0;
  plan->blocking_moves |= blocks & ~GW_BLOCKS_ANY_SPECIAL && row->layer != GW_LAYER_OVER;
  plan->sources_matter |= blocks & GW_BLOCKS_ANY_SPECIAL || gw_kind_causes (row) >= GW_BY_SPECIAL;
  gw_home_layers_foreach (layer, row->layer) {
    plan->layers |= 1U << layer;
    plan->hit_layers |= (unsigned) (gw_kind_causes (row) != 0) << layer;
  }

  for (int i = 0; i < row->n_rules; i++)
    if (gw_rule_fault (&plan->catalog, kind, &row->rules[i]).type == GW_NO_FAULT)
      plan_rule (plan, kind, &row->rules[i]);
}

void
gw_plan_obstacles (GwPlan *plan)
{
  const GwLevel *level = plan->level;
  memset (plan->becomes, GW_NO_KIND, sizeof plan->becomes);
  memset (plan->yields, GW_NO_KIND, sizeof plan->yields);
  plan->layers = 1U << GW_LAYER_PIECES | 1U << GW_LAYER_UNDER | 1U << GW_LAYER_OVER;
  plan->extended = level->n_conveyors > 0 || level->n_spawn_rules > 0;
  gw_kinds_foreach (kind, plan->obstacles)
    plan_kind (plan, kind);
  plan->acts_after_moves = level->n_conveyors > 0 || plan->listeners[GW_ON_MOVE] || plan->sore || plan->n_heard > 0;

  gw_kinds_foreach (giver, plan->unusual)
    for (int kind = giver, steps = 0; kind != GW_NO_KIND && steps < GW_MAX_KINDS; kind = plan->becomes[kind], steps++) {
      plan->givers[kind] |= (uint64_t) (kind != giver) << giver;
      if (plan->yields[kind] != GW_NO_KIND)
        plan->givers[plan->yields[kind]] |= UINT64_C (1) << giver;
    }
}
