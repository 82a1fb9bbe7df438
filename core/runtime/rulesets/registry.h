/* Where a level meets the code of its rule set. */
#pragma once

#include "engine/plan.h"

/* gw_plan_compile, with the fastest table that this processor runs. */
GwPlan *gw_plan_new (const GwLevel *level, const GwCatalog *catalog);

/* That table, and the same without vector code beyond the platform's baseline. */
const GwRuleSet *gw_rule_set_for (const GwLevel *level);
const GwRuleSet *gw_plain_rule_set_for (const GwLevel *level);
