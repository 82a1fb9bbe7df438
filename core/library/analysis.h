/* Everything that can be said about one level. The editor and the validator both ask here, so they cannot disagree. */
#pragma once

#include "foresight/reach.h"
#include "format/level/document.h"
#include "sim/batch.h"

typedef struct {
  GwDocument *document;
  GwPlan *plan;        /* NULL without a level or a board; it may be of a level with errors */
  GwReach *reach;      /* NULL without a plan, or with a flow loop */
  GwDeal deal;         /* of the level's own seed */
  gboolean playable;   /* it loads without an error and can be dealt */
  gboolean tunable;    /* sound, or unwinnable only because its budget is too small for its counts */
  gboolean sound;      /* playable, and no check has proved it unwinnable: it is worth simulating */
  GwFigures *figures;  /* after gw_analysis_simulate */
  GPtrArray *findings; /* sorted, with the library's severities and the level's `draft` applied; ignored ones are out */
  GPtrArray *ignored;  /* those that an ignore of the library took out */
} GwAnalysis;

/* Takes the document and runs every check that needs no simulation, in about a millisecond. seed, if not NULL,
 * replaces the level's. */
GwAnalysis *gw_analysis_new (GwDocument *document, const uint32_t *seed);
void gw_analysis_free (GwAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwAnalysis, gw_analysis_free)

/* Measures a sound level, and sets `figures`. Returns FALSE if it is not sound, or the batch was canceled. */
gboolean gw_analysis_simulate (GwAnalysis *analysis, const GwBatchOptions *options);

/* The games themselves, for a level that is known to be sound and not to be in the cache. */
GwFigures *gw_document_simulate (const GwDocument *document, const GwPlan *plan, const GwBatchOptions *options);

/* Adds the findings that follow from the figures. If no game was won, the expert bot first has a try, which is slow. */
void gw_analysis_check_balance (GwAnalysis *analysis, const GwBatchOptions *options);
