/* Gives out tokens, and says what is in them. */
#include <stdio.h>
#include <string.h>

#include "api/handles.h"
#include "model/words.h"

const char *
gw_api_token (GemwrightGame *game, GwLayer layer, GwThing thing)
{
  return thing == GW_NOTHING ? "" : gw_token_format (&game->plan->catalog, layer, thing, game->token);
}

/* GW_NOTHING unless it is an obstacle's. Unlike in a level, that may have no hits left. */
static GwThing
read_obstacle (const GemwrightGame *game, const char *token)
{
  char copy[GW_TOKEN_SIZE];
  if (game == NULL || token == NULL || snprintf (copy, sizeof copy, "%s", token) >= (int) sizeof copy)
    return GW_NOTHING;
  char *hits = copy + strcspn (copy, "0123456789:");
  bool spent = hits[0] == '0' && (hits[1] == '\0' || hits[1] == ':');
  if (spent)
    *hits = '1';

  GwThing thing = GW_NOTHING;
  if (gw_token_parse (&game->shared->lenient, GW_LAYER_PIECES, copy, &thing) == GW_TOKEN_WRONG_LAYER)
    gw_token_parse (&game->shared->lenient, game->shared->lenient.kinds[gw_thing_kind (thing)].layer, copy, &thing);
  return !gw_thing_is_obstacle (thing) ? GW_NOTHING : spent ? gw_thing_with_hits (thing, 0) : thing;
}

const char *
gemwright_game_obstacle_name (const GemwrightGame *game, const char *token)
{
  GwThing thing = read_obstacle (game, token);
  return thing ? game->plan->catalog.kinds[gw_thing_kind (thing)].name : "";
}

const char *
gemwright_game_special_name (const GemwrightGame *game, const char *token)
{
  if (game == NULL)
    return "";
  char unlit[GW_TOKEN_SIZE];
  GwThing thing = GW_NOTHING;
  (void) snprintf (unlit, sizeof unlit, "%.*s", token ? (int) strcspn (token, "!") : 0, token ? token : "");
  gw_token_parse (&game->plan->catalog, GW_LAYER_PIECES, unlit, &thing);
  return gw_thing_special (thing) ? gw_special_word (&game->plan->catalog, gw_special_kind (gw_thing_special (thing)))
                                  : "";
}

int
gemwright_game_token_number (const GemwrightGame *game, const char *token, const char *what)
{
  if (game == NULL)
    return 0;
  const GwCatalog *catalog = &game->plan->catalog;
  GwThing thing = read_obstacle (game, token);
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];

  const struct {
    const char *name;
    int value;
  } numbers[] = {
    { "hits", gw_thing_hits (thing) },
    { "width", gw_thing_width (catalog, thing) },
    { "height", gw_thing_height (catalog, thing) },
    { "count", gw_thing_own (thing, GW_OWN_COUNT) },
    { "stage", thing && kind->n_stages > 0 ? 1 + gw_thing_stage (kind, thing) : 0 },
    { "group", gw_thing_own (thing, GW_OWN_GROUP) },
    { "place", gw_thing_own (thing, GW_OWN_PLACE) },
  };

  for (size_t i = 0; what && i < sizeof numbers / sizeof *numbers; i++)
    if (strcmp (what, numbers[i].name) == 0)
      return numbers[i].value;
  return 0;
}

static const char *
name_colors (GemwrightGame *game, unsigned colors)
{
  char *end = game->colors;
  *end = '\0';
  for (unsigned left = colors; left; left &= left - 1)
    end += snprintf (end, game->colors + sizeof game->colors - end, "%s%s", left == colors ? "" : " ",
                     gw_color_words[__builtin_ctz (left)]);
  return game->colors;
}

/* The color or art of what is no obstacle's token: an item's, or the name of any kind. */
static const char *
look_of_kind (const GwCatalog *catalog, const char *token, const char *what)
{
  GwThing thing = GW_NOTHING;
  bool parsed = gw_token_parse (catalog, GW_LAYER_PIECES, token, &thing) == GW_TOKEN_OK && gw_thing_has_kind (thing);
  int kind = parsed ? gw_thing_kind (thing) : gw_catalog_find_name (catalog, token);
  if (kind == GW_NO_KIND)
    return "";
  return strcmp (what, "color") == 0 ? catalog->kinds[kind].color
         : strcmp (what, "art") == 0 ? catalog->kinds[kind].art
                                     : "";
}

const char *
gemwright_game_token_text (GemwrightGame *game, const char *token, const char *what)
{
  if (game == NULL || token == NULL || what == NULL)
    return "";
  GwThing thing = read_obstacle (game, token);
  if (thing == GW_NOTHING)
    return look_of_kind (&game->plan->catalog, token, what);
  const GwTier *tier = gw_catalog_tier (&game->plan->catalog, gw_thing_kind (thing), gw_thing_hits (thing));
  const GwObstacle *kind = &game->plan->catalog.kinds[gw_thing_kind (thing)];
  const GwStage *stage = kind->n_stages > 0 ? &kind->stages[gw_thing_stage (kind, thing)] : NULL;
  int facing = gw_thing_own (thing, GW_OWN_DIRECTION);
  if (strcmp (what, "colors") == 0)
    return name_colors (game, gw_thing_own (thing, GW_OWN_COLORS));
  if (strcmp (what, "direction") == 0)
    return facing ? gw_direction_words[facing - 1] : "";
  if (strcmp (what, "stage") == 0)
    return stage ? stage->name : tier ? tier->name : "";
  if (strcmp (what, "color") == 0)
    return stage && *stage->color ? stage->color : kind->color;
  if (strcmp (what, "art") == 0)
    return stage && *stage->art ? stage->art : tier && *tier->art ? tier->art : kind->art;
  return "";
}
