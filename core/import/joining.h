/* Bringing a game's own things into a library. Nothing that the library has is changed. */
#pragma once

#include "games/game-format.h"

/* The library with what the format has and it lacks. One that is just starting takes the game's options too; in any
 * other they would change the levels that are there. `pictures` gets a GwGalleryFile for each one that is missing, and
 * `notes` a text for each kind that the library has in another way. */
GwSettings *gw_library_joined (const GwSettings *library, const GwGameFormat *format, gboolean is_starting,
                               GPtrArray *pictures, GPtrArray *notes, GError **error);
