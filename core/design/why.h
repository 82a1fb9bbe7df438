/* What each part of a level costs, measured by taking it away on the same seeds. */
#pragma once

#include "format/level/document.h"
#include "library/summary.h"
#include "sim/batch.h"

typedef struct {
  char *name; /* translated: "ice in the corners"; it may quote the file */
  GwCells cells;
  double pass_rate; /* without it */
  double cost;      /* that, less the level's own */
  double moves;     /* by how much it raises the budget needed, or NAN */
  gboolean certain; /* more than chance explains */
} GwPartCost;

/* An array of GwPartCost, the dearest first, for a sound level. Parts without which the level could not be played or
 * won are left out. NULL if it was canceled. */
GArray *gw_part_costs (const GwDocument *document, const GwBatchOptions *options);

/* A copy that lacks these mechanics, and the objectives that are about them. */
GwLevel *gw_level_without (const GwLevel *whole, GwMechanics mechanics);
