/* Picks the table for a level and a processor, and answers what it has. */
#include "engine/ruleset.h"

extern const GwRuleSet gw_swap_rules, gw_slide_rules, gw_tilt_rules, gw_merge_rules;
static const GwRuleSet *const plain_tables[GW_N_RULES]
    = { &gw_swap_rules, &gw_slide_rules, &gw_tilt_rules, &gw_merge_rules };

#ifdef GW_HAVE_AVX2
extern const GwRuleSet gw_swap_rules_avx2, gw_slide_rules_avx2, gw_tilt_rules_avx2;
static const GwRuleSet *const avx2_tables[GW_N_RULES]
    = { &gw_swap_rules_avx2, &gw_slide_rules_avx2, &gw_tilt_rules_avx2, &gw_merge_rules };
#endif

const GwRuleSet *
gw_plain_rule_set_for (const GwLevel *level)
{
  return plain_tables[level->rules];
}

const GwRuleSet *
gw_rule_set_for (const GwLevel *level)
{
#ifdef GW_HAVE_AVX2
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") && __builtin_cpu_supports ("bmi2")
      && __builtin_cpu_supports ("popcnt"))
    return avx2_tables[level->rules];
#endif
  return plain_tables[level->rules];
}

bool
gw_level_has (const GwLevel *level, unsigned features)
{
  return plain_tables[level->rules]->features & features;
}

bool
gw_level_uses_kind (const GwLevel *level, const GwObstacle *kind)
{
  return gw_level_has (level,
                       kind->sort == GW_SORT_CHAIN || kind->sort == GW_SORT_LOCK ? GW_HAS_TIERS : GW_HAS_MATCHES);
}

bool
gw_level_uses_target (const GwLevel *level, const GwCatalog *catalog, int target)
{
  return target >= GW_TARGET_OBSTACLE ? gw_level_uses_kind (level, &catalog->kinds[target - GW_TARGET_OBSTACLE])
                                      : gw_level_has (level, GW_HAS_MATCHES);
}

bool
gw_level_uses_objective (const GwLevel *level, GwObjectiveType type)
{
  return type == GW_SCORE || gw_level_has (level, type == GW_ORDER ? GW_HAS_TIERS : GW_HAS_MATCHES);
}

bool
gw_level_is_endless (const GwLevel *level)
{
  return gw_level_has (level, GW_HAS_NO_END) && level->budget.amount == 0 && level->n_objectives == 0;
}
