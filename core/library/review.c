#include "library/review.h"

#include <glib/gi18n-lib.h>
#include <math.h>

GwAim
gw_entry_aim (const GwEntry *entry)
{
  const GwSummary *summary = entry->summary;
  return summary ? gw_aim (entry->shelf->settings, summary->expected, summary->expected_pass_rate) : (GwAim){ 0 };
}

gboolean
gw_entry_band (const GwEntry *entry, GwBand *band)
{
  GwAim aim = gw_entry_aim (entry);
  if (aim.known)
    *band = aim.band;
  return aim.known;
}

/* Where the pass rate has reached its end, the moves that a level needs still tell levels apart. */
static double
severity (const GwReviewItem *item)
{
  if (!gw_review_is_measured (item))
    return fabs (item->distance);
  double beyond = fabs (gw_figures_standing (item->entry->figures) - item->entry->figures->pass_rate);
  return item->reason == GW_REVIEW_NEVER_PASSED ? beyond : fabs (item->distance) + beyond;
}

static int
compare_items (gconstpointer one, gconstpointer other)
{
  const GwReviewItem *a = one, *b = other;
  if (a->errors != b->errors)
    return b->errors - a->errors;
  if (a->reason != b->reason)
    return (int) a->reason - (int) b->reason;
  if (severity (a) != severity (b))
    return severity (a) > severity (b) ? -1 : 1;
  if (fabs (a->distance) != fabs (b->distance))
    return fabs (a->distance) > fabs (b->distance) ? -1 : 1;
  return b->warnings - a->warnings;
}

double
gw_entry_pass_rate (const GwEntry *entry)
{
  return entry->figures && !entry->figures->endless ? entry->figures->pass_rate : NAN;
}

double
gw_entry_standing (const GwEntry *entry)
{
  return isnan (gw_entry_pass_rate (entry)) ? NAN : gw_figures_standing (entry->figures);
}

double
gw_entry_off_band (const GwEntry *entry)
{
  GwBand band;
  return !isnan (gw_entry_pass_rate (entry)) && gw_entry_band (entry, &band)
             ? gw_band_distance (band, entry->figures->pass_rate)
             : 0;
}

GArray *
gw_review_queue (const GPtrArray *entries)
{
  GArray *queue = g_array_new (FALSE, FALSE, sizeof (GwReviewItem));
  for (guint i = 0; i < entries->len; i++) {
    GwEntry *entry = entries->pdata[i];
    GwReviewItem item = {
      .entry = entry,
      .errors = gw_findings_count (entry->findings, GW_SEVERITY_ERROR),
      .warnings = gw_findings_count (entry->findings, GW_SEVERITY_WARNING),
    };
    GwBand band;
    if (!isnan (gw_entry_pass_rate (entry)) && gw_entry_band (entry, &band)) {
      item.distance = gw_band_distance (band, entry->figures->pass_rate);
      item.certain = entry->figures->interval.high < band.low || entry->figures->interval.low > band.high;
    }

    item.reason = item.errors > 0                                                    ? GW_REVIEW_ERRORS
                  : !isnan (gw_entry_pass_rate (entry)) && entry->figures->wins == 0 ? GW_REVIEW_NEVER_PASSED
                  : item.distance != 0                                               ? GW_REVIEW_OFF_BAND
                                                                                     : GW_REVIEW_WARNINGS;
    if (item.reason != GW_REVIEW_WARNINGS || item.warnings > 0)
      g_array_append_val (queue, item);
  }
  g_array_sort (queue, compare_items);
  return queue;
}

static char *
phrase_reason (const GwReviewItem *item)
{
  int points = MAX (1, (int) lround (fabs (item->distance) * 100));
  if (item->reason == GW_REVIEW_ERRORS)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d error", "%d errors", item->errors), item->errors);
  if (item->reason == GW_REVIEW_NEVER_PASSED)
    return g_strdup (_ ("no game passed"));
  if (item->reason == GW_REVIEW_WARNINGS)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d warning", "%d warnings", item->warnings), item->warnings);
  if (item->distance < 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point too hard", "%d points too hard", points), points);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point too easy", "%d points too easy", points), points);
}

char *
gw_review_phrase (const GwReviewItem *item)
{
  g_autofree char *reason = phrase_reason (item);
  const GwFigures *figures = item->entry->figures;
  if (!gw_review_is_measured (item) || gw_figures_standing (figures) == figures->pass_rate || isnan (figures->needed))
    return g_steal_pointer (&reason);
  /* Translators: %s is a reason to review a level, such as "no game passed". */
  return g_strdup_printf (_ ("%s; needs %.2f× its budget"), reason, gw_figures_need_ratio (figures));
}
