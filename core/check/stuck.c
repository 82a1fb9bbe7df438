/* Obstacles that wait for a rule to break them, in a level where that rule cannot fire. */
#include <glib/gi18n-lib.h>

#include "check/bounds.h"
#include "check/checks.h"
#include "finding/phrase.h"
#include "model/words.h"

static gboolean
breaks (const GwCatalog *catalog, int owner, const GwEffect *effect, int kind)
{
  gboolean takes = effect->deed == GW_DO_BREAK || effect->deed == GW_DO_REMOVE
                   || (effect->deed == GW_DO_HITS && (effect->to == 0 || (effect->to == GW_UNSET && effect->by < 0)));
  return takes
         && (*effect->area.of
                 ? g_str_equal (effect->area.of, catalog->kinds[kind].name)
                 : owner == kind && effect->area.with == GW_WITH_ANYTHING
                       && (effect->area.extent == GW_IN_ITSELF || gw_extent_is_of_group (effect->area.extent)));
}

/* The library's first rule that is meant to break a kind that no hit wears, or NULL. */
static const GwRule *
find_breaker (const GwCatalog *catalog, int kind, int *owner)
{
  const GwObstacle *row = &catalog->kinds[kind];
  for (*owner = 0; *owner < catalog->n_kinds && (row->permanent || gw_kind_causes (row) == 0); ++*owner)
    for (int i = 0; i < catalog->kinds[*owner].n_rules; i++) {
      const GwRule *rule = &catalog->kinds[*owner].rules[i];
      for (int effect = 0; effect < rule->n_effects; effect++)
        if (breaks (catalog, *owner, &rule->effects[effect], kind))
          return rule;
    }
  return NULL;
}

gboolean
gw_is_worn_by_rules (const GwCatalog *catalog, int kind)
{
  int owner;
  return find_breaker (catalog, kind, &owner) != NULL;
}

/* What a rule needs on the board, and the level never has; or GW_NO_KIND. */
static int
find_missing (const GwCatalog *catalog, const GwReach *reach, int owner, const GwRule *rule)
{
  int needed[2 + GW_MAX_CONDITIONS] = { owner, gw_catalog_find_name (catalog, rule->of) };
  for (int i = 0; i < rule->n_conditions; i++)
    needed[2 + i]
        = rule->conditions[i].least > 0 ? gw_catalog_find_name (catalog, rule->conditions[i].area.of) : GW_NO_KIND;
  for (int i = 0; i < 2 + rule->n_conditions; i++)
    if (needed[i] != GW_NO_KIND && catalog->kinds[needed[i]].sort == GW_SORT_OBSTACLE
        && !gw_cells_any (reach->obstacles[needed[i]]))
      return needed[i];
  return GW_NO_KIND;
}

/* The target whose breaking or collecting sets the rule off. */
static int
awaited (const GwCatalog *catalog, int owner, const GwRule *rule, unsigned colors)
{
  if (rule->on == GW_ON_COLLECTED && (*rule->of || colors))
    return *rule->of ? gw_target_find (catalog, rule->of) : __builtin_ctz (colors);
  return GW_TARGET_OBSTACLE + owner;
}

char *
gw_explain_unbroken (const GwCheck *check, const GwReach *reach, int kind, const GwCells *cells)
{
  const GwCatalog *catalog = &check->document->settings->catalog;
  int owner = 0;
  const GwRule *rule = find_breaker (catalog, kind, &owner);
  if (rule == NULL || !gw_cells_any (*cells))
    return NULL;

  g_autofree char *names = gw_phrase_cells (cells);
  GwLayer layer = catalog->kinds[kind].layer;
  unsigned colors = gw_thing_own (check->plan->drawn.layers[layer][gw_cells_first (*cells)], GW_OWN_COLORS);
  int missing = find_missing (catalog, reach, owner, rule);
  if (missing != GW_NO_KIND)
    /* Translators: the name of an obstacle. */
    return g_strdup_printf (_ ("it needs %s, and the level has none; paint some, or add a spawn rule for it"),
                            gw_phrase_target (catalog, GW_TARGET_OBSTACLE + missing));
  if (colors && !(colors & reach->colors))
    /* Translators: cells, and a color. */
    return g_strdup_printf (
        _ ("the one at %s waits for %s, which never drops; give that a drop weight, or choose another color"), names,
        gw_phrase_target (catalog, __builtin_ctz (colors)));
  if (gw_cells_has (&reach->gone[kind], gw_cells_first (*cells)))
    /* Translators: cells, and the name of a color or an obstacle. */
    return g_strdup_printf (_ ("the one at %s needs more %s than the level ever has; add some, or let it need less"),
                            names, gw_phrase_target (catalog, awaited (catalog, owner, rule, colors)));
  if (layer == GW_LAYER_BURIED)
    return g_strdup_printf (_ ("what lies over %s can never all be removed; let a match or blast reach it"), names);
  /* Translators: the name of an obstacle, and cells. */
  return g_strdup_printf (_ ("only a rule of %s breaks it, and that can never happen at %s; check what the rule needs"),
                          gw_phrase_target (catalog, GW_TARGET_OBSTACLE + owner), names);
}

GW_EXPLANATION (OBSTACLE_STUCK) = {
  .title = N_ ("An obstacle waits for something that never comes"),
  .meaning = N_ ("No hit wears this obstacle, and the rule that should break it can never fire in this level."),
  .why = N_ ("Players will try to open it, and cannot. If an objective depends on it, that is an error of its own."),
  .example = N_ ("The level has a chest and no key, or a curtain whose color never drops."),
  .mend = N_ ("Add what it waits for, or take it off the board."),
};

void
gw_check_stuck_obstacles (const GwCheck *check, const GwReach *reach)
{
  const GwPlan *plan = check->plan;
  gw_kinds_foreach (kind, plan->extended ? plan->obstacles : 0) {
    GwCells cells;
    gw_level_find_target (plan->level, GW_TARGET_OBSTACLE + kind, &cells);
    gboolean moves = reach->wanderers >> kind & 1 || plan->catalog.kinds[kind].falls
                     || plan->catalog.kinds[kind].layer == GW_LAYER_MARKS;
    GwCells going = moves && gw_cells_any (reach->gone[kind]) ? cells : cells & reach->gone[kind];
    gw_cells_foreach (cell, going) {
      GwThing thing = plan->drawn.layers[plan->catalog.kinds[kind].layer][cell];
      if (!gw_thing_is_target (thing, GW_TARGET_OBSTACLE + kind)
          || !gw_outlasts_rules (&(GwSpan){ plan, reach, GW_ENDLESS }, thing))
        cells &= ~gw_cells_of (cell);
    }
    for (int i = 0; i < plan->level->n_objectives; i++)
      if (plan->level->objectives[i].target == GW_TARGET_OBSTACLE + kind
          && gw_findings_find (check->findings, GW_CODE_TARGET_UNREACHABLE))
        cells = GW_NO_CELLS;
    g_autofree char *help = gw_explain_unbroken (check, reach, kind, &cells);
    if (help == NULL)
      continue;

    GwLayer layer = plan->catalog.kinds[kind].layer;
    g_autofree char *pointer = g_strconcat ("/board/", gw_layer_words[layer], NULL), *names = gw_phrase_cells (&cells);
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_OBSTACLE_STUCK, pointer,
                                             /* Translators: the name of an obstacle, and cells. */
                                             _ ("%s at %s can never be broken"),
                                             gw_phrase_target (&plan->catalog, GW_TARGET_OBSTACLE + kind), names);
    gw_finding_set_help (finding, "%s", help);
    gw_document_mark_cells (check->document, finding, layer, &cells);
  }
}
