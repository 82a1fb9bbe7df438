/* The play-test without its widgets. */
#include <math.h>

#include "editor/model/play/play-hand.h"
#include "editor/model/play/play-record.h"
#include "engine/attempt.h"
#include "fixture.h"
#include "format/replay/attempt-log.h"
#include "play-cases.h"

#define FRAME (1 / 60.0)
#define ROW "\". . . . . . .\""

static void
open_level (Fixture *fixture, const char *budget, int reds, const char *more)
{
  g_autofree char *text
      = g_strdup_printf ("{\"format\": 1, \"id\": \"one\", \"seed\": 1, \"expected\": \"normal\", \"budget\": {%s}, %s"
                         " \"objectives\": [{\"type\": \"collect\", \"target\": \"red\", \"count\": %d}],"
                         " \"drops\": {\"red\": 1, \"yellow\": 1, \"green\": 1, \"blue\": 1, \"purple\": 1},"
                         " \"board\": {\"terrain\": [" ROW "," ROW "," ROW "," ROW "," ROW "," ROW "," ROW "]}}",
                         budget, more, reds);
  fixture_write (fixture, "one.json", text);
  fixture_open (fixture, "one.json");
}

static GwMove
first_move (const GwGame *game)
{
  GwMove moves[GW_MAX_MOVES];
  g_assert_cmpint (gw_game_list_moves (game, moves), >, 0);
  return moves[0];
}

static GwMove
illegal_move (const GwGame *game)
{
  int cell = 0;
  while (gw_game_is_legal (game, (GwMove){ cell, cell + GW_SIDE }))
    cell++;
  return (GwMove){ cell, cell + GW_SIDE };
}

/* Returns how long it took. */
static double
come_to_rest (GwPlay *play)
{
  int frames = 0;
  for (; gw_play_get_step (play) != NULL; frames++)
    gw_play_advance (play, FRAME);
  return frames * FRAME;
}

static void
make_move (GwPlay *play)
{
  gw_play_offer (play, first_move (gw_play_get_game (play)));
  come_to_rest (play);
}

static void
run_to_the_end (GwPlay *play)
{
  for (int i = 0; !gw_play_is_over (play); i++) {
    g_assert_cmpint (i, <, 10000);
    gw_play_advance (play, 0.5);
  }
}

static void
assert_shows (GwPlay *play, const GwGame *expected)
{
  const GwGame *game = gw_play_get_game (play);
  g_assert_true (gw_play_is_still (play));
  g_assert_cmpmem (&game->board, sizeof game->board, &expected->board, sizeof expected->board);
  g_assert_cmpint (game->moves, ==, expected->moves);
  g_assert_cmpint (game->status, ==, expected->status);
  g_assert_cmpint (game->clock_ms, ==, expected->clock_ms);
  g_assert_cmpint (gw_play_get_progress (play).score, ==, expected->score);
  gw_cells_foreach (cell, game->plan->flow.floor)
    g_assert_cmpint (gw_play_get_shown (play)->layers[GW_LAYER_PIECES][cell], ==,
                     expected->board.things[cell] & ~GW_FLAG_HELD);
}

static void
count (int *counter)
{
  (*counter)++;
}

/* Offers the whole game before the first frame, with an illegal move before each legal one. */
static void
offer_game (GwPlay *play, GwGame *expected)
{
  *expected = *gw_play_get_game (play);
  while (expected->status == GW_PLAYING) {
    GwMove move = first_move (expected);
    gw_play_offer (play, illegal_move (expected));
    gw_play_offer (play, move);
    gw_game_play_after (expected, move, 0, NULL);
  }
}

static void
test_any_pace (Fixture *fixture, gconstpointer data)
{
  enum {
    SKIPPED = 3,
    NOT_ANIMATED,
    STEPPED,
    N_WAYS
  };

  static const double speeds[N_WAYS] = { 0.25, 1, 4, 1, 1, 1 };
  static const char *const budgets[] = { "\"moves\": 12", "\"seconds\": 5" };
  for (gsize budget = 0; budget < G_N_ELEMENTS (budgets); budget++) {
    open_level (fixture, budgets[budget], 200, "");
    double took[N_WAYS];
    for (int way = 0; way < N_WAYS; way++) {
      g_autoptr (GwPlay) play = fixture_new_play (fixture);
      int finished = 0;
      g_signal_connect_swapped (play, "finished", G_CALLBACK (count), &finished);
      GwGame expected;
      gw_play_set_pace (play, speeds[way], way != NOT_ANIMATED);
      gw_play_set_paused (play, way == STEPPED);
      offer_game (play, &expected);
      if (way == SKIPPED)
        gw_play_skip (play);
      while (way == STEPPED && !gw_play_is_over (play))
        gw_play_step (play);
      took[way] = come_to_rest (play);
      assert_shows (play, &expected);
      g_assert_cmpint (finished, ==, 1);
    }
    g_assert_cmpfloat_with_epsilon (took[0], 4 * took[1], 0.1);
    g_assert_cmpfloat_with_epsilon (took[2], took[1] / 4, 0.1);
    g_assert_cmpfloat (took[SKIPPED] + took[NOT_ANIMATED], ==, 0);
  }
}

static void
note_kind (GwPlay *play, GString *kinds)
{
  g_string_append_c (kinds, "mbasr"[gw_play_get_step (play)->kind]);
}

static void
test_queue (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "\"moves\": 3", 200, "");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  g_autoptr (GString) kinds = g_string_new (NULL);
  g_signal_connect (play, "step", G_CALLBACK (note_kind), kinds);
  GwGame expected;
  offer_game (play, &expected);
  g_assert_cmpstr (kinds->str, ==, "r");
  come_to_rest (play);
  g_assert_true (g_regex_match_simple ("^(rmb+){3}$", kinds->str, 0, 0));
}

static void
test_refusal (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  GwGame before = *gw_play_get_game (play);
  gw_play_offer (play, illegal_move (&before));
  gw_play_advance (play, 0.09);
  g_autoptr (GArray) poses = g_array_new (FALSE, FALSE, sizeof (GwPose));
  gw_play_pose (play, poses);
  int displaced = 0;
  for (guint i = 0; i < poses->len; i++)
    displaced += fabs (remainder (g_array_index (poses, GwPose, i).y, 1)) > 0.3;
  g_assert_cmpint (displaced, ==, 2);
  gw_play_advance (play, 0.11);
  assert_shows (play, &before);
}

static void
test_rewind (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  GwGame games[3];
  for (int i = 0; i < 3; i++) {
    games[i] = *gw_play_get_game (play);
    make_move (play);
  }
  GwGame last = *gw_play_get_game (play);
  gw_play_rewind (play);
  assert_shows (play, &games[2]);
  make_move (play);
  assert_shows (play, &last);

  /* In the middle of a move, with another waiting. */
  gw_play_offer (play, first_move (&last));
  gw_play_offer (play, first_move (gw_play_get_game (play)));
  gw_play_rewind (play);
  gw_play_advance (play, 1);
  assert_shows (play, &last);
  for (int i = 0; i < 5; i++)
    gw_play_rewind (play);
  assert_shows (play, &games[0]);
}

static void
test_seeds (Fixture *fixture, gconstpointer data)
{
  static const struct {
    const char *key;
    GwSeeds seeds;
  } cases[] = {
    { "", { 77, 77 } },
    { "\"randomness\": \"fixed_opening\",", { 1, 77 } },
    { "\"randomness\": \"fixed\",", { 77, 77 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    open_level (fixture, "\"moves\": 9", 200, cases[i].key);
    g_autoptr (GwPlay) play = fixture_new_play (fixture);
    g_assert_cmpuint (gw_play_get_record (play)->seeds.draws, ==, 1);
    g_assert_true (gw_play_start_new_seed (play, 77));
    g_assert_cmpmem (&gw_play_get_record (play)->seeds, sizeof (GwSeeds), &cases[i].seeds, sizeof (GwSeeds));
    make_move (play);
    GwGame first = *gw_play_get_game (play);
    gw_play_start (play, gw_play_get_record (play)->seeds);
    make_move (play);
    assert_shows (play, &first);
  }
}

static void
test_clock (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "\"seconds\": 10", 200, "");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  const GwGame *game = gw_play_get_game (play);
  gw_play_set_pace (play, 0.25, TRUE);
  gw_play_advance (play, 3.5);
  g_assert_cmpint (gw_play_get_progress (play).budget_left, ==, 7);
  gw_play_set_paused (play, TRUE);
  gw_play_advance (play, 60);
  gw_play_set_paused (play, FALSE);
  make_move (play);
  g_assert_cmpint (game->clock_ms, ==, 3500 + 250 * game->beats);

  /* A move that is begun in time is played out. */
  gw_play_advance (play, (10000 - game->clock_ms - 20) / 1000.0);
  g_assert_cmpint (game->status, ==, GW_PLAYING);
  make_move (play);
  g_assert_cmpint (game->moves, ==, 2);
  g_assert_cmpint (game->status, ==, GW_LOST);

  gw_play_rewind (play);
  g_assert_cmpint (game->clock_ms, <, 6000);
  gw_play_advance (play, 7);
  g_assert_true (gw_play_is_over (play));
  g_assert_cmpstr (gw_verdict_title (game), ==, "Out of Time");

  GwGame ended = *game;
  g_autoptr (GwPlaythrough) record = gw_playthrough_copy (gw_play_get_record (play));
  g_assert_true (gw_play_watch (play, record));
  run_to_the_end (play);
  assert_shows (play, &ended);
}

static void
test_hint (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  GwMove hint;
  double seconds = 0;
  gw_play_advance (play, 3);
  g_assert_false (gw_play_get_hint (play, &hint, &seconds));
  gw_play_advance (play, 2);
  g_assert_true (gw_play_get_hint (play, &hint, &seconds));
  g_assert_true (gw_game_is_legal (gw_play_get_game (play), hint));
  gw_play_offer (play, hint);
  g_assert_false (gw_play_get_hint (play, &hint, &seconds));
}

static void
assert_offered (GwPlay *play, GwMove move)
{
  g_assert_cmpint (gw_play_get_record (play)->n_moves, ==, 1);
  g_assert_cmpmem (&gw_play_get_record (play)->moves[0].move, sizeof move, &move, sizeof move);
  gw_play_rewind (play);
}

static void
test_hand (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  GwMove move = first_move (gw_play_get_game (play));
  double x = gw_cell_column (move.from) + 0.5, y = gw_cell_row (move.from) + 0.5;
  int across = move.to == move.from + 1, down = !across;
  GwPlayHand hand = GW_EMPTY_HAND;

  /* Crooked, and far too long. */
  gw_hand_press (&hand, play, x, y);
  gw_hand_drag (&hand, play, 0.1, 0.1, FALSE);
  g_assert_null (gw_play_get_step (play));
  gw_hand_drag (&hand, play, 3 * across - 2 * down, 3 * down - 2 * across, FALSE);
  gw_hand_drag (&hand, play, -4, 5, TRUE);
  come_to_rest (play);
  assert_offered (play, move);

  /* A tap far away picks up that one instead. */
  const double taps[][2] = { { 6.5, 6.5 }, { x, y }, { x + across, y + down } };
  for (gsize i = 0; i < G_N_ELEMENTS (taps); i++) {
    gw_hand_press (&hand, play, taps[i][0], taps[i][1]);
    gw_hand_drag (&hand, play, 0.05, 0, TRUE);
  }
  assert_offered (play, move);

  gw_hand_arrow (&hand, play, across ? GW_LEFT : GW_UP, FALSE);
  gw_hand_tap_cursor (&hand, play);
  gw_hand_arrow (&hand, play, across ? GW_RIGHT : GW_DOWN, FALSE);
  assert_offered (play, move);
  gw_hand_arrow (&hand, play, across ? GW_LEFT : GW_UP, TRUE);
  assert_offered (play, (GwMove){ move.to, move.from });

  gw_hand_press (&hand, play, -0.5, 0.5);
  gw_hand_drag (&hand, play, 1, 0, TRUE);
  g_assert_null (gw_play_get_step (play));
}

static void
test_simulated_losses (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "\"moves\": 8", 16, "");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  const GwGame *game = gw_play_get_game (play);
  g_autoptr (GwFigures) figures = gw_batch_run (game->plan, &(GwBatchOptions){ GW_BOT_GREEDY, 60, 1 });
  /* Were these any other games, some would be won. */
  g_assert_cmpfloat (figures->pass_rate, >, 0.4);
  g_assert_cmpint (figures->n_lost_seeds, ==, GW_SAMPLE_SEEDS);
  for (int i = 0; i < figures->n_lost_seeds; i++) {
    g_autoptr (GwPlaythrough) loss = gw_simulated_loss (game->plan, figures, i);
    g_assert_true (gw_play_watch (play, loss));
    gw_play_skip (play);
    gw_play_skip (play);
    gw_play_rewind (play);
    gw_play_advance (play, 9);
    g_assert_cmpint (game->moves, ==, 1);
    gw_play_set_paused (play, FALSE);
    run_to_the_end (play);
    g_assert_cmpint (game->status, ==, GW_LOST);

    GwGame replayed = *game;
    gw_play_start (play, loss->seeds);
    gw_play_set_bot (play, GW_BOT_GREEDY);
    run_to_the_end (play);
    assert_shows (play, &replayed);
  }
}

static void
test_verdict (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "\"moves\": 2", 30, "");
  g_autoptr (GwPlay) lost = fixture_new_play (fixture);
  make_move (lost);
  make_move (lost);
  const GwGame *game = gw_play_get_game (lost);
  g_autofree char *shortfall = gw_verdict_shortfall (game, 0), *outlook = gw_verdict_details (game);
  g_autofree char *expected = g_strdup_printf ("%d more red to collect", 30 - game->collected[GW_RED]);
  g_assert_cmpstr (shortfall, ==, expected);
  g_assert_true (g_str_has_prefix (outlook, "From here a bot wins in "));

  open_level (fixture, "\"moves\": 20", 3, "\"stars\": {\"by\": \"moves_left\", \"at\": [1, 25]},");
  g_autoptr (GwPlay) won = fixture_new_play (fixture);
  gw_play_set_bot (won, GW_BOT_GREEDY);
  run_to_the_end (won);
  game = gw_play_get_game (won);
  g_autofree char *details = gw_verdict_details (game);
  g_autofree char *words = g_strdup_printf ("Won with %d moves to spare.\nShort of the next star by %d moves.",
                                            20 - game->moves, 5 + game->moves);
  g_assert_cmpstr (details, ==, words);
  g_assert_null (gw_verdict_shortfall (game, 0));
}

static void
test_proof (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "\"moves\": 30", 12, "\"randomness\": \"fixed\",");
  GwLevelFile *file = gw_editor_get_file (fixture->editor);
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  g_assert_false (gw_play_store_proof (play, file, NULL));
  for (uint32_t seed = 2; seed > 0; seed--) {
    gw_play_start_new_seed (play, seed);
    gw_play_set_bot (play, GW_BOT_GREEDY);
    run_to_the_end (play);
    g_assert_cmpint (gw_play_get_game (play)->status, ==, GW_WON);
    g_assert_cmpint (gw_play_store_proof (play, file, NULL), ==, seed == 1);
  }
  const GwAnalysis *analysis = gw_editor_get_analysis (fixture->editor);
  g_assert_nonnull (strstr (fixture_text (fixture), "\"proof\""));
  g_assert_true (gw_attempt_proves (analysis->plan, analysis->document->level->proof));
  gw_editor_undo (fixture->editor);
  g_assert_null (gw_editor_get_level (fixture->editor)->proof);
}

static void
test_fixed_opening (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_TERRAIN, "#", "D7");
  fixture_paint (fixture, GW_LAYER_OVER, "C3", "A7 C7");
  fixture_paint (fixture, GW_LAYER_PIECES, "I4", "G6");
  fixture_paint (fixture, GW_LAYER_UNDER, "J2", "A1 G1 G2 A2");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  make_move (play);
  gw_play_offer (play, first_move (gw_play_get_game (play)));
  g_assert_true (gw_play_fix_opening (play, gw_editor_get_file (fixture->editor)));
  g_assert_true (gw_editor_get_analysis (fixture->editor)->sound);

  g_autoptr (GwPlay) again = fixture_new_play (fixture);
  for (uint32_t seed = 1; seed < 4; seed++) {
    g_assert_true (gw_play_start_new_seed (again, seed));
    g_assert_cmpmem (&gw_play_get_game (again)->board, sizeof (GwBriefs), &gw_play_get_game (play)->board,
                     sizeof (GwBriefs));
  }
  gw_editor_undo (fixture->editor);
  fixture_assert_token (fixture, GW_LAYER_PIECES, "B2", ".");
}

static void
log_game (GwPlay *play, const char *path)
{
  g_assert_true (gw_play_log (play, path, NULL));
}

static void
test_log (Fixture *fixture, gconstpointer data)
{
  open_level (fixture, "\"moves\": 2", 200, "");
  g_autofree char *path = fixture_path (fixture, "log.csv");
  g_autoptr (GwPlay) play = fixture_new_play (fixture);
  g_signal_connect (play, "finished", G_CALLBACK (log_game), path);
  g_signal_connect (play, "leaving", G_CALLBACK (log_game), path);

  /* Only looked at; quit; lost while its last move was still on show. */
  gw_play_start_new_seed (play, 5);
  make_move (play);
  gw_play_start_new_seed (play, 6);
  make_move (play);
  gw_play_offer (play, first_move (gw_play_get_game (play)));
  /* What follows a rewind, and a bot's game, are no player's. */
  gw_play_rewind (play);
  make_move (play);
  gw_play_start_new_seed (play, 7);
  gw_play_set_bot (play, GW_BOT_RANDOM);
  run_to_the_end (play);
  gw_play_leave (play);

  g_autofree char *log = fixture_read (fixture, "log.csv");
  g_assert_true (g_regex_match_simple (
      "^" GW_ATTEMPT_LOG_HEADER "\n[^,]+,one,5,quit,1,1,\\d+,\n[^,]+,one,6,lost,2,0,\\d+,\n$", log, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/play/any-pace", test_any_pace);
  fixture_add_test ("/play/queue", test_queue);
  fixture_add_test ("/play/refusal", test_refusal);
  fixture_add_test ("/play/rewind", test_rewind);
  fixture_add_test ("/play/seeds", test_seeds);
  fixture_add_test ("/play/clock", test_clock);
  fixture_add_test ("/play/hint", test_hint);
  fixture_add_test ("/play/hand", test_hand);
  fixture_add_test ("/play/simulated-losses", test_simulated_losses);
  fixture_add_test ("/play/verdict", test_verdict);
  fixture_add_test ("/play/proof", test_proof);
  fixture_add_test ("/play/fixed-opening", test_fixed_opening);
  fixture_add_test ("/play/log", test_log);
  add_track_tests ();
  add_mechanics_tests ();
  add_send_tests ();
  add_special_tests ();
  return g_test_run ();
}
