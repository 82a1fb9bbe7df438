#include "engine/plan-specials.h"

#include "keys/tables.h"

static unsigned long long
transposed (unsigned long long places)
{
  unsigned long long turned = 0;
  for (; places; places &= places - 1)
    turned |= 1ULL << (__builtin_ctzll (places) % GW_PATTERN_SIDE * GW_PATTERN_SIDE
                       + __builtin_ctzll (places) / GW_PATTERN_SIDE);
  return turned;
}

/* The effects that `check` refuses are left out. */
static void
plan_action (GwAction *action, const GwBlastEffects *does, const GwSpecialSet *set, const GwCatalog *catalog,
             bool combined)
{
  for (const GwBlastEffect *effect = does->effects; effect < does->effects + does->count; effect++) {
    if (gw_blast_fault (set, effect, combined) != GW_BLAST_OK)
      continue;
    GwPlannedBlast *blast = &action->blasts[action->count++];
    *blast = (GwPlannedBlast){ effect, GW_NO_SPECIAL };
    if (effect->deed != GW_BLAST_HIT && *effect->what)
      blast->what = strcmp (effect->what, GW_PARTNER) == 0 ? GW_WHAT_PARTNER : gw_special_find (catalog, effect->what);
    if (effect->area.extent == GW_IN_PATTERN && gw_pattern_parse (effect->area.pattern, &blast->places[0]))
      blast->places[1] = transposed (blast->places[0]);
    action->has_later |= effect->later;
    action->flies |= effect->deed == GW_BLAST_FLY && !effect->later;
    action->fires_partner |= effect->deed == GW_BLAST_FIRE && blast->what == GW_WHAT_PARTNER;
  }
}

static void
plan_kind (GwSpecialPlan *plan, const GwLevel *level, const GwCatalog *catalog, int kind)
{
  const GwSpecialSet *set = gw_level_special_set (level);
  const GwSpecialRow *row = gw_level_special_row (level, catalog, kind);
  const GwMoveForms *forms = gw_level_moves (level);
  bool listed = row == gw_special_set_find (set, row->name);
  unsigned fuses = row->fired_by, bit = 1U << kind;
  if (forms->drag == GW_NO_DRAG)
    fuses = (fuses & ~(1U << GW_FIRED_BY_TAP)) | (unsigned) forms->taps << GW_FIRED_BY_TAP;

  plan_action (&plan->alone[kind], &row->does, set, catalog, false);
  plan->rank[kind] = listed ? row - set->specials : GW_N_SPECIAL_KINDS;
  plan->colored |= gw_level_special_is_colored (level, catalog, kind) ? bit : 0;
  plan->with_later |= plan->alone[kind].has_later ? bit : 0;
  for (GwFuse fuse = 0; fuse < GW_N_FUSES; fuse++)
    plan->fired_by[fuse] |= fuses >> fuse & 1 && gw_level_knows_special (level, catalog, kind) ? bit : 0;
}

static void
plan_earning (GwSpecialPlan *plan, const GwLevel *level, const GwCatalog *catalog)
{
  const GwSpecialSet *set = gw_level_special_set (level);
  unsigned allowed = level->options.specials ? level->options.specials | ~0U << GW_N_BUILT_IN_KINDS : 0;
  memset (plan->earned_by, GW_NO_SPECIAL, sizeof plan->earned_by);
  for (int i = set->n_specials - 1; i >= 0; i--) {
    int kind = gw_special_find (catalog, set->specials[i].name);
    if (kind < 0 || !(allowed >> kind & 1))
      continue;
    bool by_size = gw_level_has (level, GW_HAS_GROUPS);
    unsigned shapes = by_size ? 0 : set->specials[i].earned_by;
    plan->earned |= (unsigned) (shapes || (by_size && kind < GW_N_BUILT_IN_KINDS && level->options.groups[kind]))
                    << kind;
    for (unsigned all = 0; all < GW_N_SHAPE_SETS; all++)
      plan->earned_by[all] = all & shapes ? kind : plan->earned_by[all];
  }
}

static void
pair_up (GwSpecialPlan *plan, int first, int second, int index)
{
  if (first < 0 || second < 0 || plan->pairs[first][second].action)
    return;
  plan->pairs[second][first] = (GwPairEntry){ 1 + index, true };
  plan->pairs[first][second] = (GwPairEntry){ 1 + index, false };
}

static void
plan_combinations (GwSpecialPlan *plan, const GwLevel *level, const GwCatalog *catalog)
{
  const GwSpecialSet *set = gw_level_special_set (level);
  for (int i = 0; i < set->n_combinations; i++) {
    const GwCombination *entry = &set->combinations[i];
    plan_action (&plan->combinations[i], &entry->does, set, catalog, true);
    pair_up (plan, gw_special_find (catalog, entry->first), gw_special_find (catalog, entry->second), i);
  }
  for (int i = 0; i < set->n_combinations; i++) {
    int first = *set->combinations[i].second ? GW_NO_SPECIAL : gw_special_find (catalog, set->combinations[i].first);
    for (int second = 0; second < GW_N_BUILT_IN_KINDS + catalog->n_own_specials; second++)
      pair_up (plan, first, second, i);
  }
  for (int i = 0; i < level->n_objectives; i++)
    for (int side = 0; side < 2; side++)
      plan->wanted[i][side] = gw_special_find (catalog, level->objectives[i].pair[side]);
}

void
gw_plan_specials (GwSpecialPlan *plan, const GwLevel *level, const GwCatalog *catalog)
{
  plan->classic
      = !gw_level_has (level, GW_HAS_GROUPS)
        && (level->specials.n_specials == 0 || !gw_special_sets_differ (&level->specials, &gw_classic_specials));
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS + catalog->n_own_specials; kind++)
    plan_kind (plan, level, catalog, kind);
  plan_earning (plan, level, catalog);
  plan_combinations (plan, level, catalog);
}
