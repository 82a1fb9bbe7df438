/* What the table of levels shows, and how each column sorts. */
#pragma once

#include "editor/model/files/workspace.h"

typedef struct {
  const char *title; /* not yet translated */
  int characters;    /* its least width */
  gboolean numeric, expands;
  char *(*text) (GwWorkspace *workspace, GwLevelFile *file);
  double (*rank) (GwWorkspace *workspace, GwLevelFile *file); /* NULL to sort by the level's title */
  const char *(*style) (GwLevelFile *file);                   /* may be NULL, and may give NULL */
} GwTableColumn;

/* It ends with a NULL title. */
extern const GwTableColumn gw_table_columns[];

int gw_table_column_compare (const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *one, GwLevelFile *other);
