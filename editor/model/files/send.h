/* Sends a level to a running game: its resolved form, or the game's own file, goes to a folder that the game watches.
 */
#pragma once

#include "editor/model/files/level-file.h"

#define GW_SEND_ERROR (gw_send_error_quark ())
GQuark gw_send_error_quark (void);

typedef enum {
  GW_SEND_ERROR_LEVEL,  /* the level has errors */
  GW_SEND_ERROR_FOLDER, /* the folder is missing or unfit, or writing failed */
} GwSendError;

/* Writes ID.json and then current.json, each atomically, unsaved edits included. If the library names a
 * game's format, it does the next instead. */
gboolean gw_send_level (GwLevelFile *file, const char *game_folder, GError **error);

/* The same without current.json, so that the game stays at the level that it shows. */
gboolean gw_send_level_aside (GwLevelFile *file, const char *game_folder, GError **error);

/* Writes the file of one level, or with NULL those of all, in the format that the library names. Every level of the
 * library must have been read. */
gboolean gw_send_as_game_files (const GwShelf *shelf, const GwEntry *only, const char *game_folder, GError **error);

/* Fails for a folder that is missing, or in which the library would take what is sent for levels of its own. */
gboolean gw_send_check_folder (const GwShelf *shelf, const char *game_folder, GError **error);

/* What keeps the level from a game, a line for each error, or NULL. The caller frees it. */
char *gw_level_file_tell_errors (GwLevelFile *file);
