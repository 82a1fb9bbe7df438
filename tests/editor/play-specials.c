/* Taps, the shots of specials, boosters and continuing, on fixed boards. */
#include "editor/model/play/play-hand.h"
#include "editor/model/play/play-preview.h"
#include "editor/model/play/play-record.h"
#include "editor/model/state/tutorial.h"
#include "engine/attempt.h"
#include "fixture.h"
#include "format/replay/replay.h"
#include "play-cases.h"

#define MOVES "'budget': {'moves': 9}"
#define SCORE "'objectives': [{'type': 'score', 'count': 90000}]"
#define USUAL MOVES ", " SCORE
#define TAPPED "'options': {'special_set': 'tapped'}, "

static const char library[]
    = "{'format': 2, 'special_sets': [{'name': 'tapped', 'specials': ["
      " {'name': 'bomb', 'earned_by': ['corner'], 'colored': false, 'fired_by': ['blast', 'swap', 'tap'],"
      "  'do': [{'effect': 'hit', 'area': 'around'}, {'effect': 'hit', 'area': 'around', 'later': true}]},"
      " {'name': 'line', 'earned_by': ['four'], 'colored': false, 'fired_by': ['blast', 'swap', 'tap'],"
      "  'do': [{'effect': 'hit', 'area': 'row'}]}],"
      " 'combinations': [{'first': 'line', 'second': 'line',"
      "  'do': [{'effect': 'hit', 'area': 'row'}, {'effect': 'hit', 'area': 'column'}]}]}]}";

static void
write_json (Fixture *fixture, const char *name, const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  fixture_write (fixture, name, json);
}

/* The third and fourth of seven rows are given. Outside them, no two neighbors are alike. */
static GwPlay *
play_rows (Fixture *fixture, const char *keys, const char *third, const char *fourth)
{
  g_autofree char *level = g_strdup_printf (
      "{'format': 2, 'id': 'one', 'seed': 1, 'expected': 'normal', %s,"
      " 'drops': {'red': 1, 'yellow': 1, 'green': 1, 'blue': 1, 'purple': 1}, 'board': {'pieces':"
      " ['g b g b g b g', 'y p y p y p y', '%s', '%s', 'y p y p y p y', 'g b g b g b g', 'b g b g b g b'],"
      " 'terrain': ['. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . . . . .',"
      " '. . . . . . .', '. . . . . . .']}}",
      keys, third, fourth);
  write_json (fixture, "gemwright.json", library);
  write_json (fixture, "one.json", level);
  fixture_open (fixture, "one.json");
  return fixture_new_play (fixture);
}

static GwPlay *
play_plain (Fixture *fixture, const char *keys)
{
  return play_rows (fixture, keys, "g b g b g b g", "r r b r b g b");
}

static void
come_to_rest (GwPlay *play)
{
  while (gw_play_get_step (play) != NULL)
    gw_play_advance (play, 0.1);
}

static void
offer (GwPlay *play, const char *name)
{
  GwMove move;
  g_assert_true (gw_move_parse (name, &move));
  gw_play_offer (play, move);
}

static void
drag (GwPlayHand *hand, GwPlay *play, const char *name, double across)
{
  int cell = fixture_cell (name);
  gw_hand_press (hand, play, gw_cell_column (cell) + 0.5, gw_cell_row (cell) + 0.5);
  gw_hand_drag (hand, play, across, 0, TRUE);
}

static void
click (GwPlayHand *hand, GwPlay *play, const char *name)
{
  drag (hand, play, name, 0);
}

/* The record is those moves, and gives the game again from a file. */
static void
assert_record (GwPlay *play, const char *expected)
{
  come_to_rest (play);
  const GwPlaythrough *record = gw_play_get_record (play);
  const GwGame *game = gw_play_get_game (play);
  g_autoptr (GString) names = g_string_new (NULL);
  char name[GW_MOVE_NAME_SIZE];
  for (int i = 0; i < record->n_moves; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "", gw_move_name (record->moves[i].move, name));
  g_assert_cmpstr (names->str, ==, expected);

  g_autofree char *text = gw_replay_write (game->plan, record, FALSE);
  g_autoptr (GwReplay) replay = gw_replay_parse (text, NULL);
  g_assert_null (gw_replay_check (replay, game->plan, NULL));
  GwGame again;
  g_assert_cmpint (gw_attempt_repeat (&again, game->plan, replay->playthrough), ==, record->n_moves);
  g_assert_cmpmem (&again.board, sizeof again.board, &game->board, sizeof game->board);
  g_assert_cmpint (again.status, ==, game->status);
  g_assert_cmpint (again.clock_ms, ==, game->clock_ms);
}

static void
assert_and_rewind (GwPlay *play, const char *expected)
{
  assert_record (play, expected);
  gw_play_rewind (play);
}

static void
test_tap_to_fire (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_rows (fixture, TAPPED USUAL, "g b g b g b g", "r r b r b n- b");
  GwPlayHand hand = GW_EMPTY_HAND;
  click (&hand, play, "F4");
  assert_and_rewind (play, "F4");
  gw_hand_tap_cursor (&hand, play);
  assert_and_rewind (play, "F4");
  drag (&hand, play, "F4", 1);
  assert_and_rewind (play, "F4-G4");
  gw_hand_arrow (&hand, play, GW_LEFT, TRUE);
  assert_and_rewind (play, "F4-E4");
  click (&hand, play, "G4");
  click (&hand, play, "F4");
  assert_and_rewind (play, "G4-F4");

  /* The top row is where pieces spawn, which makes it no generator. */
  click (&hand, play, "A1");
  g_assert_cmpint (hand.selected, ==, fixture_cell ("A1"));
  click (&hand, play, "F4");
  assert_and_rewind (play, "F4");

  g_autoptr (GwPlay) slid = play_rows (fixture, TAPPED "'rules': 'slide', " USUAL, "g b g b g b g", "r r b r b n- b");
  click (&hand, slid, "F4");
  assert_record (slid, "F4");

  /* A tutorial's swap can be made with two clicks, even of a special that a tap fires. */
  g_autoptr (GwPlay) taught
      = play_rows (fixture, TAPPED "'tutorial': [{'move': 'F4-G4'}], " USUAL, "g b g b g b g", "r r b r b n- b");
  click (&hand, taught, "F4");
  click (&hand, taught, "G4");
  assert_record (taught, "F4-G4");

  g_autoptr (GwPlay) classic = play_rows (fixture, USUAL, "g b g b g b g", "r r b r b r- b");
  click (&hand, classic, "F4");
  g_assert_cmpint (hand.selected, ==, fixture_cell ("F4"));
}

static void
test_groups (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_rows (fixture, "'rules': 'tap', " USUAL, "r r r b g n- n*", "r r b g g b g");
  GwPlayHand hand = GW_EMPTY_HAND;
  GwProspects prospects;
  gw_preview_prospects (gw_play_get_game (play), &prospects);
  g_assert_cmphex (prospects.earned[fixture_cell ("B4")], ==, gw_colorless (GW_COLUMN_LINE));
  g_assert_cmphex (prospects.earned[fixture_cell ("E4")], ==, GW_NOTHING);
  fixture_assert_cells (&prospects.combining, "F3 G3");
  g_autofree char *phrase = gw_preview_phrase (gw_play_get_game (play), fixture_cell ("B4"));
  g_assert_cmpstr (phrase, ==, "a group of 5, which earns: line");
  GwCells reach = gw_hand_reach (&hand, play, fixture_cell ("E4"));
  fixture_assert_cells (&reach, "E3 D4 E4");
  g_assert_false (gw_cells_any (gw_hand_reach (&hand, play, fixture_cell ("A1"))));

  click (&hand, play, "A1");
  g_assert_cmpstr (gw_play_get_refusal (play), ==, "A1 is in no group of 2 or more pieces of one color");
  come_to_rest (play);

  /* The other four close in on the tapped piece. */
  click (&hand, play, "B4");
  const GwStep *step = gw_play_get_step (play);
  GwCells gathered = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_step_gathered_in (step, cell) == fixture_cell ("B4"))
      gw_cells_add (&gathered, cell);
  fixture_assert_cells (&gathered, "A3 B3 C3 A4 B4");
  assert_record (play, "B4");
}

static void
assert_shots (GwPlay *play, const char *expected)
{
  static const char *const kinds[] = { "rocket", "burst", "ray", "flight", "charge", "hammer" };
  const GwStep *step = gw_play_get_step (play);
  g_autoptr (GString) text = g_string_new (NULL);
  char name[GW_CELL_NAME_SIZE];
  for (guint i = 0; i < step->shots->len; i++) {
    const GwShot *shot = &g_array_index (step->shots, GwShot, i);
    g_string_append_printf (text, "%s%s %s", i > 0 ? ", " : "", kinds[shot->kind], gw_cell_name (shot->from, name));
    if (shot->kind == GW_SHOT_ROCKET || shot->kind == GW_SHOT_RAY)
      g_string_append_printf (text, "-%s", gw_cell_name (shot->to, name));
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static double
cleared_at (GwPlay *play, const char *name)
{
  const GwStep *step = gw_play_get_step (play);
  for (int i = 0; i < step->n_events; i++)
    if (step->events[i].type == GW_EVENT_CLEAR && step->events[i].cell == fixture_cell (name))
      return step->moments[i];
  g_assert_not_reached ();
}

static void
test_chain_of_shots (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_rows (fixture, TAPPED USUAL, "g b g b g b g", "r n- b r b n* b");
  offer (play, "B4");
  assert_shots (play, "rocket B4-A4, rocket B4-G4, burst F4");
  g_assert_cmpfloat (cleared_at (play, "C4"), <, cleared_at (play, "E4"));
  g_assert_cmpfloat (cleared_at (play, "E4"), <, cleared_at (play, "F4"));
  g_assert_cmpfloat (cleared_at (play, "F4"), <, cleared_at (play, "F3"));
  gw_play_step (play);
  g_assert_cmpint (g_array_index (gw_play_get_step (play)->shots, GwShot, 0).kind, ==, GW_SHOT_BURST);
  g_assert_true (g_array_index (gw_play_get_step (play)->shots, GwShot, 0).thing & GW_FLAG_LIT);
}

static void
test_classic_shots (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "r r g- y* b g b",
      "charge D4, rocket D3-A3, rocket D3-G3, rocket D4-A4, rocket D4-G4, rocket D5-A5, rocket D5-G5, "
      "rocket C4-C1, rocket C4-C7, rocket D4-D1, rocket D4-D7, rocket E4-E1, rocket E4-E7" },
    { "r r y* y* b g b", "charge D4, burst D4" },
    { "r r @ r b r r", "ray D4-A4, ray D4-B4, ray D4-C4, ray D4-F4, ray D4-G4" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GwPlay) play = play_rows (fixture, USUAL, "g b g b g b g", cases[i][0]);
    offer (play, "C4-D4");
    gw_play_step (play);
    assert_shots (play, cases[i][1]);
  }
}

static void
test_combinations_count (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play
      = play_rows (fixture, TAPPED "'budget': {'moves': 1}, 'objectives': [{'type': 'combine', 'count': 3}]",
                   "g b g b g b g", "r n- n| r b n* b");
  offer (play, "B4-C4");
  g_assert_cmpint (gw_play_get_progress (play).remaining[0], ==, 3);
  gw_play_step (play);
  g_assert_cmpint (gw_play_get_progress (play).remaining[0], ==, 2);
  g_autofree char *shortfall = gw_verdict_shortfall (gw_play_get_game (play), 0);
  g_assert_cmpstr (shortfall, ==, "2 more combinations to make");
}

static void
test_boosters (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_plain (fixture, USUAL);
  GwPlayHand hand = GW_EMPTY_HAND;
  gw_play_pick_booster (play, GW_MOVE_COLUMN);
  GwCells reach = gw_hand_reach (&hand, play, fixture_cell ("B2"));
  fixture_assert_cells (&reach, "B1 B2 B3 B4 B5 B6 B7");
  click (&hand, play, "B2");
  assert_shots (play, "rocket B1-B7");
  g_assert_cmpint (gw_play_get_booster (play), ==, GW_NO_BOOSTER);
  g_assert_cmpint (gw_play_get_progress (play).budget_left, ==, 9);
  g_assert_false (gw_play_is_unaided (play));
  assert_and_rewind (play, "column:B2");

  gw_play_pick_booster (play, GW_MOVE_FREE_SWAP);
  drag (&hand, play, "A1", 1);
  assert_and_rewind (play, "swap:A1-B1");

  /* A tutorial ends where the first booster was used. */
  offer (play, "C4-D4");
  gw_play_pick_booster (play, GW_MOVE_HAMMER);
  gw_hand_tap_cursor (&hand, play);
  assert_record (play, "C4-D4 hammer:A1");
  gw_tutorial_record (fixture->editor, gw_play_get_record (play));
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->n_steps, ==, 1);

  g_autoptr (GwPlay) tapped = play_plain (fixture, "'rules': 'tap', " USUAL);
  gw_play_pick_booster (tapped, GW_MOVE_FREE_SWAP);
  click (&hand, tapped, "A4");
  click (&hand, tapped, "A3");
  assert_record (tapped, "swap:A4-A3");
}

static void
test_boosted_win (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play
      = play_plain (fixture, MOVES ", 'objectives': [{'type': 'collect', 'target': 'red', 'count': 3}]");
  g_autoptr (GError) error = NULL;
  g_autofree char *log = fixture_path (fixture, "log.csv");
  offer (play, "hammer:G1");
  offer (play, "C4-D4");
  come_to_rest (play);
  g_assert_cmpint (gw_play_get_game (play)->status, ==, GW_WON);
  g_assert_false (gw_play_store_proof (play, gw_editor_get_file (fixture->editor), &error));
  g_assert_cmpstr (error->message, ==, "A game with a booster is no proof. Win one without.");
  g_assert_true (gw_play_log (play, log, NULL));
  fixture_assert_file (fixture, "log.csv", NULL);
}

static void
test_loadout (Fixture *fixture, gconstpointer data)
{
  const unsigned line = 1 << GW_KIND_LINE, bomb = 1 << GW_KIND_BOMB;
  g_autoptr (GwPlay) play = play_plain (fixture, USUAL);
  g_assert_cmphex (gw_play_loadable (gw_play_get_game (play)), ==, line | bomb | 1 << GW_KIND_RAINBOW);
  gw_play_set_loadout (play, bomb);
  gw_play_set_loadout (play, line | bomb);
  assert_record (play, "load:bomb load:line");
  gw_play_start_new_seed (play, 5);
  assert_and_rewind (play, "load:line load:bomb");
  g_assert_cmphex (gw_play_get_loadout (play), ==, line);
  gw_play_set_loadout (play, 0);
  assert_record (play, "");
  g_assert_true (gw_play_is_unaided (play));

  g_autoptr (GwPlay) taught = play_plain (fixture, "'tutorial': [{'move': 'C4-D4'}], " USUAL);
  gw_play_set_loadout (taught, bomb);
  assert_record (taught, "");
  offer (taught, "C4-D4");
  assert_record (taught, "C4-D4 load:bomb");
}

static void
test_continuing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_plain (fixture, "'budget': {'moves': 1}, " SCORE);
  offer (play, "C4-D4");
  offer (play, "hammer:A1");
  come_to_rest (play);
  GwGame lost = *gw_play_get_game (play);
  gw_play_continue (play);
  assert_record (play, "C4-D4 more:5");
  g_assert_cmpmem (&lost.board, sizeof lost.board, &gw_play_get_game (play)->board, sizeof lost.board);
  g_assert_cmpint (gw_play_get_progress (play).budget_left, ==, 5);

  /* A replay does not end at the loss. */
  g_autoptr (GwPlaythrough) replay = gw_playthrough_copy (gw_play_get_record (play));
  gw_play_watch (play, replay);
  for (int i = 0; i < 200; i++) {
    gw_play_advance (play, 0.1);
    g_assert_false (gw_play_is_over (play));
  }
  assert_and_rewind (play, "C4-D4 more:5");
  g_assert_true (gw_play_is_over (play));
}

static void
test_continuing_in_time (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = play_plain (fixture, "'budget': {'seconds': 10}, " SCORE);
  gw_play_advance (play, 3);
  offer (play, "hammer:G1");
  come_to_rest (play);
  g_assert_cmpint (gw_play_get_progress (play).budget_left, ==, 7);
  gw_play_advance (play, 8);
  gw_play_continue (play);
  g_assert_cmpint (gw_play_get_progress (play).budget_left, ==, 15);
  assert_and_rewind (play, "hammer:G1 more:15");
  g_assert_true (gw_play_is_over (play));
  assert_record (play, "hammer:G1");
  gw_play_continue (play);
  gw_play_advance (play, 2);
  offer (play, "C4-D4");
  assert_record (play, "hammer:G1 more:15 C4-D4");
}

void
add_special_tests (void)
{
  fixture_add_test ("/play/tap-to-fire", test_tap_to_fire);
  fixture_add_test ("/play/groups", test_groups);
  fixture_add_test ("/play/chain-of-shots", test_chain_of_shots);
  fixture_add_test ("/play/classic-shots", test_classic_shots);
  fixture_add_test ("/play/combinations-count", test_combinations_count);
  fixture_add_test ("/play/boosters", test_boosters);
  fixture_add_test ("/play/boosted-win", test_boosted_win);
  fixture_add_test ("/play/loadout", test_loadout);
  fixture_add_test ("/play/continuing", test_continuing);
  fixture_add_test ("/play/continuing-in-time", test_continuing_in_time);
}
