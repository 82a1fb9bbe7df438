/* The number of threads changes no figure and no finding. */
#include <glib/gstdio.h>

#include "library/library.h"
#include "rulesets/registry.h"
#include "support/property.h"

static const int thread_counts[] = { 2, 3, 8 };

static void
append_values (GString *text, const GwSpreadOfValues *values)
{
  g_string_append_printf (text, " %a %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, values->mean,
                          values->low, values->median, values->high);
}

static void
append_integers (GString *text, const int *integers, int count)
{
  for (int n = 0; n < count; n++)
    g_string_append_printf (text, " %d", integers[n]);
}

/* With every bit of each fraction, since summing in another order would change the last ones. */
static void
append_figures (GString *text, const GwFigures *figures)
{
  if (figures == NULL)
    return;
  g_string_append_printf (text, "%d %d %d %d %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, figures->games, figures->wins,
                          figures->stuck, figures->runaway, figures->moves_played, figures->star_value.most);
  g_string_append_printf (text, " %a %a %a %a %a %a %a %a", figures->moves_left, figures->pieces_per_move,
                          figures->beats_per_move, figures->legal_moves, figures->shuffles_per_game,
                          figures->shuffles_per_move, figures->near_miss_rate, figures->extra_moves_rate);
  append_values (text, &figures->budget_to_win);
  append_values (text, &figures->score);
  for (int n = 0; n < figures->n_objectives; n++)
    g_string_append_printf (text, " %d %a %d", figures->objectives[n].held_back, figures->objectives[n].mean_missing,
                            figures->objectives[n].least_missing);
  append_integers (text, figures->wins_by_budget, figures->horizon + 1);
  append_integers (text, figures->stars, G_N_ELEMENTS (figures->stars));
  append_integers (text, figures->left_at, GW_N_CELLS);
  append_integers (text, figures->matches_at, GW_N_CELLS);
  append_integers (text, (const int *) figures->won_seeds, figures->n_won_seeds);
  append_integers (text, (const int *) figures->lost_seeds, figures->n_lost_seeds);
  coverage_note (figures->wins > 0 && figures->wins < figures->games ? "won and lost" : "one-sided");
}

static char *
describe_batch (const GwPlan *plan, GwSkill bot, int games, int jobs)
{
  GwBatchOptions options = { .bot = bot, .games = games, .jobs = jobs, .heat = TRUE };
  g_autoptr (GwFigures) figures = gw_batch_run (plan, &options);
  GString *text = g_string_new (NULL);
  append_figures (text, figures);
  return g_string_free (text, FALSE);
}

static void
batch_is_the_same (Sample *sample)
{
  sample->level->budget.amount = MIN (sample->level->budget.amount, 4);
  g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
  GwSkill bot = gw_rung_skill (sample_between (sample, 0, GW_N_RUNGS - 2));
  int games = sample_between (sample, 1, 150);

  g_autofree char *alone = describe_batch (plan, bot, games, 1);
  g_autofree char *shared
      = describe_batch (plan, bot, games, thread_counts[sample->seed % G_N_ELEMENTS (thread_counts)]);
  g_assert_cmpstr (alone, ==, shared);
  if (alone[0] != '\0')
    coverage_note (gw_bot_name (bot));
}

static void
test_batch (void)
{
  property_run (batch_is_the_same, 40, SAMPLE_OTHER);
  property_run (batch_is_the_same, 80, SAMPLE_CRAMPED);
  coverage_require ("random", "greedy", "won and lost", NULL);
}

static void
test_mechanics (void)
{
  property_run (batch_is_the_same, 40, SAMPLE_MECHANICS);
  coverage_require ("random", "greedy", "won and lost", NULL);
}

static void
test_specials (void)
{
  property_run (batch_is_the_same, 30, SAMPLE_SPECIALS);
  coverage_require ("random", "greedy", "won and lost", NULL);
}

static void
append_findings (GString *text, const GPtrArray *findings)
{
  for (guint n = 0; n < findings->len; n++) {
    const GwFinding *finding = findings->pdata[n];
    GwMark place = gw_finding_place (finding);
    g_string_append_printf (text, "\n%d:%d %s %s", place.line, place.column, finding->message, finding->help);
    coverage_note ("finding");
  }
}

static char *
describe_library (const char *folder, int jobs)
{
  g_autoptr (GwLibrary) library = gw_library_open ((const char *[]){ folder, NULL }, NULL);
  GwRunOptions options = GW_RUN_OPTIONS_INIT;
  options.jobs = jobs;
  options.games = 12;
  g_assert_true (gw_library_read (library, &options));
  g_assert_true (gw_library_simulate (library, &options));
  gw_library_cross_check (library);

  GString *text = g_string_new (NULL);
  for (guint n = 0; n < library->entries->len; n++) {
    const GwEntry *entry = library->entries->pdata[n];
    g_string_append_printf (text, "\n%s ", entry->path);
    append_figures (text, entry->figures);
    append_findings (text, entry->findings);
  }
  return g_string_free (text, FALSE);
}

static void
add_file (GPtrArray *paths, const char *folder, const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, NULL);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_ptr_array_add (paths, path);
}

static void
library_is_the_same (Sample *sample)
{
  g_autofree char *folder = g_dir_make_tmp ("gemwright-threads-XXXXXX", NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  add_file (paths, folder, GW_LIBRARY_FILE, sample->settings->text);
  for (int n = sample_between (sample, 1, 20); n > 0; n--) {
    g_autoptr (GwLevel) level = sample_make_level (sample, SAMPLE_CRAMPED);
    level->budget.amount = MIN (level->budget.amount, 3);
    g_snprintf (level->id, sizeof level->id, "level-%d", n % 15);
    g_autofree char *text = gw_level_write (level, &sample->settings->catalog);
    g_autofree char *name = g_strdup_printf ("%d.json", n);
    add_file (paths, folder, name, text);
  }

  g_autofree char *alone = describe_library (folder, 1);
  for (guint n = 0; n < G_N_ELEMENTS (thread_counts); n++) {
    g_autofree char *shared = describe_library (folder, thread_counts[n]);
    g_assert_cmpstr (alone, ==, shared);
  }

  for (guint n = 0; n < paths->len; n++)
    g_assert_cmpint (g_remove (paths->pdata[n]), ==, 0);
  g_assert_cmpint (g_rmdir (folder), ==, 0);
}

static void
test_library (void)
{
  property_run (library_is_the_same, 8, SAMPLE_CRAMPED);
  coverage_require ("finding", "won and lost", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/batch", test_batch);
  g_test_add_func ("/threads/library", test_library);
  g_test_add_func ("/threads/mechanics", test_mechanics);
  g_test_add_func ("/threads/specials", test_specials);
  return g_test_run ();
}
