#include "keys/tables.h"

#include <stdlib.h>

#include "base/memory.h"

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
