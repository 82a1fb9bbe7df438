#include "sim/loadout.h"

#include "engine/boosters.h"

int
gw_loadout_find (const GwPlan *plan, const char *name)
{
  const GwSpecialSet *set = gw_level_special_set (plan->level);
  g_autofree char *word = g_ascii_strdown (name, -1), *folded = g_utf8_casefold (name, -1);
  int kind = gw_special_find (&plan->catalog, word);
  if (kind != GW_NO_SPECIAL && gw_level_knows_special (plan->level, &plan->catalog, kind))
    return kind;
  for (int i = 0; i < set->n_specials; i++) {
    g_autofree char *title = g_utf8_casefold (set->specials[i].title, -1);
    if (*title && g_str_equal (title, folded))
      return gw_special_find (&plan->catalog, set->specials[i].name);
  }
  return GW_NO_SPECIAL;
}

int
gw_loadout_moves (const GwPlan *plan, const char *const *names, GwMove moves[GW_MAX_LOADOUT])
{
  int count = 0;
  for (; names && *names && count < GW_MAX_LOADOUT && gw_level_has (plan->level, GW_HAS_MATCHES); names++)
    if (gw_loadout_find (plan, *names) != GW_NO_SPECIAL)
      moves[count++] = gw_move_load (plan, gw_loadout_find (plan, *names));
  return count;
}
