/* The small edits that make a level easier or harder within its budget. */
#pragma once

#include "sim/batch.h"
#include "sim/tweak.h"

typedef enum {
  GW_STEP_HITS,    /* the obstacles in `cells` get `amount` more */
  GW_STEP_PUT,     /* `cells` get `thing` */
  GW_STEP_SHIFT,   /* the items in `cells` change places with the pieces `amount` rows below */
  GW_STEP_COUNTS,  /* the objectives with a bit in `which` ask for `amount` times what they did at first */
  GW_STEP_WEIGHTS, /* the wanted drops weigh 1 + `amount` times what they did at first, and the others 1 - `amount` */
  GW_STEP_COLOR,   /* `tweak` */
  GW_STEP_PACE,    /* number `which` of gw_level_paces becomes `amount` */
} GwMendStepKind;

typedef struct {
  GwMendStepKind kind;
  GwLayer layer;
  GwCells cells;
  GwThing thing;
  unsigned which;
  double amount;
  GwTweak tweak;
} GwMendStep;

/* `level` is `original` after some other steps. Returns FALSE if nothing changed. */
gboolean gw_step_apply (const GwMendStep *step, const GwLevel *original, const GwCatalog *catalog, GwLevel *level);

/* Of int *: the numbers that say how often things enter and spread. Every copy of a level has the same list. */
GPtrArray *gw_level_paces (GwLevel *level);

/* The cells that differ in any layer. */
void gw_edited_cells (const GwLevel *original, const GwLevel *edited, GwCells *cells);

/* How much of a change a designer would see. Repainting every cell is 1. */
double gw_edit_visibility (const GwLevel *original, const GwLevel *edited);
