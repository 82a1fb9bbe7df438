/* One level, from a game's data and back to it. Errors are those of GW_LUA_ERROR. */
#pragma once

#include "format/level/document.h"
#include "games/game-format.h"

/* A level as its script has read it, before it has a place in a library. */
typedef struct {
  const GwGameFormat *format;
  GwLevel *level;   /* in the format's own library */
  GwJson *rest;     /* the keys of its file that a GwLevel does not hold */
  GPtrArray *notes; /* of char: what was approximated */
} GwGameLevel;

/* `source` is what the level's `source` is to have besides `kept`, and gives it its name. */
GwGameLevel *gw_game_level_read (const GwGameFormat *format, const GwJson *data, const GwJson *source, GError **error);
void gw_game_level_free (GwGameLevel *read);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGameLevel, gw_game_level_free)

/* The text of its file, in a library that has a namesake of each of the format's kinds. */
char *gw_game_level_write (const GwGameLevel *read, const char *id, GwSettings *library, GError **error);

/* The data of a level that reads without errors. If the format cannot hold it, this adds findings that say why, and
 * returns NULL without an error. */
GwJson *gw_level_to_game (const GwGameFormat *format, GwLua *lua, const GwDocument *document, const char *name,
                          GPtrArray *findings, GError **error);

/* A level's `source` if that is of this format, or else NULL. */
const GwJson *gw_level_source (const GwGameFormat *format, const GwJson *root);

/* The name that a source gives its level, or NULL. */
char *gw_source_name (const GwJson *source);
