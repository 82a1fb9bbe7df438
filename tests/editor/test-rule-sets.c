/* Painting and playing what the other rule sets, queues and tutorials add. */
#include "editor/model/forms/quick-fixes.h"
#include "editor/model/painting/queue-edits.h"
#include "editor/model/play/play-hand.h"
#include "editor/model/state/board-edits.h"
#include "editor/model/state/puzzle.h"
#include "fixture.h"
#include "foresight/chance.h"

#define FLOOR "\"terrain\": [\". . . .\", \". . . .\", \". . . .\", \". . . .\"]"
#define COLORS                                                                                                         \
  "\"drops\": {\"red\": 1, \"yellow\": 1, \"green\": 1, \"blue\": 1},"                                                 \
  "\"objectives\": [{\"type\": \"score\", \"count\": 9000}],"

static void
open_level (Fixture *fixture, const char *rules, const char *rest)
{
  g_autofree char *text = g_strdup_printf ("{\"format\": 1, \"id\": \"one\", \"seed\": 1, \"expected\": \"normal\","
                                           " \"budget\": {\"moves\": 9}, \"rules\": \"%s\", %s}",
                                           rules, rest);
  fixture_write (fixture, "one.json", text);
  fixture_open (fixture, "one.json");
}

static void
drag (GwPlay *play, const char *from, double across, double down)
{
  GwPlayHand hand = GW_EMPTY_HAND;
  int cell = fixture_cell (from);
  gw_hand_press (&hand, play, gw_cell_column (cell) + 0.5, gw_cell_row (cell) + 0.5);
  gw_hand_drag (&hand, play, across, down, FALSE);
  gw_hand_drag (&hand, play, across, down, TRUE);
}

static void
assert_played (GwPlay *play, const char *expected)
{
  while (!gw_play_is_still (play))
    gw_play_advance (play, 1);
  const GwPlaythrough *game = gw_play_get_record (play);
  g_autoptr (GString) moves = g_string_new (NULL);
  char name[GW_MOVE_NAME_SIZE];
  for (int i = 0; i < game->n_moves; i++)
    g_string_append_printf (moves, i > 0 ? " %s" : "%s", gw_move_name (game->moves[i].move, name));
  g_assert_cmpstr (moves->str, ==, expected);
}

static void
test_slide (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "slide", COLORS "\"board\": {" FLOOR "}");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  drag (play, "A2", 2.2, 0.4);
  assert_played (play, "A2-C2");
  drag (play, "D4", -0.3, -0.9);
  assert_played (play, "A2-C2 D4-D3");
}

static void
test_tilt (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "tilt",
              COLORS "\"board\": {" FLOOR ", \"pieces\": [\". - - -\", \"- - - -\", \"- - - -\", \"- - - .\"]}");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  GwPlayHand hand = GW_EMPTY_HAND;
  gw_hand_arrow (&hand, play, GW_LEFT, FALSE);
  g_assert_cmpint (hand.cursor, ==, GW_NO_CELL);
  drag (play, "B2", 0.2, 1.5);
  assert_played (play, "left down");
}

static void
test_merge (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "merge",
              "\"drops\": {\"plant\": 1}, \"spawners\": [{\"cell\": \"D4\"}],"
              "\"objectives\": [{\"type\": \"order\", \"target\": \"plant\", \"tier\": 3, \"count\": 1}],"
              "\"board\": {" FLOOR ", \"pieces\": [\"P1 - - -\", \"- - P1 -\", \"- - - -\", \"- - - -\"],"
              " \"over\": [\". . . X1\", \". . . .\", \". . . .\", \". . . .\"]}");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  drag (play, "A1", 3, 0);
  assert_played (play, "");
  drag (play, "A1", 2, 1);
  drag (play, "D4", 0, 0);
  assert_played (play, "A1-C2 D4");
}

static void
test_queue (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwLevel) level = gw_level_copy (gw_editor_get_level (fixture->editor));
  gw_queue_paint (level, fixture_cell ("B1"), 2, gw_piece (GW_RED, GW_PLAIN));
  gw_queue_paint (level, fixture_cell ("B1"), 1, gw_piece (GW_BLUE, GW_BOMB));
  gw_queue_remove (level, fixture_cell ("B1"), 0);
  gw_level_file_apply (gw_editor_get_file (fixture->editor), level, NULL);
  g_assert_nonnull (strstr (fixture_text (fixture), "{ \"cell\": \"B1\", \"queue\": \"b* r\" }"));
}

static void
test_freeze_is_one_step (Fixture *fixture, gconstpointer data)
{
  g_autofree char *before = g_strdup (fixture_text (fixture));
  g_assert_true (
      gw_puzzle_freeze (gw_editor_get_file (fixture->editor), gw_editor_get_analysis (fixture->editor)->plan, 5));
  g_assert_true (gw_plan_is_luckless (gw_editor_get_analysis (fixture->editor)->plan));
  gw_editor_undo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, before);
}

static void
test_large_brush (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "gemwright.json",
                 "{\"obstacles\": [{\"name\": \"safe\", \"symbol\": \"Sf\", \"layer\": \"pieces\", \"hit_by\": "
                 "[\"beside\"], \"large\": true}]}");
  fixture_open (fixture, "one.json");
  fixture_paint (fixture, GW_LAYER_PIECES, "Sf1", "C6");
  fixture_assert_token (fixture, GW_LAYER_PIECES, "D7", "Sf1");
  g_assert_null (fixture_finding (fixture, GW_CODE_CELL_CONFLICT));
}

static void
test_tutorial_follows_the_board (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "swap",
              COLORS "\"tutorial\": [{\"move\": \"B1-B2\"}], \"board\": {" FLOOR ","
                     " \"pieces\": [\". r . .\", \"r b r .\", \". . . .\", \". . . .\"]}");
  gw_board_turn (fixture->editor, GW_FLIP_HORIZONTAL);
  g_assert_nonnull (strstr (fixture_text (fixture), "\"C1-C2\""));
  gw_board_resize (fixture->editor, GW_UP, 2);
  g_assert_nonnull (strstr (fixture_text (fixture), "\"C3-C4\""));
  g_assert_null (fixture_finding (fixture, GW_CODE_TUTORIAL_ILLEGAL));
}

static void
test_levels_follow_a_renamed_obstacle (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "gemwright.json",
                 "{\"obstacles\": [{\"name\": \"honey\", \"symbol\": \"Hn\", \"layer\": \"pieces\","
                 " \"hit_by\": [\"beside\"], \"falls\": true}]}");
  open_level (fixture, "swap",
              "\"drops\": {\"red\": 1, \"yellow\": 1, \"green\": 1, \"honey\": 0.1}, \"notes\": \"honey Hn\","
              "\"objectives\": [{\"type\": \"collect\", \"target\": \"honey\", \"count\": 2}],"
              "\"spawners\": [{\"cell\": \"A1\", \"queue\": \"r Hn\"}],"
              "\"board\": {" FLOOR ", \"pieces\": [\". . . .\", \". . . .\", \". . . .\", \"Hn1 . . .\"]}");
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/obstacles/0/name", gw_json_new_string ("wax"));
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/obstacles/0/symbol", gw_json_new_string ("Wx"));
  g_assert_cmpuint (gw_editor_get_analysis (fixture->editor)->findings->len, ==, 0);
  fixture_assert_token (fixture, GW_LAYER_PIECES, "A4", "Wx1");
  g_assert_nonnull (strstr (fixture_text (fixture), "\"honey Hn\""));
  g_assert_false (gw_level_file_is_modified (fixture_level (fixture, "two.json")));

  gw_workspace_undo (fixture_workspace (fixture));
  gw_workspace_undo (fixture_workspace (fixture));
  g_assert_cmpuint (gw_editor_get_analysis (fixture->editor)->findings->len, ==, 0);
  fixture_assert_token (fixture, GW_LAYER_PIECES, "A4", "Hn1");
}

static void
test_fixes_clear_up_after_a_change_of_rules (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "merge",
              COLORS "\"portals\": [{\"from\": \"A4\", \"to\": \"D1\"}], \"board\": {" FLOOR ","
                     " \"under\": [\"J1 . . .\", \". . . .\", \". . . .\", \". . . .\"]}");
  int mended = 0;
  for (const GwFinding *finding; (finding = fixture_finding (fixture, GW_CODE_RULES_UNSUPPORTED)) && mended < 9;
       mended++) {
    g_autoptr (GPtrArray) fixes = gw_quick_fixes_find (fixture->editor, GW_SCOPE_LEVEL, finding);
    g_assert_cmpuint (fixes->len, ==, 1);
    gw_quick_fix_apply (fixes->pdata[0], fixture->editor);
  }
  g_assert_cmpint (mended, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/rule-sets/slide", test_slide);
  fixture_add_test ("/rule-sets/tilt", test_tilt);
  fixture_add_test ("/rule-sets/merge", test_merge);
  fixture_add_test ("/rule-sets/queue", test_queue);
  fixture_add_test ("/rule-sets/freeze-is-one-step", test_freeze_is_one_step);
  fixture_add_test ("/rule-sets/large-brush", test_large_brush);
  fixture_add_test ("/rule-sets/tutorial-follows-the-board", test_tutorial_follows_the_board);
  fixture_add_test ("/rule-sets/levels-follow-a-renamed-obstacle", test_levels_follow_a_renamed_obstacle);
  fixture_add_test ("/rule-sets/mends-after-a-change-of-rules", test_fixes_clear_up_after_a_change_of_rules);
  return g_test_run ();
}
