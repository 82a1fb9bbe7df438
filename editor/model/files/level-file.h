/* One level of an open library. Its state is its text: an edit writes new text and reads it back, so what the editor
 * shows is what the validator will find in the saved file. Emits "changed" when its text or its saved state changes,
 * "applied" (GwDocument, GwLevel, step) after a level has been applied over a document, "measured" when it gets
 * figures, and "interrupted" before it takes up a change from outside. */
#pragma once

#include <glib-object.h>

#include "editor/model/files/disk-file.h"
#include "library/library.h"

#define GW_TYPE_LEVEL_FILE (gw_level_file_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelFile, gw_level_file, GW, LEVEL_FILE, GObject)

/* The file is read when it is first needed. The entry must outlive every call on the result. */
GwLevelFile *gw_level_file_new (GwEntry *entry);

/* For a new entry, whose file does not exist yet. */
GwLevelFile *gw_level_file_new_unsaved (GwEntry *entry, const char *text);

/* Brings the entry up to date, if the file is still unread or the settings have changed. It emits nothing. */
void gw_level_file_read (GwLevelFile *self);
gboolean gw_level_file_is_read (GwLevelFile *self);

/* Once read, kept up to date with the text. Its findings include those of the library's cross-check. */
GwEntry *gw_level_file_get_entry (GwLevelFile *self);

/* NULL if the file could not be read as text. */
const char *gw_level_file_get_text (GwLevelFile *self);

/* Its name, or else its id, or else its file name. That of a variant ends in the variant's name. */
const char *gw_level_file_get_title (GwLevelFile *self);

/* Rises whenever the analysis is replaced; a result worked out for an older revision is stale. */
guint gw_level_file_get_revision (GwLevelFile *self);

/* Made when first asked for; valid until the next "changed". The level is NULL if the file cannot be edited. */
const GwAnalysis *gw_level_file_get_analysis (GwLevelFile *self);
const GwLevel *gw_level_file_get_level (GwLevelFile *self);

/* Frees the analysis of a level that is no longer on show. */
void gw_level_file_release (GwLevelFile *self);
gboolean gw_level_file_is_analyzed (GwLevelFile *self);

/* A document of the current text that is the caller's own: for a thread, a stroke or a thumbnail. */
GwDocument *gw_level_file_parse (GwLevelFile *self);

/* The library's settings have changed: the same text is to be read again. */
void gw_level_file_invalidate (GwLevelFile *self);

/* Gives the entry the findings of an analysis that has had gw_analysis_check_balance, and takes its figures, unless
 * `revision` is stale. The level is then balanced until it changes. */
void gw_level_file_take_figures (GwLevelFile *self, guint revision, GwAnalysis *analysis);
gboolean gw_level_file_is_balanced (GwLevelFile *self);

/* Whether its entry has all the findings that it will get: it is balanced, or cannot be played. */
gboolean gw_level_file_is_checked (GwLevelFile *self);

/* What the library's cross-check found. They stay through edits, until they are set again. */
void gw_level_file_set_cross_findings (GwLevelFile *self, const GPtrArray *findings);

/* Edits. `step` is as for gw_history_push. `level` is a changed copy of the current level, or of the level of `base`.
 * A file that cannot be edited is left alone. */
void gw_level_file_apply (GwLevelFile *self, const GwLevel *level, const char *step);
void gw_level_file_apply_over (GwLevelFile *self, const GwDocument *base, const GwLevel *level, const char *step);
void gw_level_file_set_text (GwLevelFile *self, const char *text, const char *step);
void gw_level_file_end_step (GwLevelFile *self);
void gw_level_file_take_back (GwLevelFile *self); /* see gw_history_take_back */

gboolean gw_level_file_can_undo (GwLevelFile *self);
gboolean gw_level_file_can_redo (GwLevelFile *self);
void gw_level_file_undo (GwLevelFile *self);
void gw_level_file_redo (GwLevelFile *self);
guint gw_level_file_get_step_time (GwLevelFile *self, gboolean redo); /* see gw_history_get_time */

/* A deleted level keeps its history, and its file stays until it is saved. */
gboolean gw_level_file_is_deleted (GwLevelFile *self);
void gw_level_file_set_deleted (GwLevelFile *self, gboolean deleted);

/* FALSE if it is deleted, has vanished from the disk, or is somebody else's. */
gboolean gw_level_file_is_present (GwLevelFile *self);

gboolean gw_level_file_is_modified (GwLevelFile *self);
const GwDiskFile *gw_level_file_get_disk (GwLevelFile *self);

/* Looks at the disk. A change there is loaded, or is a conflict if the level is modified. Returns TRUE if it loaded. */
gboolean gw_level_file_sync (GwLevelFile *self);

/* For a file that was moved outside: each of the two takes the other's path. */
void gw_level_file_swap_paths (GwLevelFile *self, GwLevelFile *other);

/* Ends a conflict. Undo brings back the unsaved version if the other is chosen. */
void gw_level_file_resolve (GwLevelFile *self, gboolean keep_mine);

/* Puts back unsaved work that began from `base`. A NULL text is a deletion. */
void gw_level_file_recover (GwLevelFile *self, const GwFileVersion *base, const char *text);

/* Writes nothing unless it is modified, and never over a change from outside. */
gboolean gw_level_file_save (GwLevelFile *self, GError **error);
