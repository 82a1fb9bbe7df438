/* What a play-test shows and says of marks, rules and conveyors, on fixed boards. */
#include <math.h>

#include "editor/model/play/play-hand.h"
#include "editor/model/play/play-record.h"
#include "fixture.h"
#include "play-cases.h"

#define ROW "\". . . . . . .\""
#define AFTER_MOVES(effects) "\"rules\": [{\"on\": \"move\", \"do\": [" effects "]}]"

/* With one kind of the library's own, Od, painted on `cells`. `keys` are the level's, and include its objectives. */
static GwPlay *
play_with (Fixture *fixture, GwLayer layer, const char *kind, const char *token, const char *cells, const char *keys)
{
  static const char *const homes[] = {
    [GW_LAYER_PIECES] = "pieces", [GW_LAYER_UNDER] = "under", [GW_LAYER_OVER] = "over", [GW_LAYER_MARKS] = "marks"
  };
  g_autofree char *library = g_strdup_printf (
      "{\"format\": 2, \"collectibles\": [{\"name\": \"pearl\"}], \"obstacles\": [{\"name\": \"oddity\","
      " \"symbol\": \"Od\", \"layer\": \"%s\", \"hit_by\": [], %s}]}",
      homes[layer], kind);
  g_autofree char *level = g_strdup_printf (
      "{\"format\": 2, \"id\": \"one\", \"seed\": 1, \"expected\": \"normal\", \"budget\": {\"moves\": 9}, %s,"
      " \"drops\": {\"red\": 1, \"yellow\": 1, \"green\": 1, \"blue\": 1, \"purple\": 1},"
      " \"board\": {\"terrain\": [" ROW "," ROW "," ROW "," ROW "," ROW "," ROW "," ROW "]}}",
      keys ? keys : "\"objectives\": [{\"type\": \"score\", \"count\": 90000}]");
  fixture_write (fixture, "gemwright.json", library);
  fixture_write (fixture, "one.json", level);
  fixture_open (fixture, "one.json");
  fixture_paint (fixture, layer, token, cells);
  return fixture_new_play (fixture);
}

static void
offer_first_move (GwPlay *play)
{
  GwMove moves[GW_MAX_MOVES];
  g_assert_cmpint (gw_game_list_moves (gw_play_get_game (play), moves), >, 0);
  gw_play_offer (play, moves[0]);
}

/* Makes a move, and stops at the start of its first step that has such an event. */
static const GwStep *
step_to (GwPlay *play, GwEventType type)
{
  gw_play_set_paused (play, TRUE);
  offer_first_move (play);
  while (gw_step_count (gw_play_get_step (play), type) == 0)
    gw_play_step (play);
  return gw_play_get_step (play);
}

static int
count_between_cells (const GArray *poses, gboolean flying)
{
  int count = 0;
  for (guint i = 0; i < poses->len; i++) {
    const GwPose *pose = &g_array_index (poses, GwPose, i);
    count += flying ? pose->flying : fabs (remainder (pose->x, 1)) + fabs (remainder (pose->y, 1)) > 0.15;
  }
  return count;
}

static int
count_moving (const GwStep *step, double part, gboolean flying)
{
  g_autoptr (GArray) poses = g_array_new (FALSE, FALSE, sizeof (GwPose));
  gw_step_pose (step, part * step->seconds, poses);
  return count_between_cells (poses, flying);
}

static void
test_pinned (Fixture *fixture, gconstpointer data)
{
  static const GwLayer layers[] = { GW_LAYER_MARKS, GW_LAYER_OVER };
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    g_autoptr (GwPlay) play
        = play_with (fixture, layers[i], "\"blocks\": [\"swapping\"]", "Od1", "C3",
                     "\"rules\": \"slide\", \"objectives\": [{\"type\": \"score\", \"count\": 90000}]");
    GwPlayHand hand = GW_EMPTY_HAND;
    g_autoptr (GArray) poses = g_array_new (FALSE, FALSE, sizeof (GwPose));
    gw_hand_press (&hand, play, 2.5, 2.5);
    gw_hand_drag (&hand, play, 0.6, 0, FALSE);
    gw_play_pose (play, poses);
    gw_hand_carry (&hand, play, poses);
    g_assert_cmpint (count_between_cells (poses, FALSE), ==, 0);

    /* Only its neighbor starts toward it. */
    gw_hand_drag (&hand, play, 1, 0, TRUE);
    g_assert_cmpstr (gw_play_get_refusal (play), ==, "C3 is held by oddity");
    g_assert_cmpint (count_moving (gw_play_get_step (play), 0.5, FALSE), ==, 1);
  }
}

static void
test_conveyor (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_with (
      fixture, GW_LAYER_MARKS, "\"permanent\": true, \"blocks\": [\"clearing\"]", "Od1", "D7",
      "\"conveyors\": [{\"path\": \"A7 B7 C7 D7\"}], \"objectives\": [{\"type\": \"score\", \"count\": 90000}]");
  const GwStep *step = step_to (play, GW_EVENT_SHIFT);
  g_assert_cmpint (step->kind, ==, GW_STEP_AFTERMATH);
  /* Three pieces glide, and the fourth and its mark show at both ends. */
  g_assert_cmpint (count_moving (step, 0.6, FALSE), ==, 3 + 2 * 2);
  g_assert_cmphex (step->after.marks[fixture_cell ("A7")], !=, GW_NOTHING);
}

static void
test_put_and_cover (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_with (fixture, GW_LAYER_UNDER,
                                       AFTER_MOVES ("{\"effect\": \"put\", \"what\": \"oddity\", \"area\": \"beside\"},"
                                                    "{\"effect\": \"hit\", \"area\": \"around\"}"),
                                       "Od1", "D4", "\"objectives\": [{\"type\": \"cover\", \"target\": \"oddity\"}]");
  g_assert_cmpint (gw_play_get_progress (play).remaining[0], ==, 48);
  const GwStep *step = step_to (play, GW_EVENT_PUT);
  g_assert_cmpint (count_moving (step, 0.55, TRUE), ==, 4);
  g_assert_cmpint (gw_play_get_progress (play).remaining[0], ==, 44);
  gw_play_step (play);
  g_assert_cmpint (gw_play_get_step (play)->kind, ==, GW_STEP_BEAT);

  g_autofree char *shortfall = gw_verdict_shortfall (gw_play_get_game (play), 0);
  g_assert_cmpstr (shortfall, ==, "44 more cells to cover with oddity");
}

static void
test_collect_and_budget (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_with (
      fixture, GW_LAYER_PIECES,
      AFTER_MOVES ("{\"effect\": \"collect\", \"what\": \"pearl\", \"amount\": 3}, {\"effect\": \"budget\", \"by\": 5},"
                   "{\"effect\": \"hit\", \"area\": \"around\"}"),
      "Od1", "G7", "\"objectives\": [{\"type\": \"collect\", \"target\": \"pearl\", \"count\": 10}]");
  step_to (play, GW_EVENT_COLLECT);
  g_assert_cmpint (gw_play_get_progress (play).remaining[0], ==, 7);
  g_assert_cmpint (gw_play_get_progress (play).budget_left, ==, 8);
  gw_play_skip (play);
  g_assert_cmpint (gw_play_get_progress (play).budget_left, ==, 13);
  g_assert_cmpint (gw_play_get_progress (play).bonus, ==, 5);
}

static void
test_losses (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][3] = {
    { "\"countdown\": true", "A Countdown Ran Out",
      "The countdown of oddity at G7 ran out.\nThe game ended with 8 moves left." },
    { "\"countdown\": true, " AFTER_MOVES ("{\"effect\": \"lose\"}"), "Lost by a Rule",
      "A rule of oddity ended the game.\nThe game ended with 8 moves left." },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GwPlay) play = play_with (fixture, GW_LAYER_PIECES, cases[i][0], "Od1", "G7", NULL);
    offer_first_move (play);
    gw_play_skip (play);
    g_autofree char *details = gw_verdict_details (gw_play_get_game (play));
    g_assert_cmpstr (gw_verdict_title (gw_play_get_game (play)), ==, cases[i][1]);
    g_assert_cmpstr (details, ==, cases[i][2]);
  }
}

static void
test_opening_stays_readable (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play
      = play_with (fixture, GW_LAYER_PIECES, AFTER_MOVES ("{\"effect\": \"count\"}"), "Od1", "G7", NULL);
  offer_first_move (play);
  g_assert_true (gw_play_fix_opening (play, gw_editor_get_file (fixture->editor)));
  fixture_assert_token (fixture, GW_LAYER_PIECES, "G7", "Od1");
}

void
add_mechanics_tests (void)
{
  fixture_add_test ("/play/pinned", test_pinned);
  fixture_add_test ("/play/conveyor", test_conveyor);
  fixture_add_test ("/play/put-and-cover", test_put_and_cover);
  fixture_add_test ("/play/collect-and-budget", test_collect_and_budget);
  fixture_add_test ("/play/losses", test_losses);
  fixture_add_test ("/play/opening-stays-readable", test_opening_stays_readable);
}
