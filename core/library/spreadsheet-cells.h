/* What the cells of one row of a table say about its level. */
#pragma once

#include "library/spreadsheet.h"

typedef struct {
  GwCsvTable *sheet; /* at the row; errors go there */
  const GwEntry *entry;
  GStrv stamp;        /* or NULL; see spreadsheet-stamp.h */
  gboolean outdated;  /* the level's hash is not the row's */
  gboolean force;     /* the row wins over a newer level */
  GPtrArray *remarks; /* of char: what was not taken, and is no error */
} GwRow;

/* Both edit a copy of the entry's level. The first reads what the level's hash covers, and refuses edits to what cannot
 * be edited; the second reads the name and the seed, and returns whether either changed. */
void gw_row_read_play (const GwRow *row, GwLevel *level);
gboolean gw_row_read_labels (const GwRow *row, GwLevel *level);

/* An object of the level's properties that the row changes, with null for each that it takes away. */
GwJson *gw_row_read_properties (const GwRow *row);

/* Reports that the row and its level have both changed. */
void gw_row_refuse_outdated (const GwRow *row, int column);

gboolean gw_column_is_editable (const char *column);
gboolean gw_column_is_known (const char *column);
