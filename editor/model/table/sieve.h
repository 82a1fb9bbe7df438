/* Which mechanic is used where, and filters by that and by the columns of the table. */
#pragma once

#include "editor/model/table/columns.h"

typedef struct {
  char *name;
  int kind; /* of an obstacle, in the catalog of `shelf`; else GW_NO_KIND */
  const GwShelf *shelf;
  GArray *places; /* of int, rising: where in the sequence it is used */
  int debut;      /* the first of those that is no draft, or else the first */
} GwMechanicUse;

/* Of GwMechanicUse, in the order of their debuts. Variants do not count. */
GPtrArray *gw_mechanic_uses_new (GwWorkspace *workspace);

typedef enum {
  GW_SIEVE_RANGE,
  GW_SIEVE_CHOICE,
  GW_SIEVE_WITH,
  GW_SIEVE_WITHOUT
} GwSieveKind;

/* One thing that a level must meet to be listed. */
typedef struct {
  GwSieveKind kind;
  char *subject;      /* the id of a column, or the name of a mechanic */
  char *choice;       /* one of the column's */
  double least, most; /* either may be infinite */
} GwSieve;

/* A range starts without ends. */
GwSieve *gw_sieve_new (GwSieveKind kind, const char *subject, const char *choice);
void gw_sieve_free (gpointer sieve);

/* Takes the levels that do not pass out of `files`. A sieve whose column is gone lets all through. */
void gw_sieve_apply (const GwSieve *sieve, GwWorkspace *workspace, GPtrArray *files);
