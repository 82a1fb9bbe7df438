/* The review queue: the levels that most need a designer's eye, worst first. */
#pragma once

#include "library/library.h"
#include "sim/aim.h"

/* Worst first. */
typedef enum {
  GW_REVIEW_ERRORS,
  GW_REVIEW_NEVER_PASSED, /* rated or not */
  GW_REVIEW_OFF_BAND,     /* the pass rate lies outside the band of the level's rating */
  GW_REVIEW_WARNINGS
} GwReviewReason;

typedef struct {
  GwEntry *entry;
  GwReviewReason reason; /* the worst that applies */
  int errors, warnings;
  double distance;  /* of the pass rate above (positive) or below its band; 0 inside, unrated or not measured */
  gboolean certain; /* the pass rate's whole interval lies outside the band, so it is not chance */
} GwReviewItem;

/* An array of GwReviewItem for the entries that have a reason: the most errors first, then those that no game passed,
 * then the furthest from the band (see gw_figures_standing), then the most warnings. Ties keep the order of `entries`.
 */
GArray *gw_review_queue (const GPtrArray *entries);

/* Whether it is queued for its pass rate, and not for its findings. */
static inline gboolean
gw_review_is_measured (const GwReviewItem *item)
{
  return item->reason == GW_REVIEW_NEVER_PASSED || item->reason == GW_REVIEW_OFF_BAND;
}

/* The band of a level's rating. Returns FALSE if it has none. */
gboolean gw_entry_band (const GwEntry *entry, GwBand *band);
GwAim gw_entry_aim (const GwEntry *entry);

/* Each is NAN for a level that is not measured, or is endless. */
double gw_entry_pass_rate (const GwEntry *entry);
double gw_entry_standing (const GwEntry *entry);

/* As GwReviewItem.distance. */
double gw_entry_off_band (const GwEntry *entry);

/* Why a level is in the queue: "2 errors", "12 points too hard". */
char *gw_review_phrase (const GwReviewItem *item);
