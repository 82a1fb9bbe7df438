#include "editor/model/specials/set-edits.h"

#include "format/keys/tree.h"
#include "format/keys/write.h"
#include "format/library/catalog-read.h"
#include "json/preserve.h"

/* A copy of a set to change, with room for one more of each. */
typedef struct {
  GwSpecialSet set;
  GwSpecialRow specials[GW_N_SPECIAL_KINDS + 1];
  GwCombination combinations[GW_MAX_COMBINATIONS + 1];
} Draft;

static Draft *
draft_new (const GwSpecialSet *set)
{
  Draft *draft = g_new0 (Draft, 1);
  draft->set = *set;
  draft->set.specials = draft->specials;
  draft->set.combinations = draft->combinations;
  for (int i = 0; i < set->n_specials; i++)
    draft->specials[i] = set->specials[i];
  for (int i = 0; i < set->n_combinations; i++)
    draft->combinations[i] = set->combinations[i];
  return draft;
}

int
gw_sets_place (const GwSettings *settings, const GwSpecialSet *set)
{
  return set->origin > 0 ? set->origin - 1 : (int) gw_json_length (gw_json_member (settings->root, "special_sets"));
}

char *
gw_sets_pointer (const GwSettings *settings, const GwSpecialSet *set, const char *list, int index)
{
  if (list == NULL)
    return g_strdup_printf ("/special_sets/%d", gw_sets_place (settings, set));
  int origin = g_str_equal (list, "specials") ? set->specials[index].origin
               : index < set->n_combinations  ? set->combinations[index].origin
                                              : 0;
  return g_strdup_printf ("/special_sets/%d/%s/%d", gw_sets_place (settings, set), list,
                          origin > 0 ? origin - 1 : index);
}

static GwJson *
every_key_of (const GwSpecialSet *set)
{
  return gw_record_to_json (&(GwWriter){ gw_built_in_catalog () }, gw_key_find (&gw_library_key, "/special_sets/0"),
                            set);
}

GwJson *
gw_sets_to_json (const GwSpecialSet *set)
{
  g_autoptr (GwJson) now = every_key_of (set);
  return gw_preserve (NULL, NULL, now);
}

/* Takes the value. */
static gboolean
commit (GwEditor *editor, const char *pointer, GwJson *value, GError **error)
{
  g_autoptr (GwJson) owned = value;
  g_autoptr (GwJson) root = gw_values_copy (editor, GW_SCOPE_LIBRARY);
  if (root == NULL)
    return FALSE;
  gw_values_put (root, pointer, g_steal_pointer (&owned));
  return gw_values_commit (editor, GW_SCOPE_LIBRARY, root, NULL, "/special_sets", error);
}

static gboolean
store (GwEditor *editor, const GwSpecialSet *set, const Draft *draft, GError **error)
{
  g_autoptr (GwJson) before = every_key_of (set);
  g_autoptr (GwJson) now = every_key_of (&draft->set);
  g_autofree char *pointer = gw_sets_pointer (gw_values_shelf (editor)->settings, set, NULL, 0);
  if (gw_json_equal (before, now))
    return TRUE;
  if (set == &gw_classic_specials)
    return commit (editor, "/special_sets/-", gw_preserve (NULL, NULL, now), error);
  return commit (editor, pointer, gw_preserve (gw_values_find (editor, GW_SCOPE_LIBRARY, pointer), before, now), error);
}

gboolean
gw_sets_add_copy (GwEditor *editor, const GwSpecialSet *set, GError **error)
{
  const GwSettings *settings = gw_values_shelf (editor)->settings;
  GwSpecialSet copy = *set;
  for (int number = 2; gw_settings_find_special_set (settings, copy.name) != NULL; number++)
    g_snprintf (copy.name, sizeof copy.name, "%.60s-%d", set->name, number);
  return commit (editor, "/special_sets/-", gw_sets_to_json (&copy), error);
}

void
gw_sets_remove (GwEditor *editor, const GwSpecialSet *set)
{
  const GwSettings *settings = gw_values_shelf (editor)->settings;
  g_autoptr (GwJson) root = gw_values_copy (editor, GW_SCOPE_LIBRARY);
  g_autofree char *pointer = gw_sets_pointer (settings, set, NULL, 0);
  if (root == NULL || set == &gw_classic_specials)
    return;
  gw_values_put (root, pointer, NULL);
  if (gw_settings_find_special_set (settings, settings->options.special_set) == set)
    gw_values_put (root, "/options/special_set", NULL);
  gw_values_commit (editor, GW_SCOPE_LIBRARY, root, NULL, NULL, NULL);
}

void
gw_sets_make_usual (GwEditor *editor, const GwSpecialSet *set)
{
  gw_values_set (editor, GW_SCOPE_LIBRARY, "/options/special_set",
                 g_str_equal (set->name, GW_CLASSIC_SPECIALS) ? NULL : gw_json_new_string (set->name));
}

/* By a built-in special, as the classic set has it. Any other special is. */
static gboolean
is_outranked (const char *name, const char *built_in)
{
  const GwSpecialRow *row = gw_special_set_find (&gw_classic_specials, name);
  return row == NULL || row > gw_special_set_find (&gw_classic_specials, built_in);
}

/* A special begins like the last of the set in color and in what fires it. It takes no pattern that another has. */
gboolean
gw_sets_add_special (GwEditor *editor, const GwSpecialSet *set, const char *name, GError **error)
{
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  g_autofree Draft *draft = draft_new (set);
  GwSpecialRow *row = &draft->specials[draft->set.n_specials++];
  *row = *gw_special_set_find (&gw_classic_specials, name != NULL ? name : "bomb");
  row->optional = false;
  if (set->n_specials > 0 && row->colored) {
    row->colored = row[-1].colored;
    row->fired_by = row[-1].fired_by;
  }
  for (int i = 0; i < set->n_specials; i++)
    row->earned_by &= ~set->specials[i].earned_by;
  if (name == NULL) {
    row->earned_by = 0;
    g_strlcpy (row->name, "special", sizeof row->name);
    for (int number = 2; gw_target_find (catalog, row->name) != GW_NO_TARGET; number++)
      g_snprintf (row->name, sizeof row->name, "special-%d", number);
  }
  GwSpecialRow added = *row;
  for (; name != NULL && row > draft->specials && is_outranked (row[-1].name, name); row--)
    *row = row[-1];
  *row = added;
  return store (editor, set, draft, error);
}

static void
forget_special (GwBlastEffects *does, const char *name)
{
  int kept = 0;
  for (int i = 0; i < does->count; i++) {
    GwBlastEffect effect = does->effects[i];
    if (g_str_equal (effect.what, name))
      *effect.what = '\0';
    if (effect.deed != GW_BLAST_FIRE || *effect.what != '\0')
      does->effects[kept++] = effect;
  }
  does->count = kept;
}

gboolean
gw_sets_remove_special (GwEditor *editor, const GwSpecialSet *set, int index, GError **error)
{
  const char *name = set->specials[index].name;
  g_autofree Draft *draft = draft_new (set);
  draft->set.n_specials = draft->set.n_combinations = 0;
  for (int i = 0; i < set->n_specials; i++)
    if (i != index) {
      draft->specials[draft->set.n_specials] = set->specials[i];
      forget_special (&draft->specials[draft->set.n_specials++].does, name);
    }
  for (int i = 0; i < set->n_combinations; i++)
    if (!g_str_equal (set->combinations[i].first, name) && !g_str_equal (set->combinations[i].second, name)) {
      draft->combinations[draft->set.n_combinations] = set->combinations[i];
      forget_special (&draft->combinations[draft->set.n_combinations++].does, name);
    }
  return store (editor, set, draft, error);
}

gboolean
gw_sets_move_special (GwEditor *editor, const GwSpecialSet *set, int index, int to, GError **error)
{
  g_autofree Draft *draft = draft_new (set);
  draft->specials[index] = set->specials[to];
  draft->specials[to] = set->specials[index];
  return store (editor, set, draft, error);
}

int
gw_sets_find_combination (const GwSpecialSet *set, GwSetPart pair)
{
  const char *first = set->specials[pair.first].name, *second = pair.second >= 0 ? set->specials[pair.second].name : "";
  for (int i = 0; pair.second != GW_ALONE && i < set->n_combinations; i++) {
    const GwCombination *entry = &set->combinations[i];
    if ((g_str_equal (entry->first, first) && g_str_equal (entry->second, second))
        || (g_str_equal (entry->first, second) && g_str_equal (entry->second, first)))
      return i;
  }
  return -1;
}

int
gw_sets_find_played (const GwSpecialSet *set, GwSetPart pair)
{
  int own = gw_sets_find_combination (set, pair);
  if (own >= 0 || pair.second < 0)
    return own;
  int one = gw_sets_find_combination (set, (GwSetPart){ pair.first, GW_WITH_ANY });
  int other = gw_sets_find_combination (set, (GwSetPart){ pair.second, GW_WITH_ANY });
  return one >= 0 && other >= 0 ? MIN (one, other) : MAX (one, other);
}

GwClause
gw_sets_clause (const GwCatalog *catalog, const GwSpecialSet *set, GwSetPart part)
{
  GwClause clause = { catalog, .sort = GW_CLAUSE_BLAST, .set = set, .special = set->specials[part.first],
                      .combined = part.second != GW_ALONE };
  int entry = gw_sets_find_combination (set, part);
  if (clause.combined)
    clause.special.does = entry >= 0 ? set->combinations[entry].does : (GwBlastEffects){ 0 };
  return clause;
}

gboolean
gw_sets_set_effects (GwEditor *editor, const GwSpecialSet *set, GwSetPart part, const GwBlastEffects *does,
                     GError **error)
{
  g_autofree Draft *draft = draft_new (set);
  int entry = gw_sets_find_combination (set, part);
  if (part.second == GW_ALONE) {
    draft->specials[part.first].does = *does;
  } else if (entry >= 0) {
    draft->combinations[entry].does = *does;
  } else {
    GwCombination *added = &draft->combinations[draft->set.n_combinations++];
    g_strlcpy (added->first, set->specials[part.first].name, sizeof added->first);
    g_strlcpy (added->second, part.second >= 0 ? set->specials[part.second].name : "", sizeof added->second);
    added->does = *does;
  }
  return store (editor, set, draft, error);
}

gboolean
gw_sets_remove_combination (GwEditor *editor, const GwSpecialSet *set, int index, GError **error)
{
  g_autofree Draft *draft = draft_new (set);
  draft->set.n_combinations--;
  for (int i = index; i < draft->set.n_combinations; i++)
    draft->combinations[i] = set->combinations[i + 1];
  return store (editor, set, draft, error);
}

gboolean
gw_sets_reverse_combination (GwEditor *editor, const GwSpecialSet *set, int index, GError **error)
{
  g_autofree Draft *draft = draft_new (set);
  GwCombination *entry = &draft->combinations[index];
  g_strlcpy (entry->first, set->combinations[index].second, sizeof entry->first);
  g_strlcpy (entry->second, set->combinations[index].first, sizeof entry->second);
  return store (editor, set, draft, error);
}
