/* Which column of a file of results holds what. */
#pragma once

#include "csv/csv-table.h"

typedef enum {
  GW_COLUMN_LEVEL,
  /* With counts. */
  GW_COLUMN_ATTEMPTS,
  GW_COLUMN_WINS,
  GW_COLUMN_LOSSES, /* in place of the attempts */
  GW_COLUMN_FIRST_ATTEMPTS,
  GW_COLUMN_FIRST_WINS,
  GW_COLUMN_QUITS,
  /* With a row for each attempt or event. */
  GW_COLUMN_RESULT,
  GW_COLUMN_EVENT,
  GW_COLUMN_COUNT,   /* how many such attempts the row stands for */
  GW_COLUMN_ATTEMPT, /* its number among the player's on that level */
  GW_COLUMN_PLAYER,
  GW_COLUMN_TIME,
  GW_COLUMN_MOVES,
  GW_COLUMN_MISSING,
  /* With either. */
  GW_COLUMN_MOVES_LEFT,
  GW_COLUMN_LEVEL_PART_2,
  GW_COLUMN_LEVEL_PART_3,
  GW_N_COLUMNS
} GwColumn;

/* By GwColumn, ending in NULL. */
extern const char *const gw_column_words[];

typedef struct {
  const char *names[GW_N_COLUMNS]; /* NULL: any of the usual names; "": none */
} GwColumnNames;

enum {
  GW_MOST_PLACES = 4
};

/* The columns of the file that may hold each thing, the likeliest first, and then -1. Only a file of events has more
 * than one, since each kind of event names its values in its own way. */
typedef struct {
  int of[GW_N_COLUMNS][GW_MOST_PLACES + 1];
  gboolean unused_attempts; /* the file has such a column, and yet each row counts once */
} GwPlaces;

/* Of the two groups above, only one gets places. */
void gw_columns_place (const GwCsvTable *sheet, const GwColumnNames *given, GwPlaces *places);

/* Whether a column of this name could get a place. */
gboolean gw_columns_want (const GwColumnNames *given, const char *name);

/* Whether a column of this name holds an event's own values, as JSON. */
gboolean gw_column_is_nested (const char *name);
gboolean gw_columns_have_nests (const GwCsvTable *sheet);

/* For gw_csv_table_new; `given` is a GwColumnNames. */
gboolean gw_columns_are_header (const GwCsvTable *sheet, gconstpointer given);

/* Whether the file has the columns that it takes, and all those given. If not, it adds a finding. */
gboolean gw_columns_suffice (GwCsvTable *sheet, const GwColumnNames *given);
