/* Counts the rows of one file of results. Only results.c uses it. */
#pragma once

#include "players/firsts.h"
#include "players/results.h"
#include "players/tally.h"

typedef struct {
  gint64 rows, passed_over;
} GwEventCount;

struct GwResults {
  const GwResultNames *names;
  GwReading *reading;
  GwAttemptTally *tally;
  GwFirsts *firsts;
  GHashTable *events, *words; /* see GwRowReader */
  GHashTable *games;          /* the digests of the rows that had a replay */
  gboolean failed;
};

/* Of one file. It counts on copies of the earlier files' sums, since its rows may have to be taken back. */
typedef struct {
  GwCsvTable *sheet;
  const GwResultNames *names;
  const GwResults *earlier;
  gboolean nested;
  gboolean knows_ends;    /* an event has been seen that ends an attempt, so unknown events do not */
  gboolean counts_starts; /* see GW_RESULT_START */
  gboolean from_zero;     /* an attempt has had the number 0 */
  GwPlaces places;
  int place[GW_N_COLUMNS];    /* in the current row */
  GArray *used[GW_N_COLUMNS]; /* of int: the places of the rows that were counted */
  GString *level;             /* of the current row */
  GHashTable *events;         /* of GwEventCount, by name */
  GHashTable *words;          /* the same, of both columns; all count as passed over */
  int replay_place;
  GwAttemptTally *tally;
  GwFirsts *firsts;
  GwRowCounts *rows;
} GwRowReader;

/* Starts again from the sums of the earlier files. */
void gw_row_reader_start_counting (GwRowReader *reader);

/* FALSE if the file cannot be read to its end. */
gboolean gw_row_reader_read_all (GwRowReader *reader);

/* To a table of GwEventCount by name, unless that has too many names. */
void gw_event_count_add (GHashTable *counts, const char *name, GwEventCount more);
