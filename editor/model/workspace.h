/* An open library: a GListModel of GwLevelFile in the library's order, and the library files over them.
 *
 * Signals: "level-changed" (GwLevelFile) passes on each level's "changed"; "settings-changed" follows a change to a
 * library file; "checked" follows each cross-check, when the findings of any level may have changed. */
#pragma once

#include <gio/gio.h>

#include "editor/model/level-file.h"
#include "library/template.h"

#define GW_TYPE_WORKSPACE (gw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GwWorkspace, gw_workspace, GW, WORKSPACE, GObject)

/* Opens a folder, or the library that a level file or a library file belongs to. */
GwWorkspace *gw_workspace_open (const char *path, GError **error);

GwLibrary *gw_workspace_get_library (GwWorkspace *self);
const char *gw_workspace_get_folder (GwWorkspace *self);
const char *gw_workspace_get_title (GwWorkspace *self);

/* FALSE if one level was opened alone. */
gboolean gw_workspace_is_whole_folder (GwWorkspace *self);

/* The levels are not owned by the caller. Getting and finding give NULL if there is none. */
guint gw_workspace_get_n_levels (GwWorkspace *self);
GwLevelFile *gw_workspace_get_level (GwWorkspace *self, guint position);
GwLevelFile *gw_workspace_find_path (GwWorkspace *self, const char *path);
int gw_workspace_get_position (GwWorkspace *self, GwLevelFile *file); /* or -1 */

/* Adds an unsaved level under a free id and file name, in the folder and at the end of the chapter of `beside`, which
 * may be NULL. */
GwLevelFile *gw_workspace_new_level (GwWorkspace *self, GwLevelFile *beside, const char *name, GwShape shape, int width,
                                     int height);

/* Puts unsaved text in a library file's place. `affects_levels` is FALSE if only the name or the chapters differ. */
void gw_workspace_set_settings_text (GwWorkspace *self, GwShelf *shelf, const char *text, gboolean affects_levels);

guint gw_workspace_count_modified_levels (GwWorkspace *self);
gboolean gw_workspace_is_modified (GwWorkspace *self);

/* Writes the files that have changed. It goes on after a failure, and the error has a paragraph for each. */
gboolean gw_workspace_save (GwWorkspace *self, GError **error);
