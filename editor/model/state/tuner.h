/* `gemwright tune` for the level on show, in the background. */
#pragma once

#include "editor/model/state/editor.h"
#include "sim/tune.h"

typedef struct {
  GwRating rating; /* the band to aim at, which the level is given; the level's own if slack is above 0 */
  double slack;    /* see GwTuneGoal */
} GwTuneAim;

/* The level must be sound. Canceling stops the games at once. */
void gw_tuner_run (GwEditor *editor, GwTuneAim aim, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data);

/* NULL if it was canceled. */
GwTuning *gw_tuner_finish (GAsyncResult *result);

/* One undoable step. */
void gw_tuner_apply (GwEditor *editor, GwTuneAim aim, const GwProposal *proposal, gboolean keep_stars);
