/* Reading the attempt log, or a studio's export with a row for each attempt, for each event, or with counts. */
#pragma once

#include "library/lookup.h"
#include "library/players.h"
#include "players/columns.h"

typedef struct {
  GwColumnNames columns;
  GHashTable *words;    /* see gw_result_of */
  GwProgress *progress; /* or NULL; it counts rows, and can cancel the reading */
} GwResultNames;

typedef struct {
  gint64 counted;                /* the next five are among these */
  gint64 no_attempts, more_wins; /* counted as they stand */
  gint64 unclear_times, unclear_missing;
  gint64 in_file_order; /* only their place in the file tells them from the same player's first attempt */
  gint64 remarks;       /* notes, totals and rows that name no level */
  gint64 repeated;      /* an earlier row has the same game */
  gint64 other_events;  /* starts, and all else that ends no attempt */
  gint64 unreadable;    /* left out; the first few have findings */
} GwRowCounts;

typedef struct {
  char *name;
  gint64 rows;
} GwOtherEvent;

/* How the files were read. */
typedef struct {
  GwRowCounts rows;
  GPtrArray *columns[GW_N_COLUMNS]; /* of char: the file's names for those that gave each thing */
  GArray *other_events;             /* of GwOtherEvent, the commonest first */
  GArray *words;                    /* the same, of all results and events */
  char *placed[GW_N_COLUMNS];       /* the likeliest column of each thing, whether or not a row was counted; or NULL */
  gboolean unused_attempts;         /* see GwPlaces */
} GwReading;

void gw_reading_clear (GwReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwReading, gw_reading_clear)

/* What told a player's first attempt from the others: "time", "attempt" or "file"; or NULL if nothing had to. */
const char *gw_reading_order (const GwReading *reading);

typedef struct {
  GwSeverity severity;
  char *text;
} GwRowNote;

/* An array of GwRowNote: a sentence for the rows that were counted, and one for each kind of odd row. */
GArray *gw_reading_tell_rows (const GwReading *reading);

/* Adds up files, each of which has its own encoding, separator and columns. */
typedef struct GwResults GwResults;

/* Levels get the ids that `lookup`, which may be NULL, has for them. `reading` is whole once it is finished. */
GwResults *gw_results_new (const GwResultNames *names, const GwLookup *lookup, GwReading *reading);

/* Takes the reader, which is NULL for a file that could not be opened. FALSE, with a finding, if the file cannot be
 * read to its end. */
gboolean gw_results_add (GwResults *results, GwCsv *csv, GPtrArray *findings);

/* Frees it, and gives the levels in natural order; or NULL if any file could not be read. */
GwPlayers *gw_results_finish (GwResults *results);

/* Takes the reader, and gives an array of GStrv of one length: the names of the columns that can be chosen, and then
 * the first few rows. Each value of an event's JSON has a column. */
GPtrArray *gw_results_peek (GwCsv *csv);
