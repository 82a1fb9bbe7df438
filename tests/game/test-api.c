/* The shared library, called as a game calls it, plays the engine's games. */
#include <gemwright.h>

#include "engine/attempt.h"
#include "format/level/document.h"
#include "model/words.h"
#include "resolved/resolved.h"
#include "rulesets/registry.h"
#include "support/games.h"
#include "support/property.h"

enum {
  MOST_MOVES = 10
};

/* A board as a game's view keeps it. */
typedef char Tokens[GW_N_LAYERS][GW_N_CELLS][GW_TOKEN_SIZE];

static void
set_token (char *place, const char *token)
{
  g_strlcpy (place, token, GW_TOKEN_SIZE);
}

static void
trade_marks (Tokens view, int cell, int to)
{
  char mark[GW_TOKEN_SIZE];
  set_token (mark, view[GW_LAYER_MARKS][cell]);
  if (cell != to)
    set_token (view[GW_LAYER_MARKS][cell], view[GW_LAYER_MARKS][to]);
  set_token (view[GW_LAYER_MARKS][to], mark);
}

/* By the header's description alone. */
static void
apply_event (GemwrightGame *game, int index, Tokens view)
{
  const char *type = gemwright_game_event_type (game, index), *token = gemwright_game_event_token (game, index);
  int layer = gw_word_find (gw_layer_words, gemwright_game_event_layer (game, index));
  char *here = view[layer][gemwright_game_event_cell (game, index)],
       *there = view[layer][gemwright_game_event_to (game, index)];
  char was[GW_TOKEN_SIZE];
  set_token (was, here);

  g_assert_cmpint (*gemwright_game_event_target (game, index) != '\0', >=, g_str_equal (type, "collect"));
  g_assert_cmpint (gemwright_game_event_amount (game, index) > 0, ==, g_str_equal (type, "collect"));
  if (gemwright_game_event_breaks (game, index))
    g_assert_cmpstr (gemwright_game_obstacle_name (game, was), !=, gemwright_game_obstacle_name (game, token));
  if (g_strv_contains ((const char *const[]){ "put", "change", "aim", "collect", "blast", NULL }, type))
    coverage_note (type);

  if (g_strv_contains ((const char *const[]){ "swap", "fall", "slide", NULL }, type))
    trade_marks (view, gemwright_game_event_cell (game, index), gemwright_game_event_to (game, index));
  if (g_str_equal (type, "swap")) {
    set_token (here, there);
    set_token (there, was);
  } else if (g_str_equal (type, "fall") || g_str_equal (type, "slide")) {
    g_assert_cmpstr (token, ==, was);
    set_token (here, "");
    set_token (there, was);
  } else if (g_str_equal (type, "shift") || g_str_equal (type, "produce")) {
    set_token (there, token);
  } else if (g_str_equal (type, "merge")) {
    g_assert_cmpint (gemwright_game_event_id (game, index), >, 0);
    set_token (here, "");
    set_token (there, token);
  } else if (g_str_equal (type, "clear") || g_str_equal (type, "leave")) {
    set_token (here, "");
  } else if (!g_strv_contains ((const char *const[]){ "beat", "fire", "release", "settled", "tilt", "wait", "aim",
                                                      "collect", "blast", NULL },
                               type)) {
    set_token (here, token);
  }
}

static void
assert_token_is_read (GemwrightGame *game, const GwCatalog *catalog, const char *token, GwThing thing)
{
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  int stage = kind->n_stages > 0 ? gw_thing_stage (kind, thing) : -1, facing = gw_thing_own (thing, GW_OWN_DIRECTION);
  g_assert_cmpint (gemwright_game_token_number (game, token, "hits"), ==, gw_thing_hits (thing));
  g_assert_cmpint (gemwright_game_token_number (game, token, "width"), ==, gw_thing_width (catalog, thing));
  g_assert_cmpint (gemwright_game_token_number (game, token, "height"), ==, gw_thing_height (catalog, thing));
  g_assert_cmpint (gemwright_game_token_number (game, token, "count"), ==, gw_thing_own (thing, GW_OWN_COUNT));
  g_assert_cmpint (gemwright_game_token_number (game, token, "group"), ==, gw_thing_own (thing, GW_OWN_GROUP));
  g_assert_cmpint (gemwright_game_token_number (game, token, "place"), ==, gw_thing_own (thing, GW_OWN_PLACE));
  g_assert_cmpint (gemwright_game_token_number (game, token, "stage"), ==, 1 + stage);
  g_assert_cmpstr (gemwright_game_token_text (game, token, "stage"), ==, stage >= 0 ? kind->stages[stage].name : "");
  g_assert_cmpstr (gemwright_game_token_text (game, token, "direction"), ==,
                   facing ? gw_direction_words[facing - 1] : "");

  g_auto (GStrv) names = g_strsplit (gemwright_game_token_text (game, token, "colors"), " ", -1);
  int colors = 0;
  for (int i = 0; names[i]; i++)
    colors |= 1 << gw_word_find (gw_color_words, names[i]);
  g_assert_cmpint (colors, ==, gw_thing_own (thing, GW_OWN_COLORS));
  if (gw_thing_hits (thing) == 0)
    coverage_note ("no hits left");
}

/* The cells that name one corner are exactly its rectangle. */
static void
assert_corners (GemwrightGame *game, const GwGame *engine, GwLayer layer)
{
  const GwLevel *level = engine->plan->level;
  GwCells blocks[GW_N_CELLS] = { 0 };
  gw_cells_foreach (cell, engine->plan->flow.floor) {
    int corner = gemwright_game_cell_corner (game, gw_layer_words[layer], gw_resolved_index (level, cell));
    gw_cells_add (&blocks[gw_resolved_cell (level, corner)], cell);
  }
  gw_cells_foreach (cell, engine->plan->flow.floor)
    if (gw_cells_any (blocks[cell]))
      g_assert_false (gw_cells_any (blocks[cell]
                                    ^ gw_thing_block (&engine->plan->catalog, gw_game_at (engine, layer, cell), cell)));
}

static void
assert_same_state (GemwrightGame *game, GwGame *engine, Tokens view)
{
  const GwLevel *level = engine->plan->level;
  char token[GW_TOKEN_SIZE];
  gw_thing_layers_foreach (layer)
    assert_corners (game, engine, layer);
  gw_thing_layers_foreach (layer)
    for (int index = 0; index < level->width * level->height; index++) {
      GwThing thing = gw_game_at (engine, layer, gw_resolved_cell (level, index));
      const char *expected = thing ? gw_token_format (&engine->plan->catalog, layer, thing, token) : "";
      if (!engine->begun)
        set_token (view[layer][index], expected);
      g_assert_cmpstr (gemwright_game_cell (game, gw_layer_words[layer], index), ==, expected);
      g_assert_cmpstr (view[layer][index], ==, expected);
      if (layer == GW_LAYER_PIECES)
        g_assert_cmpint (gemwright_game_cell_id (game, index) > 0, ==, thing && gw_level_has (level, GW_HAS_CHAINS));
      g_assert_cmpstr (gemwright_game_obstacle_name (game, expected), ==,
                       gw_thing_is_obstacle (thing) ? engine->plan->catalog.kinds[gw_thing_kind (thing)].name : "");
      if (gw_thing_is_obstacle (thing))
        assert_token_is_read (game, &engine->plan->catalog, expected, thing);
    }

  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS && engine->plan->tilted[way]; way++)
    gw_cells_foreach (head, engine->plan->tilted[way]->flow.heads) {
      GwThing thing = gw_game_waiting (engine, way, head);
      g_assert_cmpstr (gemwright_game_waiting (game, gw_direction_words[way], gw_resolved_index (level, head)), ==,
                       thing ? gw_token_format (&engine->plan->catalog, GW_LAYER_PIECES, thing, token) : "");
    }
  g_assert_cmpstr (gemwright_game_status (game), ==, gw_status_words[engine->status]);
  g_assert_cmpint (gemwright_game_score (game), ==, engine->score);
  g_assert_cmpint (gemwright_game_stars (game), ==, gw_game_stars (engine));
  g_assert_cmpint (gemwright_game_moves_made (game), ==, engine->moves);
  g_assert_cmpint (gemwright_game_budget_left (game), ==, gw_game_budget_left (engine));
  g_assert_cmpint (gemwright_game_milliseconds_left (game), ==,
                   level->budget.unit == GW_BUDGET_SECONDS
                       ? MAX (0, (level->budget.amount + engine->bonus) * 1000 - engine->clock_ms)
                       : -1);
  for (int i = 0; i < level->n_objectives; i++) {
    g_assert_cmpint (gemwright_game_objective_remaining (game, i), ==, gw_game_remaining (engine, i));
    g_assert_cmpint (gemwright_game_objective_to_go (game, i), ==, gw_game_to_go (engine, i));
  }

  GwMove moves[GW_MAX_MOVES];
  char name[GW_MOVE_NAME_SIZE];
  g_auto (GStrv) names = g_strsplit (gemwright_game_legal_moves (game), " ", -1);
  g_assert_cmpint (g_strv_length (names), ==, gw_game_list_moves (engine, moves));
  for (int i = 0; names[i]; i++)
    g_assert_cmpstr (names[i], ==, gw_move_name (moves[i], name));
}

static void
assert_same_level (GemwrightGame *game, const GwPlan *plan)
{
  const GwLevel *level = plan->level;
  g_assert_cmpint (gemwright_game_width (game), ==, level->width);
  g_assert_cmpint (gemwright_game_height (game), ==, level->height);
  g_assert_cmpint (gemwright_game_objective_count (game), ==, level->n_objectives);
  g_assert_cmpint (gemwright_game_objective_tier (game, 0), ==, level->objectives[0].tier);
  g_assert_cmpstr (gemwright_game_objective_type (game, 0), ==, gw_objective_words[level->objectives[0].type]);
  g_assert_cmpstr (gemwright_game_objective_target (game, 0), ==,
                   gw_target_word (&plan->catalog, level->objectives[0].target));
  for (int index = 0; index < level->width * level->height; index++) {
    int cell = gw_resolved_cell (level, index);
    g_assert_cmpint (g_str_equal (gemwright_game_cell (game, "terrain", index), "floor"), ==,
                     gw_level_is_floor (level, cell));
    g_assert_cmpint (gw_resolved_cell (level, gemwright_game_portal (game, index)), ==,
                     gw_level_portal_to (level, cell));
    g_assert_cmpint (gemwright_game_has_fence (game, index, index + level->width), ==,
                     gw_cells_has (&level->fences.below, cell));
    g_assert_cmpint (gemwright_game_is_exit (game, index), ==, plan->has_items && gw_cells_has (&plan->exits, cell));
    GwCells conveyed = gw_level_conveyed (level);
    g_assert_cmpint (gemwright_game_conveyor (game, index) >= 0, ==, gw_cells_has (&conveyed, cell));
  }
  for (int i = 0; i < level->n_conveyors; i++) {
    const GwPath *path = &level->conveyors[i].path;
    int index = gw_resolved_index (level, path->cells[path->length - 1]);
    for (int place = 0; place < path->length; place++) {
      index = gemwright_game_conveyor (game, index);
      g_assert_cmpint (gw_resolved_cell (level, index), ==, path->cells[place]);
    }
    coverage_note ("conveyors");
  }

  static const char *const no_obstacles[]
      = { NULL, "", "r", "0", ":", "Qq0:9x9", "an overlong token that names no obstacle" };
  for (gsize i = 0; i < G_N_ELEMENTS (no_obstacles); i++) {
    g_assert_cmpint (gemwright_game_token_number (game, no_obstacles[i], "hits"), ==, 0);
    g_assert_cmpint (gemwright_game_token_number (game, no_obstacles[i], "width"), ==, 1);
    g_assert_cmpstr (gemwright_game_token_text (game, no_obstacles[i], "stage"), ==, "");
  }
  g_assert_cmpint (gemwright_game_conveyor (game, -1), ==, -1);
  g_assert_cmpint (gemwright_game_cell_corner (game, NULL, -1), ==, 0);

  g_assert_cmpstr (gemwright_game_cell (game, "pieces", level->width * level->height), ==, "");
  g_assert_cmpstr (gemwright_game_cell (game, "nonsense", 0), ==, "");
  g_assert_cmpstr (gemwright_game_objective_type (game, level->n_objectives), ==, "");
  g_assert_cmpstr (gemwright_game_event_type (game, -1), ==, "");
  g_assert_false (gemwright_game_play (game, "nonsense", 0));
}

static void
play_both (Sample *sample, GemwrightGame *game, GwGame *engine)
{
  static Tokens view;
  assert_same_level (game, engine->plan);
  assert_same_state (game, engine, view);
  for (GwMove move; engine->moves < MOST_MOVES && games_next_move (sample, engine, &move);) {
    char name[GW_MOVE_NAME_SIZE];
    int think_ms = sample_between (sample, -1, 3) * 700;
    gw_game_play_after (engine, move, think_ms, NULL);
    g_assert_true (gemwright_game_play (game, gw_move_name (move, name), think_ms));
    for (int i = 0; i < gemwright_game_event_count (game); i++)
      apply_event (game, i, view);
    assert_same_state (game, engine, view);
  }
  gw_game_time_out (engine);
  gemwright_game_time_out (game);
  assert_same_state (game, engine, view);
}

static void
plays_the_engines_games (Sample *sample)
{
  g_autoptr (GwDocument) document = gw_document_parse (sample->text, sample->settings);
  g_autofree char *text = gw_document_resolve (document, document->level);
  GemwrightLevels *levels = gemwright_levels_read (text);
  g_assert_cmpstr (gemwright_levels_error (levels), ==, "");
  g_assert_cmpstr (gemwright_levels_id (levels, 0), ==, sample->level->id);
  g_assert_null (gemwright_game_new (levels, gemwright_levels_count (levels), 1));

  GwPlan *plan = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autofree GwGame *engine = g_new0 (GwGame, 1);
  /* One that cannot be dealt takes long to say so. */
  gboolean deals = gw_game_start (engine, plan, plan->level->seed) == GW_DEAL_OK;
  GemwrightGame *game = deals ? gemwright_game_new (levels, 0, sample->seed) : NULL;
  gemwright_levels_free (levels);
  if (deals) {
    gw_attempt_start (engine, plan, plan->level->seed, sample->seed, NULL);
    play_both (sample, game, engine);
  }
  gemwright_game_free (game);
  gw_plan_free (plan);
}

static void
test_games (void)
{
  property_run (plays_the_engines_games, 80, SAMPLE_OTHER);
  property_run (plays_the_engines_games, 50, SAMPLE_ANY);
}

static void
test_mechanics (void)
{
  property_run (plays_the_engines_games, 150, SAMPLE_MECHANICS);
  coverage_require ("put", "change", "aim", "collect", "conveyors", "no hits left", NULL);
}

static void
test_specials (void)
{
  property_run (plays_the_engines_games, 120, SAMPLE_SPECIALS);
  coverage_require ("blast", NULL);
  coverage_require_kinds ("booster", games_booster_words);
}

static void
test_bad_text (void)
{
  GemwrightLevels *levels = gemwright_levels_read ("{\"resolved\": 1,");
  g_assert_cmpstr (gemwright_levels_error (levels), ==, "the text is cut short at line 1");
  g_assert_cmpint (gemwright_levels_count (levels), ==, 0);
  g_assert_cmpstr (gemwright_levels_name (levels, 0), ==, "");
  g_assert_cmpstr (gemwright_levels_rules (levels, 0), ==, "");
  g_assert_null (gemwright_game_new (levels, 0, 1));
  gemwright_levels_free (levels);
}

static void
test_properties (void)
{
  g_autoptr (GwSettings) settings = gw_settings_parse (
      GW_LIBRARY_FILE, "{\"level_properties\": [{\"type\": \"number\", \"name\": \"zoom\", \"default\": 2.5}]}");
  g_autoptr (GwDocument) document = gw_document_parse (
      "{\"format\": 2, \"id\": \"a\", \"seed\": 1, \"budget\": {\"moves\": 9}, \"drops\": {\"red\": 1, \"blue\": 1},"
      " \"objectives\": [{\"type\": \"score\", \"count\": 9}], \"board\": {\"terrain\": [\". . .\", \". . _\"]},"
      " \"properties\": {\"hint\": \"\\\"Go\\\" é\", \"none\": null, \"waves\": [1, 2]},"
      " \"cell_properties\": [{\"cell\": \"C2\", \"properties\": {\"glows\": true}}]}",
      settings);
  g_autofree char *text = gw_document_resolve (document, document->level);
  GemwrightLevels *levels = gemwright_levels_read (text);
  g_assert_cmpstr (gemwright_levels_error (levels), ==, "");
  g_assert_cmpstr (gemwright_levels_property (levels, 0, "hint"), ==, "\"Go\" é");
  g_assert_cmpstr (gemwright_levels_property (levels, 0, "zoom"), ==, "2.5");
  g_assert_cmpstr (gemwright_levels_property (levels, 0, "waves"), ==, "[1, 2]");
  g_assert_cmpstr (gemwright_levels_property (levels, 0, "none"), ==, "");
  g_assert_cmpstr (gemwright_levels_property (levels, 0, "hin"), ==, "");
  g_assert_cmpstr (gemwright_levels_property (levels, 1, "hint"), ==, "");
  g_assert_cmpstr (gemwright_levels_cell_properties (levels, 0, 5), ==, "{ \"glows\": true }");
  g_assert_cmpstr (gemwright_levels_cell_property (levels, 0, 5, "glows"), ==, "true");
  for (int cell = -1; cell <= 6; cell++)
    g_assert_cmpint (*gemwright_levels_cell_property (levels, 0, cell, "glows") != '\0', ==, cell == 5);
  gemwright_levels_free (levels);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/api/games", test_games);
  g_test_add_func ("/api/mechanics", test_mechanics);
  g_test_add_func ("/api/specials", test_specials);
  g_test_add_func ("/api/properties", test_properties);
  g_test_add_func ("/api/bad-text", test_bad_text);
  return g_test_run ();
}
