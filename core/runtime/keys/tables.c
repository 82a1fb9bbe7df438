#include "keys/tables.h"

#include <stdlib.h>

#include "base/memory.h"
#include "model/look.h"

GwLevel *
gw_level_new (int width, int height)
{
  GwLevel *level = gw_alloc_zeroed (sizeof *level);
  gw_key_init (&gw_level_key, level);
  level->width = width;
  level->height = height;
  return level;
}

GwLevel *
gw_level_copy (const GwLevel *level)
{
  GwLevel *copy = gw_duplicate (level, sizeof *level);
  gw_key_own (&gw_level_key, copy);
  return copy;
}

void
gw_level_free (GwLevel *level)
{
  if (level)
    gw_key_clear (&gw_level_key, level);
  free (level);
}

/* A set without its name and description. */
static const GwKey lists_key = { NULL, GW_KEY_OBJECT, 0, sizeof (GwSpecialSet), .keys = gw_special_set_keys + 2 };

bool
gw_special_sets_differ (const GwSpecialSet *one, const GwSpecialSet *other)
{
  return gw_key_differs (&lists_key, one, other);
}

/* The classic set with pictures or titles of its own still has to be copied. */
static bool
has_labels (const GwSpecialSet *set)
{
  for (int i = 0; i < set->n_specials; i++)
    if (*set->specials[i].title || *set->specials[i].art)
      return true;
  return false;
}

void
gw_level_set_specials (GwLevel *level, const GwSpecialSet *set)
{
  GwSpecialSet copy = { 0 };
  if (set != &gw_classic_specials && (has_labels (set) || gw_special_sets_differ (set, &gw_classic_specials)))
    copy = (GwSpecialSet){ "", NULL, set->n_specials, set->n_combinations, set->specials, set->combinations };
  gw_key_own (&lists_key, &copy);
  gw_key_clear (&lists_key, &level->specials);
  level->specials = copy;
}

void
gw_catalog_copy (GwCatalog *copy, const GwCatalog *catalog, uint64_t kinds)
{
  *copy = *catalog;
  copy->looks = gw_duplicate (catalog->looks, catalog->n_looks * sizeof (GwLook));
  for (int kind = 0; kind < copy->n_kinds; kind++) {
    GwObstacle *row = &copy->kinds[kind];
    if (!(kinds >> kind & 1)) {
      row->description = NULL;
      row->stages = NULL;
      row->rules = NULL;
      row->n_stages = row->n_rules = 0;
    } else if (row->description || row->stages || row->rules) {
      gw_key_own (&gw_kind_key, row);
    }
  }
}

void
gw_catalog_clear (GwCatalog *catalog)
{
  for (GwObstacle *row = catalog->kinds; row < catalog->kinds + catalog->n_kinds; row++) {
    free (row->description);
    free (row->stages);
    free (row->rules);
  }
  free (catalog->looks);
  catalog->looks = NULL;
  catalog->n_kinds = catalog->n_tiers = catalog->n_own_specials = catalog->n_looks = 0;
}

int
gw_level_rules_version (const GwLevel *level, const GwCatalog *catalog)
{
  int version = gw_key_rules_version (&gw_level_key, level);
  for (uint64_t kinds = gw_level_named_kinds (level, catalog); kinds; kinds &= kinds - 1) {
    int needed = gw_key_rules_version (&gw_kind_key, &catalog->kinds[__builtin_ctzll (kinds)]);
    version = needed > version ? needed : version;
  }
  return version;
}

int
gw_newest_rules_version (void)
{
  int of_levels = gw_key_newest_version (&gw_level_key), of_kinds = gw_key_newest_version (&gw_kind_key);
  return of_levels > of_kinds ? of_levels : of_kinds;
}
