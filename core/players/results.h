/* Reading the attempt log, or a studio's export with a row for each attempt or with counts. */
#pragma once

#include "library/lookup.h"
#include "players/columns.h"
#include "players/players.h"

typedef struct {
  gint64 counted;                /* the next three are among these */
  gint64 no_attempts, more_wins; /* counted as they stand */
  gint64 unclear_times;          /* their order in the file decides which attempt was a player's first */
  gint64 remarks;                /* notes, totals and rows that name no level */
  gint64 unreadable;             /* left out; the first few have findings */
} GwRowCounts;

/* Takes the reader. Levels get the ids that `lookup`, which may be NULL, has for them, and come in natural order. NULL,
 * with a finding, if the file cannot be read to its end. */
GwPlayers *gw_results_read (GwCsv *csv, const GwColumnNames *names, const GwLookup *lookup, GwRowCounts *rows,
                            GPtrArray *findings);
