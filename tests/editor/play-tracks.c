/* What a view is given to draw, on generated levels. */
#include <math.h>

#include "editor/model/play/play-progress.h"
#include "editor/model/play/play-step.h"
#include "engine/boosters.h"
#include "gallery/gallery.h"
#include "play-cases.h"
#include "rulesets/registry.h"
#include "sim/batch.h"
#include "support/games.h"
#include "support/property.h"

enum {
  LEVELS = 150,
  MOVES = 8,
  LONGEST_SCRIPT = 3000
};

static void
note (const char *what, gboolean happened)
{
  if (happened)
    coverage_note (what);
}

static void
assert_poses_show (const GwStep *step, double time, const GwBoard *expected)
{
  g_autoptr (GArray) poses = g_array_new (FALSE, FALSE, sizeof (GwPose));
  gw_step_pose (step, time, poses);
  GwBoard board = { 0 };
  for (guint i = 0; i < poses->len; i++) {
    const GwPose *pose = &g_array_index (poses, GwPose, i);
    g_assert_true (pose->width == 1 && pose->height == 1 && pose->opacity == 1 && pose->clip == GW_NO_CELL);
    g_assert_true (pose->x == round (pose->x) && pose->y == round (pose->y));
    GwThing *thing = &gw_board_layer (&board, pose->layer)[gw_cell ((int) pose->x, (int) pose->y)];
    g_assert_cmphex (*thing, ==, GW_NOTHING);
    *thing = pose->thing;
    guint8 parts[GW_N_CELLS];
    if (!gw_thing_is_large (step->catalog, pose->thing))
      continue;
    gw_find_parts (step->catalog, expected->layers[pose->layer], parts);
    g_assert_cmpint (pose->part, ==, parts[gw_cell ((int) pose->x, (int) pose->y)]);
  }
  gw_thing_layers_foreach (layer)
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      g_assert_cmphex (board.layers[layer][cell], ==, expected->layers[layer][cell] & ~GW_FLAG_HELD);
}

static void
assert_leg_is_true (const GwLeg *leg, const GwPlan *plan)
{
  int across = abs (gw_cell_column (leg->to) - gw_cell_column (leg->from));
  int down = abs (gw_cell_row (leg->to) - gw_cell_row (leg->from));
  int portal = gw_level_portal_to (plan->level, leg->from);
  note ("shuffles", leg->kind == GW_LEG_SWIRL);
  note ("jumps", leg->kind == GW_LEG_JUMP);
  note ("flights", leg->kind == GW_LEG_FLIGHT);
  if (leg->kind == GW_LEG_PORTAL) {
    g_assert_cmpint (portal, ==, leg->to);
    coverage_note ("portals");
  } else if (leg->kind == GW_LEG_FALL && across == 1 && down == 1) {
    g_assert_true (plan->flow.slide_from[leg->to][0] == leg->from || plan->flow.slide_from[leg->to][1] == leg->from);
    coverage_note ("diagonals");
  } else if (leg->kind == GW_LEG_FALL) {
    g_assert_cmpint (across + down, ==, 1);
    g_assert_true (portal == GW_NO_CELL || portal == leg->to);
    g_assert_cmpint (plan->level->layers[GW_LAYER_TERRAIN][leg->to], !=, GW_WALL);
    note ("holes", !gw_level_is_floor (plan->level, leg->to));
    note ("sideways", across);
  }
}

/* A track is unbroken and ends within its step, and no two things arrive in one cell at once. */
static void
assert_tracks_are_true (const GwStep *step, const GwPlan *plan)
{
  g_autoptr (GHashTable) arrivals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < step->tracks->len; i++) {
    const GwTrack *track = &g_array_index (step->tracks, GwTrack, i);
    GwLeg last = { .to = track->cell };
    for (guint j = 0; track->legs != NULL && j < track->legs->len; j++) {
      const GwLeg *leg = &g_array_index (track->legs, GwLeg, j);
      g_assert_cmpint (leg->from, ==, last.to);
      g_assert_true (last.end <= leg->start && leg->start < leg->end && leg->end <= step->seconds);
      g_assert_true (
          leg->kind == GW_LEG_GATHER
          || g_hash_table_add (arrivals, g_strdup_printf ("%d %d %a", track->layer, leg->to, leg->end))
          || ((plan->n_kind_rules > 0 || gw_step_count (step, GW_EVENT_PRODUCE) > 1) && !gw_leg_is_fall (leg)));
      note ("large falls", gw_leg_is_fall (leg) && track->part > 0);
      note ("large moves", leg->kind == GW_LEG_GLIDE && track->part > 0);
      assert_leg_is_true (leg, plan);
      last = *leg;
    }
  }
}

/* Every shot is over within its step, and a rocket keeps to its row or column. */
static void
assert_shots_are_true (const GwStep *step)
{
  static const char *const names[] = { "rockets", "bursts", "rays", "homing flights", "charges", "hammers" };
  for (guint i = 0; i < step->shots->len; i++) {
    const GwShot *shot = &g_array_index (step->shots, GwShot, i);
    g_assert_true (0 <= shot->start && shot->start < shot->end && shot->end <= step->seconds + 1e-9);
    if (shot->kind == GW_SHOT_ROCKET)
      g_assert_true ((gw_cell_row (shot->from) == gw_cell_row (shot->to))
                     != (gw_cell_column (shot->from) == gw_cell_column (shot->to)));
    coverage_note (names[shot->kind]);
  }
}

static gboolean
has_pose (const GArray *poses, GwLayer layer, double x, double y)
{
  for (guint i = 0; i < poses->len; i++) {
    const GwPose *pose = &g_array_index (poses, GwPose, i);
    if (pose->layer == layer && fabs (pose->x - x) + fabs (pose->y - y) < 1e-6)
      return TRUE;
  }
  return FALSE;
}

/* In mid-air too, a mark is on its piece and a large thing is in one piece. Rules may change or move either alone. */
static void
assert_things_hold_together (const GwStep *step, double time)
{
  g_autoptr (GArray) poses = g_array_new (FALSE, FALSE, sizeof (GwPose));
  gboolean only_moves = gw_step_count (step, GW_EVENT_CHANGE) + gw_step_count (step, GW_EVENT_HIT)
                            + gw_step_count (step, GW_EVENT_PUT) + gw_step_count (step, GW_EVENT_TICK)
                        == 0;
  gw_step_pose (step, time, poses);
  for (guint i = 0; only_moves && i < poses->len; i++) {
    const GwPose *pose = &g_array_index (poses, GwPose, i);
    gboolean moving = pose->x != round (pose->x) || pose->y != round (pose->y);
    if (pose->part > 0)
      g_assert_true (has_pose (poses, pose->layer, pose->x - pose->width * gw_cell_column (pose->part),
                               pose->y - pose->height * gw_cell_row (pose->part)));
    if (pose->layer == GW_LAYER_MARKS && step->kind != GW_STEP_SHUFFLE
        && step->catalog->kinds[gw_thing_kind (pose->thing)].n_rules == 0) {
      g_assert_true (has_pose (poses, GW_LAYER_PIECES, pose->x, pose->y));
      note ("riding marks", moving);
    }
  }
}

/* With only an event that changes nothing left to show, the counts are the engine's. */
static void
assert_counts_arrive (const GwGame *before, const GwGame *after, const GwScript *script)
{
  GwScript longer = { 0 };
  for (int i = 0; i < script->length; i++)
    gw_script_append (&longer, script->events[i]);
  gw_script_append (&longer, (GwEvent){ GW_EVENT_SETTLED });
  GwPlayProgress progress = gw_play_progress_between (before, after, &longer, script->length);
  for (int i = 0; i < after->plan->level->n_objectives; i++) {
    GwObjectiveType type = after->plan->level->objectives[i].type;
    if (type != GW_SCORE)
      g_assert_cmpint (progress.remaining[i], ==, gw_game_to_go (after, i));
    note ("covering", type == GW_COVER && progress.remaining[i] != gw_game_to_go (before, i));
  }
  gw_script_clear (&longer);
}

static void
check_move (const GwGame *before, GwMove move, const GwGame *after, const GwScript *script)
{
  GwBoard board;
  gw_game_view (before, &board);
  int beat = 0;
  gint64 score = before->score;
  for (int shown = 0; shown < script->length;) {
    g_autoptr (GwStep) step = gw_step_new (before, move, &board, script, shown);
    if (step->kind != GW_STEP_BEAT && gw_step_count (step, GW_EVENT_TILT) + gw_step_count (step, GW_EVENT_TICK) == 0)
      assert_poses_show (step, 0, &board);
    for (int i = 0; i < step->n_events; i++)
      gw_event_apply (&script->events[shown++], &board);
    assert_poses_show (step, step->hold + step->seconds, &board);
    assert_tracks_are_true (step, after->plan);
    assert_things_hold_together (step, step->hold + 0.4 * step->seconds);
    assert_things_hold_together (step, step->hold + 0.8 * step->seconds);
    g_assert_cmpfloat (step->seconds, <, 2.01);
    note ("falls outside a beat", step->kind == GW_STEP_AFTERMATH && gw_step_count (step, GW_EVENT_FALL));
    note ("shifts", gw_step_count (step, GW_EVENT_SHIFT));
    note ("merges", gw_step_count (step, GW_EVENT_MERGE));
    note ("tilts", gw_step_count (step, GW_EVENT_TILT));
    if (step->kind == GW_STEP_BEAT) {
      g_assert_cmpint (step->beat, ==, ++beat);
      g_assert_true (step->seconds >= 0.15 && step->hold <= 0.1);
      g_assert_true (step->seconds <= (gw_step_count (step, GW_EVENT_MAKE) > 0 ? 0.55 : 0.35) || step->shots->len > 0
                     || gw_step_count (step, GW_EVENT_FIRE) > 0 || after->plan->n_kind_rules > 0);
      assert_shots_are_true (step);
    }
    GwPlayProgress progress = gw_play_progress_between (before, after, script, shown);
    g_assert_true (score <= progress.score && progress.score <= after->score);
    score = progress.score;
    note ("lit specials",
          step->n_events > 1 && step->events[1].type == GW_EVENT_FIRE && step->events[1].thing & GW_FLAG_LIT);
    note ("holds", step->hold > 0);
    note ("spreads", gw_step_count (step, GW_EVENT_SPREAD));
    note ("items", gw_step_count (step, GW_EVENT_LEAVE));
  }
  g_assert_cmpint (beat, ==, after->beats - before->beats);
  games_assert_board (&board, after);
  assert_counts_arrive (before, after, script);
}

/* Listing the blasts changes nothing in the game. */
static void
play_scripted (GwPlan *plan, GwGame *game, GwMove move, GwScript *script)
{
  GwGame plain = *game;
  GwBoard board;
  g_assert_true (gw_game_play (&plain, move, NULL));
  gw_step_script_move (plan, game, (GwPlayedMove){ move, GW_USUAL_THINK }, script);
  gw_game_view (&plain, &board);
  games_assert_board (&board, game);
  g_assert_cmpint (game->score, ==, plain.score);
  g_assert_cmpint (game->n_legal, ==, plain.n_legal);
}

static GwMove
any_booster (Sample *sample, const GwPlan *plan)
{
  int cell = gw_cells_nth (plan->flow.floor, sample_between (sample, 0, gw_cells_count (plan->flow.floor) - 1));
  GwMove move = { cell, cell, sample_between (sample, GW_MOVE_HAMMER, GW_MOVE_LOAD) };
  if (move.kind == GW_MOVE_FREE_SWAP)
    move.to = MAX (cell - 1, 0);
  if (move.kind == GW_MOVE_LOAD)
    return gw_move_load (plan, sample_between (sample, 0, GW_N_BUILT_IN_KINDS - 1));
  return gw_move_has_cells (move) ? move : (GwMove){ .kind = move.kind };
}

static void
check_level (Sample *sample)
{
  g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
  GwGame game;
  GwScript script = { 0 };
  gboolean dealt = gw_game_start (&game, plan, sample->seed) == GW_DEAL_OK;
  while (dealt && game.status == GW_PLAYING && game.moves < MOVES && script.length < LONGEST_SCRIPT) {
    GwMove moves[GW_MAX_MOVES];
    GwGame before = game;
    int count = gw_game_list_moves (&game, moves);
    GwMove move = moves[sample_between (sample, 0, count - 1)], booster = any_booster (sample, plan);
    move = sample_between (sample, 0, 3) == 0 && gw_game_is_legal (&game, booster) ? booster : move;
    play_scripted (plan, &game, move, &script);
    if (script.length < LONGEST_SCRIPT)
      check_move (&before, move, &game, &script);
  }
  gw_script_clear (&script);
}

static void
test_tracks (void)
{
  property_run (check_level, LEVELS, SAMPLE_OTHER);
  coverage_require ("shifts", "merges", "tilts", NULL);
  property_run (check_level, LEVELS, SAMPLE_ANY);
  coverage_require ("portals", "diagonals", "holes", "sideways", "shuffles", "spreads", "holds", "items", NULL);
  coverage_require ("rockets", "bursts", "rays", "homing flights", "charges", "hammers", NULL);
}

static void
test_tracks_of_mechanics (void)
{
  property_run (check_level, LEVELS, SAMPLE_MECHANICS);
  coverage_require ("riding marks", "jumps", "flights", "large falls", "large moves", "falls outside a beat", NULL);
}

static void
test_tracks_of_specials (void)
{
  property_run (check_level, LEVELS, SAMPLE_SPECIALS);
  coverage_require ("rockets", "bursts", "rays", "homing flights", "charges", "lit specials", NULL);
}

/* Points come in tens here, so any other score between two beats means that an event was credited wrongly. */
static void
play_example (const GwGalleryEntry *entry, const char *text)
{
  g_autoptr (GwDocument) document = gw_document_parse (text, entry->settings);
  g_autoptr (GwPlan) plan = gw_plan_new (document->level, &entry->settings->catalog);
  g_autoptr (GwBot) bot = gw_bot_new (GW_BOT_GREEDY, plan);
  GwGame game;
  GwScript script = { 0 };
  g_assert_cmpint (gw_game_start (&game, plan, plan->level->seed), ==, GW_DEAL_OK);
  while (game.status == GW_PLAYING) {
    GwGame before = game;
    GwMove move = gw_bot_choose (bot, &game);
    play_scripted (plan, &game, move, &script);
    check_move (&before, move, &game, &script);
    for (int shown = 0; shown < script.length; shown++)
      if (script.events[shown].type == GW_EVENT_BEAT)
        g_assert_cmpint (gw_play_progress_between (&before, &game, &script, shown).score % 10, ==, 0);
  }
  gw_script_clear (&script);
}

static void
test_tracks_of_gallery (void)
{
  const GPtrArray *entries = gw_gallery_entries ();
  coverage_reset ();
  for (guint i = 0; i < entries->len; i++)
    for (char **text = ((const GwGalleryEntry *) entries->pdata[i])->examples; *text != NULL; text++)
      play_example (entries->pdata[i], *text);
  coverage_require ("covering", "riding marks", "flights", "lit specials", NULL);
}

void
add_track_tests (void)
{
  g_test_add_func ("/play/tracks-of-gallery", test_tracks_of_gallery);
  g_test_add_func ("/play/tracks-of-mechanics", test_tracks_of_mechanics);
  g_test_add_func ("/play/tracks-of-specials", test_tracks_of_specials);
  g_test_add_func ("/play/tracks", test_tracks);
}
