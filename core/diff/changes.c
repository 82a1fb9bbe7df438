#include <glib/gi18n-lib.h>
#include <math.h>

#include "diff/private.h"
#include "finding/phrase.h"
#include "format/level/level-properties.h"
#include "model/level-specials.h"
#include "sim/batch.h"

const char *const gw_dial_words[] = { "budget", "objectives", "drops", "obstacles", "board", "supply", "rules", NULL };

const char *
gw_dial_label (GwDial dial)
{
  static const char *const labels[] = { N_ ("budget"), N_ ("objectives"),          N_ ("drops"), N_ ("obstacles"),
                                        N_ ("board"),  N_ ("pieces and spawners"), N_ ("rules") };
  return _ (labels[dial]);
}

GwDifference *
gw_changes_add (GArray *changes, GwDial dial, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  GwDifference change = { .dial = dial, .text = g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  g_array_append_val (changes, change);
  return &g_array_index (changes, GwDifference, changes->len - 1);
}

static void
compare_budgets (GArray *changes, GwBudget old, GwBudget now)
{
  g_autofree char *old_words = gw_phrase_level_budget (old), *new_words = gw_phrase_level_budget (now);
  if (old.unit != now.unit)
    gw_changes_add (changes, GW_DIAL_BUDGET, "%s → %s", old_words, new_words);
  else if (old.amount != now.amount)
    gw_changes_add (changes, GW_DIAL_BUDGET, old.unit == GW_BUDGET_MOVES ? _ ("moves %d → %d") : _ ("seconds %d → %d"),
                    old.amount, now.amount);
}

static gboolean
same_aim (GwDiffSide before, const GwObjective *old, GwDiffSide after, const GwObjective *now)
{
  if (old->type == GW_COMBINE && now->type == GW_COMBINE)
    return (g_str_equal (old->pair[0], now->pair[0]) && g_str_equal (old->pair[1], now->pair[1]))
           || (g_str_equal (old->pair[0], now->pair[1]) && g_str_equal (old->pair[1], now->pair[0]));
  if (old->type != now->type || old->target == GW_NO_TARGET || now->target == GW_NO_TARGET)
    return old->type == now->type && old->target == now->target;
  return g_str_equal (gw_target_word (before.catalog, old->target), gw_target_word (after.catalog, now->target));
}

static void
compare_objectives (GArray *changes, GwDiffSide before, GwDiffSide after)
{
  gboolean kept[GW_MAX_OBJECTIVES] = { 0 };
  for (int i = 0; i < before.level->n_objectives; i++) {
    const GwObjective *old = &before.level->objectives[i], *now = NULL;
    for (int j = 0; j < after.level->n_objectives && !now; j++) {
      if (!kept[j] && same_aim (before, old, after, &after.level->objectives[j])) {
        kept[j] = TRUE;
        now = &after.level->objectives[j];
      }
    }
    g_autofree char *old_words = gw_phrase_level_objective (before.level, before.catalog, old);
    g_autofree char *new_words = now ? gw_phrase_level_objective (after.level, after.catalog, now) : NULL;
    if (!now)
      gw_changes_add (changes, GW_DIAL_OBJECTIVES, _ ("objective removed: %s"), old_words);
    else if (old->count != now->count || old->tier != now->tier)
      gw_changes_add (changes, GW_DIAL_OBJECTIVES, "%s → %s", old_words, new_words);
  }
  for (int j = 0; j < after.level->n_objectives; j++) {
    g_autofree char *words = gw_phrase_level_objective (after.level, after.catalog, &after.level->objectives[j]);
    if (!kept[j])
      gw_changes_add (changes, GW_DIAL_OBJECTIVES, _ ("objective added: %s"), words);
  }
}

/* The weight, in one version, of what is this drop in a catalog. */
static double
weight_in (GwDiffSide version, const GwCatalog *catalog, int drop)
{
  if (drop < GW_N_COLORS)
    return version.level->drops.weight[drop];
  int kind = gw_catalog_find_name (version.catalog, catalog->kinds[drop - GW_N_COLORS].name);
  return kind == GW_NO_KIND ? 0 : version.level->drops.weight[GW_N_COLORS + kind];
}

static void
compare_drops (GArray *changes, GwDiffSide before, GwDiffSide after)
{
  for (int drop = 0; drop < GW_N_COLORS + before.catalog->n_kinds; drop++) {
    double old = before.level->drops.weight[drop], now = weight_in (after, before.catalog, drop);
    const char *name = gw_phrase_target (before.catalog, gw_drop_target (drop));
    if (old > 0 && now <= 0)
      gw_changes_add (changes, GW_DIAL_DROPS, _ ("%s no longer drops"), name);
    else if (old > 0 && old != now)
      gw_changes_add (changes, GW_DIAL_DROPS, _ ("weight of %s %g → %g"), name, old, now);
  }
  for (int drop = 0; drop < GW_N_COLORS + after.catalog->n_kinds; drop++)
    if (after.level->drops.weight[drop] > 0 && weight_in (before, after.catalog, drop) <= 0)
      gw_changes_add (changes, GW_DIAL_DROPS, _ ("%s now drops, with weight %g"),
                      gw_phrase_target (after.catalog, gw_drop_target (drop)), after.level->drops.weight[drop]);
}

static void
compare_obstacles (GArray *changes, GwDiffSide before, GwDiffSide after)
{
  uint64_t used = gw_level_possible_obstacles (after.level, after.catalog);
  for (int kind = 0; kind < after.catalog->n_kinds; kind++) {
    const GwObstacle *now = &after.catalog->kinds[kind];
    int old_kind = gw_catalog_find_name (before.catalog, now->name);
    GwObstacle old = old_kind == GW_NO_KIND ? *now : before.catalog->kinds[old_kind];
    /* For other kinds it only limits what can be painted. */
    if (now->sort != GW_SORT_CHAIN && !now->countdown && now->n_rules == 0)
      old.most_hits = now->most_hits;
    if (used >> kind & 1 && gw_key_differs (&gw_kind_key, &old, now))
      gw_changes_add (changes, GW_DIAL_RULES, _ ("the library changed how %s behaves"),
                      gw_phrase_target (after.catalog, GW_TARGET_OBSTACLE + kind));
  }
}

static const char *
special_set_name (const GwLevel *level)
{
  return *level->options.special_set ? level->options.special_set : GW_CLASSIC_SPECIALS;
}

/* The choice of another set is said with the options. */
static void
compare_special_sets (GArray *changes, const GwLevel *old, const GwLevel *now)
{
  if (gw_level_has (now, GW_HAS_MATCHES) && g_str_equal (special_set_name (old), special_set_name (now))
      && gw_special_sets_differ (gw_level_special_set (old), gw_level_special_set (now)))
    gw_changes_add (changes, GW_DIAL_RULES, _ ("the library changed the set of specials “%s”"), special_set_name (now));
}

static char *
phrase_value (const GwJson *value)
{
  g_autofree char *text = gw_json_format_inline (value);
  return gw_phrase_excerpt (text);
}

/* For all that has no wording of its own, so that no change goes unsaid. Either value may be NULL. */
static void
compare_values (GArray *changes, GwDial dial, const char *name, const GwJson *old, const GwJson *now)
{
  if (gw_json_equal (old, now))
    return;
  if ((!old || old->type == GW_JSON_OBJECT) && (!now || now->type == GW_JSON_OBJECT)) {
    for (guint i = 0; i < gw_json_length (old) + gw_json_length (now); i++) {
      gboolean in_old = i < gw_json_length (old);
      const char *key = (in_old ? gw_json_child (old, i) : gw_json_child (now, i - gw_json_length (old)))->key;
      g_autofree char *inner = g_strdup_printf ("%s %s", name, key);
      if (in_old || !gw_json_member (old, key))
        compare_values (changes, dial, inner, gw_json_member (old, key), gw_json_member (now, key));
    }
    return;
  }

  g_autofree char *old_words = old ? phrase_value (old) : NULL, *new_words = now ? phrase_value (now) : NULL;
  if (!old)
    gw_changes_add (changes, dial, _ ("%s set to %s"), name, new_words);
  else if (!now)
    gw_changes_add (changes, dial, _ ("%s is no longer %s"), name, old_words);
  else if (g_str_equal (old_words, new_words))
    gw_changes_add (changes, dial, _ ("%s changed"), name);
  else
    gw_changes_add (changes, dial, "%s %s → %s", name, old_words, new_words);
}

static const GwJson *
spawner_at (const GwJson *root, const char *cell)
{
  const GwJson *spawners = gw_json_member (root, "spawners");
  for (guint i = 0; i < gw_json_length (spawners); i++) {
    const GwJson *place = gw_json_member (gw_json_child (spawners, i), "cell");
    if (place && g_strcmp0 (place->text, cell) == 0)
      return place->parent;
  }
  return NULL;
}

static void
compare_spawners (GArray *changes, const GwJson *old_root, const GwJson *new_root)
{
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    char name[GW_CELL_NAME_SIZE];
    const GwJson *old = spawner_at (old_root, gw_cell_name (cell, name)), *now = spawner_at (new_root, name);
    if (!old && !now)
      continue;
    guint first = changes->len;
    g_autofree char *label = g_strdup_printf (_ ("spawner at %s:"), name);
    g_autoptr (GwJson) bare = gw_json_new (GW_JSON_OBJECT);
    gw_json_add (bare, "cell", gw_json_new_string (name));
    if (!old || !now)
      gw_changes_add (changes, GW_DIAL_SUPPLY, now ? _ ("spawner added at %s") : _ ("spawner removed from %s"), name);
    if (now)
      compare_values (changes, GW_DIAL_SUPPLY, label, old ? old : bare, now);
    for (; first < changes->len; first++)
      gw_cells_add (&g_array_index (changes, GwDifference, first).cells, cell);
  }
}

static void
compare_spawn_rules (GArray *changes, const GwJson *old_root, const GwJson *new_root)
{
  const GwJson *old = gw_json_member (old_root, "spawn_rules"), *now = gw_json_member (new_root, "spawn_rules");
  for (guint i = 0; i < MAX (gw_json_length (old), gw_json_length (now)); i++) {
    g_autofree char *label = g_strdup_printf (_ ("spawn rule %d:"), (int) i + 1);
    if (i >= gw_json_length (old) || i >= gw_json_length (now))
      gw_changes_add (changes, GW_DIAL_SUPPLY,
                      i < gw_json_length (now) ? _ ("spawn rule %d added") : _ ("spawn rule %d removed"), (int) i + 1);
    if (i < gw_json_length (now))
      compare_values (changes, GW_DIAL_SUPPLY, label, gw_json_child (old, i), gw_json_child (now, i));
  }
}

/* One change for all the cells in which a property has changed alike. */
static void
compare_cell_properties (GArray *changes, const GwLevel *old, const GwLevel *now)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (GwDifference));
  gw_cells_foreach (cell, gw_level_cells_with_property (old, NULL) | gw_level_cells_with_property (now, NULL)) {
    g_autoptr (GwJson) before = gw_level_cell_properties (old, cell), after = gw_level_cell_properties (now, cell);
    guint known = found->len;
    compare_values (found, GW_DIAL_NONE, _ ("property"), before, after);
    while (known < found->len) {
      GwDifference *change = &g_array_index (found, GwDifference, known), *same = (GwDifference *) found->data;
      while (!g_str_equal (same->text, change->text))
        same++;
      gw_cells_add (&same->cells, cell);
      if (same == change) {
        known++;
      } else {
        g_free (change->text);
        g_array_remove_index (found, known);
      }
    }
  }
  for (guint i = 0; i < found->len; i++) {
    const GwDifference *change = &g_array_index (found, GwDifference, i);
    g_autofree char *cells = gw_phrase_cells (&change->cells), *text = change->text;
    /* Translators: "property tile set to 7", and "A1 and B1". */
    gw_changes_add (changes, GW_DIAL_NONE, C_ ("change and cells", "%s at %s"), text, cells)->cells = change->cells;
  }
}

static char *
phrase_step (const GwLevel *level, int index)
{
  char name[GW_MOVE_NAME_SIZE];
  if (index >= level->n_steps)
    return g_strdup ("–");
  const GwTutorialStep *step = &level->steps[index];
  return g_strdup_printf (*step->text ? "%s (%s)" : "%s", gw_move_name (step->move, name), step->text);
}

static void
compare_tutorials (GArray *changes, const GwLevel *old, const GwLevel *now)
{
  for (int i = 0; i < MAX (old->n_steps, now->n_steps); i++) {
    g_autofree char *before = phrase_step (old, i), *after = phrase_step (now, i);
    if (!g_str_equal (before, after))
      gw_changes_add (changes, GW_DIAL_RULES, _ ("forced move %d: %s → %s"), i + 1, before, after);
  }
}

/* Whatever has no wording of its own above is compared by its value in the file. */
static void
compare_key (GArray *changes, const char *name, const GwJson *old_root, const GwJson *new_root)
{
  static const char *const worded[]
      = { "format", "$schema",  "budget",   "objectives", "drops",       "board",           "portals",
          "fences", "spawners", "tutorial", "conveyors",  "spawn_rules", "cell_properties", NULL };
  const GwKey *key = gw_keys_find (gw_level_key.keys, name);
  if (!g_strv_contains (worded, name) && !(key && key->type == GW_KEY_CELLS))
    compare_values (changes, key ? gw_key_dial (key) : GW_DIAL_NONE, name, gw_json_member (old_root, name),
                    gw_json_member (new_root, name));
}

/* The level as canonical JSON with every option in force spelled out, so that spelling makes no difference. */
static GwJson *
spell_out (const GwDocument *document)
{
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  gw_options_give_all (&level->options, true);
  g_strlcpy (level->options.special_set, special_set_name (document->level), sizeof level->options.special_set);
  g_autofree char *text = gw_level_write (level, &document->settings->catalog);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  GwJson *root = gw_json_parse (text, findings, NULL);
  for (guint i = 0; i < gw_json_length (document->root); i++) {
    const GwJson *member = gw_json_child (document->root, i);
    if (member->key && (!member->known_as || g_str_equal (member->known_as, "properties"))
        && member->type != GW_JSON_NULL)
      gw_json_add (root, member->known_as ? member->known_as : member->key, gw_json_copy (member));
  }
  return root;
}

static void
clear_change (gpointer change)
{
  g_free (((GwDifference *) change)->text);
}

GArray *
gw_level_changes (const GwDocument *before, const GwDocument *after)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (GwDifference));
  g_array_set_clear_func (changes, clear_change);
  GwDiffSide old = gw_diff_side_of (before), now = gw_diff_side_of (after);
  g_autoptr (GwJson) old_root = spell_out (before), new_root = spell_out (after);

  compare_budgets (changes, old.level->budget, now.level->budget);
  compare_objectives (changes, old, now);
  compare_drops (changes, old, now);
  gw_compare_boards (changes, old, now);
  compare_spawners (changes, old_root, new_root);
  compare_spawn_rules (changes, old_root, new_root);
  compare_tutorials (changes, old.level, now.level);
  compare_cell_properties (changes, old.level, now.level);
  compare_obstacles (changes, old, now);
  compare_special_sets (changes, old.level, now.level);
  for (guint i = 0; i < gw_json_length (old_root); i++)
    compare_key (changes, gw_json_child (old_root, i)->key, old_root, new_root);
  for (guint i = 0; i < gw_json_length (new_root); i++)
    if (!gw_json_member (old_root, gw_json_child (new_root, i)->key))
      compare_key (changes, gw_json_child (new_root, i)->key, old_root, new_root);
  return changes;
}

unsigned
gw_changes_dials (const GArray *changes)
{
  unsigned dials = 0;
  for (guint i = 0; i < changes->len; i++)
    dials |= 1U << g_array_index (changes, GwDifference, i).dial;
  return dials;
}

/* The test for two independent samples. Games on the same seeds are more alike than that, so it errs toward chance. */
gboolean
gw_rates_differ (int wins, int games, int other_wins, int other_games)
{
  return gw_rates_apart (wins, games, other_wins, other_games) > 1.96;
}
