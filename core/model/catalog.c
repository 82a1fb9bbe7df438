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
