#include <glib/gi18n.h>

#include "cli/invocation.h"
#include "cli/output.h"
#include "design/fit.h"
#include "design/mend.h"
#include "formats/figures/tuning.h"
#include "model/words.h"
#include "run/edits.h"
#include "run/run.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON,
  MOST_SLACK = 10
};

static struct {
  char *rating, *target, *slack, *max_budget;
  gboolean write, keep_stars, keep_budget;
} typed;

static double target; /* below 0: none */

static const GOptionEntry options[] = {
  { "rating", 0, 0, G_OPTION_ARG_FILENAME, &typed.rating, N_ ("The rating to give levels that have none"), "RATING" },
  { "target", 0, 0, G_OPTION_ARG_FILENAME, &typed.target, N_ ("Aim at this pass rate, as in 0.55 or 55%"), "RATE" },
  { "keep-budget", 0, 0, G_OPTION_ARG_NONE, &typed.keep_budget, N_ ("Propose small edits, and no other budget"), NULL },
  { "slack", 0, 0, G_OPTION_ARG_FILENAME, &typed.slack,
    N_ ("Aim at this many times the mean moves to win, as in 1.3, and not at a band"), "FACTOR" },
  { "max-budget", 0, 0, G_OPTION_ARG_FILENAME, &typed.max_budget,
    N_ ("The largest budget to propose, in place of the library’s"), "N" },
  { "keep-stars", 0, 0, G_OPTION_ARG_NONE, &typed.keep_stars, N_ ("Leave the star tiers as they are"), NULL },
  { "write", 0, 0, G_OPTION_ARG_NONE, &typed.write, N_ ("Make each level’s best change in its file"), NULL },
  { 0 },
};

static gboolean
read_goal (GwTuneGoal *goal, int *rating)
{
  gint64 max_budget = 0;
  target = GW_UNSET;
  if ((typed.slack && (typed.target || typed.keep_budget)) || (typed.max_budget && typed.keep_budget)) {
    gw_fail (_ ("--keep-budget does not go with --slack or --max-budget, nor --target with --slack"));
    return FALSE;
  }
  if (!gw_parse_rate ("--target", typed.target, &target)
      || !gw_parse_word (_ ("there is no rating “%s”"), typed.rating, gw_rating_words, rating)
      || !gw_parse_number ("--max-budget", typed.max_budget, 1, GW_MAX_BUDGET_SECONDS, &max_budget))
    return FALSE;
  goal->max_budget = (int) max_budget;
  if (typed.slack == NULL)
    return TRUE;

  char *end = NULL;
  g_autofree char *number = g_strdelimit (g_strdup (typed.slack), ",", '.');
  goal->slack = g_ascii_strtod (number, &end);
  if (*end == '\0' && goal->slack >= 1.0 / MOST_SLACK && goal->slack <= MOST_SLACK)
    return TRUE;
  gw_fail (_ ("--slack takes a number from %g to %d, not “%s”"), 1.0 / MOST_SLACK, MOST_SLACK, typed.slack);
  gw_hint (_ ("1.3 allows 30%% more moves than winning takes on average"));
  return FALSE;
}

static void
tune_level (guint index, int jobs, gpointer levels)
{
  GwTuned *tuned = &g_array_index ((GArray *) levels, GwTuned, index);
  GwSettings *settings = tuned->entry->shelf->settings;
  if (tuned->entry->summary->budget.amount == 0) {
    tuned->status = GW_TUNED_NO_BUDGET;
    return;
  }
  if (tuned->entry->summary->locked || (!tuned->aim.known && tuned->goal.slack == 0)) {
    tuned->status = tuned->entry->summary->locked ? GW_TUNED_LOCKED : GW_TUNED_UNRATED;
    return;
  }

  g_autoptr (GwDocument) document = gw_document_parse (tuned->entry->text, settings);
  tuned->batch.jobs = jobs;
  tuned->tuning = gw_fit (document, &tuned->goal, typed.keep_budget, ((GArray *) levels)->len > 1 ? 1 : GW_USUAL_MENDS,
                          &tuned->batch);
  for (guint i = 0; typed.keep_stars && i < tuned->tuning->proposals->len; i++)
    g_array_index (tuned->tuning->proposals, GwProposal, i).stars = document->level->stars;

  const GwProposal *best = gw_tuning_best (tuned->tuning);
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  if (best)
    gw_proposal_apply (best, level);
  level->expected = tuned->rating;
  if (best && target >= 0)
    gw_level_follow_target (level, settings, target);
  const GwLevel *old = document->level;
  tuned->aims_anew = level->expected != old->expected;
  tuned->moves_stars = level->stars.n_thresholds != old->stars.n_thresholds
                       || memcmp (level->stars.at, old->stars.at, old->stars.n_thresholds * sizeof *old->stars.at) != 0;

  /* A file is not rewritten for its layout alone. */
  g_autofree char *before = gw_document_write (document, document->level), *after = gw_document_write (document, level);
  tuned->text = g_str_equal (before, after) ? NULL : g_steal_pointer (&after);
  tuned->status = best == NULL ? GW_TUNED_NO_FIT : tuned->text ? GW_TUNED_CHANGED : GW_TUNED_UNCHANGED;
  /* A budget that is too small is no error to report where the answer to it follows. */
  tuned->entry->sound |= best != NULL;
}

static void
clear_tuned (gpointer data)
{
  GwTuned *tuned = data;
  gw_tuning_free (tuned->tuning);
  g_free (tuned->text);
}

static GArray *
list_levels (const GwInvocation *invocation, const GwLibrary *library, const GwTuneGoal *goal, GwRating given)
{
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (GwTuned));
  g_array_set_clear_func (levels, clear_tuned);
  for (guint i = 0; i < library->entries->len; i++) {
    GwEntry *entry = library->entries->pdata[i];
    if (!entry->tunable)
      continue;
    const GwSettings *settings = entry->shelf->settings;
    GwTuned tuned = { entry, .goal = *goal, .batch = gw_shelf_batch_options (entry->shelf, &invocation->run) };
    tuned.rating
        = entry->summary->expected != GW_NO_RATING || entry->summary->locked || entry->summary->budget.amount == 0
              ? entry->summary->expected
              : given;
    tuned.aim = gw_aim (settings, tuned.rating, target >= 0 ? target : entry->summary->expected_pass_rate);
    tuned.goal.band = tuned.aim.band;
    tuned.keeps_budget = typed.keep_budget;
    g_array_append_val (levels, tuned);
  }
  return levels;
}

static gboolean
save (const GArray *levels)
{
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (GwEdit));
  for (guint i = 0; i < levels->len; i++) {
    const GwTuned *tuned = &g_array_index (levels, GwTuned, i);
    if (tuned->text)
      g_array_append_vals (edits, &(GwEdit){ tuned->entry, tuned->text }, 1);
  }
  return gw_save_edits (edits);
}

static int
run (GwInvocation *invocation)
{
  GwTuneGoal goal = { .all_games = invocation->run.games > 0 };
  int rating = GW_NO_RATING;
  if (!read_goal (&goal, &rating))
    return GW_EXIT_TROUBLE;
  g_autoptr (GwLibrary) library = gw_run_read (invocation, gw_run_paths (invocation));
  if (!library)
    return GW_EXIT_TROUBLE;

  g_autoptr (GArray) levels = list_levels (invocation, library, &goal, rating);
  gw_run_each (invocation, _ ("Tuning"), levels->len, tune_level, levels);
  int status = gw_run_report_unsound (invocation, library);
  if (typed.write && !save (levels))
    return GW_EXIT_TROUBLE;

  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  if (invocation->format == FORMAT_JSON)
    gw_write_tunings_json (terminal.text, levels, typed.write);
  else
    gw_write_tunings (&terminal, levels, typed.write);
  return gw_output (invocation, terminal.text, status);
}

const GwCommand gw_tune_command = {
  .name = "tune",
  .arguments = "[PATH…]",
  .summary = N_ ("Propose budgets and star tiers"),
  .description = N_ ("Finds the budget that puts each level in the middle of its rating’s band, and\n"
                     "star tiers to go with it. Where no sensible budget does, it tries the counts,\n"
                     "the colors and the drop weights. With --keep-budget it searches small edits of\n"
                     "every kind instead. Locked levels are left alone."),
  .examples = "gemwright tune levels/07.json\n"
              "gemwright tune levels/07.json --keep-budget --target 0.55\n"
              "gemwright tune levels --rating normal --write\n"
              "gemwright tune levels --slack 1.3",
  .formats = (const char *const[]){ "text", "json", NULL },
  .takes = GW_TAKES_BATCH,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
