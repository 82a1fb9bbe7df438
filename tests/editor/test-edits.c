/* Edits that could remove or split something unseen: each keeps things whole, or says what it did. */
#include "editor/model/analysis/problem-words.h"
#include "editor/model/files/usage.h"
#include "editor/model/forms/defaults.h"
#include "editor/model/forms/numbers.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/forms/values.h"
#include "editor/model/state/board-edits.h"
#include "editor/model/state/tutorial.h"
#include "engine/attempt.h"
#include "fixture.h"

#define SAFE                                                                                                           \
  "{\"obstacles\": [{\"name\": \"safe\", \"symbol\": \"Sf\", \"layer\": \"pieces\", \"hit_by\": [\"beside\"], "        \
  "\"large\": true}], \"items\": [{\"name\": \"key\", \"symbol\": \"Ky\"}]}"

static void
on_notice (GwEditor *editor, const char *text)
{
  g_object_set_data_full (G_OBJECT (editor), "notice", g_strdup (text), g_free);
}

static void
begin (Fixture *fixture)
{
  fixture_write (fixture, GW_LIBRARY_FILE, SAFE);
  fixture_open (fixture, "one.json");
  g_signal_connect (fixture->editor, "notice", G_CALLBACK (on_notice), NULL);
}

/* The latest since the last call, or NULL. */
static void
assert_notice (Fixture *fixture, const char *expected)
{
  g_autofree char *notice = g_object_steal_data (G_OBJECT (fixture->editor), "notice");
  g_assert_cmpstr (notice, ==, expected);
}

static void
set (Fixture *fixture, const char *pointer, const char *json)
{
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, pointer, json != NULL ? gw_json_literal (json) : NULL);
}

static void
select_cells (Fixture *fixture, const char *one, const char *other)
{
  gw_editor_select (fixture->editor,
                    gw_area_between (gw_cell_center (fixture_cell (one)), gw_cell_center (fixture_cell (other))));
}

static void
click (Fixture *fixture, const char *cell)
{
  gw_editor_begin_stroke (fixture->editor, NULL, gw_cell_center (fixture_cell (cell)));
  gw_editor_end_stroke (fixture->editor);
}

static void
test_losses (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  set (fixture, "/portals", "[{\"from\": \"A7\", \"to\": \"G3\"}]");
  set (fixture, "/spawners", "[{\"cell\": \"G1\", \"queue\": \"r g\"}, {\"cell\": \"A1\", \"queue\": \"b\"}]");
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "C3 D3");
  assert_notice (fixture, NULL);
  g_autofree char *whole = g_strdup (fixture_text (fixture));

  gw_board_resize (fixture->editor, GW_RIGHT, -1);
  assert_notice (fixture, "Removed: 1 portal, 1 queue, 1 spawner");
  gw_editor_undo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, whole);
  assert_notice (fixture, NULL);

  /* A drag tells once, of what is gone when it ends. */
  gw_editor_begin_stroke (fixture->editor, &gw_resize_tool, (GwPoint){ 7.2, 3.5 });
  gw_editor_extend_stroke (fixture->editor, (GwPoint){ 5.2, 3.5 });
  gw_editor_extend_stroke (fixture->editor, (GwPoint){ 7.2, 3.5 });
  gw_editor_end_stroke (fixture->editor);
  assert_notice (fixture, NULL);

  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "C3 G3");
  assert_notice (fixture, "Removed: 1 portal, 2 × jelly");
  gw_editor_undo (fixture->editor);

  /* One queue in the place of another is still a loss. */
  gw_board_pick (fixture->editor, (GwArea){ 0, 0, 1, 2 });
  click (fixture, "G2");
  assert_notice (fixture, "Removed: 1 queue, 1 spawner");
  gw_editor_undo (fixture->editor);

  select_cells (fixture, "F3", "F3");
  gw_editor_shift_selection (fixture->editor, 1, 0);
  assert_notice (fixture, "Removed: 1 portal");
  gw_editor_undo (fixture->editor);

  set (fixture, "/tutorial", "[{\"move\": \"A7-B7\"}, {\"move\": \"A1-B1\"}]");
  set (fixture, "/portals", NULL);
  assert_notice (fixture, "Removed: 1 portal");
  gw_board_resize (fixture->editor, GW_DOWN, -1);
  assert_notice (fixture, "Removed: 2 tutorial moves");

  g_autoptr (GwLevel) level = gw_editor_begin_edit (fixture->editor);
  gw_objectives_remove (level, 0);
  gw_level_file_apply (gw_editor_get_file (fixture->editor), level, NULL);
  assert_notice (fixture, "Removed: 1 objective");
}

static void
test_locks_follow_orders (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  set (fixture, "/rules", "\"merge\"");
  set (fixture, "/objectives",
       "[{\"type\": \"order\", \"target\": \"plant\", \"tier\": 2, \"count\": 1},"
       " {\"type\": \"order\", \"target\": \"plant\", \"tier\": 3, \"count\": 1},"
       " {\"type\": \"order\", \"target\": \"plant\", \"tier\": 4, \"count\": 1}]");
  g_autoptr (GwLevel) level = gw_editor_begin_edit (fixture->editor);
  GwThing *over = level->layers[GW_LAYER_OVER];
  GwThing first = over[0] = fixture_brush (fixture, GW_LAYER_OVER, "X1").value;
  GwThing second = over[1] = fixture_brush (fixture, GW_LAYER_OVER, "X2").value;
  over[2] = fixture_brush (fixture, GW_LAYER_OVER, "X3").value;
  gw_objectives_remove (level, 1);
  g_assert_cmpint (over[0], ==, first);
  g_assert_cmpint (over[1], ==, GW_NOTHING);
  g_assert_cmpint (over[2], ==, second);
}

static void
test_no_loss (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  set (fixture, "/portals", "[{\"from\": \"A7\", \"to\": \"G3\"}]");
  set (fixture, "/spawners", "[{\"cell\": \"G1\", \"queue\": \"r g\"}]");
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  fixture_paint (fixture, GW_LAYER_PIECES, "r", "C3");
  gw_board_turn (fixture->editor, GW_FLIP_HORIZONTAL);
  gw_board_resize (fixture->editor, GW_LEFT, 1);
  set (fixture, "/rules", "\"merge\"");
  set (fixture, "/seed", "2");
  set (fixture, "/rules", "\"swap\"");
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->n_portals, ==, 1);
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->spawners[0].queue_length, ==, 2);
  fixture_stroke (fixture, &gw_eraser_tool, (GwBrush){ .kind = GW_BRUSH_PORTAL }, "H7");
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->n_portals, ==, 0);
  assert_notice (fixture, NULL);
}

static void
assert_blocks (Fixture *fixture, const char *expected_corners)
{
  GwCells corners, strays;
  gw_level_find_blocks (gw_editor_get_level (fixture->editor), gw_editor_get_catalog (fixture->editor), GW_LAYER_PIECES,
                        &corners, &strays);
  fixture_assert_cells (&strays, "");
  if (expected_corners != NULL)
    fixture_assert_cells (&corners, expected_corners);
}

static void
test_blocks (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "Sf1", "A3 C3");
  assert_blocks (fixture, "A3 C3");

  select_cells (fixture, "D2", "E3");
  gw_editor_shift_selection (fixture->editor, 1, 1);
  assert_blocks (fixture, "A3 D4");
  assert_notice (fixture, NULL);
  gw_editor_undo (fixture->editor);

  select_cells (fixture, "D4", "D4");
  gw_editor_shift_selection (fixture->editor, -1, 0);
  assert_blocks (fixture, "B3");
  assert_notice (fixture, "Removed: 1 × safe");
  gw_editor_undo (fixture->editor);

  gw_board_resize (fixture->editor, GW_LEFT, -1);
  assert_blocks (fixture, "B3");
  assert_notice (fixture, "Removed: 1 × safe");
  gw_editor_undo (fixture->editor);

  select_cells (fixture, "B4", "B4");
  g_autofree char *copied = gw_board_copy (fixture->editor);
  gw_board_clear (fixture->editor);
  assert_blocks (fixture, "C3");
  g_assert_true (gw_board_paste (fixture->editor, copied, NULL));
  click (fixture, "G7");
  assert_blocks (fixture, "C3 F6");
  click (fixture, "A1");
  assert_blocks (fixture, "C3 F6");
}

static GwPoint
random_point (GRand *random)
{
  return (GwPoint){ g_rand_double_range (random, 0, 7), g_rand_double_range (random, 0, 7) };
}

static void
test_blocks_stay_whole (Fixture *fixture, gconstpointer data)
{
  static const GwTool *const tools[] = { &gw_brush_tool, &gw_rectangle_tool, &gw_fill_tool, &gw_eraser_tool };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GwEditor *editor = fixture->editor;
  begin (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "Sf1", "A1 E1 E3 A3");
  fixture_paint (fixture, GW_LAYER_PIECES, "Sf1", "B6 F6");
  g_autofree char *start = g_strdup (fixture_text (fixture));
  for (int round = 0; round < 300; round++) {
    gw_level_file_set_text (gw_editor_get_file (editor), start, NULL);
    GwArea area = gw_area_between (random_point (random), random_point (random));
    gw_editor_select (editor, area);
    if (round % 4 == 0) {
      gw_editor_turn (editor, g_rand_int_range (random, 0, 4));
      gw_editor_shift_selection (editor, g_rand_int_range (random, -4, 5), g_rand_int_range (random, -4, 5));
    } else if (round % 4 == 1) {
      gw_board_resize (editor, g_rand_int_range (random, 0, 4), g_rand_int_range (random, -8, 0));
      gw_board_turn (editor, g_rand_int_range (random, 0, 4));
    } else {
      gw_board_pick (editor, area);
      gw_editor_set_symmetry (editor, g_rand_int_range (random, 0, 4));
      gw_editor_begin_stroke (editor, tools[g_rand_int_range (random, 0, G_N_ELEMENTS (tools))], random_point (random));
      gw_editor_extend_stroke (editor, random_point (random));
      gw_editor_end_stroke (editor);
    }
    assert_blocks (fixture, NULL);
  }
}

/* Moves of the greedy bot, on a deal that is not the level's own. */
static void
record (Fixture *fixture, int count, uint32_t seed)
{
  const GwPlan *plan = gw_editor_get_analysis (fixture->editor)->plan;
  GwGame game;
  GwSeeds seeds;
  gw_attempt_start (&game, plan, plan->level->seed, seed, &seeds);
  g_autoptr (GwBot) bot = gw_bot_new (GW_BOT_GREEDY, plan);
  gw_bot_begin (bot, seed);
  GwPlaythrough *moves = gw_playthrough_new (seeds);
  for (int i = 0; i < count && game.status == GW_PLAYING; i++) {
    gw_playthrough_add (moves, gw_bot_choose (bot, &game), GW_USUAL_THINK);
    gw_game_play (&game, moves->moves[i].move, NULL);
  }
  gw_tutorial_record (fixture->editor, moves);
  gw_playthrough_free (moves);
}

static void
assert_tutorial_is_proved (Fixture *fixture)
{
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->n_steps, >, 0);
  g_assert_true (gw_editor_get_analysis (fixture->editor)->sound);
  g_assert_null (fixture_finding (fixture, GW_CODE_TUTORIAL_UNPROVED));
}

static void
test_tutorial (Fixture *fixture, gconstpointer data)
{
  static const char *const patterns[]
      = { "1 move forced, ? pieces fixed", "2 moves forced, 4? pieces fixed, * drops queued",
          "3 moves forced, 4? pieces fixed, * drops queued" };
  begin (fixture);
  /* A cell that the moves cannot depend on. */
  gw_board_resize (fixture->editor, GW_RIGHT, 2);
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "H1 H7");
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "I1 I6");
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "G1 G1");
  set (fixture, "/objectives/0/count", "60");
  for (int round = 0; round < 12; round++) {
    record (fixture, round % 3 + 1, 100 + round);
    const char *notice = g_object_get_data (G_OBJECT (fixture->editor), "notice");
    g_test_message ("%s", notice);
    g_assert_true (g_pattern_match_simple (patterns[round % 3], notice));
    g_assert_cmpint (gw_editor_get_level (fixture->editor)->randomness, ==, GW_FRESH);
    g_assert_cmpuint (gw_editor_get_level (fixture->editor)->seed, ==, 1);
    assert_tutorial_is_proved (fixture);
    fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "I7");
    assert_tutorial_is_proved (fixture);
    gw_editor_undo (fixture->editor);
    gw_editor_undo (fixture->editor);
  }
}

static void
test_tutorial_of_any_level (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwWorkspace) starter
      = gw_workspace_open (g_test_get_filename (G_TEST_DIST, "..", "data", "starter", NULL), NULL);
  gw_editor_set_workspace (fixture->editor, starter);
  g_assert_cmpuint (gw_workspace_get_n_levels (starter), >, 0);
  for (guint i = 0; i < 2 * gw_workspace_get_n_levels (starter); i++) {
    gw_editor_show (fixture->editor, gw_workspace_get_level (starter, i / 2));
    g_test_message ("%s", gw_editor_get_level (fixture->editor)->id);
    g_autoptr (GwLevel) before = gw_level_copy (gw_editor_get_level (fixture->editor));
    record (fixture, i % 2 ? 3 : 1, 7 + i);
    assert_tutorial_is_proved (fixture);
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      if (gw_thing_own (before->layers[GW_LAYER_PIECES][cell], GW_OWN_COUNT) > 0)
        g_assert_cmphex (gw_editor_get_level (fixture->editor)->layers[GW_LAYER_PIECES][cell], ==,
                         before->layers[GW_LAYER_PIECES][cell]);
    gw_editor_undo (fixture->editor);
  }
}

static void
test_one_spelling (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  fixture_paint (fixture, GW_LAYER_PIECES, "Sf1", "A3");
  set (fixture, "/objectives/-", "{\"type\": \"clear\", \"target\": \"safe\"}");
  g_autoptr (GwJson) root = gw_values_copy (fixture->editor, GW_SCOPE_LIBRARY);
  gw_values_put (root, "/obstacles/0/name", gw_json_new_string ("Gift Box"));
  g_assert_true (gw_values_commit (fixture->editor, GW_SCOPE_LIBRARY, root, NULL, "/obstacles/0/name", NULL));
  g_assert_cmpstr (gw_values_find (fixture->editor, GW_SCOPE_LIBRARY, "/obstacles/0/name")->text, ==, "gift box");
  g_assert_cmpstr (gw_values_find (fixture->editor, GW_SCOPE_LEVEL, "/objectives/1/target")->text, ==, "gift box");
}

static void
test_usage (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  GwWorkspace *workspace = fixture_workspace (fixture);
  GwShelf *shelf = gw_values_shelf (fixture->editor);
  int safe = gw_catalog_find_name (&shelf->settings->catalog, "safe"),
      key = gw_catalog_find_name (&shelf->settings->catalog, "key");
  g_assert_cmpuint (gw_usage_count (workspace, shelf, safe), ==, 0);
  fixture_paint (fixture, GW_LAYER_PIECES, "Sf1", "A3");
  fixture_paint (fixture, GW_LAYER_PIECES, "Ky", "F3");
  g_assert_cmpuint (gw_usage_count (workspace, shelf, safe), ==, 1);
  g_assert_cmpuint (gw_usage_count (workspace, shelf, key), ==, 1);

  g_autoptr (GwSettings) old = gw_settings_ref (shelf->settings);
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/obstacles/0/large", NULL);
  g_assert_cmpuint (gw_usage_count_broken (workspace, shelf, old), ==, 0);
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/obstacles/0/layer", gw_json_new_string ("under"));
  g_assert_cmpuint (gw_usage_count_broken (workspace, shelf, old), ==, 1);

  /* A level hears of a change to any list of the library. */
  gw_workspace_undo (workspace);
  g_assert_null (fixture_finding (fixture, GW_CODE_TOKEN_UNKNOWN));
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/items/0", NULL);
  g_assert_nonnull (fixture_finding (fixture, GW_CODE_TOKEN_UNKNOWN));
}

static void
assert_help (Fixture *fixture, GwCode code, const char *expected)
{
  const GwFinding *finding = fixture_finding (fixture, code);
  g_autofree char *help = gw_problem_in_editor_words (finding, finding->help);
  g_assert_cmpstr (help, ==, expected);
}

static void
test_problem_words (Fixture *fixture, gconstpointer data)
{
  begin (fixture);
  set (fixture, "/expected", NULL);
  assert_help (fixture, GW_CODE_RATING_MISSING,
               "set “Rating” to “Tutorial”, “Easy”, “Normal”, “Hard” or “Peak”, so that its pass rate can be checked");
  set (fixture, "/objectives", "[{\"type\": \"transport\", \"count\": 9}]");
  assert_help (fixture, GW_CODE_TARGET_SHORT, "paint more items, or let them drop in with “More Items Drop In”");
  set (fixture, "/items", "{\"every\": 8, \"max\": 1}");
  assert_help (fixture, GW_CODE_BUDGET_SHORT,
               "allow at least 72 moves, ask for less, or lower “Moves Between Items” in “More Items Drop In”");
  g_assert_nonnull (strstr (fixture_finding (fixture, GW_CODE_BUDGET_SHORT)->message, "deliver 9 items"));
  set (fixture, "/expectd", "1");
  assert_help (fixture, GW_CODE_KEY_UNKNOWN, "did you mean “expected”?");
}

static void
test_numbers (void)
{
  enum {
    REFUSED = -1
  };

  static const struct {
    const char *text;
    double whole, any;
  } cases[] = {
    { "15,000", 15000, 15000 },
    { "15.000", 15000, 15 },
    { " 16 000 ", 16000, 16000 },
    { "16\u202f000", 16000, 16000 },
    { "16\u00a0000", 16000, 16000 },
    { "16’000", 16000, 16000 },
    { "１５，０００", 15000, 15000 },
    { "1.234.567", 1234567, 1234567 },
    { "1,234.5", REFUSED, 1234.5 },
    { "1.234,5", REFUSED, 1234.5 },
    { "0,125", REFUSED, 0.125 },
    { "1,5", REFUSED, 1.5 },
    { "15,00", REFUSED, 15 },
    { "1,2,3", REFUSED, REFUSED },
    { "1 2", REFUSED, REFUSED },
    { "15k", REFUSED, REFUSED },
    { "007", 7, 7 },
    { "1e3", REFUSED, 1000 },
    { "10²", REFUSED, REFUSED },
    { "", REFUSED, REFUSED },
    { "-3", REFUSED, REFUSED },
    { "99999999999999999999", REFUSED, REFUSED },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    double number = 0;
    g_test_message ("%s", cases[i / 2].text);
    gboolean taken = gw_number_read (cases[i / 2].text, i % 2, 0, GW_MAX_COUNT, &number, NULL);
    g_assert_cmpfloat (taken ? number : REFUSED, ==, i % 2 ? cases[i / 2].whole : cases[i / 2].any);
  }
}

static void
test_canceled_stroke_keeps_redo (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "C3");
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "D3");
  g_autofree char *painted = g_strdup (fixture_text (fixture));
  gw_editor_undo (fixture->editor);
  gw_editor_undo (fixture->editor);
  gw_editor_begin_stroke (fixture->editor, NULL, gw_cell_center (fixture_cell ("A1")));
  gw_editor_extend_stroke (fixture->editor, gw_cell_center (fixture_cell ("B1")));
  g_assert_false (gw_level_file_can_redo (gw_editor_get_file (fixture->editor)));
  gw_editor_cancel_stroke (fixture->editor);
  gw_editor_redo (fixture->editor);
  gw_editor_redo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, painted);
}

static void
test_checks_follow_a_stroke (Fixture *fixture, gconstpointer data)
{
  fixture_open (fixture, "two.json");
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/objectives/0/count", gw_json_literal ("20"));
  gw_workspace_settle (fixture_workspace (fixture));
  g_assert_nonnull (fixture_finding (fixture, GW_CODE_LEVEL_DUPLICATE));
  gw_editor_set_brush (fixture->editor, fixture_brush (fixture, GW_LAYER_PIECES, "I2"));
  gw_editor_begin_stroke (fixture->editor, NULL, gw_cell_center (fixture_cell ("C3")));
  g_assert_true (gw_workspace_is_cross_checking (fixture_workspace (fixture)));
  gw_editor_end_stroke (fixture->editor);
  g_assert_false (gw_workspace_is_cross_checking (fixture_workspace (fixture)));
  g_assert_null (fixture_finding (fixture, GW_CODE_LEVEL_DUPLICATE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/edits/what-goes-is-told", test_losses);
  fixture_add_test ("/edits/what-stays-or-was-aimed-at-is-not-told", test_no_loss);
  fixture_add_test ("/edits/locks-stay-with-their-orders", test_locks_follow_orders);
  fixture_add_test ("/edits/large-obstacles-move-whole", test_blocks);
  fixture_add_test ("/edits/no-edit-splits-a-large-obstacle", test_blocks_stay_whole);
  fixture_add_test ("/edits/tutorial-pins-what-it-needs", test_tutorial);
  fixture_add_test ("/edits/tutorial-of-any-starter-level", test_tutorial_of_any_level);
  fixture_add_test ("/edits/a-name-has-one-spelling", test_one_spelling);
  fixture_add_test ("/edits/levels-that-use-a-kind", test_usage);
  fixture_add_test ("/edits/problems-speak-of-controls", test_problem_words);
  g_test_add_func ("/edits/numbers", test_numbers);
  fixture_add_test ("/edits/canceled-stroke-keeps-redo", test_canceled_stroke_keeps_redo);
  fixture_add_test ("/edits/checks-follow-a-stroke", test_checks_follow_a_stroke);
  return g_test_run ();
}
