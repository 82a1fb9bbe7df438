/* New levels for a brief. Sketches are tried in an order that the seed fixes, and those that meet it are kept. */
#pragma once

#include "design/brief.h"
#include "sim/batch.h"

typedef struct {
  GwLevel *level;   /* a draft whose id is the caller's to set, unless it fills a board */
  double pass_rate; /* on its own seed, which the search never played */
} GwDraft;

/* Called for each draft in turn, from any thread. */
typedef void (*GwDraftFound) (const GwDraft *draft, gpointer data);

typedef struct {
  GArray *drafts; /* of GwDraft; fewer than were asked for if the search gave up */
  /* If it did. */
  char *trouble;      /* a sentence, which may quote the library */
  GwDraft nearest;    /* its level is NULL if no sketch could be played */
  int nearest_budget; /* with which that would meet the target, or 0 */
} GwDrafts;

/* `others` has the texts of the levels to differ from, and may be NULL. The search gives up after a fixed amount of
 * play without a find, which is about 15 seconds of one core. The result is the same for any number of threads; NULL if
 * it was canceled. The options' progress counts the drafts. */
GwDrafts *gw_draft_levels (const GwDraftBrief *brief, GwSettings *settings, const GPtrArray *others, int count,
                           const GwBatchOptions *options, GwDraftFound found, gpointer data);
void gw_drafts_free (GwDrafts *drafts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDrafts, gw_drafts_free)

/* The trouble, and what is known of the nearest. */
char *gw_drafts_phrase_shortfall (const GwDrafts *drafts);
char *gw_draft_phrase_objectives (const GwDraft *draft, const GwCatalog *catalog);
