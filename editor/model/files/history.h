/* Undo: every state that a file has had, as its whole text, with a cursor. */
#pragma once

#include <glib.h>

typedef struct GwHistory GwHistory;

GwHistory *gw_history_new (const char *text);
void gw_history_free (GwHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwHistory, gw_history_free)

const char *gw_history_text (const GwHistory *history);

/* Texts pushed in a row under one `step` name are undone together; NULL is always a step of its own. Returns FALSE if
 * the text is the current one. */
gboolean gw_history_push (GwHistory *history, const char *text, const char *step);
void gw_history_end_step (GwHistory *history);

/* Undoes and forgets a named step that has not ended. FALSE if there is none. */
gboolean gw_history_take_back (GwHistory *history);

gboolean gw_history_can_undo (const GwHistory *history);
gboolean gw_history_can_redo (const GwHistory *history);
gboolean gw_history_undo (GwHistory *history);
gboolean gw_history_redo (GwHistory *history);

/* A clock for all histories, so that of two the one with the latest step can go first. It starts at 1. */
guint gw_history_tick (void);

/* When the step that Undo would take was done, or the one that Redo would take was undone. 0 if there is none. */
guint gw_history_get_time (const GwHistory *history, gboolean redo);
