/* What `calibrate` made of a file of results. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"
#include "players/results.h"

typedef struct {
  const GwPlayers *players; /* in the order to show them */
  const GwReading *reading;
  const GwShelf *shelf; /* NULL without a library */
  GHashTable *entries;  /* with a library: the GwEntry of each id */
  const char *saved;    /* the file that was written, or NULL */
} GwCalibration;

void gw_write_calibration (GwTerminal *terminal, const GwCalibration *calibration);
void gw_build_calibration (JsonBuilder *json, const GwCalibration *calibration);

/* Into an open object. */
void gw_build_player_figures (JsonBuilder *json, const GwPlayerFigures *figures);

/* `figures` may be NULL. */
void gw_build_prediction (JsonBuilder *json, const GwFigures *figures);
