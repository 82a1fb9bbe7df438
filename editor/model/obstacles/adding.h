/* New entries of the library's catalog. Each is one step of its history. */
#pragma once

#include "editor/model/state/editor.h"
#include "gallery/game-kinds.h"

/* Copies an entry of the gallery, and takes its first obstacle in hand. The pictures are written at once, since boards
 * draw from the disk; all else waits for Save. `example`, if not NULL, asks for the example levels and gets the first.
 * The caller frees the result, which is NULL on failure. */
GwGalleryCopy *gw_obstacles_add_from_gallery (GwEditor *editor, const GwGalleryEntry *entry, GwLevelFile **example,
                                              GError **error);

/* Whether it has neither a level nor a library file yet. */
gboolean gw_library_is_new (GwEditor *editor);

/* Gives a new library what that kind of game needs. Its pictures are written at once too. */
gboolean gw_library_start_game (GwEditor *editor, GwGameKind kind, GError **error);

/* Takes it in hand too. Returns its place in the file's list, or -1. */
int gw_obstacles_add_blank (GwEditor *editor, GError **error);

/* The place in the file's list of the entry for a kind, or -1. */
int gw_obstacles_find_entry (GwEditor *editor, const char *name);

/* The first example level of the gallery's entry that has a kind of this name, or NULL. */
const char *gw_obstacles_find_example (const char *name);
