/* What `gemwright export` writes, from the levels as they are in the editor, saved or not. None writes over a file
 * of the library. */
#pragma once

#include "editor/model/files/workspace.h"

gboolean gw_export_text (GwWorkspace *workspace, const char *path, const char *text, GError **error);
gboolean gw_export_picture (GwWorkspace *workspace, GwLevelFile *file, const char *path, GError **error);

/* Why the library cannot ship, or NULL. `first` gets the first level with errors, or NULL. In these three, `variant`
 * names the variants that take their levels' places, or is NULL. */
char *gw_export_tell_errors (GwWorkspace *workspace, const char *variant, GwLevelFile **first);
gboolean gw_export_library (GwWorkspace *workspace, const char *variant, const char *path, GError **error);
gboolean gw_export_game_files (GwWorkspace *workspace, const GwShelf *shelf, const char *variant, const char *folder,
                               GError **error);

/* What was done, or with NULL how many levels were exported; and then how many drafts were left out, if any. A NULL
 * shelf stands for all of them. */
char *gw_export_tell_done (GwWorkspace *workspace, const GwShelf *shelf, const char *done);

/* The GwLevelFile that are neither drafts nor variants. The array is the caller's to free. */
GPtrArray *gw_export_list_shipped (GwWorkspace *workspace);

/* Why these GwLevelFile cannot go into a play-test page, or NULL. */
char *gw_export_tell_unplayable (GwWorkspace *workspace, const GPtrArray *files);
gboolean gw_export_play_test (GwWorkspace *workspace, const GPtrArray *files, const char *path, GError **error);
