#include "rulesets/registry.h"

#include "engine/ruleset.h"

extern const GwRuleSet gw_swap_rules, gw_slide_rules, gw_tilt_rules, gw_merge_rules, gw_tap_rules;
static const GwRuleSet *const plain_tables[GW_N_RULES]
    = { &gw_swap_rules, &gw_slide_rules, &gw_tilt_rules, &gw_merge_rules, &gw_tap_rules };

#ifdef GW_HAVE_AVX2
extern const GwRuleSet gw_swap_rules_avx2, gw_slide_rules_avx2, gw_tilt_rules_avx2, gw_tap_rules_avx2;
static const GwRuleSet *const avx2_tables[GW_N_RULES]
    = { &gw_swap_rules_avx2, &gw_slide_rules_avx2, &gw_tilt_rules_avx2, &gw_merge_rules, &gw_tap_rules_avx2 };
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

GwPlan *
gw_plan_new (const GwLevel *level, const GwCatalog *catalog)
{
  return gw_plan_compile (level, catalog, gw_rule_set_for (level));
}
