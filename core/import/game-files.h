/* Levels as the files of a game's own format. Making them touches no file, so a refusal leaves nothing behind. */
#pragma once

#include "games/game-format.h"
#include "library/library.h"

typedef enum {
  GW_GAME_FILE_CURRENT, /* the folder has it, with the same values */
  GW_GAME_FILE_STALE,
  GW_GAME_FILE_MISSING,
  GW_GAME_FILE_WRITTEN
} GwGameFileState;

typedef struct {
  char *path, *text;
  GwGameFileState state;
} GwGameFile;

typedef struct {
  const GwEntry *entry;
  GPtrArray *findings; /* errors: what cannot be read, or cannot be held */
} GwRefusedLevel;

typedef struct {
  char *folder;
  GPtrArray *files;   /* of GwGameFile */
  GPtrArray *refused; /* of GwRefusedLevel; with any, the files must not be written */
} GwGameFiles;

/* `entries` are all the levels of a library, in order, and `chosen` is those to write, or NULL for all but drafts. A
 * file of many levels is always made whole. This fails if the script was stopped, if two levels would have one file, or
 * if a file in the folder that would be replaced is not the game's. */
GwGameFiles *gw_game_files_new (const GwGameFormat *format, const GPtrArray *entries, const GPtrArray *chosen,
                                const char *folder, GError **error);
void gw_game_files_free (GwGameFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGameFiles, gw_game_files_free)

/* Writes those that are stale or missing. */
gboolean gw_game_files_write (GwGameFiles *files, GError **error);
