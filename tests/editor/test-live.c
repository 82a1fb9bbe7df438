#include "fixture.h"

static GwLive *
settle (Fixture *fixture)
{
  GwLive *live = gw_editor_get_live (fixture->editor);
  while (gw_live_get_state (live) == GW_LIVE_MEASURING || gw_live_get_state (live) == GW_LIVE_JUDGING)
    g_main_context_iteration (NULL, TRUE);
  return live;
}

static void
set_budget (Fixture *fixture, int moves)
{
  g_autoptr (GwLevel) level = gw_level_copy (gw_editor_get_level (fixture->editor));
  level->budget.amount = moves;
  gw_level_file_apply (gw_editor_get_file (fixture->editor), level, NULL);
}

static void
test_agrees_with_a_run (Fixture *fixture, gconstpointer data)
{
  GwLive *live = settle (fixture);
  const GwFigures *figures = gw_editor_get_figures (fixture->editor);
  g_autoptr (GwLibrary) library = gw_library_open ((const char *[]){ fixture->folder, NULL }, NULL);
  gw_library_read (library, &GW_RUN_OPTIONS_INIT);
  gw_library_simulate (library, &GW_RUN_OPTIONS_INIT);
  const GwEntry *entry = library->entries->pdata[0];

  g_assert_cmpint (figures->games, ==, entry->figures->games);
  g_assert_cmpint (figures->wins, ==, entry->figures->wins);
  g_assert_cmpint (figures->matches_at[fixture_cell ("D4")], >, 0);
  g_assert_cmpstr (gw_findings_find (gw_live_get_findings (live), GW_CODE_RATING_MISMATCH)->message, ==,
                   gw_findings_find (entry->findings, GW_CODE_RATING_MISMATCH)->message);
}

static void
check_not_stale (GwEditor *editor, guint changes)
{
  const GwFigures *figures = gw_editor_get_figures (editor);
  if (figures != NULL)
    g_assert_cmpint (figures->budget.amount, ==, gw_editor_get_level (editor)->budget.amount);
}

static void
test_edits_outdate_figures (Fixture *fixture, gconstpointer data)
{
  GwLive *live = settle (fixture);
  g_signal_connect (fixture->editor, "changed", G_CALLBACK (check_not_stale), NULL);
  for (int moves = 1; moves <= 12; moves++) {
    set_budget (fixture, moves);
    g_assert_null (gw_editor_get_figures (fixture->editor));
    g_assert_nonnull (gw_live_get_figures (live));
    for (int turn = 0; turn < moves % 3; turn++)
      g_main_context_iteration (NULL, TRUE);
  }
  g_assert_cmpint (gw_live_get_figures (settle (fixture))->budget.amount, ==, 12);

  gw_editor_show (fixture->editor, gw_workspace_get_level (gw_editor_get_workspace (fixture->editor), 1));
  g_assert_null (gw_live_get_figures (live));
  g_assert_nonnull (gw_live_get_figures (settle (fixture)));
}

static void
test_errors_stop_it (Fixture *fixture, gconstpointer data)
{
  GwLive *live = settle (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "r", "A1 C1");
  g_assert_cmpint (gw_live_get_state (live), ==, GW_LIVE_NONE);
  g_assert_null (gw_live_get_figures (live));
  gw_editor_undo (fixture->editor);
  g_assert_cmpint (gw_live_get_state (settle (fixture)), ==, GW_LIVE_DONE);
}

static void
test_ladder (Fixture *fixture, gconstpointer data)
{
  GwLive *live = settle (fixture);
  g_assert_null (gw_live_get_ladder (live));
  gw_live_want_ladder (live, TRUE);
  while (gw_live_get_ladder (live) == NULL)
    g_main_context_iteration (NULL, TRUE);
  const GwLadder *ladder = gw_live_get_ladder (live);
  g_assert_cmpint (ladder->count, ==, GW_N_RUNGS);
  g_assert_cmpint (ladder->rungs[0].bot, ==, GW_BOT_GREEDY);
  g_assert_cmpfloat (ladder->rungs[0].pass_rate, ==, gw_live_get_figures (live)->pass_rate);
  set_budget (fixture, 5);
  g_assert_null (gw_live_get_ladder (live));
}

static void
test_opens_with_what_check_has_seen (Fixture *fixture, gconstpointer data)
{
  g_auto (GStrv) parts = g_strsplit (gw_level_file_get_text (fixture_level (fixture, "two.json")), "two", -1);
  g_autofree char *unseen = g_strjoinv ("three", parts);
  fixture_write (fixture, "three.json", unseen);
  fixture_open (fixture, "one.json");
  gw_workspace_settle (fixture_workspace (fixture));
  g_assert_null (gw_level_file_get_entry (fixture_level (fixture, "three.json"))->figures);

  GwRunOptions options = GW_RUN_OPTIONS_INIT;
  options.until_certain = TRUE;
  g_autoptr (GwLibrary) library = gw_library_open ((const char *[]){ fixture->folder, NULL }, NULL);
  gw_library_read (library, &options);
  gw_library_simulate (library, &options);
  fixture_open (fixture, "one.json");
  gw_workspace_settle (fixture_workspace (fixture));
  const GwFigures *figures = gw_level_file_get_entry (fixture_level (fixture, "three.json"))->figures;
  g_assert_nonnull (figures);
  g_assert_cmpint (figures->wins, ==, ((GwEntry *) library->entries->pdata[1])->figures->wins);
}

int
main (int argc, char **argv)
{
  g_autofree char *cache = g_dir_make_tmp ("gemwright-cache-XXXXXX", NULL);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/live/agrees-with-a-run", test_agrees_with_a_run);
  fixture_add_test ("/live/edits-outdate-figures", test_edits_outdate_figures);
  fixture_add_test ("/live/errors-stop-it", test_errors_stop_it);
  fixture_add_test ("/live/ladder", test_ladder);
  fixture_add_test ("/live/opens-with-what-check-has-seen", test_opens_with_what_check_has_seen);
  int status = g_test_run ();
  fixture_remove_tree (cache);
  return status;
}
