/* An open library: a GListModel of GwLevelFile in the library's order, and the library files over them.
 *
 * Signals: "level-changed" (GwLevelFile) passes on each level's "changed"; "settings-changed" follows a change to a
 * library file; "checked" follows each cross-check, when the findings of any level may have changed;
 * "interrupted" (GwLevelFile) comes before a level takes up a change from outside; "reloaded" (guint) counts the files
 * that have just done so; "typed" is for typed-text.h. */
#pragma once

#include <gio/gio.h>

#include "design/template.h"
#include "editor/model/files/level-file.h"

#define GW_TYPE_WORKSPACE (gw_workspace_get_type ())
G_DECLARE_FINAL_TYPE (GwWorkspace, gw_workspace, GW, WORKSPACE, GObject)

/* Opens a folder, or the library that a level file or a library file belongs to. A large one is read a little at a
 * time while the main loop is idle, and each level when it is first needed. */
GwWorkspace *gw_workspace_open (const char *path, GError **error);

GwLibrary *gw_workspace_get_library (GwWorkspace *self);
const char *gw_workspace_get_folder (GwWorkspace *self);
const char *gw_workspace_get_root (GwWorkspace *self); /* the folder, or the level that was opened alone */
const char *gw_workspace_get_title (GwWorkspace *self);

/* FALSE if one level was opened alone. */
gboolean gw_workspace_is_whole_folder (GwWorkspace *self);

gboolean gw_workspace_is_reading (GwWorkspace *self);

/* Whether findings that take the whole library are still to come; "checked" follows. */
gboolean gw_workspace_is_cross_checking (GwWorkspace *self);

/* While it is hurried, as by a stroke, even a small library puts the checks across levels off. */
void gw_workspace_set_hurried (GwWorkspace *self, gboolean hurried);

/* Whether every level has been read, and played if it can be, since it last changed. */
gboolean gw_workspace_is_checked (GwWorkspace *self);

/* Reads and cross-checks what is left, at once. */
void gw_workspace_settle (GwWorkspace *self);

/* Checks the levels of libraries that name a game's format anew, since its script may now run. */
void gw_workspace_read_again (GwWorkspace *self);

/* Has everything drawn and checked again if a picture of the library has changed on disk. */
void gw_workspace_sync_art (GwWorkspace *self);

/* The levels are not owned by the caller. Getting and finding give NULL if there is none. A file is
 * found by any path that leads to it. */
guint gw_workspace_get_n_levels (GwWorkspace *self);
GwLevelFile *gw_workspace_get_level (GwWorkspace *self, guint position);
GwLevelFile *gw_workspace_find_path (GwWorkspace *self, const char *path);
int gw_workspace_get_position (GwWorkspace *self, GwLevelFile *file); /* or -1 */

/* The same for the places of the sequence, in which a variant has that of its level. */
guint gw_workspace_get_n_places (GwWorkspace *self);
GwLevelFile *gw_workspace_get_level_in_place (GwWorkspace *self, guint place);
int gw_workspace_get_place (GwWorkspace *self, GwLevelFile *file);

/* Of GwLevelFile: a level, or the level of a variant, and then all its variants. The caller frees the array. */
GPtrArray *gw_workspace_list_family (GwWorkspace *self, GwLevelFile *file);

/* Changes to the library. Each is one step of its history, and reaches the disk when the library is saved. */

/* All the changes between these two are one step, which is announced at its end. They nest. A step with a name, which
 * may be NULL, goes on with the latest one if that has the same. Within a step the order of the levels stands still. */
void gw_workspace_begin_step (GwWorkspace *self, const char *name);
void gw_workspace_end_step (GwWorkspace *self);
gboolean gw_workspace_is_in_step (GwWorkspace *self);

/* Undoes and forgets the latest step, if it has that name. */
void gw_workspace_take_back (GwWorkspace *self, const char *name);

/* An edit of a level that the library's history has too. If the level is edited further, undoing keeps those edits. */
void gw_workspace_set_level_text (GwWorkspace *self, GwLevelFile *file, const char *text);

/* Adds a level under a free id and file name, in the folder and at the end of the chapter of `beside`, which may be
 * NULL. */
GwLevelFile *gw_workspace_new_level (GwWorkspace *self, GwLevelFile *beside, const char *name, GwTemplate template);
GwLevelFile *gw_workspace_add_level (GwWorkspace *self, GwLevelFile *beside, const char *name, const GwLevel *level);

/* The copy follows the original. NULL if that cannot be edited. With a NULL name, it is named for the original. */
GwLevelFile *gw_workspace_duplicate_level (GwWorkspace *self, GwLevelFile *file, const char *name);

/* The same for several, in the library's order: the copies of a chapter follow its last original. Returns them. */
GPtrArray *gw_workspace_duplicate_levels (GwWorkspace *self, const GPtrArray *files);

/* Copies the levels of another library as they are, into a chapter that is named for it, and returns the copies. A
 * level whose id is missing or taken is left out, and so are its variants. They join the library of `beside`, which
 * may be NULL. */
GPtrArray *gw_workspace_copy_levels_of (GwWorkspace *self, GwLevelFile *beside, GwWorkspace *other);

/* A copy of a level, or of one of its variants, as a new variant of that level. NULL if it cannot be edited. */
GwLevelFile *gw_workspace_new_variant (GwWorkspace *self, GwLevelFile *file);

/* A variant and its level trade their contents; each keeps its id and its file. Returns the level, or NULL. */
GwLevelFile *gw_workspace_promote_variant (GwWorkspace *self, GwLevelFile *variant);

/* The id and the file stay, since a game refers to them. */
void gw_workspace_rename_level (GwWorkspace *self, GwLevelFile *file, const char *name);
void gw_workspace_delete_level (GwWorkspace *self, GwLevelFile *file);
void gw_workspace_delete_levels (GwWorkspace *self, const GPtrArray *files);

/* Undoes a deletion if it is the latest step. After others, which stay, the level and its variants join the end
 * of its chapter. */
void gw_workspace_restore_level (GwWorkspace *self, GwLevelFile *file);

/* Puts a level before another of a chapter, or at its end if `before` is NULL. Chapter -1 is none; in a library without
 * chapters it is the whole library, which becomes a chapter. FALSE if the level has no id, or the library file cannot
 * be edited. */
gboolean gw_workspace_move_level (GwWorkspace *self, GwLevelFile *file, int chapter, GwLevelFile *before);

/* One place on or back, which at the end of a chapter leads into the next. */
gboolean gw_workspace_nudge_level (GwWorkspace *self, GwLevelFile *file, gboolean later);

/* The same for several, in the library's order, which end up side by side. FALSE unless they share a library file. */
gboolean gw_workspace_move_levels (GwWorkspace *self, const GPtrArray *files, int chapter, GwLevelFile *before);
gboolean gw_workspace_nudge_levels (GwWorkspace *self, const GPtrArray *files, gboolean later);

/* A level and those after it in its chapter become a new one. */
gboolean gw_workspace_split_chapter (GwWorkspace *self, GwLevelFile *first, const char *name);

/* The first chapter takes all the levels. Those of a removed chapter join its neighbor. FALSE if the library file
 * cannot be edited. */
gboolean gw_workspace_add_chapter (GwWorkspace *self, GwShelf *shelf, const char *name);
gboolean gw_workspace_rename_chapter (GwWorkspace *self, GwShelf *shelf, int chapter, const char *name);
gboolean gw_workspace_move_chapter (GwWorkspace *self, GwShelf *shelf, int chapter, int to);
gboolean gw_workspace_remove_chapter (GwWorkspace *self, GwShelf *shelf, int chapter);

/* Puts unsaved text in a library file's place. `affects_levels` is FALSE if only the name or the chapters differ. */
void gw_workspace_set_settings_text (GwWorkspace *self, GwShelf *shelf, const char *text, gboolean affects_levels);

/* Adds a level at a free path together with the library file that it needs, which is NULL if that stays as it is. */
GwLevelFile *gw_workspace_add_level_with_settings (GwWorkspace *self, GwShelf *shelf, const char *path,
                                                   const char *text, const char *settings_text);

gboolean gw_workspace_can_undo (GwWorkspace *self);
gboolean gw_workspace_can_redo (GwWorkspace *self);

/* See gw_history_get_time. `about`, if not NULL, gets a level that the step is about, or NULL. */
guint gw_workspace_get_step_time (GwWorkspace *self, gboolean redo, GwLevelFile **about);

/* Whether that step edits, adds, deletes or moves a level, among others or alone. */
gboolean gw_workspace_step_concerns (GwWorkspace *self, gboolean redo, GwLevelFile *file);

/* Whether it is a change to a library file, which levels at most have followed. */
gboolean gw_workspace_step_is_of_settings (GwWorkspace *self, gboolean redo);

/* Each returns the level that the step was about, if that is only one, and is now in the library. */
GwLevelFile *gw_workspace_undo (GwWorkspace *self);
GwLevelFile *gw_workspace_redo (GwWorkspace *self);

/* The disk. */

guint gw_workspace_count_modified_levels (GwWorkspace *self);
gboolean gw_workspace_is_modified (GwWorkspace *self); /* typed text counts too */

/* Writes the files that have changed. It goes on after a failure, and the error has a paragraph for each. */
gboolean gw_workspace_save (GwWorkspace *self, GError **error);

/* From now on, follows changes from outside. Without `monitor` it only polls, as it must in a sandbox. */
void gw_workspace_watch (GwWorkspace *self, gboolean monitor);

/* Takes up a file of the library at once, which the next poll would find. */
void gw_workspace_notice (GwWorkspace *self, const char *path);

/* Of GwDiskFile: the files that changed outside while they had unsaved work. The caller frees the array. */
GPtrArray *gw_workspace_list_conflicts (GwWorkspace *self);
void gw_workspace_resolve (GwWorkspace *self, const char *path, gboolean keep_mine);

/* Calls `func` for each file with unsaved work. text is NULL for a deletion. */
typedef void (*GwUnsavedFunc) (const GwDiskFile *disk, const char *text, gpointer data);
void gw_workspace_foreach_unsaved (GwWorkspace *self, GwUnsavedFunc func, gpointer data);

/* Puts such work back. If the file no longer holds `base`, that is a conflict. */
void gw_workspace_recover (GwWorkspace *self, const char *path, const GwFileVersion *base, const char *text);
