/* `gemwright tune` and `simulate --why` for the level on show, in the background. */
#pragma once

#include "editor/model/state/editor.h"
#include "sim/tune.h"

typedef struct {
  GwRating rating; /* the band to aim at, which the level is given; the level's own with either number */
  double slack;    /* see GwTuneGoal */
  double target;   /* if above 0, the pass rate to aim at */
  gboolean keeps_budget;
} GwTuneAim;

/* The level must be sound. Canceling stops the games at once. */
void gw_tuner_run (GwEditor *editor, GwTuneAim aim, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data);
void gw_tuner_ask_why (GwEditor *editor, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data);

/* A GwTuning or an array of GwPartCost; NULL if it was canceled. */
gpointer gw_tuner_finish (GAsyncResult *result);

/* One undoable step. */
void gw_tuner_apply (GwEditor *editor, GwTuneAim aim, const GwProposal *proposal, gboolean keep_stars);

/* Canceling then stops the games. Returns a handler for g_cancellable_disconnect. */
gulong gw_progress_follow (GwProgress *progress, GCancellable *cancellable);
