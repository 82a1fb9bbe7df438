/* How a row of the catalog makes a level, worked out from its keys and rules. */
#pragma once

#include <glib.h>

#include "model/level.h"

typedef struct {
  guint64 partners;  /* the kinds that it waits for or works on, which must be there too */
  gboolean acts;     /* it does something, so that a few are enough */
  gboolean can_drop; /* a spawn rule can bring it */
  gboolean must_drop;
  gboolean walks;  /* it needs a lane */
  int destination; /* the partner at the end of that, or GW_NO_KIND */
  gboolean crosses_off_colors, needs_color;
  gboolean lies_hidden; /* it waits for the `under` layer above it to go */
} GwUsage;

void gw_usage_of (const GwCatalog *catalog, int kind, GwUsage *usage);

/* Up to two objectives that a kind suggests, the chief one first. A count of 1 stands for one that is yet to be found.
 * `dropping` has a bit for each kind that keeps coming. */
int gw_usage_goals (const GwCatalog *catalog, int kind, guint64 dropping, GwObjective goals[2]);
