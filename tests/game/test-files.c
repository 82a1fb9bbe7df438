/* The files that pass between Gemwright and a game: the resolved form, replays, proofs and the log of attempts. */
#include <glib/gstdio.h>

#include "format/replay/attempt-log.h"
#include "format/replay/replay.h"
#include "resolved/resolved.h"
#include "rulesets/registry.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/property.h"

enum {
  MOST_MOVES = 12,
  MOST_TRADES = 24
};

static const char small_level[]
    = "{\"format\": 1, \"id\": \"small\", \"name\": \"A \\\"b\\\"\\n\\u00e9\", \"seed\": 3, \"budget\": {\"seconds\": "
      "9},"
      " \"objectives\": [{\"type\": \"score\", \"count\": 9000}, {\"type\": \"clear\", \"target\": \"jelly\"}],"
      " \"drops\": {\"red\": 2, \"green\": 1, \"blue\": 1, \"yellow\": 1}, \"properties\": {\"tune\": [1.5]},"
      " \"board\": {\"terrain\": [\"_ . . .\", \". . . .\", \". . . .\", \". . . .\"],"
      " \"under\": [\". . . .\", \". . . .\", \". . . .\", \"J3 . . J3\"]}}";

static GwDocument *
read_small_level (void)
{
  g_autoptr (GwSettings) settings = gw_settings_new ();
  return gw_document_parse (small_level, settings);
}

/* A game of a few moves, with a player's thinking times; NULL if the level cannot be dealt. */
static GwPlaythrough *
play_a_little (Sample *sample, const GwPlan *plan)
{
  g_autofree GwGame *game = g_new0 (GwGame, 1);
  GwSeeds seeds;
  if (gw_game_start (game, plan, plan->level->seed) != GW_DEAL_OK)
    return NULL;
  gw_attempt_start (game, plan, plan->level->seed, g_rand_int (sample->random), &seeds);
  g_assert_true (gw_attempt_is_possible (plan->level, seeds));

  GwPlaythrough *playthrough = gw_playthrough_new (seeds);
  for (GwMove move; game->moves < MOST_MOVES && games_next_move (sample, game, &move);) {

    int think_ms = sample_chance (sample, 50) ? sample_between (sample, 0, 5000) : GW_USUAL_THINK;
    gw_playthrough_add (playthrough, move, think_ms);
    gw_game_play_after (game, move, think_ms, NULL);
  }
  playthrough->timed_out = game->status == GW_PLAYING && sample_chance (sample, 20) && gw_attempt_may_time_out (game);
  return playthrough;
}

static void
assert_plain_values (const GwJson *node)
{
  g_assert_true (node->type != GW_JSON_NULL && node->type != GW_JSON_BOOLEAN);
  g_assert_true (node->type != GW_JSON_NUMBER || node->text[strspn (node->text, G_CSET_DIGITS "-")] == '\0');
  for (guint i = 0; i < gw_json_length (node); i++) {
    g_assert_false (node->type == GW_JSON_ARRAY && gw_json_child (node, i)->type == GW_JSON_ARRAY);
    assert_plain_values (gw_json_child (node, i));
  }
}

static void
assert_same_game (const GwPlan *plan, const GwPlan *other, const GwPlaythrough *playthrough)
{
  g_autofree char *text = gw_replay_write (plan, playthrough, TRUE),
                  *other_text = gw_replay_write (other, playthrough, TRUE);
  g_assert_cmpstr (text, ==, other_text);

  g_autofree GwGame *games = g_new0 (GwGame, 2);
  gw_attempt_repeat (&games[0], plan, playthrough);
  gw_attempt_repeat (&games[1], other, playthrough);
  g_assert_cmpint (games[0].clock_ms, ==, games[1].clock_ms);
  g_assert_cmpint (gw_game_star_value (&games[0]), ==, gw_game_star_value (&games[1]));
  g_assert_cmpint (gw_game_stars (&games[0]), ==, gw_game_stars (&games[1]));
  for (int i = 0; i < plan->level->n_objectives; i++)
    g_assert_cmpint (gw_game_remaining (&games[0], i), ==, gw_game_remaining (&games[1], i));
}

static void
resolves_to_the_same_games (Sample *sample)
{
  g_autoptr (GwDocument) document = gw_document_parse (sample->text, sample->settings);
  g_autofree char *text = gw_document_resolve (document, document->level);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (text, findings, NULL);
  g_assert_cmpuint (findings->len, ==, 0);
  g_assert_true (gw_json_is_foreign (root));
  assert_plain_values (root);

  char error[GW_CODEC_ERROR_SIZE];
  GwResolved *file = gw_resolved_read (text, error);
  g_assert_cmpstr (error, ==, "");
  g_autofree char *again = gw_resolved_write (file);
  g_assert_cmpstr (text, ==, again);

  GwPlan *plan = gw_plan_new (document->level, &sample->settings->catalog);
  if (plan->extended || !sample_is_varied (sample))
    g_assert_cmpstr (gw_json_member (root, "rules_version")->text, ==, plan->extended ? "2" : "1");
  GwPlan *other = gw_plan_new (file->levels[0]->level, &file->levels[0]->catalog);
  g_autoptr (GwPlaythrough) playthrough = play_a_little (sample, plan);
  if (playthrough)
    assert_same_game (plan, other, playthrough);
  gw_plan_free (plan);
  gw_plan_free (other);
  gw_resolved_free (file);
}

static void
test_resolved_games (void)
{
  property_run (resolves_to_the_same_games, 150, SAMPLE_OTHER);
  property_run (resolves_to_the_same_games, 100, SAMPLE_ANY);
  property_run (resolves_to_the_same_games, 100, SAMPLE_MECHANICS);
  property_run (resolves_to_the_same_games, 100, SAMPLE_SPECIALS);
  coverage_require_kinds ("booster", games_booster_words);
}

static char *
replace_once (const char *text, const char *old, const char *new)
{
  GString *changed = g_string_new (text);
  g_assert_cmpuint (g_string_replace (changed, old, new, 1), ==, 1);
  return g_string_free (changed, FALSE);
}

static void
test_resolved_errors (void)
{
  static const char *const cases[][3] = {
    { "{", "\xef\xbb\xbf{\"later\": [true, 1.5e3, {}],\r\n", "" },
    { "\"resolved\": 1", "\"resolved\": 2", "resolved is a later version than this library reads" },
    { "\"resolved\"", "\"other\"", "resolved is missing" },
    { "\"levels\":", "\"levels\"", "the text is not JSON at line 5" },
    { "\"width\": 4", "\"width\": 17", "levels[0].width must be a whole number from 1 to 16" },
    { "\"width\": 4", "\"width\": 4.5", "levels[0].width must be a whole number from 1 to 16" },
    { "\"width\": 4", "\"width\": 5", "levels[0].terrain needs an entry for each cell" },
    { "\"width\": 4", "\"width\": 3", "levels[0].terrain has too many entries" },
    { "\"J3\", \"\"", "\"J4\", \"\"", "levels[0].under[12] is not a token of its layer" },
    { "\"cell\": 4", "\"cell\": 0", "levels[0].spawners[0].cell must be a floor cell" },
    { "\"falls\": 0", "\"falls\": 1", "levels[0].obstacles has one whose settings do not go together" },
    { "\"sort\": \"obstacle\"", "\"sort\": \"lock\", \"stages\": [{}]",
      "levels[0].obstacles[0].sort must be \"obstacle\" to have stages or rules" },
  };
  g_autoptr (GwDocument) document = read_small_level ();
  g_autofree char *text = gw_document_resolve (document, document->level);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    char error[GW_CODEC_ERROR_SIZE];
    g_autofree char *changed = replace_once (text, cases[i][0], cases[i][1]);
    GwResolved *file = gw_resolved_read (changed, error);
    g_assert_cmpstr (error, ==, cases[i][2]);
    if (file) {
      g_assert_cmpstr (file->levels[0]->level->name, ==, "A \"b\"\né");
      g_assert_cmpstr (file->levels[0]->properties, ==, "{ \"tune\": [1.5] }");
    }
    gw_resolved_free (file);
  }
}

static void
list_values (GwJson *node, GPtrArray *values)
{
  if (node->type == GW_JSON_NUMBER
      || (node->type == GW_JSON_STRING && *node->text && !g_str_equal (node->text, "floor")
          && !g_str_equal (node->text, "down") && !g_str_equal (node->text, ".")))
    g_ptr_array_add (values, node);
  for (guint i = 0; i < gw_json_length (node); i++)
    list_values (gw_json_child (node, i), values);
}

static void
play_if_dealt (Sample *sample, const GwResolvedLevel *resolved)
{
  GwPlan *plan = gw_plan_new (resolved->level, &resolved->catalog);
  g_autoptr (GwPlaythrough) playthrough = play_a_little (sample, plan);
  if (playthrough) {
    g_autofree char *text = gw_replay_write (plan, playthrough, TRUE);
    g_autoptr (GwReplay) replay = gw_replay_parse (text, NULL);
    g_assert_null (gw_replay_check (replay, plan, NULL));
    coverage_note ("played");
  }
  gw_plan_free (plan);
}

/* Values trade places, which makes files that are well formed and that no export would be. */
static void
is_refused_or_plays (Sample *sample)
{
  g_autoptr (GwDocument) document = gw_document_parse (sample->text, sample->settings);
  g_autofree char *text = gw_document_resolve (document, document->level);
  g_autoptr (GPtrArray) findings = gw_findings_new (), values = g_ptr_array_new ();
  g_autoptr (GwJson) root = gw_json_parse (text, findings, NULL);
  list_values (gw_json_member (root, "levels"), values);
  for (int i = 0; i < MOST_TRADES; i++) {
    GwJson *one = values->pdata[sample_between (sample, 0, (int) values->len - 1)], *other = NULL;
    while (other == NULL || other->type != one->type)
      other = values->pdata[sample_between (sample, 0, (int) values->len - 1)];
    char error[GW_CODEC_ERROR_SIZE], *kept = one->text;
    one->text = other->text;
    g_autofree char *changed = gw_json_format_file (root);
    GwResolved *file = gw_resolved_read (changed, error);
    g_assert_true ((file == NULL) == (*error != '\0'));
    if (file == NULL) {
      coverage_note ("refused");
      one->text = kept;
      continue;
    }
    one->text = g_strdup (one->text);
    g_free (kept);
    if (i % 4 == 3)
      play_if_dealt (sample, file->levels[0]);
    gw_resolved_free (file);
  }
}

static void
test_resolved_nonsense (void)
{
  property_run (is_refused_or_plays, 18, SAMPLE_MECHANICS);
  coverage_require ("refused", "played", NULL);
  property_run (is_refused_or_plays, 12, SAMPLE_SPECIALS);
  coverage_require ("refused", "played", NULL);
}

static void
spawns_can_be_taken (Sample *sample)
{
  GwPlan *plan = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autoptr (GwPlaythrough) playthrough = play_a_little (sample, plan);
  if (playthrough) {
    g_autofree char *text = gw_replay_write (plan, playthrough, TRUE);
    g_autoptr (GwReplay) replay = gw_replay_parse (text, NULL);
    replay->playthrough->seeds = (GwSeeds){ 0 };
    g_autoptr (GwReplayDifference) difference = gw_replay_check_taking_spawns (replay, plan, NULL);
    g_assert_cmpstr (difference ? difference->message : "", ==, "");
  }
  gw_plan_free (plan);
}

static void
test_taking_spawns (void)
{
  property_run (spawns_can_be_taken, 20, SAMPLE_ANY);
  property_run (spawns_can_be_taken, 20, SAMPLE_OTHER);
}

static void
test_taking_spawns_with_rules (void)
{
  property_run (spawns_can_be_taken, 20, SAMPLE_MECHANICS);
}

/* Each was refused once. */
static void
test_taking_hard_spawns (void)
{
  static const struct {
    guint32 seed;
    SampleStyle style;
  } samples[]
      = { { 83, SAMPLE_MECHANICS },  /* calm drops from a queue, after conveyors */
          { 190, SAMPLE_MECHANICS }, /* chance changes the budget, which shows only moves later */
          { 265, SAMPLE_MECHANICS }, /* a rule puts a score of pieces of any color */
          { 78, SAMPLE_ANY },        /* only the score shows where a homing piece landed */
          { 447, SAMPLE_ANY },       /* the game is won after a shuffle */
          { 423, SAMPLE_OTHER },     /* only a later move shows how far a queue has come */
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
          { 24, SAMPLE_MECHANICS }, /* a thousand beats */
#endif
        };
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    Sample *sample = sample_new (samples[i].seed, samples[i].style);
    spawns_can_be_taken (sample);
    sample_free (sample);
  }
}

static void
records_read_back (Sample *sample)
{
  GwPlan *plan = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autoptr (GwPlaythrough) playthrough = play_a_little (sample, plan);
  if (playthrough) {
    g_autofree char *text = gw_replay_write (plan, playthrough, sample_chance (sample, 50));
    g_autoptr (GwReplay) replay = gw_replay_parse (text, NULL);
    g_assert_null (gw_replay_check (replay, plan, NULL));

    g_autoptr (GwDocument) before = gw_document_parse (sample->text, sample->settings);
    gw_level_set_proof (sample->level, replay->playthrough);
    g_autofree char *proven = gw_level_write (sample->level, &sample->settings->catalog);
    g_autoptr (GwDocument) after = gw_document_parse (proven, sample->settings);
    g_assert_cmpuint (after->findings->len, ==, 0);
    gw_level_set_proof (before->level, playthrough);
    levels_assert_same (before->level, after->level);
  }
  gw_plan_free (plan);
}

static void
test_records (void)
{
  property_run (records_read_back, 80, SAMPLE_OTHER);
  property_run (records_read_back, 60, SAMPLE_ANY);
  property_run (records_read_back, 50, SAMPLE_MECHANICS);
  property_run (records_read_back, 60, SAMPLE_SPECIALS);
  coverage_require_kinds ("booster", games_booster_words);
}

static void
test_clock_and_log (void)
{
  g_autoptr (GwDocument) document = read_small_level ();
  GwPlan *plan = gw_plan_new (document->level, &document->settings->catalog);
  g_autofree GwGame *game = g_new0 (GwGame, 1);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL), *path = g_build_filename (folder, "log.csv", NULL),
                  *log = NULL;
  GwMove moves[GW_MAX_MOVES];

  g_assert_cmpint (gw_game_start (game, plan, 3), ==, GW_DEAL_OK);
  g_assert_true (gw_attempt_log_append (path, game, 3, "Ann, \"QA\"", NULL));
  gw_game_list_moves (game, moves);
  g_assert_true (gw_game_play_after (game, moves[0], 700, NULL));
  g_assert_cmpint (game->clock_ms, ==, 700 + 250 * game->beats);
  gw_game_time_out (game);
  g_assert_true (gw_attempt_log_append (path, game, G_MAXUINT32, NULL, NULL));

  g_file_get_contents (path, &log, NULL, NULL);
  g_assert_true (g_regex_match_simple ("^" GW_ATTEMPT_LOG_HEADER "\n"
                                       "[-0-9]{10}T[:0-9]{8}Z,small,3,quit,0,9,9000 2,\"Ann, \"\"QA\"\"\"\n"
                                       "[^,]+,small,4294967295,lost,1,0,[0-9]+ [0-2],\n$",
                                       log, 0, 0));
  g_file_set_contents (path, "somebody,else\n", -1, NULL);
  g_assert_false (gw_attempt_log_append (path, game, 3, NULL, NULL));
  g_remove (path);
  g_rmdir (folder);
  gw_plan_free (plan);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/resolved/same-games", test_resolved_games);
  g_test_add_func ("/resolved/errors", test_resolved_errors);
  g_test_add_func ("/resolved/nonsense", test_resolved_nonsense);
  g_test_add_func ("/records/read-back", test_records);
  g_test_add_func ("/records/clock-and-log", test_clock_and_log);
  g_test_add_func ("/replay/taking-spawns", test_taking_spawns);
  g_test_add_func ("/replay/taking-spawns-with-rules", test_taking_spawns_with_rules);
  g_test_add_func ("/replay/taking-hard-spawns", test_taking_hard_spawns);
  return g_test_run ();
}
