/* What the editor works out for the designer: objectives, fingers, comparing, luck, the report and players' results. */
#include <math.h>

#include "editor/model/analysis/results-import.h"
#include "editor/model/analysis/studies.h"
#include "editor/model/files/usage.h"
#include "editor/model/forms/defaults.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/forms/values.h"
#include "editor/model/painting/counts.h"
#include "editor/model/play/play-preview.h"
#include "editor/model/state/board-edits.h"
#include "editor/model/state/touch.h"
#include "fixture.h"
#include "players/result-words.h"

static const GwLevel *
level_of (Fixture *fixture)
{
  return gw_editor_get_level (fixture->editor);
}

static void
set (Fixture *fixture, const char *pointer, const char *json)
{
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, pointer, gw_json_literal (json));
}

static void
open_post_office (Fixture *fixture)
{
  fixture_write (fixture, GW_LIBRARY_FILE,
                 "{\"format\": 2, \"simulation\": {\"games\": 60}, \"collectibles\": [{\"name\": \"stamp\"}, "
                 "{\"name\": \"letter\"}], \"obstacles\": ["
                 "{\"name\": \"mailbox\", \"symbol\": \"Mb\", \"layer\": \"pieces\", \"hit_by\": [\"beside\"], "
                 "\"permanent\": true, \"yields\": \"letter\"},"
                 "{\"name\": \"sack\", \"symbol\": \"Sk\", \"layer\": \"pieces\", \"most_hits\": 4, \"hit_by\": "
                 "[\"beside\"], \"large\": true, \"yields\": \"letter\"},"
                 "{\"name\": \"parcel\", \"symbol\": \"Pc\", \"layer\": \"pieces\", \"hit_by\": [\"beside\"], "
                 "\"becomes\": \"ice\"}]}");
  fixture_open (fixture, "one.json");
}

static int
all_of (Fixture *fixture, const char *word)
{
  const GwCatalog *catalog = gw_editor_get_catalog (fixture->editor);
  return gw_counts_all (level_of (fixture), catalog, &(GwObjective){ GW_COLLECT, gw_target_find (catalog, word) });
}

static void
test_yield_comes_first (Fixture *fixture, gconstpointer data)
{
  open_post_office (fixture);
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "A1");
  fixture_paint (fixture, GW_LAYER_PIECES, "Mb1", "D7");
  const GwCatalog *catalog = gw_editor_get_catalog (fixture->editor);
  g_autoptr (GwLevel) level = gw_level_copy (level_of (fixture));
  gw_objectives_add (level, catalog);
  gw_objectives_add (level, catalog);
  g_assert_cmpint (level->objectives[1].type, ==, GW_COLLECT);
  g_assert_cmpstr (gw_target_word (catalog, level->objectives[1].target), ==, "letter");
  g_assert_cmpint (level->objectives[1].count, ==, 10);
  g_assert_cmpstr (gw_target_word (catalog, level->objectives[2].target), ==, "jelly");

  int targets[GW_N_TARGETS], count = gw_objective_list_targets (catalog, GW_COLLECT, targets);
  gw_objective_order_targets (level, catalog, targets, count);
  const char *const first[] = { "letter", "jelly", "mailbox", "red", "orange" };
  for (gsize i = 0; i < G_N_ELEMENTS (first); i++)
    g_assert_cmpstr (gw_target_word (catalog, targets[i]), ==, first[i]);
}

static void
test_all_is_only_of_what_runs_out (Fixture *fixture, gconstpointer data)
{
  open_post_office (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "r", "A1 B1");
  fixture_paint (fixture, GW_LAYER_PIECES, "o", "D1 E1");
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "A7 C7");
  fixture_paint (fixture, GW_LAYER_PIECES, "Sk3", "F6");
  g_assert_cmpint (all_of (fixture, "red"), ==, 0);
  g_assert_cmpint (all_of (fixture, "orange"), ==, 2);
  g_assert_cmpint (all_of (fixture, "ice"), ==, 3);
  g_assert_cmpint (all_of (fixture, "letter"), ==, 3);

  set (fixture, "/spawners", "[{\"cell\": \"A1\", \"queue\": \"o\"}]");
  fixture_paint (fixture, GW_LAYER_PIECES, "Pc1", "D7");
  fixture_paint (fixture, GW_LAYER_PIECES, "Mb1", "E7");
  g_assert_cmpint (all_of (fixture, "orange"), ==, 0);
  g_assert_cmpint (all_of (fixture, "ice"), ==, 0);
  g_assert_cmpint (all_of (fixture, "letter"), ==, 0);
}

static void
test_all_follows_painting (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "B7 G7");
  set (fixture, "/objectives", "[{\"type\": \"collect\", \"target\": \"ice\", \"count\": 6}]");
  const GwBrush ice = fixture_brush (fixture, GW_LAYER_PIECES, "I1");
  fixture_stroke (fixture, &gw_eraser_tool, ice, "B7");
  g_assert_cmpint (level_of (fixture)->objectives[0].count, ==, 5);
  g_assert_null (fixture_finding (fixture, GW_CODE_TARGET_SHORT));
  gw_editor_undo (fixture->editor);
  g_assert_cmpint (level_of (fixture)->objectives[0].count, ==, 6);
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "B6 C6");
  g_assert_cmpint (level_of (fixture)->objectives[0].count, ==, 8);
  gw_board_resize (fixture->editor, GW_RIGHT, -1);
  g_assert_cmpint (level_of (fixture)->objectives[0].count, ==, 7);
  gw_editor_select (fixture->editor, (GwArea){ 1, 5, 2, 1 });
  gw_editor_shift_selection (fixture->editor, 0, 1);
  g_assert_cmpint (level_of (fixture)->objectives[0].count, ==, 5);

  set (fixture, "/objectives/0/count", "3");
  fixture_stroke (fixture, &gw_eraser_tool, ice, "B7");
  g_assert_cmpint (level_of (fixture)->objectives[0].count, ==, 3);
}

static void
test_stars_of_the_game (Fixture *fixture, gconstpointer data)
{
  set (fixture, "/notes", "\"no stars here\"");
  g_assert_false (gw_usage_has_stars (fixture_workspace (fixture), gw_values_shelf (fixture->editor)));
  set (fixture, "/stars", "{\"by\": \"score\", \"at\": [100, 200]}");
  gw_editor_show (fixture->editor, fixture_level (fixture, "two.json"));
  g_assert_true (gw_usage_has_stars (fixture_workspace (fixture), gw_values_shelf (fixture->editor)));
}

static void
test_lesson (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "o", "B4 C4");
  fixture_paint (fixture, GW_LAYER_PIECES, "o", "D3");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  GwCells lit = gw_preview_lesson (gw_play_get_game (play), (GwMove){ fixture_cell ("D3"), fixture_cell ("D4") });
  g_assert_cmpint (gw_play_get_game (play)->moves, ==, 0);
  fixture_assert_cells (&lit, "D3 B4 C4 D4");
}

/* Cells are 50 pixels wide. */
static GwFinger
finger (int id, double x, double y)
{
  return (GwFinger){ GINT_TO_POINTER (id), { 50 * x, 50 * y }, { x, y } };
}

static void
test_one_finger (Fixture *fixture, gconstpointer data)
{
  GwEditor *editor = fixture->editor;
  GwTouch touch = { 0 };
  gw_editor_set_brush (editor, fixture_brush (fixture, GW_LAYER_PIECES, "I2"));
  gw_touch_press (&touch, editor, finger (1, 0.5, 6.5), NULL);
  gw_touch_lift (&touch, editor, finger (1, 0.5, 6.5), FALSE);
  fixture_assert_token (fixture, GW_LAYER_PIECES, "A7", "I2");

  gw_editor_set_brush (editor, fixture_brush (fixture, GW_LAYER_UNDER, "J1"));
  gw_touch_press (&touch, editor, finger (2, 0.5, 0.5), NULL);
  gw_touch_move (&touch, editor, finger (2, 1.5, 0.5));
  gw_touch_rest (&touch);
  gw_touch_lift (&touch, editor, finger (2, 2.5, 0.5), FALSE);
  fixture_assert_token (fixture, GW_LAYER_UNDER, "A1", "J1");
  fixture_assert_token (fixture, GW_LAYER_UNDER, "C1", "J1");

  g_autofree char *painted = g_strdup (fixture_text (fixture));
  gw_touch_press (&touch, editor, finger (3, 0.5, 3.5), NULL);
  gw_touch_move (&touch, editor, finger (3, 3.5, 3.5));
  gw_touch_lift (&touch, editor, finger (3, 3.5, 3.5), TRUE);
  gw_touch_press (&touch, editor, finger (4, 0.5, 6.5), NULL);
  gw_touch_move (&touch, editor, finger (4, 0.6, 6.5));
  gw_touch_rest (&touch);
  gw_touch_lift (&touch, editor, finger (4, 0.6, 6.5), FALSE);
  g_assert_true (gw_editor_get_brush (editor).value == fixture_brush (fixture, GW_LAYER_PIECES, "I2").value);
  gw_touch_press (&touch, editor, finger (5, 0.5, 0.5), NULL);
  gw_touch_rest (&touch);
  gw_touch_lift (&touch, editor, finger (5, 2.5, 1.5), FALSE);
  g_assert_nonnull (gw_editor_get_stamp (editor));
  g_assert_cmpstr (fixture_text (fixture), ==, painted);
}

static void
test_two_fingers (Fixture *fixture, gconstpointer data)
{
  GwEditor *editor = fixture->editor;
  GwTouch touch = { 0 };
  gw_editor_set_brush (editor, fixture_brush (fixture, GW_LAYER_UNDER, "J1"));
  gw_touch_press (&touch, editor, finger (1, 2.5, 3), NULL);
  gw_touch_move (&touch, editor, finger (1, 2, 3));
  gw_touch_press (&touch, editor, finger (2, 4, 3), NULL);
  gw_touch_move (&touch, editor, finger (2, 6, 3));
  g_assert_cmpfloat_with_epsilon (gw_editor_get_zoom (editor), 2, 1e-9);
  g_assert_cmpfloat (touch.anchor.x, ==, 3);
  g_assert_cmpfloat (gw_touch_middle (&touch).x, ==, 200);

  gw_touch_press (&touch, editor, finger (3, 0, 0), NULL);
  gw_touch_lift (&touch, editor, finger (3, 1, 1), FALSE);
  gw_touch_move (&touch, editor, finger (1, 2, 5));
  gw_touch_move (&touch, editor, finger (2, 6, 5));
  g_assert_cmpfloat_with_epsilon (gw_editor_get_zoom (editor), 2, 1e-9);
  g_assert_cmpfloat (gw_touch_middle (&touch).y, ==, 250);

  gw_touch_lift (&touch, editor, finger (2, 6, 5), FALSE);
  gw_touch_move (&touch, editor, finger (1, 0.5, 0.5));
  gw_touch_lift (&touch, editor, finger (1, 0.5, 0.5), FALSE);
  g_assert_cmpint (touch.state, ==, GW_TOUCH_NONE);
  g_assert_false (gw_level_file_can_undo (gw_editor_get_file (editor)));
}

static const GwFigures *
measure (Fixture *fixture)
{
  GwLive *live = gw_editor_get_live (fixture->editor);
  while (gw_live_get_state (live) == GW_LIVE_MEASURING || gw_live_get_state (live) == GW_LIVE_JUDGING)
    g_main_context_iteration (NULL, TRUE);
  return gw_live_get_figures (live);
}

static void
test_saved_figures (Fixture *fixture, gconstpointer data)
{
  GwLive *live = gw_editor_get_live (fixture->editor);
  open_post_office (fixture);
  int wins = measure (fixture)->wins;
  g_assert_null (gw_live_get_saved (live));
  set (fixture, "/budget/moves", "9");
  g_assert_cmpint (gw_live_get_saved (live)->wins, ==, wins);
  g_assert_cmpint (measure (fixture)->wins, <, wins);

  gw_editor_show (fixture->editor, fixture_level (fixture, "two.json"));
  g_assert_null (gw_live_get_saved (live));
  gw_editor_show (fixture->editor, fixture_level (fixture, "one.json"));
  measure (fixture);
  g_assert_cmpint (gw_live_get_saved (live)->wins, ==, wins);

  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/simulation/games", gw_json_literal ("40"));
  measure (fixture);
  g_assert_cmpint (gw_live_get_saved (live)->games, ==, 40);

  set (fixture, "/budget/moves", "12");
  g_assert_true (gw_workspace_save (fixture_workspace (fixture), NULL));
  g_assert_null (gw_live_get_saved (live));
  set (fixture, "/budget/moves", "14");
  measure (fixture);
  g_assert_cmpint (gw_live_get_saved (live)->budget.amount, ==, 12);
}

static void
test_luck (Fixture *fixture, gconstpointer data)
{
  open_post_office (fixture);
  set (fixture, "/budget/moves", "3");
  set (fixture, "/objectives/0/count", "8");
  GwLuckStudy study;
  gw_luck_study_begin (&study, gw_editor_get_file (fixture->editor));
  gw_luck_study_run (&study);
  g_assert_true (study.measured);
  g_assert_cmpfloat (study.luck.skill_gap, >, 0.2);
  g_assert_cmpfloat (study.luck.best_rate, >, study.luck.worst_rate + 0.4);

  g_autoptr (GwLevel) easiest = gw_luck_study_fix_opening (&study, study.luck.best_seed, FALSE);
  g_autoptr (GwLevel) pictured = gw_luck_study_fix_opening (&study, study.luck.best_seed, TRUE);
  gw_level_file_apply (gw_editor_get_file (fixture->editor), easiest, NULL);
  g_assert_cmpfloat_with_epsilon (measure (fixture)->pass_rate, study.luck.best_rate, 0.2);
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  g_assert_true (gw_play_get_board (play)->layers[GW_LAYER_PIECES][0] == pictured->layers[GW_LAYER_PIECES][0]);
  gw_luck_study_clear (&study);
}

static void
test_report (Fixture *fixture, gconstpointer data)
{
  open_post_office (fixture);
  set (fixture, "/name", "\"Not <yet> saved\"");
  GwReportStudy study;
  gw_report_study_begin (&study, fixture_workspace (fixture));
  gw_report_study_run (&study);
  g_assert_nonnull (strstr (study.page->str, "Not &lt;yet&gt; saved"));
  g_assert_nonnull (strstr (study.page->str, ">two.json<"));
  g_assert_null (strstr (study.page->str, fixture->folder));
  g_assert_true (g_str_has_prefix (study.summary, "Checked 2 levels: "));
  gw_report_study_clear (&study);

  gw_report_study_begin (&study, fixture_workspace (fixture));
  study.progress.canceled = TRUE;
  gw_report_study_run (&study);
  g_assert_null (study.page);
  gw_report_study_clear (&study);
}

static GwResultsImport *
read_results (Fixture *fixture, const char *text)
{
  g_autofree char *path = fixture_path (fixture, "results.csv");
  fixture_write (fixture, "results.csv", text);
  GwResultsImport *import
      = gw_results_import_new ((const char *const[]){ path, NULL }, gw_values_shelf (fixture->editor));
  gw_results_import_read (import);
  return import;
}

static void
test_picking_columns (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwResultsImport) import
      = read_results (fixture, "\xef\xbb\xbfKarte;Ausgang\r\n2;Sieg\r\n2;Pech\r\n2;Pech\r\n1;Sieg\r\n");
  g_assert_false (gw_results_import_is_ready (import));
  g_assert_cmpstrv (import->sample->pdata[0], ((const char *[]){ "Karte", "Ausgang", NULL }));
  g_assert_cmpstrv (import->sample->pdata[2], ((const char *[]){ "2", "Pech", NULL }));

  import->names.columns.names[GW_COLUMN_LEVEL] = "Karte";
  import->names.columns.names[GW_COLUMN_RESULT] = "Ausgang";
  gw_results_import_read (import);
  g_assert_cmpstr (import->reading.placed[GW_COLUMN_RESULT], ==, "Ausgang");
  g_assert_cmpint (import->reading.rows.unreadable, ==, 4);
  g_assert_cmpuint (import->reading.words->len, ==, 2);

  g_hash_table_insert (import->names.words, gw_result_key ("Sieg"), GINT_TO_POINTER (GW_RESULT_WON));
  g_hash_table_insert (import->names.words, gw_result_key ("Pech"), GINT_TO_POINTER (GW_RESULT_LOST));
  gw_results_import_read (import);
  g_assert_false (gw_results_import_is_ready (import));
  import->numbered = TRUE;
  gw_results_import_read (import);
  g_assert_true (gw_results_import_is_ready (import));
  g_assert_cmpint (gw_players_find (import->players, "two")->attempts, ==, 3);
  g_assert_cmpint (gw_players_find (import->players, "two")->wins, ==, 1);

  import->progress.canceled = TRUE;
  gw_results_import_fit (import);
  g_assert_false (import->fitted);
  gw_results_import_read (import);
  g_assert_null (import->players);
}

static void
test_several_results (Fixture *fixture, gconstpointer data)
{
  g_autofree char *ann = fixture_path (fixture, "ann.csv"), *bo = fixture_path (fixture, "bo.csv");
  fixture_write (fixture, "ann.csv", "level,result\none,won\none,maybe");
  fixture_write (fixture, "bo.csv", "result;level\r\nlost;one\r\n");
  g_autoptr (GwResultsImport) import
      = gw_results_import_new ((const char *const[]){ ann, bo, NULL }, gw_values_shelf (fixture->editor));
  gw_results_import_read (import);
  g_assert_cmpint (gw_players_find (import->players, "one")->attempts, ==, 2);
  g_assert_true (g_str_has_prefix (((GwFinding *) import->findings->pdata[0])->message, "ann.csv: "));

  fixture_write (fixture, "bo.csv", "Dear designer\n");
  gw_results_import_read (import);
  g_assert_false (gw_results_import_is_ready (import));
  g_assert_true (g_str_has_prefix (((GwFinding *) import->findings->pdata[0])->message, "bo.csv: "));
}

static void
test_odd_results (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwResultsImport) events = read_results (
      fixture, "{\"event\": \"launch\"}\n{\"event\": \"level_failed\", \"properties\": {\"map\": \"one\"}}\n");
  g_assert_cmpstrv (events->sample->pdata[0], ((const char *[]){ "event", "properties.map", NULL }));
  g_assert_cmpstrv (events->sample->pdata[1], ((const char *[]){ "launch", "", NULL }));
  events->names.columns.names[GW_COLUMN_LEVEL] = "properties.map";
  gw_results_import_read (events);
  g_assert_cmpint (gw_players_find (events->players, "one")->attempts, ==, 1);

  const char *const unreadable[] = { "", "PK\3\4 a workbook", "level,result\n\"one,won\n" };
  for (gsize i = 0; i < G_N_ELEMENTS (unreadable); i++) {
    g_autoptr (GwResultsImport) import = read_results (fixture, unreadable[i]);
    g_assert_false (gw_results_import_is_ready (import));
    g_assert_cmpuint (import->findings->len, ==, 1);
  }
}

static void
test_results_reach_the_figures (Fixture *fixture, gconstpointer data)
{
  open_post_office (fixture);
  g_autoptr (GString) counts = g_string_new ("level,attempts,wins\n");
  for (int i = 0; i < 6; i++) {
    g_autofree char *name = g_strdup_printf ("step-%d.json", i);
    g_autoptr (GwLevel) level = gw_level_copy (level_of (fixture));
    g_snprintf (level->id, sizeof level->id, "step-%d", i);
    level->budget.amount = 4 + 2 * i;
    g_autofree char *text = gw_document_write (gw_editor_get_analysis (fixture->editor)->document, level);
    fixture_write (fixture, name, text);
    g_string_append_printf (counts, "%s,100,%d\n", level->id, 5 + 14 * i);
  }
  fixture_open (fixture, "step-3.json");
  g_assert_true (isnan (measure (fixture)->predicted));

  g_autoptr (GwResultsImport) import = read_results (fixture, counts->str);
  gw_results_import_fit (import);
  fixture_assert_file (fixture, GW_PLAYERS_FILE, NULL);
  g_assert_true (gw_results_import_save (import, fixture_workspace (fixture), NULL));
  g_assert_cmpint (gw_entry_players (gw_level_file_get_entry (gw_editor_get_file (fixture->editor)))->wins, ==, 47);
  g_assert_cmpfloat_with_epsilon (measure (fixture)->predicted, 0.47, 0.15);
}

int
main (int argc, char **argv)
{
  g_autofree char *cache = g_dir_make_tmp ("gemwright-cache-XXXXXX", NULL);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/objectives/what-is-yielded-comes-first", test_yield_comes_first);
  fixture_add_test ("/objectives/all-is-only-of-what-runs-out", test_all_is_only_of_what_runs_out);
  fixture_add_test ("/objectives/all-follows-painting", test_all_follows_painting);
  fixture_add_test ("/stars/of-the-game", test_stars_of_the_game);
  fixture_add_test ("/tutorial/lights-the-match", test_lesson);
  fixture_add_test ("/touch/one-finger-paints-or-picks", test_one_finger);
  fixture_add_test ("/touch/two-fingers-only-move-the-view", test_two_fingers);
  fixture_add_test ("/compare/saved-figures", test_saved_figures);
  fixture_add_test ("/studies/luck", test_luck);
  fixture_add_test ("/studies/report", test_report);
  fixture_add_test ("/results/picking-columns", test_picking_columns);
  fixture_add_test ("/results/several-files", test_several_results);
  fixture_add_test ("/results/odd-files", test_odd_results);
  fixture_add_test ("/results/reach-the-figures", test_results_reach_the_figures);
  int status = g_test_run ();
  fixture_remove_tree (cache);
  return status;
}
