/* Picks the table for a level and a processor. */
#include <stddef.h>

#include "engine/ruleset.h"
#include "model/words.h"

extern const GwRuleSet gw_swap_rules, gw_swap_rules_avx2;

static const GwRuleSet *const plain_tables[GW_RULES_MERGE + 1] = { [GW_RULES_SWAP] = &gw_swap_rules };
#ifdef GW_HAVE_AVX2
static const GwRuleSet *const avx2_tables[GW_RULES_MERGE + 1] = { [GW_RULES_SWAP] = &gw_swap_rules_avx2 };
#endif

static bool
uses_homing (const GwLevel *level)
{
  bool found = level->options.specials >> GW_KIND_HOMING & 1
               || gw_level_count_target (level, GW_TARGET_SPECIAL + GW_KIND_HOMING) > 0;
  for (int i = 0; i < level->n_spawners; i++) {
    const GwSpawner *spawner = &level->spawners[i];
    found |= gw_thing_special (spawner->special) == GW_HOMING;
    for (int position = 0; position < spawner->queue_length; position++)
      found |= gw_thing_special (spawner->queue[position]) == GW_HOMING;
  }
  return found;
}

const char *
gw_level_unsupported (const GwLevel *level)
{
  if (plain_tables[level->rules] == NULL)
    return gw_rules_words[level->rules];
  if (level->options.calm_drops)
    return "calm_drops";
  if (level->options.rainbow_after > 0)
    return "rainbow_after";
  return uses_homing (level) ? "homing" : NULL;
}

const GwRuleSet *
gw_plain_rule_set_for (const GwLevel *level)
{
  return gw_level_unsupported (level) ? NULL : plain_tables[level->rules];
}

const GwRuleSet *
gw_rule_set_for (const GwLevel *level)
{
  const GwRuleSet *plain = gw_plain_rule_set_for (level);
#ifdef GW_HAVE_AVX2
  if (plain && __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi") && __builtin_cpu_supports ("bmi2")
      && __builtin_cpu_supports ("popcnt"))
    return avx2_tables[level->rules];
#endif
  return plain;
}
