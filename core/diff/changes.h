/* What differs between two versions of a level, in a designer's words. */
#pragma once

#include "format/level/document.h"

/* By GwDial, ending in NULL. */
extern const char *const gw_dial_words[];

/* Translated. */
const char *gw_dial_label (GwDial dial);

typedef struct {
  GwDial dial;
  char *text; /* "moves 24 → 22"; it may quote the file, so escape it for wherever it goes */
  GwCells cells;
} GwDifference;

/* An array of GwDifference. Both documents must have a level. What their libraries change for them is included. */
GArray *gw_level_changes (const GwDocument *before, const GwDocument *after);

/* A bit for each GwDial that has a change. */
unsigned gw_changes_dials (const GArray *changes);

/* The cells of both boards whose token in a layer differs. */
void gw_layer_changes (const GwDocument *before, const GwDocument *after, GwLayer layer, GwCells *cells);

/* Whether two pass rates differ by more than chance explains 19 times in 20. */
gboolean gw_rates_differ (int wins, int games, int other_wins, int other_games);
