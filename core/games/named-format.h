/* The format that a library names in `game_format`. A script of the library's own runs only once the user has allowed
 * it, since a library may come from anywhere. */
#pragma once

#include "format/level/document.h"
#include "games/game-format.h"

/* The path of the library's own script; NULL if it names none, or one that comes with Gemwright. */
char *gw_named_script_path (const GwSettings *settings);

/* A checksum of that script as it is now, or NULL. */
char *gw_named_script_checksum (const GwSettings *settings);

/* For the rest of the program's run. NULL allows every script. */
void gw_allow_script (const char *checksum);

/* NULL if the library names none. It is NULL without an error, too, if its script is not allowed. */
const GwGameFormat *gw_named_format (const GwSettings *settings, GError **error);

/* What keeps the library's format from being used; and what that format cannot hold of a level. */
void gw_check_named_format (const GwSettings *settings, GPtrArray *findings);
void gw_check_against_format (const GwDocument *document, GPtrArray *findings);
