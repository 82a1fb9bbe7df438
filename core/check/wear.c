/* How far rules can wear an obstacle that no hit wears: the layers that keys take off a chest, and the count that
 * collected pieces take off a curtain. Whatever is not of those two forms is taken to suffice. */
#include "check/bounds.h"

/* One obstacle as it is drawn. */
typedef struct {
  const GwSpan *span;
  int kind;
  GwThing thing;
} Drawn;

static gboolean
works_on (const Drawn *drawn, const GwPlannedClause *clause)
{
  return clause->kind == GW_NO_KIND ? clause->layer == drawn->span->plan->catalog.kinds[drawn->kind].layer
                                    : clause->kind == drawn->kind;
}

/* Whether an effect works only on the very thing that its rule is tried for. */
static gboolean
is_own (const Drawn *drawn, const GwPlannedRule *planned, const GwPlannedClause *clause)
{
  return clause->on_itself && planned->rule->scope == GW_FOR_EACH && !gw_trigger_is_own (planned->rule->on)
         && !(drawn->span->reach->wanderers >> drawn->kind & 1);
}

/* How often an effect can happen to the thing. */
static gint64
most_times (const Drawn *drawn, const GwPlannedRule *planned, const GwPlannedClause *clause)
{
  const GwSpan *span = drawn->span;
  unsigned colors = gw_thing_own (drawn->thing, GW_OWN_COLORS);
  if (planned->rule->on == GW_ON_BROKEN)
    return gw_most_collected (span, GW_TARGET_OBSTACLE + planned->kind);
  if (planned->rule->on != GW_ON_COLLECTED || !is_own (drawn, planned, clause))
    return GW_ENDLESS;
  if (planned->of != GW_NO_TARGET)
    return gw_most_collected (span, planned->of);
  gboolean steady = colors && !(span->plan->deeds & (1 << GW_DO_RECOLOR | 1 << GW_DO_CROSS_OFF));
  return steady ? gw_supply_of_colors (span, colors).hittable : GW_ENDLESS;
}

/* The most that effects of one deed take off the thing's hits or count. */
static gint64
most_taken (const Drawn *drawn, GwDeed deed)
{
  const GwPlan *plan = drawn->span->plan;
  gint64 taken = 0;
  for (int r = 0; r < plan->n_kind_rules; r++) {
    const GwPlannedRule *planned = &plan->kind_rules[r];
    for (int i = 0; i < planned->rule->n_effects; i++) {
      const GwEffect *effect = &planned->rule->effects[i];
      if (effect->deed != deed || !works_on (drawn, &planned->effects[i]))
        continue;
      if (effect->to != GW_UNSET)
        return GW_ENDLESS;
      if (effect->by < 0)
        taken -= effect->by * MIN (most_times (drawn, planned, &planned->effects[i]), GW_MAX_OWN_COUNT);
    }
  }
  return taken;
}

static gboolean
waits_for_count (const Drawn *drawn, const GwRule *rule)
{
  for (const GwCondition *it = rule->conditions; it < rule->conditions + rule->n_conditions; it++)
    if (it->test == GW_IF_COUNT && it->most != GW_UNSET
        && gw_thing_own (drawn->thing, GW_OWN_COUNT) - most_taken (drawn, GW_DO_COUNT) > it->most)
      return TRUE;
  return FALSE;
}

gboolean
gw_outlasts_rules (const GwSpan *span, GwThing thing)
{
  const GwPlan *plan = span->plan;
  Drawn drawn = { span, gw_thing_kind (thing), thing };
  const GwObstacle *row = &plan->catalog.kinds[drawn.kind];
  if (plan->n_kind_rules == 0 || (!row->permanent && gw_kind_causes (row) != 0) || row->layer == GW_LAYER_MARKS
      || row->countdown || row->class == GW_SPREADER)
    return FALSE;
  for (const GwPlannedRule *planned = plan->kind_rules; planned < plan->kind_rules + plan->n_kind_rules; planned++)
    for (int i = 0; i < planned->rule->n_effects; i++) {
      GwDeed deed = planned->rule->effects[i].deed;
      const GwPlannedClause *clause = &planned->effects[i];
      if ((deed == GW_DO_BREAK || deed == GW_DO_REMOVE) && works_on (&drawn, clause)
          && !(is_own (&drawn, planned, clause) && waits_for_count (&drawn, planned->rule)))
        return FALSE;
    }
  return most_taken (&drawn, GW_DO_HITS) < gw_thing_hits (thing);
}
