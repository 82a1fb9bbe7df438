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

GwThing
gw_catalog_thing (const GwCatalog *catalog, int kind, int hits)
{
  const GwObstacle *row = &catalog->kinds[kind];
  if (row->sort == GW_SORT_ITEM)
    return gw_item (kind);
  GwThing thing = gw_thing_with_own (gw_obstacle (kind, hits), GW_OWN_COUNT, row->count);
  return row->parameters & GW_TAKES_DIRECTION ? gw_thing_with_own (thing, GW_OWN_DIRECTION, 1 + (int) row->direction)
                                              : thing;
}

unsigned
gw_kind_causes (const GwObstacle *kind)
{
  unsigned causes = kind->n_stages == 0 ? kind->hit_by : 0;
  for (int i = 0; i < kind->n_stages; i++)
    causes |= kind->stages[i].has_hit_by ? kind->stages[i].hit_by : kind->hit_by;
  return causes;
}

unsigned
gw_layer_can_block (GwLayer layer)
{
  unsigned lines = GW_BLOCKS_SPECIAL << GW_KIND_LINE;
  if (layer == GW_LAYER_OVER || layer == GW_LAYER_MARKS)
    return GW_BLOCKS_AS_COVER | GW_BLOCKS_MATCHING | GW_BLOCKS_ANY_SPECIAL;
  return layer == GW_LAYER_PIECES ? lines | GW_BLOCKS_SWAPPING : layer == GW_LAYER_EDGES ? lines : 0;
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
  if (obstacle->parameters & GW_TAKES_SIZE
      && (obstacle->large || spreads || obstacle->countdown || obstacle->layer == GW_LAYER_MARKS
          || obstacle->layer == GW_LAYER_EDGES))
    return GW_CLASH_SIZE;
  if (obstacle->has_blocks && obstacle->blocks & ~gw_layer_can_block (obstacle->layer))
    return GW_CLASH_BLOCKS;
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
