#include "library/summary.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/library/catalog-read.h"
#include "library/fingerprint.h"
#include "model/level-specials.h"

/* An obstacle and those of the library that its rules name, as a key names its chest, are one mechanic. */
static guint64
without_helpers (guint64 kinds, const GwCatalog *catalog)
{
  guint64 built_in = (G_GUINT64_CONSTANT (1) << gw_built_in_catalog ()->n_kinds) - 1, kept = kinds;
  gw_kinds_foreach (kind, kinds)
    if (kept >> kind & 1)
      kept &= ~gw_kinds_in_rules (catalog, kind, true) | built_in | G_GUINT64_CONSTANT (1) << kind;
  return kept;
}

static GwMechanics
find_mechanics (const GwLevel *level, const GwCatalog *catalog)
{
  gboolean gravity = FALSE, items = level->items.every > 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    gravity |= level->layers[GW_LAYER_GRAVITY][cell] != GW_DOWN && gw_level_is_floor (level, cell);
    items |= gw_thing_is_item (level->layers[GW_LAYER_PIECES][cell]);
  }
  return (GwMechanics){
    /* Chains are the pieces of their rules, and no mechanic to be taught. */
    .obstacles = gw_level_has (level, GW_HAS_CHAINS) ? 0 : without_helpers (gw_level_obstacles (level), catalog),
    .others = (level->n_portals > 0) << GW_MECHANIC_PORTALS
              | gw_cells_any (level->fences.right | level->fences.below) << GW_MECHANIC_FENCES
              | gravity << GW_MECHANIC_GRAVITY | items << GW_MECHANIC_ITEMS
              | (level->budget.unit == GW_BUDGET_SECONDS) << GW_MECHANIC_TIMER
              | (level->n_conveyors > 0) << GW_MECHANIC_CONVEYORS
              | gw_level_given_specials (level, catalog) >> GW_N_BUILT_IN_KINDS << GW_MECHANIC_OWN_SPECIAL,
  };
}

GwSummary *
gw_summary_new (const GwLevel *level, const GwCatalog *catalog)
{
  GwSummary *summary = g_new (GwSummary, 1);
  *summary = (GwSummary){
    .name = g_strdup (level->name),
    .variant = level->variant,
    .draft = level->draft,
    .locked = level->locked,
    .role = level->role,
    .expected = level->expected,
    .expected_pass_rate = level->expected_pass_rate,
    .budget = level->budget,
    .width = level->width,
    .height = level->height,
    .n_objectives = level->n_objectives,
    .mechanics = find_mechanics (level, catalog),
    .fingerprint = gw_level_fingerprint (level),
  };
  memcpy (summary->objectives, level->objectives, sizeof summary->objectives);
  for (int color = 0; color < GW_N_COLORS; color++)
    summary->n_colors += level->drops.weight[color] > 0;
  return summary;
}

void
gw_summary_free (GwSummary *summary)
{
  if (summary == NULL)
    return;
  g_free (summary->name);
  g_free (summary);
}

int
gw_mechanics_count (GwMechanics mechanics)
{
  return gw_count_bits (mechanics.obstacles) + gw_count_bits (mechanics.others);
}

char *
gw_mechanics_phrase (GwMechanics mechanics, const GwCatalog *catalog)
{
  static const char *const names[GW_MECHANIC_OWN_SPECIAL]
      = { N_ ("portals"), N_ ("fences"), N_ ("turned gravity"), N_ ("items"), N_ ("a time limit"), N_ ("conveyors") };
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (mechanics.obstacles >> kind & 1)
      g_ptr_array_add (words, (char *) gw_phrase_target (catalog, GW_TARGET_OBSTACLE + kind));
  for (int i = 0; i < GW_N_MECHANICS; i++)
    if (mechanics.others >> i & 1)
      g_ptr_array_add (words, i < GW_MECHANIC_OWN_SPECIAL
                                  ? _ (names[i])
                                  : (char *) gw_phrase_target (catalog, GW_TARGET_SPECIAL + GW_N_BUILT_IN_KINDS + i
                                                                            - GW_MECHANIC_OWN_SPECIAL));
  g_ptr_array_add (words, NULL);
  return g_strjoinv (C_ ("between the items of a list", ", "), (char **) words->pdata);
}
