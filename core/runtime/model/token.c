#include "model/token.h"

#include <stdio.h>
#include <string.h>

#include "model/specials.h"

/* Each is in the order of its enumeration. */
static const char terrain_marks[] = "._#";
static const char gravity_marks[] = ".<^>";
static const char direction_marks[] = "v<^>";
static const char color_marks[] = "roygbpcw.";
static const char special_marks[] = " -|*+@";

enum {
  NO_COLOR = 'n',
  LIT = '!'
};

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

/* Reads a number from `least` to `most` that has no leading zero, and steps past it. Gives -1 if there is none. */
static int
take_number (const char **text, int least, int most)
{
  size_t digits = strspn (*text, "0123456789");
  if (digits < 1 || digits > 3 || (digits > 1 && **text == '0'))
    return -1;
  int number = 0;
  for (; digits > 0; digits--)
    number = 10 * number + *(*text)++ - '0';
  return number >= least && number <= most ? number : -1;
}

static bool
take_own (const char **text, int least, int most, int offset, GwOwnValue which, GwThing *value)
{
  int number = take_number (text, least, most);
  *value = gw_thing_with_own (*value, which, number - offset);
  return number >= 0;
}

static bool
take_mark (const char **text, char mark)
{
  bool found = **text == mark;
  *text += found;
  return found;
}

/* Each parameter is told by its form. Returns its GwParameter, or 0. */
static unsigned
take_parameter (const GwObstacle *kind, const char **text, GwThing *value)
{
  size_t digits = strspn (*text, "0123456789");
  int direction = find_mark (direction_marks, **text);
  if (digits > 0 && (*text)[digits] == 'x')
    return GW_TAKES_SIZE
           * (take_own (text, 1, GW_SIDE, 1, GW_OWN_WIDTH, value) && take_mark (text, 'x')
              && take_own (text, 1, GW_SIDE, 1, GW_OWN_HEIGHT, value));
  if (digits > 0)
    return GW_TAKES_COUNT * take_own (text, 0, GW_MAX_OWN_COUNT, 0, GW_OWN_COUNT, value);
  if (take_mark (text, 's'))
    return GW_TAKES_STAGE * take_own (text, 1, kind->n_stages, 1, GW_OWN_STAGE, value);
  if (take_mark (text, '#'))
    return GW_TAKES_GROUP
           * (take_own (text, 0, GW_MAX_GROUP, 0, GW_OWN_GROUP, value)
              && (!take_mark (text, '.') || take_own (text, 0, GW_MAX_GROUP, 0, GW_OWN_PLACE, value)));
  if (direction >= 0) {
    *value = gw_thing_with_own (*value, GW_OWN_DIRECTION, 1 + direction);
    ++*text;
    return GW_TAKES_DIRECTION;
  }

  int colors = 0;
  for (int color; (color = find_mark (color_marks, **text)) >= 0 && color < GW_N_COLORS; ++*text)
    colors |= 1 << color;
  *value = gw_thing_with_own (*value, GW_OWN_COLORS, colors);
  return colors ? GW_TAKES_COLORS : 0;
}

static GwTokenResult
parse_obstacle (const GwCatalog *catalog, GwLayer layer, const char *token, GwThing *value)
{
  size_t letters = strcspn (token, "0123456789:");
  const char *rest = token + letters, *parameters = rest + strspn (rest, "0123456789");
  if (letters < 1 || letters > 2 || (*parameters != '\0' && *parameters != ':'))
    return GW_TOKEN_UNKNOWN;

  char symbol[3] = { token[0], letters == 2 ? token[1] : '\0' };
  int kind = gw_catalog_find_symbol (catalog, symbol);
  if (kind == GW_NO_KIND || (catalog->kinds[kind].sort == GW_SORT_ITEM && *rest != '\0'))
    return GW_TOKEN_UNKNOWN;

  const GwObstacle *row = &catalog->kinds[kind];
  *value = gw_catalog_thing (catalog, kind, 1);
  if (row->layer != gw_layer_home (layer))
    return GW_TOKEN_WRONG_LAYER;
  int hits = rest == parameters ? 1 : take_number (&rest, 1, row->most_hits);
  if (hits < 0)
    return GW_TOKEN_BAD_HITS;

  GwThing thing = gw_catalog_thing (catalog, kind, hits);
  for (unsigned left = row->parameters; *rest != '\0';) {
    unsigned taken = take_mark (&rest, ':') ? take_parameter (row, &rest, &thing) : 0;
    if (!(taken & left))
      return GW_TOKEN_BAD_PARAMETER;
    left &= ~taken;
  }
  *value = thing;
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
  if (color < 0 && token[0] != NO_COLOR)
    return parse_obstacle (catalog, GW_LAYER_PIECES, token, value);
  int own = token[1] == ':' ? gw_special_find (catalog, token + 2) : GW_NO_SPECIAL;
  if (own >= GW_N_BUILT_IN_KINDS)
    special = gw_special_of_kind (own, 0);
  else if (token[1] != '\0' && parse_mark (special_marks, token + 1, &special) != GW_TOKEN_OK)
    return GW_TOKEN_UNKNOWN;
  if (color < 0 && special == GW_PLAIN)
    return GW_TOKEN_UNKNOWN;
  *value = color < 0 ? gw_colorless (special) : gw_piece (color, special);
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

/* A count that is no parameter is written once it has changed, so that a game's tokens show it. */
static void
format_obstacle (const GwObstacle *kind, GwThing value, char *token)
{
  char *end = token + GW_TOKEN_SIZE;
#define APPEND(...) (token += snprintf (token, end - token, __VA_ARGS__))
  APPEND ("%s%d", kind->symbol, gw_thing_hits (value));
  if (gw_thing_own (value, GW_OWN_WIDTH) || gw_thing_own (value, GW_OWN_HEIGHT))
    APPEND (":%dx%d", 1 + gw_thing_own (value, GW_OWN_WIDTH), 1 + gw_thing_own (value, GW_OWN_HEIGHT));
  int colors = gw_thing_own (value, GW_OWN_COLORS);
  for (int left = colors; left; left &= left - 1)
    APPEND ("%s%c", left == colors ? ":" : "", color_marks[__builtin_ctz (left)]);
  if (kind->parameters & GW_TAKES_COUNT || gw_thing_own (value, GW_OWN_COUNT) != kind->count)
    APPEND (":%d", gw_thing_own (value, GW_OWN_COUNT));
  if (gw_thing_own (value, GW_OWN_DIRECTION))
    APPEND (":%c", direction_marks[(gw_thing_own (value, GW_OWN_DIRECTION) - 1) & 3]);
  if (gw_thing_own (value, GW_OWN_STAGE))
    APPEND (":s%d", 1 + gw_thing_own (value, GW_OWN_STAGE));
  if (gw_thing_own (value, GW_OWN_GROUP) || gw_thing_own (value, GW_OWN_PLACE))
    APPEND (":#%d", gw_thing_own (value, GW_OWN_GROUP));
  if (gw_thing_own (value, GW_OWN_PLACE))
    (void) snprintf (token, end - token, ".%d", gw_thing_own (value, GW_OWN_PLACE));
#undef APPEND
}

static void
format_special (const GwCatalog *catalog, GwThing value, char *token)
{
  GwSpecial special = gw_thing_special (value);
  bool colored = gw_thing_is_piece (value);
  if (colored || special != GW_RAINBOW)
    *token++ = colored ? color_marks[gw_thing_color (value)] : NO_COLOR;
  if (special < GW_N_BUILT_IN_SPECIALS)
    *token++ = special_marks[special];
  else
    token += snprintf (token, GW_TOKEN_SIZE - 2, ":%s", gw_special_word (catalog, gw_special_kind (special)));
  *token = value & GW_FLAG_LIT ? LIT : '\0';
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
    const GwObstacle *kind = &catalog->kinds[gw_thing_kind (value)];
    if (gw_thing_is_obstacle (value))
      format_obstacle (kind, value, token);
    else
      memcpy (token, kind->symbol, sizeof kind->symbol);
  } else if (gw_thing_special (value) != GW_PLAIN) {
    format_special (catalog, value, token);
  } else if (gw_thing_is_piece (value)) {
    token[0] = color_marks[gw_thing_color (value)];
  } else if (value == GW_NOTHING) {
    token[0] = layer == GW_LAYER_PIECES ? '-' : '.';
  } else {
    token[0] = '$';
  }
  return token;
}

void
gw_catalog_lenient (GwCatalog *lenient, const GwCatalog *catalog)
{
  *lenient = *catalog;
  for (int kind = 0; kind < lenient->n_kinds; kind++)
    lenient->kinds[kind].parameters |= GW_TAKES_COUNT | GW_TAKES_STAGE;
}
