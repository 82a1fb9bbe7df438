/* The text form of what a cell holds: "r*", "I2", "#". */
#pragma once

#include "model/catalog.h"
#include "model/thing.h"

enum {
  GW_TOKEN_SIZE = 4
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
  GW_TOKEN_BAD_HITS
} GwTokenResult;

/* What "." means in a layer. */
static inline GwThing
gw_layer_default (GwLayer layer)
{
  return layer == GW_LAYER_PIECES ? GW_THING_ANY : 0;
}

/* The value is a GwTerrain, a GwDirection or a thing, by layer. After GW_TOKEN_BAD_HITS, and after
 * GW_TOKEN_WRONG_LAYER, it is the obstacle that was meant, with one hit. */
GwTokenResult gw_token_parse (const GwCatalog *catalog, GwLayer layer, const char *token, GwThing *value);

/* Writes into token and returns it. An unread value gives "?". */
const char *gw_token_format (const GwCatalog *catalog, GwLayer layer, GwThing value, char token[GW_TOKEN_SIZE]);
