#include "players/fit.h"
#include "format/level/level-hash.h"

#include <stdlib.h>

#include "library/review.h"

enum {
  FOLDS = 10,
  NO_FOLD = -1,
  STEPS = 100,
  /* Levels stray from the curve however many play them, so the first ones, which all play, must not outvote the rest.
   */
  MOST_WEIGHT = 50,
  SHARE_STEPS = 5 /* a population is made of so many equal parts */
};

static double
weight_of (const GwFitLevel *level)
{
  return 1 / (1.0 / (double) level->attempts + 1.0 / MOST_WEIGHT);
}

static double
bots_rate (const GwPredictor *predictor, const GwFitLevel *level)
{
  double rate = 0;
  for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
    rate += predictor->shares[rung] * level->rungs[rung];
  return gw_predictor_has_population (predictor) ? rate : level->bot;
}

/* Logistic regression by Newton's method, on all but one fold. Returns how badly the line fits those levels. */
static double
fit_line (GwPredictor *line, const GArray *levels, int held_out)
{
  /* A slight pull to 0 gives an answer where the bot's rates are all alike, or the players' all 0 or 1. */
  const double ridge = 0.05;
  double misfit = 0;
  line->intercept = line->slope = 0;
  for (int step = 0; step < STEPS; step++) {
    double da = -ridge * line->intercept, db = -ridge * line->slope, aa = ridge, ab = 0, bb = ridge;
    misfit = 0;
    for (guint i = 0; i < levels->len; i++) {
      const GwFitLevel *level = &g_array_index (levels, GwFitLevel, i);
      if ((int) (i % FOLDS) == held_out)
        continue;
      double x = gw_log_odds (bots_rate (line, level)), odds = line->intercept + line->slope * x;
      double rate = 1 / (1 + exp (-odds)), weight = weight_of (level);
      double miss = weight * (level->players - rate), curve = weight * rate * (1 - rate);
      da += miss;
      db += miss * x;
      aa += curve;
      ab += curve * x;
      bb += curve * x * x;
      misfit += weight * (log1p (exp (odds)) - level->players * odds);
    }
    double determinant = aa * bb - ab * ab;
    double to_a = (bb * da - ab * db) / determinant, to_b = (aa * db - ab * da) / determinant;
    double length = hypot (to_a, to_b);
    line->intercept += to_a / fmax (length, 1);
    line->slope += to_b / fmax (length, 1);
    if (length < 1e-8)
      break;
  }
  return misfit;
}

/* The same, for the best way to share out the parts that are left among the rungs from `rung` up. */
static double
fit_shares (GwPredictor *line, const GArray *levels, int held_out, int rung, int parts)
{
  gboolean last = rung == GW_N_POPULATION_RUNGS - 1;
  double least = INFINITY;
  for (int own = last ? parts : 0; own <= parts; own++) {
    GwPredictor tried = *line;
    tried.shares[rung] = (double) own / SHARE_STEPS;
    double misfit
        = last ? fit_line (&tried, levels, held_out) : fit_shares (&tried, levels, held_out, rung + 1, parts - own);
    if (misfit < least) {
      least = misfit;
      *line = tried;
    }
  }
  return least;
}

static GwPredictor
fit_once (const GArray *levels, GwSkill bot, gboolean population, int held_out)
{
  GwPredictor line = { bot };
  if (population)
    fit_shares (&line, levels, held_out, 0, SHARE_STEPS);
  else
    fit_line (&line, levels, held_out);
  return line;
}

static int
compare_reals (const void *one, const void *other)
{
  double a = *(const double *) one, b = *(const double *) other;
  return (a > b) - (a < b);
}

/* Sets each level's distance from its prediction when it is held out. */
static GwPredictor
fit_and_test (const GArray *levels, GwSkill bot, gboolean population, double *errors)
{
  GwPredictor line = fit_once (levels, bot, population, NO_FOLD);
  g_autofree double *reaches = g_new (double, levels->len);
  for (int fold = 0; fold < MIN (FOLDS, (int) levels->len); fold++) {
    GwPredictor rest = fit_once (levels, bot, population, fold);
    for (guint i = fold; i < levels->len; i += FOLDS) {
      const GwFitLevel *level = &g_array_index (levels, GwFitLevel, i);
      double predicted = gw_predict (&rest, bots_rate (&rest, level));
      errors[i] = fabs (predicted - level->players);
      reaches[i] = fabs (gw_even_scale (predicted) - gw_even_scale (level->players));
      line.error += errors[i] / levels->len;
    }
  }
  /* A new level counts as one more among these. */
  qsort (reaches, levels->len, sizeof *reaches, compare_reals);
  line.reach = reaches[MIN (((levels->len + 1) * 9 + 9) / 10, levels->len) - 1];
  return line;
}

static double
error_of_guess (const GArray *levels)
{
  double sums[FOLDS] = { 0 }, counts[FOLDS] = { 0 }, sum = 0, error = 0;
  for (guint i = 0; i < levels->len; i++) {
    sum += g_array_index (levels, GwFitLevel, i).players;
    sums[i % FOLDS] += g_array_index (levels, GwFitLevel, i).players;
    counts[i % FOLDS]++;
  }
  for (guint i = 0; i < levels->len; i++)
    error += fabs ((sum - sums[i % FOLDS]) / (levels->len - counts[i % FOLDS])
                   - g_array_index (levels, GwFitLevel, i).players);
  return error / levels->len;
}

/* By a tenth and by a standard error, since it is chosen from many and costs a second batch. */
static gboolean
is_better (const double *errors, const double *others, guint count)
{
  double sum = 0, squares = 0, before = 0;
  for (guint i = 0; i < count; i++) {
    before += others[i];
    sum += others[i] - errors[i];
    squares += pow (others[i] - errors[i], 2);
  }
  return sum > before / 10 && sum > sqrt (fmax (squares - sum * sum / count, 0));
}

GwFit
gw_fit_levels (const GArray *levels, GwSkill bot)
{
  GwFit fit = { .rules_version = GW_FIRST_VERSION, .bots_version = GW_BOTS_VERSION };
  if (levels->len < GW_FIT_FEWEST_LEVELS)
    return fit;
  g_autofree double *single_errors = g_new0 (double, levels->len), *errors = g_new0 (double, levels->len);
  fit.levels = (int) levels->len;
  fit.error_of_guess = error_of_guess (levels);
  fit.single = fit_and_test (levels, bot, FALSE, single_errors);
  if (levels->len < GW_FIT_FEWEST_FOR_A_POPULATION)
    return fit;
  GwPredictor population = fit_and_test (levels, bot, TRUE, errors);
  if (population.slope > 0 && is_better (errors, single_errors, levels->len))
    fit.population = population;
  return fit;
}

guint
gw_players_match (GwPlayers *players, const GwShelf *shelf, GHashTable *entries)
{
  g_autoptr (GPtrArray) ordered = g_ptr_array_new ();
  for (guint i = 0; i < shelf->entries->len; i++) {
    GwEntry *entry = shelf->entries->pdata[i];
    entry->skip_simulation
        = !entry->summary || !gw_players_find (players, entry->id) || g_hash_table_contains (entries, entry->id);
    if (entry->skip_simulation)
      continue;
    g_autoptr (GwDocument) document = gw_document_parse (entry->text, shelf->settings);
    GwPlayerFigures *figures = gw_players_ensure (players, entry->id);
    figures->hash = gw_level_hash (document, document->level);
    g_hash_table_insert (entries, figures->id, entry);
    g_ptr_array_add (ordered, figures);
  }

  guint matched = ordered->len;
  for (guint i = 0; i < players->levels->len; i++)
    if (((GwPlayerFigures *) players->levels->pdata[i])->hash == NULL)
      g_ptr_array_add (ordered, players->levels->pdata[i]);
  for (guint i = 0; i < ordered->len; i++)
    players->levels->pdata[i] = ordered->pdata[i];
  return matched;
}

static gboolean
counts_for_a_fit (const GwEntry *entry)
{
  return !isnan (gw_entry_pass_rate (entry)) && gw_entry_players (entry) != NULL
         && gw_entry_players (entry)->attempts >= GW_FIT_FEWEST_ATTEMPTS;
}

gboolean
gw_fit_players (GwLibrary *library, const GwRunOptions *options)
{
  GwShelf *shelf = library->shelves->pdata[0];
  shelf->players->fit = (GwFit){ 0 };
  GwRunOptions run = *options;
  GwSkill own = run.bot = gw_shelf_batch_options (shelf, options).bot;
  if (!gw_library_simulate (library, &run))
    return FALSE;

  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autoptr (GArray) levels = g_array_new (FALSE, TRUE, sizeof (GwFitLevel));
  for (guint i = 0; i < shelf->entries->len; i++) {
    GwEntry *entry = shelf->entries->pdata[i];
    if (!counts_for_a_fit (entry))
      continue;
    GwFitLevel level = { fmin (gw_players_pass_rate (gw_entry_players (entry)), 1), gw_entry_players (entry)->attempts,
                         entry->figures->pass_rate };
    for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
      level.rungs[rung] = level.bot;
    g_ptr_array_add (entries, entry);
    g_array_append_val (levels, level);
  }

  for (int rung = 0; rung < GW_N_POPULATION_RUNGS && levels->len >= GW_FIT_FEWEST_FOR_A_POPULATION; rung++) {
    run.bot = gw_rung_skill (rung);
    if (run.bot == (int) own)
      continue;
    if (!gw_library_simulate (library, &run))
      return FALSE;
    for (guint i = 0; i < levels->len; i++)
      g_array_index (levels, GwFitLevel, i).rungs[rung] = gw_entry_pass_rate (entries->pdata[i]);
  }

  /* As it will be read again, so that every command predicts the same. */
  shelf->players->fit = gw_fit_levels (levels, own);
  g_autofree char *text = gw_players_write (shelf->players);
  g_autoptr (GwPlayers) stored = gw_players_parse (text);
  shelf->players->fit = stored->fit;
  run.bot = own;
  return gw_library_simulate (library, &run);
}
