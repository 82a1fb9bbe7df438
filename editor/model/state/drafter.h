/* `gemwright generate` for the library on show, in the background. */
#pragma once

#include "design/drafts.h"
#include "editor/model/state/editor.h"

/* It takes the brief's contents. `others` has the texts of further levels to differ from. `found` is called on this
 * thread for each draft, and not once it is canceled. */
void gw_drafter_run (GwEditor *editor, const GwShelf *shelf, GwDraftBrief *brief, const GPtrArray *others, int count,
                     GCancellable *cancellable, GwDraftFound found, GAsyncReadyCallback done, gpointer data);

/* NULL if it was canceled. */
GwDrafts *gw_drafter_finish (GAsyncResult *result);

/* Adds levels, of GwLevel, as one undoable step. Returns the first. */
GwLevelFile *gw_drafter_add (GwEditor *editor, const GPtrArray *levels);
