/* The columns of the table of levels: what each shows, and how it sorts. */
#pragma once

#include "editor/model/state/editor.h"

typedef enum {
  GW_COLUMNS_OF_LEVELS,
  GW_COLUMNS_OF_BOTS,
  GW_COLUMNS_OF_PLAYERS,
  GW_COLUMNS_OF_PROPERTIES,
  GW_N_COLUMN_GROUPS
} GwColumnGroup;

typedef enum {
  GW_COLUMN_USUAL = 1 << 0, /* it is shown until the designer says otherwise */
  GW_COLUMN_EXPANDS = 1 << 1,
  GW_COLUMN_RIGHT = 1 << 2,
  GW_COLUMN_RANGED = 1 << 3,  /* its value is a number as it is shown, and can be filtered by */
  GW_COLUMN_PERCENT = 1 << 4, /* that number is in percent */
  GW_COLUMN_FLAG = 1 << 5     /* its choices are no and yes */
} GwColumnFlags;

typedef struct GwTableColumn GwTableColumn;

typedef struct {
  const GwTableColumn *column;
  GwWorkspace *workspace;
  GwLevelFile *file;
  const GwEntry *entry;
} GwTableCell;

struct GwTableColumn {
  const char *id, *title;
  GwColumnGroup group;
  int characters; /* its least width */
  unsigned flags;

  /* Each may be NULL. Nearly all are called only for a level that could be read. */
  double (*value) (GwTableCell cell); /* NAN for none; with choices, the index. Without it, the column sorts by text */
  char *(*text) (GwTableCell cell);   /* without it, the value is shown */
  char *(*write) (const GwTableColumn *column, const GwDocument *document, const char *text, GError **error);
  char *(*typed) (GwTableCell cell); /* what editing starts with, if that is not the text */
  const char *(*style) (GwTableCell cell);

  GStrv choices;    /* or NULL */
  const char *none; /* the choice of no value, or NULL if there must be one */
  char *property;   /* the name of the one that it shows, or NULL */
};

/* Of GwTableColumn: all that the library has a use for. It is the same array while they are the same; take a reference
 * to keep it. */
GPtrArray *gw_columns_of (GwWorkspace *workspace);
const GwTableColumn *gw_columns_find (const GPtrArray *columns, const char *id);
const char *gw_column_group_title (GwColumnGroup group);

double gw_column_value (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file);
char *gw_column_text (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file);
char *gw_column_typed (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file);
const char *gw_column_style (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file); /* or NULL */

/* What has no value comes last. */
int gw_column_compare (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *one, GwLevelFile *other);
