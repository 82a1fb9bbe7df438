/* Which column of a file of results holds what. */
#pragma once

#include "format/worksheet.h"

typedef enum {
  GW_COLUMN_LEVEL,
  /* With counts. */
  GW_COLUMN_ATTEMPTS,
  GW_COLUMN_WINS,
  GW_COLUMN_FIRST_ATTEMPTS,
  GW_COLUMN_FIRST_WINS,
  GW_COLUMN_QUITS,
  /* With a row for each attempt. */
  GW_COLUMN_RESULT,
  GW_COLUMN_ATTEMPT, /* its number among the player's on that level */
  GW_COLUMN_PLAYER,
  GW_COLUMN_TIME,
  GW_COLUMN_MOVES,
  GW_COLUMN_MISSING,
  /* With either. */
  GW_COLUMN_MOVES_LEFT,
  GW_N_COLUMNS
} GwColumn;

/* By GwColumn, ending in NULL. */
extern const char *const gw_column_words[];

typedef struct {
  const char *names[GW_N_COLUMNS]; /* NULL: any of the usual names; "": none */
} GwColumnNames;

/* For gw_worksheet_new; `names` is a GwColumnNames. */
gboolean gw_columns_are_header (const GwWorksheet *sheet, gconstpointer names);

/* Sets the place of each column, or -1; of the first two groups above, only one is used. Or else says what is lacking.
 */
gboolean gw_columns_find (GwWorksheet *sheet, const GwColumnNames *names, int places[GW_N_COLUMNS]);
