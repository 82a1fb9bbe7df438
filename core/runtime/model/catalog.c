#include "model/catalog.h"

#include <string.h>

int
gw_catalog_find_name (const GwCatalog *catalog, const char *name)
{
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (strcmp (catalog->kinds[kind].name, name) == 0)
      return kind;
  return GW_NO_KIND;
}

int
gw_catalog_find_symbol (const GwCatalog *catalog, const char *symbol)
{
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (strcmp (catalog->kinds[kind].symbol, symbol) == 0)
      return kind;
  return GW_NO_KIND;
}

const GwTier *
gw_catalog_tier (const GwCatalog *catalog, int kind, int tier)
{
  const GwObstacle *chain = &catalog->kinds[kind];
  return chain->sort == GW_SORT_CHAIN && tier >= 1 && tier <= chain->most_hits
             ? &catalog->tiers[chain->first_tier + tier - 1]
             : NULL;
}

GwClash
gw_catalog_clash (const GwCatalog *catalog, int kind)
{
  const GwObstacle *obstacle = &catalog->kinds[kind];
  bool spreads = obstacle->class == GW_SPREADER, moves = spreads || obstacle->falls;
  if (moves && obstacle->layer != GW_LAYER_PIECES)
    return GW_CLASH_MOVES_IN_LAYER;
  if (obstacle->large && (moves || obstacle->countdown || obstacle->layer != GW_LAYER_PIECES))
    return GW_CLASH_LARGE;
  if (obstacle->countdown && (spreads || obstacle->permanent))
    return GW_CLASH_COUNTDOWN;

  int yield = gw_catalog_find_name (catalog, obstacle->yields),
      next = gw_catalog_find_name (catalog, obstacle->becomes);
  if (*obstacle->yields && (yield == GW_NO_KIND || catalog->kinds[yield].sort != GW_SORT_COLLECTIBLE))
    return GW_CLASH_YIELDS;
  if (*obstacle->becomes
      && (next == GW_NO_KIND || catalog->kinds[next].sort != GW_SORT_OBSTACLE || catalog->kinds[next].large
          || catalog->kinds[next].layer != obstacle->layer))
    return GW_CLASH_BECOMES;
  for (int steps = 0; next != GW_NO_KIND && steps < GW_MAX_KINDS;
       steps++, next = gw_catalog_find_name (catalog, catalog->kinds[next].becomes))
    if (next == kind)
      return GW_CLASH_CIRCLE;
  return GW_NO_CLASH;
}
