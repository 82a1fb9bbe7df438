/* Sends a level to a running game: its resolved form goes to a folder that the game watches. */
#pragma once

#include "editor/model/files/level-file.h"

#define GW_SEND_ERROR (gw_send_error_quark ())
GQuark gw_send_error_quark (void);

typedef enum {
  GW_SEND_ERROR_LEVEL,  /* the level has errors */
  GW_SEND_ERROR_FOLDER, /* the folder is missing or unfit, or writing failed */
} GwSendError;

/* Writes ID.json and then current.json, each atomically, unsaved edits included. */
gboolean gw_send_level (GwLevelFile *file, const char *game_folder, GError **error);

/* Fails for a folder that is missing, or in which the library would take what is sent for levels of its own. */
gboolean gw_send_check_folder (const GwShelf *shelf, const char *game_folder, GError **error);

/* What keeps the level from a game, a line for each error, or NULL. The caller frees it. */
char *gw_level_file_tell_errors (GwLevelFile *file);
