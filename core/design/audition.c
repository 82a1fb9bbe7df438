#include "design/audition.h"

#include <math.h>

#include "design/sketch.h"
#include "design/trials.h"
#include "design/why.h"
#include "rulesets/registry.h"
#include "sim/tune.h"

enum {
  N_NOTCHES = 96,
  ROUGH_GAMES = 40,
  MIDDLE_GAMES = 200,
  FINE_GAMES = 1200,
  FEWEST_GAMES = 16,
  EXPERT_GAMES = 12,
  MOST_STEPS = 4,
  WORK_OF_A_SKETCH = 1500,
  WORK_OF_AN_EXPERT_MOVE = 60
};

/* Each leaves room for chance inside the limit that the manual gives. */
#define FEWEST_LEGAL_MOVES 8.5
#define MOST_SHUFFLES_A_MOVE 0.014
#define MOST_BEATS_A_MOVE 4.0
#define TELLING 0.1 /* a difference in pass rate or in hardness */

typedef struct {
  GwSettings *settings;
  GwBatchOptions options;
  double target;
  GwSketch *sketch;
  int n_notches;
  double notches[N_NOTCHES]; /* the hefts at which the level changes */
  GwAudition result;
} Judge;

static GwFigures *
play (Judge *judge, const GwLevel *level, GwSkill bot, int games, GwGameLength length)
{
  GwBatchOptions options = judge->options;
  gboolean slow = bot > GW_BOT_GREEDY;
  options.bot = bot;
  options.games = MAX (games / (judge->options.bot > GW_BOT_GREEDY ? 4 : 1), MIN (games, FEWEST_GAMES));
  options.length = length;
  if (bot != GW_BOT_CALIBRATED)
    options.predictor = (GwPredictor){ 0 };
  g_autoptr (GwPlan) plan = gw_plan_new (level, &judge->settings->catalog);
  GwFigures *figures = gw_batch_run (plan, &options);
  /* A library that has chosen a slow bot gets the same number of tries. */
  if (figures && figures->moves_played > 0)
    judge->result.work += (gint64) ((double) figures->moves_played * MAX (figures->beats_per_move / 2, 1)
                                    * MAX (level->width * level->height / 100.0, 1)
                                    * (slow && judge->options.bot <= GW_BOT_GREEDY ? WORK_OF_AN_EXPERT_MOVE
                                       : slow                                      ? 8
                                                                                   : 1));
  return figures;
}

static gboolean
is_healthy (const GwLevel *level, const GwFigures *figures)
{
  return figures && figures->runaway == 0 && figures->beats_per_move <= MOST_BEATS_A_MOVE
         && (!gw_level_has (level, GW_HAS_SHUFFLES)
             || (figures->legal_moves >= FEWEST_LEGAL_MOVES && figures->shuffles_per_move <= MOST_SHUFFLES_A_MOVE));
}

/* The pass rate at a notch, or NAN if the board chokes. The nearest so far becomes the result's draft. */
static double
rate_at (Judge *judge, int notch, int games)
{
  GwAudition *result = &judge->result;
  gw_sketch_turn (judge->sketch, judge->notches[notch]);
  g_autoptr (GwFigures) figures = play (judge, judge->sketch->level, judge->options.bot, games, GW_TO_THE_BUDGET);
  if (!is_healthy (judge->sketch->level, figures))
    return NAN;
  if (!result->draft.level
      || fabs (figures->pass_rate - judge->target) <= fabs (result->draft.pass_rate - judge->target)) {
    g_clear_pointer (&result->draft.level, gw_level_free);
    result->draft = (GwDraft){ gw_level_copy (judge->sketch->level), figures->pass_rate };
  }
  return figures->pass_rate;
}

/* The notch that is roughly nearest to the target, or -1 if none comes near. */
static int
bisect (Judge *judge)
{
  const double near = 0.2;
  int light = -1, heavy = judge->n_notches, nearest = -1;
  double least = near;
  while (heavy - light > 1) {
    int notch = (light + heavy) / 2;
    double rate = rate_at (judge, notch, ROUGH_GAMES);
    *(rate > judge->target ? &light : &heavy) = notch;
    if (fabs (rate - judge->target) < least) {
      least = fabs (rate - judge->target);
      nearest = notch;
    }
  }
  return nearest;
}

/* Steps toward the target while that lies ahead. Returns the notch that meets it, or -1. */
static int
home_in (Judge *judge, int notch, int games, double tolerance)
{
  for (int step = 0, heading = 0; step < MOST_STEPS && notch >= 0 && notch < judge->n_notches; step++) {
    double miss = rate_at (judge, notch, games) - judge->target;
    if (fabs (miss) <= tolerance)
      return notch;
    if (isnan (miss) || miss * heading < 0)
      break;
    heading = miss > 0 ? 1 : -1;
    notch += heading;
  }
  return -1;
}

static GwAnalysis *
analyze (const Judge *judge, const GwLevel *level)
{
  g_autofree char *text = gw_level_write (level, &judge->settings->catalog);
  return gw_analysis_new (gw_document_parse (text, judge->settings), NULL);
}

static gboolean
is_faulty (Judge *judge, const GwAnalysis *analysis)
{
  for (guint i = 0; i < analysis->findings->len; i++) {
    const GwFinding *finding = analysis->findings->pdata[i];
    /* A studio's properties are for the designer to fill in. */
    if (finding->severity >= GW_SEVERITY_WARNING && finding->code != GW_CODE_PROPERTY_INVALID) {
      judge->result.detail = g_strdup (finding->message);
      return TRUE;
    }
  }
  return !analysis->sound;
}

/* Takes the level that lacks the mechanic. */
static gboolean
is_missed (Judge *judge, const GwFigures *whole, GwLevel *taken)
{
  g_autoptr (GwLevel) level = taken;
  g_autoptr (GwAnalysis) analysis = level->n_objectives > 0 ? analyze (judge, level) : NULL;
  g_autoptr (GwFigures) figures = analysis && analysis->sound
                                      ? play (judge, level, judge->options.bot, 2 * MIDDLE_GAMES, GW_WITH_OVERTIME)
                                      : NULL;
  /* Near the ends, the pass rate has no room to move. */
  return figures == NULL || fabs (figures->pass_rate - whole->pass_rate) >= TELLING
         || (fabs (judge->target - 0.5) > 0.3
             && fabs (gw_figures_hardness (figures) - gw_figures_hardness (whole)) >= TELLING);
}

static gboolean
has_idle_mechanic (Judge *judge, const GwFigures *whole)
{
  const GwLevel *level = judge->sketch->level;
  const GwCatalog *catalog = &judge->settings->catalog;
  GwMechanics with = judge->sketch->with;
  for (int bit = 0; bit < GW_MAX_KINDS + GW_N_MECHANICS && !gw_level_has (level, GW_HAS_CHAINS); bit++) {
    GwMechanics one = { bit < GW_MAX_KINDS ? with.obstacles & G_GUINT64_CONSTANT (1) << bit : 0,
                        bit < GW_MAX_KINDS ? 0 : with.others & 1U << (bit - GW_MAX_KINDS) };
    if (gw_mechanics_count (one) > 0 && !is_missed (judge, whole, gw_level_without (level, one))) {
      judge->result.detail = gw_mechanics_phrase (one, catalog);
      return TRUE;
    }
  }
  return FALSE;
}

/* A color that is always collected long before the rest is done is only noise. */
static gboolean
has_idle_objective (const GwLevel *level, const GwFigures *whole)
{
  const int one_in = 10;
  gboolean idle = FALSE;
  for (int i = 0; i < level->n_objectives; i++)
    idle |= level->objectives[i].type == GW_COLLECT && level->objectives[i].target < GW_TARGET_OBSTACLE
            && one_in * whole->objectives[i].held_back < whole->games - whole->wins;
  return idle && level->n_objectives > 1;
}

/* A search takes what its bot overlooks for difficulty. */
static gboolean
is_blind_spot (Judge *judge, const GwFigures *whole)
{
  if (judge->options.bot != GW_BOT_GREEDY || isnan (whole->needed))
    return FALSE;
  g_autoptr (GwFigures) expert = play (judge, judge->sketch->level, GW_BOT_EXPERT, EXPERT_GAMES, GW_TO_THE_BUDGET);
  return expert && expert->wins > EXPERT_GAMES / 2 && 2 * expert->needed < whole->needed;
}

/* As `check` would, on the level's own seed. */
static GwSketchVerdict
finish (Judge *judge)
{
  const double most_astray = 0.05;
  GwLevel *level = judge->sketch->level;
  GwBatchOptions own = judge->options;
  own.has_seed = FALSE;
  g_autoptr (GwAnalysis) bare = analyze (judge, level);
  if (is_faulty (judge, bare) || !gw_analysis_simulate (bare, &own))
    return GW_SKETCH_SPOILED;
  judge->result.work += bare->figures->moves_played;
  gw_analysis_check_balance (bare, &own);
  if (!is_healthy (level, bare->figures))
    return GW_SKETCH_CHOKED;
  if (own.games >= GW_DEFAULT_GAMES && fabs (bare->figures->pass_rate - judge->target) > most_astray)
    return GW_SKETCH_OFF_TARGET;
  if (is_faulty (judge, bare))
    return GW_SKETCH_SPOILED;

  GwDraft *draft = &judge->result.draft;
  gw_level_free (draft->level);
  *draft = (GwDraft){ gw_level_copy (level), bare->figures->pass_rate };
  draft->level->stars = gw_propose_stars (level, bare->figures);
  return GW_SKETCH_GOOD;
}

static GwSketchVerdict
try_sketch (Judge *judge)
{
  const double rough_tolerance = 0.07, tolerance = 0.025;
  gint64 last = -1;
  for (int i = 0; i < N_NOTCHES; i++) {
    gint64 weight = gw_sketch_turn (judge->sketch, i / (N_NOTCHES - 1.0));
    if (weight != last)
      judge->notches[judge->n_notches++] = i / (N_NOTCHES - 1.0);
    last = weight;
  }
  gw_sketch_turn (judge->sketch, 0);
  g_autoptr (GwAnalysis) lightest = analyze (judge, judge->sketch->level);
  if (is_faulty (judge, lightest))
    return GW_SKETCH_FAULTY;
  if (isnan (rate_at (judge, 0, FEWEST_GAMES)))
    return GW_SKETCH_CHOKED;

  int notch = home_in (judge, bisect (judge), MIDDLE_GAMES, rough_tolerance);
  /* Each round plays new games, or the luckiest sketch would win. */
  judge->options.seed++;
  if (home_in (judge, notch, FINE_GAMES, tolerance) < 0)
    return GW_SKETCH_OFF_TARGET;
  judge->options.seed++;
  g_autoptr (GwFigures) whole
      = play (judge, judge->sketch->level, judge->options.bot, 2 * MIDDLE_GAMES, GW_WITH_OVERTIME);
  return whole == NULL                                      ? GW_SKETCH_FAULTY
         : has_idle_objective (judge->sketch->level, whole) ? GW_SKETCH_OFF_TARGET
         : has_idle_mechanic (judge, whole)                 ? GW_SKETCH_IDLE
         : is_blind_spot (judge, whole)                     ? GW_SKETCH_BLIND
                                                            : finish (judge);
}

GwAudition
gw_audition (const GwDraftBrief *brief, GwSettings *settings, const GwBatchOptions *options, int index)
{
  /* Two briefs with one seed should not get the same boards. */
  const guint32 seeds[] = { brief->seed,           index,
                            brief->with.obstacles, brief->with.obstacles >> 32,
                            brief->with.others,    brief->wanted[0].target,
                            brief->base->rules,    brief->base->budget.amount };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  g_autoptr (GwSketch) sketch = gw_sketch_new (brief, settings, rand);
  Judge judge
      = { settings, *options, gw_draft_brief_target (brief, settings), sketch, .result.work = WORK_OF_A_SKETCH };
  judge.options.jobs = 1;
  judge.options.caching = GW_CACHE_UNUSED;
  judge.options.until_certain = FALSE;
  judge.options.has_seed = sketch && sketch->level->randomness == GW_FRESH;
  judge.options.seed = g_rand_int (rand);
  GwSketchVerdict verdict = sketch ? try_sketch (&judge) : GW_SKETCH_CRAMPED;
  judge.result.verdict = verdict;
  if (judge.result.draft.level)
    judge.result.draft.level->draft = !brief->fills || brief->base->draft;
  if (judge.result.draft.level && brief->fills && brief->base->stars.n_thresholds == 0)
    judge.result.draft.level->stars = brief->base->stars;
  return judge.result;
}

void
gw_audition_clear (GwAudition *audition)
{
  g_clear_pointer (&audition->detail, g_free);
  g_clear_pointer (&audition->draft.level, gw_level_free);
}
