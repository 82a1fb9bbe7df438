/* One level, from a game's data and back to it. Errors are those of GW_LUA_ERROR. */
#pragma once

#include "format/level/document.h"
#include "games/game-format.h"

typedef struct {
  const GwGameFormat *format;
  const GwJson *data;
  const char *name;     /* of its file without the ending, or of its part of that */
  const GwJson *source; /* what the level's `source` is to have besides `kept` */
  const char *id;
  GwSettings *library; /* it has a namesake of each of the format's kinds */
} GwIncoming;

/* The text of the level. What was approximated goes into `notes`, of char. */
char *gw_level_from_game (const GwIncoming *incoming, GPtrArray *notes, GError **error);

/* The data of a level that reads without errors. If the format cannot hold it, this adds findings that say why, and
 * returns NULL without an error. */
GwJson *gw_level_to_game (const GwGameFormat *format, GwLua *lua, const GwDocument *document, const char *name,
                          GPtrArray *findings, GError **error);

/* A level's `source` if that is of this format, or else NULL. */
const GwJson *gw_level_source (const GwGameFormat *format, const GwJson *root);

/* The name that a source gives its level, or NULL. */
char *gw_source_name (const GwJson *source);
