/* A game's own level format, which is a script; see docs/format-scripts.md. Errors are those of GW_LUA_ERROR. */
#pragma once

#include "format/library/settings.h"
#include "games/syntax.h"
#include "lua/sandbox.h"

/* It lasts as long as the program, and threads may share it. */
typedef struct {
  char *script_name;
  GwLuaChunk script;
  gboolean built_in;
  const char *name, *file;
  GwSyntax syntax;
  gboolean writes, splits;
  const GwJson *library, *ignores; /* either may be NULL */
  GwSettings *settings;            /* that library, in whose names and symbols the script speaks */
  GwJson *description;             /* what the strings and trees above point into */
} GwGameFormat;

/* The names of those that come with Gemwright, ending in NULL. */
const char *const *gw_game_format_names (void);

/* By such a name, or by the path of a script, which this runs. */
const GwGameFormat *gw_game_format_find (const char *word, GError **error);

/* The same for a script that has been read. */
const GwGameFormat *gw_game_format_of_script (const char *path, const char *script, GError **error);

/* The script, started afresh. */
GwLua *gw_game_format_start (const GwGameFormat *format, GError **error);

/* The data of a file, or NULL. If the file is well formed but somebody else's, no error is set. */
GwJson *gw_game_format_parse (const GwGameFormat *format, const char *text, const char *file, GwJson *layout,
                              GError **error);
char *gw_game_format_print (const GwGameFormat *format, GwLua *lua, const GwJson *data, const GwJson *layout,
                            GError **error);

gboolean gw_game_format_can_write (const GwGameFormat *format, GError **error);
