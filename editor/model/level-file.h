/* One level of an open library. Its state is its text: an edit writes new text and reads it back, so what the editor
 * shows is what the validator will find in the saved file. Emits "changed" when its text or its saved state changes. */
#pragma once

#include <glib-object.h>

#include "library/library.h"

#define GW_TYPE_LEVEL_FILE (gw_level_file_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelFile, gw_level_file, GW, LEVEL_FILE, GObject)

/* For an entry that has been read. The entry must outlive every call on the result. */
GwLevelFile *gw_level_file_new (GwEntry *entry);

/* For a new entry, whose file does not exist yet. */
GwLevelFile *gw_level_file_new_unsaved (GwEntry *entry, const char *text);

/* Kept up to date with the text. Its findings include those of the library's cross-check. */
GwEntry *gw_level_file_get_entry (GwLevelFile *self);

/* NULL if the file could not be read as text. */
const char *gw_level_file_get_text (GwLevelFile *self);

/* Its name, or else its id, or else its file name. */
const char *gw_level_file_get_title (GwLevelFile *self);

/* Rises whenever the analysis is replaced; a result worked out for an older revision is stale. */
guint gw_level_file_get_revision (GwLevelFile *self);

/* Made when first asked for; valid until the next "changed". The level is NULL if the file cannot be edited. */
const GwAnalysis *gw_level_file_get_analysis (GwLevelFile *self);
const GwLevel *gw_level_file_get_level (GwLevelFile *self);

/* Frees the analysis of a level that is no longer on show. */
void gw_level_file_release (GwLevelFile *self);

/* A document of the current text that is the caller's own: for a thread, a stroke or a thumbnail. */
GwDocument *gw_level_file_parse (GwLevelFile *self);

/* Reads the same text again, after the library's settings have changed. */
void gw_level_file_reanalyze (GwLevelFile *self);

/* Edits. `step` is as for gw_history_push. `level` is a changed copy of the current level, or of the level of `base`.
 * A file that cannot be edited is left alone. */
void gw_level_file_apply (GwLevelFile *self, const GwLevel *level, const char *step);
void gw_level_file_apply_over (GwLevelFile *self, const GwDocument *base, const GwLevel *level, const char *step);
void gw_level_file_set_text (GwLevelFile *self, const char *text, const char *step);
void gw_level_file_end_step (GwLevelFile *self);

gboolean gw_level_file_can_undo (GwLevelFile *self);
gboolean gw_level_file_can_redo (GwLevelFile *self);
void gw_level_file_undo (GwLevelFile *self);
void gw_level_file_redo (GwLevelFile *self);

gboolean gw_level_file_is_modified (GwLevelFile *self);

/* Writes nothing unless it is modified. */
gboolean gw_level_file_save (GwLevelFile *self, GError **error);
