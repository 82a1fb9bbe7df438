#include "model/rule-faults.h"

static bool
is_unknown (const GwCatalog *catalog, const char *name, bool needed)
{
  return *name ? gw_target_find (catalog, name) == GW_NO_TARGET : needed;
}

static GwRuleFault
clause_fault (const GwCatalog *catalog, const GwRuleArea *area, const char *what, bool needs_what)
{
  unsigned long long places = 0;
  if (is_unknown (catalog, what, needs_what) || is_unknown (catalog, area->of, false))
    return (GwRuleFault){ GW_FAULT_NAME, .key = is_unknown (catalog, what, needs_what) ? "what" : "of" };
  if (area->extent == GW_IN_PATTERN && !gw_pattern_parse (area->pattern, &places))
    return (GwRuleFault){ GW_FAULT_PATTERN, .key = "area" };
  return (GwRuleFault){ GW_NO_FAULT };
}

static GwRuleFault
effect_fault (const GwCatalog *catalog, int kind, const GwRule *rule, const GwEffect *effect)
{
  GwRuleFault fault
      = clause_fault (catalog, &effect->area, effect->what, effect->deed == GW_DO_PUT || effect->deed == GW_DO_COLLECT);
  int what = gw_catalog_find_name (catalog, effect->what);
  const GwObstacle *row = &catalog->kinds[what == GW_NO_KIND ? 0 : what];
  if (fault.type != GW_NO_FAULT)
    return fault;
  if (effect->deed == GW_DO_PUT && what != GW_NO_KIND
      && (row->sort > GW_SORT_ITEM || row->large || row->layer == GW_LAYER_EDGES))
    return (GwRuleFault){ GW_FAULT_PUT, .key = "what" };
  if (rule->on == GW_ON_DEAL && (effect->deed == GW_DO_HIT || !gw_deed_has_area (effect->deed)))
    return (GwRuleFault){ GW_FAULT_AT_DEAL, .key = "effect" };
  if (effect->deed == GW_DO_MOVE && (rule->scope != GW_FOR_EACH || catalog->kinds[kind].layer == GW_LAYER_EDGES))
    return (GwRuleFault){ GW_FAULT_MOVE, .key = "effect" };
  return fault;
}

GwRuleFault
gw_rule_fault (const GwCatalog *catalog, int kind, const GwRule *rule)
{
  GwRuleFault fault = { GW_NO_FAULT };
  if (is_unknown (catalog, rule->of, false))
    return (GwRuleFault){ GW_FAULT_NAME, .key = "of" };
  if (catalog->kinds[kind].layer == GW_LAYER_EDGES && (rule->scope != GW_FOR_EACH || rule->on == GW_ON_CLEARED))
    return (GwRuleFault){ GW_FAULT_EDGES, .key = rule->on == GW_ON_CLEARED ? "on" : "for" };
  for (const GwCondition *it = rule->conditions; it < rule->conditions + rule->n_conditions && !fault.type; it++) {
    fault = clause_fault (catalog, &it->area, it->what, it->test == GW_IF_NEEDED);
    fault.condition = it;
  }
  for (const GwEffect *it = rule->effects; it < rule->effects + rule->n_effects && !fault.type; it++) {
    fault = effect_fault (catalog, kind, rule, it);
    fault.effect = it;
  }
  return fault;
}
