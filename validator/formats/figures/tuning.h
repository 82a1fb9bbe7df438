/* What `tune` made of each level. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"
#include "library/players.h"
#include "sim/aim.h"
#include "sim/tune.h"

typedef enum {
  GW_TUNED_CHANGED,
  GW_TUNED_UNCHANGED,
  GW_TUNED_NO_FIT,
  GW_TUNED_NO_BUDGET,
  GW_TUNED_LOCKED,
  GW_TUNED_UNRATED,
  GW_N_TUNED
} GwTunedStatus;

typedef struct {
  GwEntry *entry;
  GwTunedStatus status;
  GwRating rating; /* its own, or the one that it is given */
  GwAim aim;
  gboolean keeps_budget;
  GwTuneGoal goal;
  GwBatchOptions batch;
  GwTuning *tuning; /* NULL if it is locked or unrated */
  char *text;       /* what --write saves, or NULL if that is nothing */
  gboolean aims_anew, moves_stars;
} GwTuned;

/* levels is of GwTuned. */
void gw_write_tunings (GwTerminal *terminal, const GArray *levels, gboolean written);
void gw_write_tunings_json (GString *out, const GArray *levels, gboolean written);
