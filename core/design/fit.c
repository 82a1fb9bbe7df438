#include "design/fit.h"

#include <math.h>

#include "design/mend.h"

enum {
  TOOTH = 5 /* levels from one rest to the next */
};

GwTuning *
gw_fit (const GwDocument *document, const GwTuneGoal *goal, gboolean keeps_budget, int most,
        const GwBatchOptions *options)
{
  if (keeps_budget)
    return gw_mend (document, goal->band, most, options);
  g_autoptr (GwTuning) tuning = gw_tune (document->level, document->settings, goal, options);
  if (tuning == NULL || tuning->proposals->len == 0 || gw_tuning_best (tuning) || goal->slack > 0)
    return g_steal_pointer (&tuning);

  /* The edits start from the budget that comes nearest. */
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  level->budget = g_array_index (tuning->proposals, GwProposal, 0).budget;
  g_autofree char *text = gw_document_write (document, level);
  g_autoptr (GwDocument) nearest = gw_document_parse (text, document->settings);
  GwBatchOptions batch = *options;
  batch.games = tuning->games;
  g_autoptr (GwTuning) mended = gw_mend (nearest, goal->band, most, &batch);
  if (mended && gw_tuning_best (mended)) {
    GArray *unfit = tuning->proposals;
    tuning->proposals = mended->proposals;
    mended->proposals = unfit;
  }
  return gw_progress_is_canceled (options->progress) ? NULL : g_steal_pointer (&tuning);
}

static double
middle_of (const GwSettings *settings, GwRating rating)
{
  return (settings->bands[rating].low + settings->bands[rating].high) / 2;
}

/* The rating that a level's part in the chapter calls for, if any. */
static GwRating
called_for (const GwSummary *level, GwMechanics *known)
{
  if (level == NULL)
    return GW_NO_RATING;
  gboolean debuts = level->mechanics.obstacles & ~known->obstacles || level->mechanics.others & ~known->others;
  known->obstacles |= level->mechanics.obstacles;
  known->others |= level->mechanics.others;
  if (level->expected == GW_TUTORIAL)
    return GW_TUTORIAL;
  if (debuts || level->role == GW_TEACH || level->role == GW_BREATHER)
    return GW_EASY;
  return level->role == GW_EXAM ? GW_HARD : level->role == GW_MILESTONE ? GW_PEAK : GW_NO_RATING;
}

void
gw_suggest_curve (const GwSettings *settings, const GwSummary *const *levels, guint n_levels, GwMechanics known,
                  double *rates)
{
  g_autofree GwRating *ratings = g_new (GwRating, n_levels);
  for (guint i = 0; i < n_levels; i++)
    ratings[i] = called_for (levels[i], &known);

  double easy = middle_of (settings, GW_EASY), normal = middle_of (settings, GW_NORMAL);
  double hard = middle_of (settings, GW_HARD);
  int climbed = 0;
  for (guint i = 0; i < n_levels; i++) {
    /* Later teeth start and end a little lower. */
    double progress = (double) i / MAX (n_levels - 1, 1), top = easy - (easy - normal) * progress / 4;
    double bottom = hard + (normal - hard) * (1 - progress) / 2;
    gboolean before_a_test = i + 1 < n_levels && ratings[i + 1] >= GW_HARD;
    double rate = top + (bottom - top) * climbed / (TOOTH - 1);
    if (ratings[i] != GW_NO_RATING)
      rate = middle_of (settings, ratings[i]);
    else if (before_a_test)
      rate = MAX (rate, normal);
    rates[i] = MAX (round (100 * rate), 1) / 100;
    climbed = ratings[i] >= GW_HARD ? 0 : ratings[i] != GW_NO_RATING ? 1 : (climbed + 1) % TOOTH;
  }
}
