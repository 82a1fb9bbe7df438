#include "design/brief.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "design/template.h"
#include "model/level-specials.h"
#include "model/look.h"
#include "sim/aim.h"

enum {
  USUAL_SIDE = 9,
  SIDE_WITHOUT_GRAVITY = 7,
  SPAWN_RULES = GW_N_MECHANICS
};

static const struct {
  const char *word, *title;
  int mechanic;
  GwFeature needs;
  int subject;
} keys[] = {
  { "portals", N_ ("Portals"), GW_MECHANIC_PORTALS, GW_HAS_GRAVITY, GW_LOOK_PORTAL },
  { "fences", N_ ("Fences"), GW_MECHANIC_FENCES, GW_HAS_MATCHES, GW_LOOK_FENCE },
  { "gravity", N_ ("Gravity"), GW_MECHANIC_GRAVITY, GW_HAS_GRAVITY, GW_LOOK_GRAVITY },
  { "items", N_ ("Items"), GW_MECHANIC_ITEMS, GW_HAS_GRAVITY, GW_LOOK_ITEM },
  { "conveyors", N_ ("Conveyors"), GW_MECHANIC_CONVEYORS, GW_HAS_GRAVITY, GW_LOOK_CONVEYOR },
  { "spawn_rules", N_ ("Spawn Rules"), SPAWN_RULES, GW_HAS_GRAVITY, GW_NO_TARGET },
};

void
gw_draft_brief_init (GwDraftBrief *brief, const GwSettings *settings, GwRuleSetId rules)
{
  int side = gw_rules_descriptions[rules].features & GW_HAS_GRAVITY ? USUAL_SIDE : SIDE_WITHOUT_GRAVITY;
  *brief = (GwDraftBrief){ gw_template_blank (settings, (GwTemplate){ GW_SHAPE_SQUARE, side, side, rules }) };
}

void
gw_draft_brief_clear (GwDraftBrief *brief)
{
  g_clear_pointer (&brief->base, gw_level_free);
}

void
gw_draft_brief_follow (GwDraftBrief *brief, const GwLevel *level, const GwCatalog *catalog, gboolean wholly)
{
  GwSummary *summary = gw_summary_new (level, catalog);
  brief->with.obstacles |= summary->mechanics.obstacles;
  brief->with.others |= summary->mechanics.others & ((1U << GW_MECHANIC_OWN_SPECIAL) - 1) & ~(1U << GW_MECHANIC_TIMER);
  brief->spawns |= level->n_spawn_rules > 0;
  gw_summary_free (summary);
  if (!wholly)
    return;

  /* The mechanics need an objective of their own. */
  for (int i = 0; i < level->n_objectives && brief->n_wanted < 1 + (gw_mechanics_count (brief->with) == 0); i++) {
    const GwObjective *objective = &level->objectives[i];
    if (objective->type == GW_SCORE || objective->type == GW_COMBINE
        || (objective->type == GW_COLLECT && objective->target < GW_TARGET_OBSTACLE))
      brief->wanted[brief->n_wanted++] = *objective;
  }
  g_autoptr (GwLevel) usual = brief->base;
  brief->base = gw_level_copy (level);
  if (level->budget.amount == 0)
    brief->base->budget = usual->budget;
  if (level->expected == GW_NO_RATING)
    brief->base->expected = usual->expected;
}

/* A collectible stands for the first obstacle that yields it. */
static int
source_of (const GwCatalog *catalog, int kind)
{
  for (int other = 0; other < catalog->n_kinds && catalog->kinds[kind].sort == GW_SORT_COLLECTIBLE; other++)
    if (g_str_equal (catalog->kinds[other].yields, catalog->kinds[kind].name))
      return other;
  return kind;
}

static gboolean
can_be_named (const GwLevel *base, const GwCatalog *catalog, int target)
{
  if (target == GW_NO_TARGET || !gw_level_uses_target (base, catalog, target))
    return FALSE;
  GwSort sort = target < GW_TARGET_OBSTACLE ? GW_SORT_OBSTACLE
                                            : catalog->kinds[source_of (catalog, target - GW_TARGET_OBSTACLE)].sort;
  return sort != GW_SORT_LOCK && sort != GW_SORT_COLLECTIBLE;
}

gboolean
gw_draft_brief_add (GwDraftBrief *brief, const GwSettings *settings, const char *word)
{
  const GwSpecialSet *set = *word ? gw_settings_find_special_set (settings, word) : NULL;
  int target = gw_target_find (&settings->catalog, word);
  if (can_be_named (brief->base, &settings->catalog, target)) {
    if (target < GW_TARGET_OBSTACLE && brief->n_wanted < GW_MAX_OBJECTIVES)
      brief->wanted[brief->n_wanted++] = (GwObjective){ GW_COLLECT, target, 1 };
    else if (target >= GW_TARGET_OBSTACLE)
      brief->with.obstacles |= G_GUINT64_CONSTANT (1) << source_of (&settings->catalog, target - GW_TARGET_OBSTACLE);
    return TRUE;
  }
  if (set && gw_level_has (brief->base, GW_HAS_MATCHES)) {
    g_strlcpy (brief->base->options.special_set, word, sizeof brief->base->options.special_set);
    gw_options_given (&brief->base->options, special_set) = true;
    gw_level_set_specials (brief->base, set);
    return TRUE;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *plural = g_strconcat (word, "s", NULL);
    if (gw_level_has (brief->base, keys[i].needs)
        && (g_str_equal (word, keys[i].word) || g_str_equal (plural, keys[i].word))) {
      brief->spawns |= keys[i].mechanic == SPAWN_RULES;
      brief->with.others |= keys[i].mechanic == SPAWN_RULES ? 0 : 1U << keys[i].mechanic;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
gw_draft_brief_suits_its_rules (const GwDraftBrief *brief, const GwCatalog *catalog)
{
  gboolean suits = TRUE;
  gw_kinds_foreach (kind, brief->with.obstacles)
    suits &= gw_level_uses_kind (brief->base, &catalog->kinds[kind]);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    suits &= !(brief->with.others >> keys[i].mechanic & 1) || gw_level_has (brief->base, keys[i].needs);
  return suits;
}

gboolean
gw_draft_brief_has (const GwDraftBrief *brief, const GwSettings *settings, const char *word)
{
  GwDraftBrief more = *brief;
  return gw_draft_brief_add (&more, settings, word) && more.spawns == brief->spawns
         && gw_mechanics_count (more.with) == gw_mechanics_count (brief->with);
}

const char *
gw_draft_key_title (const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_str_equal (word, keys[i].word))
      return _ (keys[i].title);
  return word;
}

GPtrArray *
gw_draft_brief_words (const GwDraftBrief *brief, const GwSettings *settings)
{
  const GwCatalog *catalog = &settings->catalog;
  GPtrArray *words = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (can_be_named (brief->base, catalog, GW_TARGET_OBSTACLE + kind)
        && catalog->kinds[kind].sort != GW_SORT_COLLECTIBLE && !gw_look_hides (catalog, GW_TARGET_OBSTACLE + kind))
      g_ptr_array_add (words, (gpointer) catalog->kinds[kind].name);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (gw_level_has (brief->base, keys[i].needs) && !(brief->fills && keys[i].mechanic == GW_MECHANIC_PORTALS)
        && !gw_look_hides (catalog, keys[i].subject))
      g_ptr_array_add (words, (gpointer) keys[i].word);
  return words;
}

GPtrArray *
gw_draft_brief_survey (GwDraftBrief *brief, const GwLibrary *library, const GwSettings *settings)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; library && i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (entry->text && entry->summary && g_strcmp0 (entry->shelf->settings->digest, settings->digest) == 0) {
      if (!brief->fills)
        g_ptr_array_add (texts, g_strdup (entry->text));
      brief->menu |= entry->summary->draft ? 0 : entry->summary->mechanics.obstacles;
    }
  }
  return texts;
}

void
gw_draft_brief_aim_at (GwDraftBrief *brief, const GwSettings *settings, double pass_rate)
{
  double least = INFINITY;
  brief->base->expected_pass_rate = pass_rate;
  for (GwRating rating = GW_EASY; rating < GW_N_RATINGS; rating++) {
    GwBand band = settings->bands[rating];
    double away = (gw_band_distance (band, pass_rate) != 0) + fabs ((band.low + band.high) / 2 - pass_rate);
    brief->base->expected = away < least ? rating : brief->base->expected;
    least = MIN (least, away);
  }
}

double
gw_draft_brief_target (const GwDraftBrief *brief, const GwSettings *settings)
{
  GwBand band = gw_level_aim (brief->base, settings).band;
  return brief->base->expected_pass_rate > 0 ? brief->base->expected_pass_rate : (band.low + band.high) / 2;
}
