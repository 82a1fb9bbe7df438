#include "design/mend.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "design/series.h"
#include "design/symmetry.h"
#include "design/trials.h"
#include "diff/changes.h"

enum {
  RANKING_GAMES = 300,
  ROUGH_GAMES = 300,
  FINE_GAMES = 1500,
  TRIAL_GAMES = 8,
  FEWEST_GAMES = 20,
  USUAL_BEATS = 150, /* of a game; where they are more, batches are smaller */
  CELLS_A_ROUND_ONE_IN = 10,
  ROUNDS = 4
};

#define LEAST_GAIN 0.015 /* in hardness; less is chance */
#define NEAR 0.025
#define NEAR_ENOUGH 0.035

/* A series, and what its first round does. */
typedef struct {
  GArray *steps;
  double gain, value; /* the second is the first for each unit of visibility */
} Way;

typedef struct {
  const GwDocument *document;
  const GwCatalog *catalog;
  GwTrials search, final;
  GwBand band;
  double target, thrift; /* the second is the share of the usual games that batches have */
  gboolean easier;
  int cells_a_round;
  GwFigures *first;
  GPtrArray *forward, *backward; /* of series */
  GArray *ways;                  /* of Way, the best value first */
} Mender;

/* A level on the way to the target. */
typedef struct {
  GwLevel *level;
  double rate;
} Stop;

static GwFigures *
play (const Mender *mender, const GwLevel *level, int games, GwGameLength length)
{
  return gw_trials_play (&mender->search, level, MAX ((int) (games * mender->thrift), FEWEST_GAMES), length);
}

static gboolean
is_no_worse (double now, double first, double threshold)
{
  const double margin = 0.8, chance = 1.15;
  return now <= MAX (margin * threshold, first > margin * threshold ? first * chance : 0);
}

/* A board that chokes or cascades without end has the right pass rate for the wrong reason. */
static gboolean
is_healthy (const Mender *mender, const GwFigures *figures)
{
  const double *limits = mender->document->settings->thresholds;
  const GwFigures *first = mender->first;
  return figures
         && is_no_worse (figures->shuffles_per_move, first->shuffles_per_move, limits[GW_THRESHOLD_SHUFFLES_PER_MOVE])
         && is_no_worse ((double) figures->runaway / figures->games, (double) first->runaway / first->games,
                         limits[GW_THRESHOLD_RUNAWAY_GAMES])
         && (!gw_level_has (mender->document->level, GW_HAS_SHUFFLES)
             || is_no_worse ((double) figures->stuck / figures->games, (double) first->stuck / first->games,
                             limits[GW_THRESHOLD_STUCK_GAMES]));
}

/* NAN if the level is not healthy. */
static double
rate_of (const Mender *mender, const GwLevel *level, int games)
{
  g_autoptr (GwFigures) figures = play (mender, level, games, GW_TO_THE_BUDGET);
  return is_healthy (mender, figures) ? figures->pass_rate : NAN;
}

/* The levels that one round of a series leads through. Steps that a check would object to are left out. */
static GPtrArray *
walk (const Mender *mender, const GwLevel *from, const GArray *steps, int round)
{
  GPtrArray *path = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_level_free);
  GwCells touched = GW_NO_CELLS;
  for (guint i = 0; i < steps->len && !gw_progress_is_canceled (mender->search.options.progress); i++) {
    const GwMendStep *step = &g_array_index (steps, GwMendStep, i);
    int before = gw_cells_count (touched & ~step->cells);
    touched |= step->cells;
    if (before / mender->cells_a_round != round)
      continue;
    g_autoptr (GwLevel) level = gw_level_copy (from);
    if (gw_step_apply (step, mender->document->level, mender->catalog, level)
        && gw_trials_admit (&mender->search, level)) {
      from = level;
      g_ptr_array_add (path, g_steal_pointer (&level));
    }
  }
  return path;
}

static int
compare_ways (gconstpointer one, gconstpointer other)
{
  double a = ((const Way *) one)->value, b = ((const Way *) other)->value;
  return (a < b) - (a > b);
}

static void
rank_ways (Mender *mender)
{
  const double of_any_change = 0.02;
  const GwLevel *level = mender->document->level;
  for (guint i = 0; i < mender->forward->len; i++) {
    Way way = { mender->forward->pdata[i] };
    g_autoptr (GPtrArray) path = walk (mender, level, way.steps, 0);
    const GwLevel *end = path->len > 0 ? path->pdata[path->len - 1] : NULL;
    g_autoptr (GwFigures) figures = end ? play (mender, end, RANKING_GAMES, GW_WITH_OVERTIME) : NULL;
    if (figures == NULL)
      continue;
    way.gain = (gw_figures_hardness (figures) - gw_figures_hardness (mender->first)) * (mender->easier ? -1 : 1);
    way.value = way.gain / (gw_edit_visibility (level, end) + of_any_change);
    if (way.gain > LEAST_GAIN)
      g_array_append_val (mender->ways, way);
  }
  g_array_sort (mender->ways, compare_ways);
}

static double
miss (const Mender *mender, double rate)
{
  return isnan (rate) ? INFINITY : fabs (rate - mender->target);
}

static void
move_to (Stop *stop, const GwLevel *level, double rate)
{
  GwLevel *copy = gw_level_copy (level);
  g_clear_pointer (&stop->level, gw_level_free);
  *stop = (Stop){ copy, rate };
}

/* Takes `here` as far along a path as stays short of the target. If the next level is past it, `past` gets that,
 * unless it holds a nearer one. */
static void
advance (const Mender *mender, const GPtrArray *path, gboolean rising, Stop *here, Stop *past)
{
  int short_of = -1, beyond = (int) path->len;
  for (int next = beyond - 1; beyond - short_of > 1; next = (short_of + beyond) / 2) {
    double rate = rate_of (mender, path->pdata[next], ROUGH_GAMES);
    if (rising ? rate < mender->target : rate > mender->target)
      short_of = next;
    else
      beyond = next;
  }
  double rate = short_of >= 0 ? rate_of (mender, path->pdata[short_of], FINE_GAMES) : NAN;
  if (!isnan (rate) && (short_of == (int) path->len - 1 || miss (mender, rate) < miss (mender, here->rate)))
    move_to (here, path->pdata[short_of], rate);
  rate = beyond < (int) path->len ? rate_of (mender, path->pdata[beyond], FINE_GAMES) : NAN;
  if (miss (mender, rate) < miss (mender, past->rate))
    move_to (past, path->pdata[beyond], rate);
}

static gboolean
has_arrived (const Mender *mender, const Stop *here, const Stop *past)
{
  return MIN (miss (mender, here->rate), miss (mender, past->rate)) <= NEAR;
}

static void
follow (const Mender *mender, const GArray *steps, int round, Stop *here, Stop *past)
{
  if (has_arrived (mender, here, past))
    return;
  g_autoptr (GPtrArray) path = walk (mender, here->level, steps, round);
  advance (mender, path, here->rate < mender->target, here, past);
}

static void
take_nearer (const Mender *mender, Stop *stop, Stop *other)
{
  if (miss (mender, other->rate) < miss (mender, stop->rate))
    move_to (stop, other->level, other->rate);
  g_clear_pointer (&other->level, gw_level_free);
}

/* A large step, such as a color, goes past the target. Then smaller ones lead back. */
static void
come_back (const Mender *mender, Stop *past)
{
  Stop over = { NULL, NAN };
  for (guint i = 0; i < mender->backward->len; i++) {
    GwMendStepKind kind = gw_series_kind (mender->backward->pdata[i]);
    if (kind == GW_STEP_COUNTS || kind == GW_STEP_WEIGHTS || kind == GW_STEP_HITS)
      follow (mender, mender->backward->pdata[i], 0, past, &over);
  }
  take_nearer (mender, past, &over);
}

/* Goes one way first, and then the others by their value, a round at a time. */
static Stop
search_from (const Mender *mender, guint lead)
{
  Stop here = { gw_level_copy (mender->document->level), mender->first->pass_rate }, past = { NULL, NAN };
  const Way *ways = (const Way *) mender->ways->data;
  follow (mender, ways[lead].steps, 0, &here, &past);
  gboolean overshot = past.level && gw_series_kind (ways[lead].steps) == GW_STEP_COLOR;
  for (int round = 0; round < ROUNDS && !overshot; round++)
    for (guint i = 0; i < mender->ways->len; i++)
      if (round > 0 || i != lead)
        follow (mender, ways[i].steps, round, &here, &past);
  /* An edit that pulls the other way needs a good reason. */
  if (past.level && MIN (miss (mender, here.rate), miss (mender, past.rate)) > NEAR_ENOUGH)
    come_back (mender, &past);
  take_nearer (mender, &here, &past);
  return here;
}

static char *
phrase_edits (const Mender *mender, const GwLevel *edited)
{
  /* The spawners' own drops change as the level's do, and would fill a page. */
  const GwLevel *level = mender->document->level;
  g_autoptr (GwLevel) shown = gw_level_copy (edited);
  gboolean follow = FALSE;
  for (int i = 0; i < shown->n_spawners; i++) {
    for (int drop = 0; drop < GW_N_DROPS; drop++)
      follow |= shown->spawners[i].has_drops
                && shown->spawners[i].drops.weight[drop] != level->spawners[i].drops.weight[drop];
    shown->spawners[i].drops = level->spawners[i].drops;
  }
  g_autofree char *text = gw_document_write (mender->document, shown);
  g_autoptr (GwDocument) after = gw_document_parse (text, mender->document->settings);
  g_autoptr (GArray) changes = gw_level_changes (mender->document, after);
  GString *phrase = g_string_new (NULL);
  for (guint i = 0; i < changes->len; i++)
    g_string_append_printf (phrase, i > 0 ? "; %s" : "%s", g_array_index (changes, GwDifference, i).text);
  if (follow)
    g_string_append_printf (phrase, phrase->len > 0 ? "; %s" : "%s", _ ("the spawners’ own drops change too"));
  return g_string_free (phrase, FALSE);
}

static GwProposal
propose (const Mender *mender, const GwFigures *figures)
{
  return (GwProposal){
    .budget = figures->budget,
    .stars = gw_propose_stars (mender->document->level, figures),
    .pass_rate = figures->pass_rate,
    .interval = figures->interval,
    .predicted = figures->predicted,
    .slack = gw_figures_slack_at (figures, figures->budget.amount),
    .fits = gw_band_distance (mender->band, figures->pass_rate) == 0 && figures->wins > 0,
  };
}

static void
add_proposal (const Mender *mender, GwTuning *tuning, const GwLevel *edited)
{
  g_autofree char *change = phrase_edits (mender, edited);
  gboolean is_new = *change != '\0';
  for (guint i = 0; i < tuning->proposals->len; i++)
    is_new &= g_strcmp0 (g_array_index (tuning->proposals, GwProposal, i).change, change) != 0;
  g_autoptr (GwFigures) figures
      = is_new ? gw_trials_play (&mender->final, edited, tuning->games, GW_WITH_OVERTIME) : NULL;
  if (figures == NULL)
    return;

  GwProposal proposal = propose (mender, figures);
  proposal.tweak.kind = GW_TWEAK_EDITS;
  proposal.edited = gw_level_copy (edited);
  proposal.change = g_steal_pointer (&change);
  gw_edited_cells (mender->document->level, edited, &proposal.cells);
  g_array_append_val (tuning->proposals, proposal);
}

static double
cost_of (const Mender *mender, const GwProposal *proposal)
{
  const GwLevel *level = mender->document->level;
  return proposal->fits ? gw_edit_visibility (level, proposal->edited ? proposal->edited : level)
                        : GW_N_CELLS + miss (mender, proposal->pass_rate);
}

static int
compare_proposals (gconstpointer one, gconstpointer other, gpointer mender)
{
  double a = cost_of (mender, one), b = cost_of (mender, other);
  return (a > b) - (a < b);
}

static int
count_fitting (const GwTuning *tuning)
{
  int count = 0;
  for (guint i = 0; i < tuning->proposals->len; i++)
    count += g_array_index (tuning->proposals, GwProposal, i).fits;
  return count;
}

static void
search (Mender *mender, int most, GwTuning *tuning)
{
  const GwLevel *level = mender->document->level;
  GwCells floor;
  gw_level_cells_with (level, GW_LAYER_TERRAIN, GW_FLOOR, &floor);
  mender->cells_a_round = MAX (gw_cells_count (floor) / CELLS_A_ROUND_ONE_IN, 2);
  mender->search.options.heat = TRUE;
  g_autoptr (GwFigures) first = mender->first = play (mender, level, FINE_GAMES, GW_WITH_OVERTIME);
  mender->search.options.heat = FALSE;
  if (first == NULL)
    return;

  mender->easier = first->pass_rate < mender->target;
  g_autoptr (GPtrArray) forward = mender->forward = gw_series_list (level, mender->catalog, first, mender->easier);
  g_autoptr (GPtrArray) backward = mender->backward = gw_series_list (level, mender->catalog, first, !mender->easier);
  g_autoptr (GArray) ways = mender->ways = g_array_new (FALSE, FALSE, sizeof (Way));
  rank_ways (mender);
  for (guint lead = 0; lead < MIN (ways->len, (guint) MAX (most, GW_USUAL_MENDS) + 1) && count_fitting (tuning) < most;
       lead++) {
    Stop stop = search_from (mender, lead);
    add_proposal (mender, tuning, stop.level);
    gw_level_free (stop.level);
  }
}

GwTuning *
gw_mend (const GwDocument *document, GwBand band, int most, const GwBatchOptions *options)
{
  g_autoptr (GwTuning) tuning = gw_tuning_new (options->games);
  if (document->level->locked)
    return g_steal_pointer (&tuning);

  Mender mender = { document, &document->settings->catalog, .final = gw_trials (document, options), .band = band,
                    .target = (band.low + band.high) / 2 };
  mender.search = mender.final;
  gw_trials_use_other_seeds (&mender.search);
  if (options->bot != GW_BOT_CALIBRATED)
    mender.search.options.predictor = (GwPredictor){ 0 };
  g_autoptr (GwFigures) trial = gw_trials_play (&mender.search, document->level, TRIAL_GAMES, GW_TO_THE_BUDGET);
  g_autoptr (GwFigures) figures = gw_trials_play (&mender.final, document->level, options->games, GW_WITH_OVERTIME);
  if (figures == NULL || trial == NULL)
    return NULL;
  mender.thrift = MIN ((double) options->games / GW_DEFAULT_GAMES, 1)
                  * MIN (USUAL_BEATS / (trial->beats_per_move * trial->moves.mean), 1);

  GwProposal as_it_stands = propose (&mender, figures);
  tuning->pass_rate = figures->pass_rate;
  tuning->predicted = figures->predicted;
  tuning->slack = as_it_stands.slack;
  g_array_append_val (tuning->proposals, as_it_stands);
  if (!as_it_stands.fits)
    search (&mender, most, tuning);
  g_array_sort_with_data (tuning->proposals, compare_proposals, &mender);
  g_array_set_size (tuning->proposals, MAX (count_fitting (tuning), 1));
  return gw_progress_is_canceled (options->progress) ? NULL : g_steal_pointer (&tuning);
}
