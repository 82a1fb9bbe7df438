#include "sim/tune.h"

#include <math.h>

#include "format/level/document.h"
#include "rulesets/registry.h"

enum {
  ROUGH_GAMES = 200,
  TRIAL_GAMES = 4,
  MOST_BEATS_A_GAME = 1000, /* ten times the usual; past that, a batch has fewer games */
  BEATS_OF_A_SLOW_BATCH = 300000,
  FEWEST_GAMES = 50,
  FEWEST_WINS_FOR_STARS = 10,
  RUNAWAY_ONE_IN = 100
};

typedef struct {
  const GwLevel *level;
  const GwCatalog *catalog;
  const GwTuneGoal *goal;
  const GwBatchOptions *options;
  int least, most;   /* of the budgets to propose */
  gboolean may_keep; /* the designer's own budget may stay, though it lie outside them */
  int games, rough_games;
  gboolean slow;
} Tuner;

/* It tries the deals that `check` would. */
static gboolean
keeps_tutorial (const GwPlan *plan)
{
  GwGame game;
  uint32_t seed = plan->level->seed;
  gboolean kept
      = plan->level->n_steps == 0 || (gw_game_start (&game, plan, seed) == GW_DEAL_OK && gw_game_play_tutorial (&game));
  for (int index = 0; kept && plan->level->n_steps > 0 && index < GW_TUTORIAL_TRIALS; index++)
    kept = gw_batch_deal (&game, plan, seed, gw_batch_game_seed (seed, index)) == GW_DEAL_OK
           && gw_game_play_tutorial (&game);
  return kept;
}

/* NULL if it was canceled, or the changed level cannot be dealt or spoils its tutorial. */
static GwFigures *
measure (const Tuner *tuner, const GwTweak *tweak, int budget, int games, GwGameLength length)
{
  g_autoptr (GwLevel) level = gw_level_copy (tuner->level);
  gw_tweak_apply (tweak, level);
  level->budget.amount = budget;
  /* Few such games are lost after their objectives are met, and the batch of a proposal still shows those. */
  if (tuner->slow && length == GW_WITH_OVERTIME && level->n_objectives > 0)
    level->ends = GW_ENDS_ON_OBJECTIVES;

  GwBatchOptions options = *tuner->options;
  options.games = games;
  options.heat = FALSE;
  options.length = length;
  /* Only what is proposed needs a prediction. */
  if (length != GW_TO_THE_BUDGET && options.bot != GW_BOT_CALIBRATED)
    options.predictor = (GwPredictor){ 0 };
  g_autoptr (GwPlan) plan = gw_plan_new (level, tuner->catalog);
  return tweak->kind == GW_TWEAK_NONE || keeps_tutorial (plan) ? gw_batch_run (plan, &options) : NULL;
}

/* A batch that answers up to twice the largest budget: the mean moves to win needs the slow games too. */
static GwFigures *
measure_all_budgets (const Tuner *tuner, const GwTweak *tweak, int games)
{
  int horizon = MAX (2 * tuner->most, tuner->level->budget.amount);
  return measure (tuner, tweak, (horizon + GW_OVERTIME - 1) / GW_OVERTIME, games, GW_WITH_OVERTIME);
}

static double
middle (const Tuner *tuner)
{
  return (tuner->goal->band.low + tuner->goal->band.high) / 2;
}

/* The budget that the goal calls for, sensible or not. It is fractional, so that it follows a dial smoothly. */
static double
needed_budget (const Tuner *tuner, const GwFigures *figures)
{
  if (figures == NULL || figures->runaway * RUNAWAY_ONE_IN > figures->games)
    return INFINITY;
  if (tuner->goal->slack > 0)
    return isnan (gw_figures_slack_at (figures, 1)) ? INFINITY : tuner->goal->slack * figures->budget_to_win.mean;

  for (int budget = 1; budget <= figures->horizon; budget++) {
    double rate = gw_figures_pass_rate_at (figures, budget), before = gw_figures_pass_rate_at (figures, budget - 1);
    if (rate >= middle (tuner) && rate > before)
      return budget - (rate - middle (tuner)) / (rate - before);
  }
  return INFINITY;
}

static int
choose_budget (const Tuner *tuner, const GwTweak *tweak, const GwFigures *figures)
{
  int own = tuner->level->budget.amount;
  gboolean may_keep = tuner->may_keep && tweak->kind == GW_TWEAK_NONE;
  if (tuner->goal->slack > 0) {
    double needed = round (needed_budget (tuner, figures));
    return may_keep && needed == own ? own : (int) CLAMP (needed, tuner->least, tuner->most);
  }

  /* Of budgets that do equally well, the one nearest the designer's. */
  int best = may_keep ? own : tuner->least;
  for (int budget = tuner->least; budget <= tuner->most; budget++) {
    double distance = fabs (gw_figures_pass_rate_at (figures, budget) - middle (tuner));
    double best_distance = fabs (gw_figures_pass_rate_at (figures, best) - middle (tuner));
    if (distance < best_distance || (distance == best_distance && ABS (budget - own) < ABS (best - own)))
      best = budget;
  }
  return best;
}

static gboolean
propose (const Tuner *tuner, const GwTweak *tweak, const GwFigures *all_budgets, GwProposal *proposal)
{
  int budget = choose_budget (tuner, tweak, all_budgets);
  g_autoptr (GwFigures) figures = measure (tuner, tweak, budget, tuner->games, GW_TO_THE_BUDGET);
  if (figures == NULL)
    return FALSE;

  gboolean on_target = tuner->goal->slack > 0 ? fabs (needed_budget (tuner, all_budgets) - budget) <= 0.5
                                              : gw_band_distance (tuner->goal->band, figures->pass_rate) == 0;
  *proposal = (GwProposal){
    .tweak = *tweak,
    .budget = figures->budget,
    .stars = gw_propose_stars (tuner->level, figures),
    .pass_rate = figures->pass_rate,
    .interval = figures->interval,
    .predicted = figures->predicted,
    .slack = gw_figures_slack_at (all_budgets, budget),
    .fits = on_target && figures->wins > 0 && figures->runaway * RUNAWAY_ONE_IN <= figures->games,
  };
  return TRUE;
}

/* Whether it fits with room to spare: on the edge of its band, a level leaves it under the next seed. */
static gboolean
fits_well (const Tuner *tuner, const GwProposal *proposal)
{
  GwBand band = tuner->goal->band;
  double room = MIN ((proposal->interval.high - proposal->interval.low) / 2, (band.high - band.low) / 6);
  GwBand inner = { band.low > 0 ? band.low + room : 0, band.high < 1 ? band.high - room : 1 };
  return proposal->fits && (tuner->goal->slack > 0 || gw_band_distance (inner, proposal->pass_rate) == 0);
}

static double
roughly_needed (const Tuner *tuner, const GwTweak *tweak)
{
  g_autoptr (GwFigures) figures = measure_all_budgets (tuner, tweak, tuner->rough_games);
  return needed_budget (tuner, figures);
}

/* Whether turning it further would change a count. */
static gboolean
goes_further (const GwLevel *level, const GwTweak *tweak)
{
  for (int i = 0; i < level->n_objectives; i++) {
    double count = level->objectives[i].count * tweak->factor;
    if (tweak->objectives >> i & 1 && (tweak->factor < 1 ? count > 1 : count < GW_MAX_COUNT))
      return TRUE;
  }
  return FALSE;
}

/* Turns a dial back from its end to where the level fits the designer's own budget, or comes as near to that as the
 * dial allows. Returns FALSE if no sensible budget fits even at the end. */
static gboolean
find_setting (const Tuner *tuner, GwTweak *tweak, gboolean easier)
{
  /* The last of a dial's turn often does next to nothing, and is not worth having. */
  const double worthwhile = 1.1, fine_enough = log (1.04);
  if (tweak->kind != GW_TWEAK_COUNT && tweak->kind != GW_TWEAK_WEIGHT)
    return TRUE;

  double at_end = roughly_needed (tuner, tweak), own = CLAMP (tuner->level->budget.amount, tuner->least, tuner->most);
  /* A count can be off by any factor, so its dial has no end but the count's own. */
  while ((easier ? at_end > own : at_end < own) && goes_further (tuner->level, tweak)) {
    tweak->factor *= tweak->factor;
    at_end = roughly_needed (tuner, tweak);
  }
  if (easier ? at_end > tuner->most : at_end < tuner->least)
    return FALSE;

  double aim = easier ? CLAMP (at_end * worthwhile, own, tuner->most) : CLAMP (at_end / worthwhile, tuner->least, own);
  double too_little = 1, enough = tweak->factor;
  gboolean winnable = isfinite (at_end);
  while (fabs (log (enough / too_little)) > fine_enough) {
    tweak->factor = sqrt (too_little * enough);
    double needed = roughly_needed (tuner, tweak);
    if (easier ? needed > aim : needed < aim) {
      too_little = tweak->factor;
    } else {
      enough = tweak->factor;
      winnable = isfinite (needed);
    }
  }
  /* A count can pass what the board holds before it reaches the aim. */
  tweak->factor = winnable ? enough : too_little;
  return TRUE;
}

static gboolean
changes_anything (const GwLevel *level, const GwTweak *tweak)
{
  g_autoptr (GwLevel) turned = gw_level_copy (level);
  gw_tweak_apply (tweak, turned);
  for (int i = 0; i < level->n_objectives; i++)
    if (tweak->objectives >> i & 1 && turned->objectives[i].count == level->objectives[i].count)
      return FALSE;
  return tweak->kind != GW_TWEAK_WEIGHT
         || gw_tweak_size (tweak) > gw_tweak_size (&(GwTweak){ tweak->kind, .factor = 1.05 });
}

static void
try_tweaks (const Tuner *tuner, gboolean easier, GArray *proposals)
{
  g_autoptr (GArray) tweaks = gw_tweaks_list (tuner->level, tuner->catalog, easier);
  for (guint i = 0; i < tweaks->len; i++) {
    GwTweak *tweak = &g_array_index (tweaks, GwTweak, i);
    if (!find_setting (tuner, tweak, easier) || !changes_anything (tuner->level, tweak))
      continue;

    GwProposal proposal;
    g_autoptr (GwFigures) figures = measure_all_budgets (tuner, tweak, tuner->games);
    if (figures && propose (tuner, tweak, figures, &proposal) && proposal.fits)
      g_array_append_val (proposals, proposal);
  }
}

static double
size_of_change (const Tuner *tuner, const GwProposal *proposal)
{
  return gw_tweak_size (&proposal->tweak) + fabs (log ((double) proposal->budget.amount / tuner->level->budget.amount));
}

static int
compare_proposals (gconstpointer one, gconstpointer other, gpointer tuner)
{
  int by_fit = fits_well (tuner, other) - fits_well (tuner, one);
  double a = size_of_change (tuner, one), b = size_of_change (tuner, other);
  return by_fit != 0 ? by_fit : (a > b) - (a < b);
}

static double
predict_as_it_stands (const Tuner *tuner)
{
  g_autoptr (GwFigures) figures
      = gw_predictor_is_known (&tuner->options->predictor)
            ? measure (tuner, &(GwTweak){ GW_TWEAK_NONE }, tuner->level->budget.amount, tuner->games, GW_TO_THE_BUDGET)
            : NULL;
  return figures ? figures->predicted : NAN;
}

static Tuner
make_tuner (const GwLevel *level, const GwSettings *settings, const GwTuneGoal *goal, const GwBatchOptions *options)
{
  GwBudget own = level->budget;
  GwRange sensible = settings->budgets[own.unit];
  int most = goal->max_budget > 0 ? MIN (goal->max_budget, gw_largest_budget (own.unit)) : sensible.most;
  return (Tuner){ level,
                  &settings->catalog,
                  goal,
                  options,
                  MIN (sensible.least, most),
                  most,
                  goal->max_budget == 0 || own.amount <= most,
                  options->games,
                  MIN (options->games, ROUGH_GAMES) };
}

static void
limit_games (Tuner *tuner)
{
  g_autoptr (GwFigures) trial
      = measure (tuner, &(GwTweak){ GW_TWEAK_NONE }, tuner->level->budget.amount, TRIAL_GAMES, GW_TO_THE_BUDGET);
  double beats = trial ? trial->beats_per_move * trial->moves.mean : 0;
  tuner->slow = beats > MOST_BEATS_A_GAME;
  if (tuner->slow && !tuner->goal->all_games) {
    tuner->games = MIN (tuner->games, MAX ((int) (BEATS_OF_A_SLOW_BATCH / beats), FEWEST_GAMES));
    tuner->rough_games = MAX (tuner->games / 5, 1);
  }
}

/* Whether the budget alone leaves the pass rate so far from its band that measuring it again would be no use. */
static gboolean
is_far_off (const Tuner *tuner, const GwFigures *figures)
{
  int budget = choose_budget (tuner, &(GwTweak){ GW_TWEAK_NONE }, figures);
  return tuner->goal->slack == 0
         && fabs (gw_band_distance (tuner->goal->band, gw_figures_pass_rate_at (figures, budget))) > 0.1;
}

GwTuning *
gw_tune (const GwLevel *level, const GwSettings *settings, const GwTuneGoal *goal, const GwBatchOptions *options)
{
  g_autoptr (GwTuning) tuning = gw_tuning_new (options->games);
  if (level->locked)
    return g_steal_pointer (&tuning);

  Tuner tuner = make_tuner (level, settings, goal, options);
  GwTweak none = { GW_TWEAK_NONE };
  GwProposal by_budget = { 0 };
  limit_games (&tuner);
  g_autoptr (GwFigures) figures = measure_all_budgets (&tuner, &none, tuner.games);
  gboolean far_off = figures && is_far_off (&tuner, figures);
  if (figures == NULL || (!far_off && !propose (&tuner, &none, figures, &by_budget)))
    return NULL;
  tuning->games = tuner.games;
  tuning->pass_rate = gw_figures_pass_rate_at (figures, level->budget.amount);
  tuning->predicted = predict_as_it_stands (&tuner);
  tuning->slack = gw_figures_slack_at (figures, level->budget.amount);

  if (!fits_well (&tuner, &by_budget)) {
    /* Between the limits, the pass rate jumps over the band from one budget to the next, and either way may help. */
    double needed = needed_budget (&tuner, figures);
    if (needed >= tuner.least)
      try_tweaks (&tuner, TRUE, tuning->proposals);
    if (needed <= tuner.most)
      try_tweaks (&tuner, FALSE, tuning->proposals);
  }
  if (far_off && tuning->proposals->len == 0 && !propose (&tuner, &none, figures, &by_budget))
    return NULL;
  if (by_budget.fits || tuning->proposals->len == 0)
    g_array_append_val (tuning->proposals, by_budget);
  g_array_sort_with_data (tuning->proposals, compare_proposals, &tuner);
  return gw_progress_is_canceled (options->progress) ? NULL : g_steal_pointer (&tuning);
}

static void
clear_proposal (gpointer data)
{
  GwProposal *proposal = data;
  g_clear_pointer (&proposal->edited, gw_level_free);
  g_free (proposal->change);
}

GwTuning *
gw_tuning_new (int games)
{
  GwTuning *tuning = g_new (GwTuning, 1);
  *tuning = (GwTuning){ games, NAN, NAN, NAN, g_array_new (FALSE, FALSE, sizeof (GwProposal)) };
  g_array_set_clear_func (tuning->proposals, clear_proposal);
  return tuning;
}

void
gw_tuning_free (GwTuning *tuning)
{
  if (tuning == NULL)
    return;
  g_array_unref (tuning->proposals);
  g_free (tuning);
}

const GwProposal *
gw_tuning_best (const GwTuning *tuning)
{
  const GwProposal *first = tuning->proposals->len > 0 ? &g_array_index (tuning->proposals, GwProposal, 0) : NULL;
  return first && first->fits ? first : NULL;
}

char *
gw_proposal_phrase (const GwProposal *proposal, const GwLevel *level, const GwCatalog *catalog)
{
  return proposal->edited ? g_strdup (proposal->change) : gw_tweak_phrase (&proposal->tweak, level, catalog);
}

void
gw_proposal_apply (const GwProposal *proposal, GwLevel *level)
{
  if (proposal->edited) {
    g_autoptr (GwLevel) copy = gw_level_copy (proposal->edited);
    g_autofree GwLevel *old = g_memdup2 (level, sizeof *level);
    *level = *copy;
    *copy = *old;
  }
  gw_tweak_apply (&proposal->tweak, level);
  level->budget = proposal->budget;
  if (proposal->stars.n_thresholds > 0)
    level->stars = proposal->stars;
}

/* To two significant digits. */
static int
round_down (gint64 value)
{
  gint64 unit = 1;
  value = MIN (value, GW_MAX_COUNT);
  while (value / unit >= 100)
    unit *= 10;
  return (int) (value / unit * unit);
}

GwStars
gw_propose_stars (const GwLevel *level, const GwFigures *figures)
{
  const GwSpreadOfValues *values = &figures->star_value;
  GwStars own = level->stars.n_thresholds > 0 ? level->stars : (GwStars){ GW_STARS_BY_SCORE, GW_MAX_STARS };
  GwStars stars = { own.by, 1, { round_down (values->least) } };
  /* A tier is worth having only if many wins fall short of it: a tenth for the second, and half for the top. */
  int second = round_down (values->median), top = round_down (values->high);
  gboolean has_top = top > values->median;
  if (second > values->low && (own.n_thresholds == GW_MAX_STARS || !has_top))
    stars.at[stars.n_thresholds++] = second;
  if (has_top)
    stars.at[stars.n_thresholds++] = top;
  return figures->wins >= FEWEST_WINS_FOR_STARS && stars.n_thresholds > 1 ? stars : (GwStars){ 0 };
}
