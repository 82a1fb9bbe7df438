#include "model/token.h"

#include <string.h>

/* Each is in the order of its enumeration. */
static const char terrain_marks[] = "._#";
static const char gravity_marks[] = ".<^>";
static const char color_marks[] = "roygbpcw.";
static const char special_marks[] = " -|*+";

static int
find_mark (const char *marks, char mark)
{
  const char *found = mark ? strchr (marks, mark) : NULL;
  return found ? (int) (found - marks) : -1;
}

static GwTokenResult
parse_mark (const char *marks, const char *token, GwThing *value)
{
  int index = find_mark (marks, token[0]);
  if (index < 0 || token[1] != '\0')
    return GW_TOKEN_UNKNOWN;
  *value = index;
  return GW_TOKEN_OK;
}

static GwTokenResult
parse_obstacle (const GwCatalog *catalog, GwLayer layer, const char *token, GwThing *value)
{
  size_t letters = strcspn (token, "0123456789");
  if (letters < 1 || letters > 2 || token[letters + strspn (token + letters, "0123456789")] != '\0')
    return GW_TOKEN_UNKNOWN;

  char symbol[3] = { token[0], letters == 2 ? token[1] : '\0' };
  int kind = gw_catalog_find_symbol (catalog, symbol);
  if (kind == GW_NO_KIND)
    return GW_TOKEN_UNKNOWN;

  bool item = catalog->kinds[kind].sort == GW_SORT_ITEM;
  if (item && token[letters] != '\0')
    return GW_TOKEN_UNKNOWN;

  *value = item ? gw_item (kind) : gw_obstacle (kind, 1);
  if (catalog->kinds[kind].layer != layer)
    return GW_TOKEN_WRONG_LAYER;
  if (token[letters] == '\0')
    return GW_TOKEN_OK;

  int hits = token[letters] - '0';
  if (token[letters + 1] != '\0' || hits < 1 || hits > catalog->kinds[kind].most_hits)
    return GW_TOKEN_BAD_HITS;
  *value = gw_obstacle (kind, hits);
  return GW_TOKEN_OK;
}

static GwTokenResult
parse_thing (const GwCatalog *catalog, const char *token, GwThing *value)
{
  static const GwThing lone_things[] = { GW_NOTHING, GW_THING_RAINBOW, GW_THING_ITEM };
  GwThing lone = 0, special = GW_PLAIN;
  if (parse_mark ("-@$", token, &lone) == GW_TOKEN_OK) {
    *value = lone_things[lone];
    return GW_TOKEN_OK;
  }

  int color = find_mark (color_marks, token[0]);
  if (color < 0)
    return parse_obstacle (catalog, GW_LAYER_PIECES, token, value);
  if (token[1] != '\0' && parse_mark (special_marks, token + 1, &special) != GW_TOKEN_OK)
    return GW_TOKEN_UNKNOWN;
  *value = gw_piece (color, special);
  return GW_TOKEN_OK;
}

GwTokenResult
gw_token_parse (const GwCatalog *catalog, GwLayer layer, const char *token, GwThing *value)
{
  if (strcmp (token, ".") == 0 || (layer == GW_LAYER_GRAVITY && strcmp (token, "v") == 0)) {
    *value = gw_layer_default (layer);
    return GW_TOKEN_OK;
  }
  switch (layer) {
  case GW_LAYER_TERRAIN:
    return parse_mark (terrain_marks, token, value);
  case GW_LAYER_GRAVITY:
    return parse_mark (gravity_marks, token, value);
  case GW_LAYER_PIECES:
    return parse_thing (catalog, token, value);
  default:
    return parse_obstacle (catalog, layer, token, value);
  }
}

const char *
gw_token_format (const GwCatalog *catalog, GwLayer layer, GwThing value, char token[GW_TOKEN_SIZE])
{
  memset (token, 0, GW_TOKEN_SIZE);
  if (gw_thing_is_unread (value)) {
    token[0] = '?';
  } else if (layer == GW_LAYER_TERRAIN || layer == GW_LAYER_GRAVITY) {
    token[0] = (layer == GW_LAYER_TERRAIN ? terrain_marks : gravity_marks)[value & 3];
  } else if (gw_thing_has_kind (value)) {
    const char *symbol = catalog->kinds[gw_thing_kind (value)].symbol;
    token[0] = symbol[0];
    token[1] = symbol[1];
    if (gw_thing_is_obstacle (value))
      token[symbol[1] ? 2 : 1] = '0' + gw_thing_hits (value);
  } else if (gw_thing_is_piece (value)) {
    token[0] = color_marks[gw_thing_color (value)];
    token[1] = gw_thing_special (value) ? special_marks[gw_thing_special (value)] : '\0';
  } else if (value == GW_NOTHING) {
    token[0] = layer == GW_LAYER_PIECES ? '-' : '.';
  } else {
    token[0] = gw_thing_is_item (value) ? '$' : '@';
  }
  return token;
}
