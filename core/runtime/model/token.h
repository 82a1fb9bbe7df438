/* The text form of what a cell holds: "r*", "n-", "r:roller", "I2", "#", and with an obstacle's parameters
 * "Cu1:3x2:r:20". */
#pragma once

#include "model/catalog.h"

enum {
  GW_TOKEN_SIZE = 40
};

typedef enum {
  GW_FLOOR,
  GW_HOLE,
  GW_WALL
} GwTerrain;

typedef enum {
  GW_TOKEN_OK,
  GW_TOKEN_UNKNOWN,
  GW_TOKEN_WRONG_LAYER,
  GW_TOKEN_BAD_HITS,
  GW_TOKEN_BAD_PARAMETER
} GwTokenResult;

/* What "." means in a layer. */
static inline GwThing
gw_layer_default (GwLayer layer)
{
  return layer == GW_LAYER_PIECES ? GW_THING_ANY : 0;
}

/* Whether every cell has that. Most layers of most levels do. */
static inline bool
gw_layer_is_blank (const GwThing *things, GwLayer layer)
{
  GwThing differences = 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    differences |= things[cell] ^ gw_layer_default (layer);
  return differences == 0;
}

/* The value is a GwTerrain, a GwDirection or a thing, by layer. After any error but GW_TOKEN_UNKNOWN
 * it is of the kind that was meant. */
GwTokenResult gw_token_parse (const GwCatalog *catalog, GwLayer layer, const char *token, GwThing *value);

/* Rules change counts and stages, also where a level file cannot set them. This makes a catalog under which such tokens
 * are read back. It borrows the other's lists, and so is not cleared. */
void gw_catalog_lenient (GwCatalog *lenient, const GwCatalog *catalog);

/* Writes into token and returns it. An unread value gives "?". */
const char *gw_token_format (const GwCatalog *catalog, GwLayer layer, GwThing value, char token[GW_TOKEN_SIZE]);
