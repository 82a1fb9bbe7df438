/* The shared library, called as a game calls it, plays the engine's games. */
#include <gemwright.h>

#include "engine/attempt.h"
#include "format/level/document.h"
#include "format/replay/replay.h"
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
  const GwTier *tier = gw_catalog_tier (catalog, gw_thing_kind (thing), gw_thing_hits (thing));
  g_assert_cmpstr (gemwright_game_token_text (game, token, "stage"), ==,
                   stage >= 0 ? kind->stages[stage].name
                   : tier     ? tier->name
                              : "");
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

static gboolean
is_one_of (const char *word, const char *words)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);
  return g_strv_contains ((const char *const *) list, word);
}

/* A view that keeps a sprite for each number: where it is, and its token. */
typedef struct {
  int cell;
  char token[GW_TOKEN_SIZE];
} Sprite;

static void
show_sprite (GHashTable *sprites, int piece, int cell, const char *token)
{
  Sprite *sprite = g_new (Sprite, 1);
  sprite->cell = cell;
  set_token (sprite->token, token);
  g_assert_cmpint (piece, >, 0);
  g_hash_table_insert (sprites, GINT_TO_POINTER (piece), sprite);
}

static void
move_sprites (GemwrightGame *game, int index, GHashTable *sprites)
{
  const char *type = gemwright_game_event_type (game, index), *token = gemwright_game_event_token (game, index);
  int piece = gemwright_game_event_number (game, index, "piece"),
      other = gemwright_game_event_number (game, index, "other");
  int cell = gemwright_game_event_cell (game, index), to = gemwright_game_event_to (game, index);
  Sprite *sprite = g_hash_table_lookup (sprites, GINT_TO_POINTER (piece));
  Sprite *partner = g_hash_table_lookup (sprites, GINT_TO_POINTER (other));
  if (partner && g_str_equal (type, "swap"))
    partner->cell = cell;
  if (piece == 0)
    return;

  g_assert_cmpint (sprite == NULL, ==, is_one_of (type, "make spawn spread put produce"));
  if (sprite == NULL) {
    g_hash_table_remove (sprites, GINT_TO_POINTER (other));
    show_sprite (sprites, piece, g_str_equal (type, "produce") ? to : cell, token);
    return;
  }
  if (g_str_equal (type, "shuffle")) {
    g_assert_cmpstr (sprite->token, ==, token);
    sprite->cell = cell;
    coverage_note ("shuffled sprites");
  }
  g_assert_cmpint (sprite->cell, ==, cell);
  if (g_str_equal (type, "merge"))
    show_sprite (sprites, other, to, token);
  if (is_one_of (type, "swap fall slide shift"))
    sprite->cell = to;
  else if (is_one_of (type, "clear leave merge") || (*token == '\0' && is_one_of (type, "hit change")))
    g_hash_table_remove (sprites, GINT_TO_POINTER (piece));
  else if (is_one_of (type, "hit change tick recolor"))
    set_token (sprite->token, token);
}

static void
assert_sprites (GemwrightGame *game, GHashTable *sprites, gboolean opening)
{
  guint count = 0;
  for (int cell = 0; cell < gemwright_game_width (game) * gemwright_game_height (game); cell++) {
    const char *token = gemwright_game_cell (game, "pieces", cell);
    int piece = gemwright_game_cell_piece (game, cell);
    g_assert_cmpint (piece > 0, ==, *token != '\0');
    if (piece == 0)
      continue;
    if (opening)
      show_sprite (sprites, piece, cell, token);
    const Sprite *sprite = g_hash_table_lookup (sprites, GINT_TO_POINTER (piece));
    g_assert_cmpint (sprite->cell, ==, cell);
    g_assert_cmpstr (sprite->token, ==, token);
    count++;
  }
  g_assert_cmpuint (g_hash_table_size (sprites), ==, count);
}

/* The events of a move account for all of its score and progress. */
static void
assert_events_add_up (GemwrightGame *game, gint64 score)
{
  int count = gemwright_game_event_count (game);
  for (int i = 0; i < count; i++) {
    const char *type = gemwright_game_event_type (game, i), *cause = gemwright_game_event_cause (game, i);
    score += gemwright_game_event_number (game, i, "points");
    g_assert_cmpint (*cause != '\0', ==, g_str_equal (type, "clear") || g_str_equal (type, "hit"));
    if (g_str_equal (type, "clear"))
      g_assert_cmpint (gemwright_game_event_number (game, i, "group") > 0, ==, g_str_equal (cause, "match"));
    if (g_str_equal (cause, "rule") || g_str_equal (cause, "booster"))
      coverage_note (g_str_equal (cause, "rule") ? "caused by a rule" : "caused by a booster");
  }
  g_assert_cmpint (score, ==, gemwright_game_score (game));
  for (int i = 0; count > 0 && i < gemwright_game_objective_count (game); i++)
    g_assert_cmpint (gemwright_game_event_to_go (game, count - 1, i), ==, gemwright_game_objective_to_go (game, i));
}

/* Its own replay, and one with every board, both give the game again. */
static void
assert_restores (GemwrightLevels *levels, GemwrightGame *game, GwGame *engine, Tokens view)
{
  g_autofree char *saved = g_strdup (gemwright_game_replay (game));
  g_autoptr (GwReplay) replay = gw_replay_parse (saved, NULL);
  g_assert_null (gw_replay_check (replay, engine->plan, NULL));
  g_autofree char *in_full = gw_replay_write (engine->plan, replay->playthrough, TRUE);
  g_assert_cmpstr (gemwright_levels_verify (levels, in_full), ==, "");

  GemwrightGame *again = gemwright_game_restore (levels, saved);
  assert_same_state (again, engine, view);
  g_assert_cmpstr (gemwright_game_replay (again), ==, saved);
  gemwright_game_free (again);
}

/* Returns the game, which is now a copy of a copy. */
static GemwrightGame *
play_both (Sample *sample, const char *text, GemwrightGame *game, GwGame *engine)
{
  static Tokens view;
  g_autoptr (GHashTable) sprites = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  assert_sprites (game, sprites, TRUE);
  assert_same_level (game, engine->plan);
  assert_same_state (game, engine, view);
  for (GwMove move; engine->moves < MOST_MOVES && games_next_move (sample, engine, &move);) {
    char name[GW_MOVE_NAME_SIZE];
    int think_ms = sample_between (sample, -1, 3) * 700;
    gint64 score = engine->score;
    g_assert_cmpint (gemwright_game_can_play (game, gemwright_game_hint (game)), ==, engine->status == GW_PLAYING);
    gw_game_play_after (engine, move, think_ms, NULL);
    g_assert_true (gemwright_game_play (game, gw_move_name (move, name), think_ms));
    GemwrightGame *original = game;
    game = gemwright_game_copy (original);
    gemwright_game_play (original, gemwright_game_hint (original), 0);
    gemwright_game_free (original);
    for (int i = 0; i < gemwright_game_event_count (game); i++) {
      apply_event (game, i, view);
      move_sprites (game, i, sprites);
    }
    assert_sprites (game, sprites, FALSE);
    assert_events_add_up (game, score);
    assert_same_state (game, engine, view);
  }
  gw_game_time_out (engine);
  gemwright_game_time_out (game);
  assert_same_state (game, engine, view);
  GemwrightLevels *levels = gemwright_levels_read (text);
  assert_restores (levels, game, engine, view);
  gemwright_levels_free (levels);
  return game;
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
    game = play_both (sample, text, game, engine);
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
  coverage_require ("put", "change", "aim", "collect", "conveyors", "no hits left", "caused by a rule", NULL);
}

static void
test_specials (void)
{
  property_run (plays_the_engines_games, 120, SAMPLE_SPECIALS);
  coverage_require ("blast", "caused by a booster", "shuffled sprites", NULL);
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

/* Swapping C1 and C2 makes a row of three reds, one of them on jelly. */
#define SMALL_LEVEL                                                                                                    \
  "{\"format\": 2, \"id\": \"a\", \"name\": \"First\", \"seed\": 7, \"randomness\": \"fixed_opening\","                \
  " \"budget\": {\"moves\": 1}, \"drops\": {\"red\": 1, \"blue\": 1, \"green\": 1, \"yellow\": 1, \"white\": 1},"      \
  " \"objectives\": [{\"type\": \"collect\", \"target\": \"red\", \"count\": 90}],"                                    \
  " \"stars\": {\"by\": \"score\", \"at\": [100, 200]}, \"board\": {\"terrain\": [\". . . .\", \". . . .\", \". . . "  \
  ".\"],"                                                                                                              \
  " \"pieces\": [\"r r g b\", \"b y r w\", \". . . .\"], \"under\": [\"J1 . . .\", \". . . .\", \". . . .\"]}}"

static char *
replaced (const char *text, const char *old, const char *new)
{
  GString *string = g_string_new (text);
  g_assert_cmpuint (g_string_replace (string, old, new, 1), ==, 1);
  return g_string_free (string, FALSE);
}

/* With one change to its file. */
static GemwrightLevels *
small_levels (const char *old, const char *new)
{
  g_autofree char *file = replaced (SMALL_LEVEL, old, new);
  g_autoptr (GwSettings) settings = gw_settings_parse (GW_LIBRARY_FILE, "{}");
  g_autoptr (GwDocument) document = gw_document_parse (file, settings);
  g_autofree char *text = gw_document_resolve (document, document->level);
  return gemwright_levels_read (text);
}

static void
test_one_move (void)
{
  GemwrightLevels *levels = small_levels ("First", "Fi \\\"rst\\\\");
  g_assert_cmpint (gemwright_levels_find (levels, "a"), ==, 0);
  g_assert_cmpint (gemwright_levels_find (levels, "b"), ==, -1);
  static const char *const values[][2] = {
    { "name", "Fi \"rst\\" },        { "stars.1", "200" },     { "stars.2", "" },
    { "stars", "[100,200]" },        { "stars.", "" },         { "spawners.length", "4" },
    { "obstacles.0.name", "jelly" }, { "stars.length.0", "" }, { "", "" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_assert_cmpstr (gemwright_levels_value (levels, 0, values[i][0]), ==, values[i][1]);

  GemwrightGame *game = gemwright_game_new (levels, 0, 99);
  g_assert_cmpuint (gemwright_game_seed (game), ==, 99);
  g_assert_cmpint (gemwright_game_star_threshold (game, 1), ==, 200);
  g_assert_cmpint (gemwright_game_star_threshold (game, 2), ==, -1);
  g_assert_true (gemwright_game_is_spawner (game, 3));
  g_assert_false (gemwright_game_is_spawner (game, 4));
  g_assert_false (gemwright_game_can_play (game, "more:5"));
  g_assert_cmpstr (gemwright_game_hint (game), ==, "C1-C2");
  g_assert_true (gemwright_game_play (game, "C1-C2", -1));
  g_assert_cmpstr (
      gemwright_game_event (game, 4), ==,
      "{ \"type\": \"clear\", \"layer\": \"pieces\", \"cell\": 2, \"to\": 2, \"token\": \"r\", \"breaks\": 0,"
      " \"target\": \"\", \"amount\": 0, \"piece\": 7, \"other\": 0, \"points\": 20, \"group\": 1,"
      " \"cause\": \"match\", \"to_go\": [87] }");
  g_assert_cmpstr (gemwright_game_event_cause (game, 5), ==, "match");
  g_assert_cmpint (gemwright_game_event_number (game, 5, "points"), ==, 50);
  g_assert_cmpstr (gemwright_game_status (game), ==, "lost");
  g_assert_true (gemwright_game_play (game, "more:5", -1));
  g_assert_cmpint (gemwright_game_budget_left (game), ==, 5);
  gemwright_game_free (game);
  gemwright_levels_free (levels);
}

static void
test_verify (void)
{
  GemwrightLevels *levels = small_levels ("First", "First"), *renamed = small_levels ("First", "Second");
  GemwrightLevels *longer = small_levels ("\"moves\": 1", "\"moves\": 2");
  GemwrightGame *game = gemwright_game_new (levels, 0, 99);
  gemwright_game_play (game, "C1-C2", -1);
  const char *saved = gemwright_game_replay (game);
  g_assert_cmpstr (gemwright_levels_verify (renamed, saved), ==, "");
  g_assert_cmpstr (gemwright_levels_verify (longer, saved), ==,
                   "level_hash differs: the level has changed since this game was played");

  static const char *const changes[][3] = {
    { "\"seed\": 7,\n  \"draw_seed\"", "\"seed\"", "" },
    { "\"seed\": 7", "\"seed\": 8", "seed gives a game that no player of the level is dealt" },
    { "\"seed\": 7", "\"seed\": 7.0", "" },
    { "\"seed\": 7", "\"seed\": 7.05", "seed must be a whole number from 0 to 4294967295" },
    { "C1-C2", "A1-B1", "turns[0].move is illegal" },
    { "C1-C2", "C1 C2", "turns[0].move is not a move" },
    { "lost", "won", "turns[0].state.status is \"won\", and \"lost\" by the rules" },
    { "} }", "} }, {\"move\": \"C1-C2\"}", "turns[1].move comes after the end of the game" },
    { "\"turns\"", "\"timed_out\": true, \"turns\"", "timed_out is true, and no clock runs after the last move" },
    { "\"turns\"", "\"timed_out\": false, \"turns\"", "" },
    { "\"a\"", "\"b\"", "id names none of these levels" },
    { "\"turns\"", "\"opening\": {\"score\": 5}, \"turns\"", "opening.score is 5, and 0 by the rules" },
    { "\"turns\"", "\"opening\": {\"board\": {\"pieces\": [\"r g\"]}}, \"turns\"",
      "opening.board.pieces[0] differs in cell B1, which is \"r\" by the rules" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++) {
    g_autofree char *changed = replaced (saved, changes[i][0], changes[i][1]);
    GemwrightGame *again = gemwright_game_restore (levels, changed);
    g_assert_cmpstr (gemwright_levels_verify (levels, changed), ==, changes[i][2]);
    g_assert_cmpstr (gemwright_game_replay (again), ==, *changes[i][2] ? "" : saved);
    gemwright_game_free (again);
  }
  for (gsize length = 0; length + 1 < strlen (saved); length++) {
    g_autofree char *part = g_strndup (saved, length);
    g_assert_null (gemwright_game_restore (levels, part));
  }
  g_assert_cmpstr (gemwright_levels_verify (levels, "[]"), ==, "the text must be an object");
  gemwright_game_free (game);
  gemwright_levels_free (longer);
  gemwright_levels_free (renamed);
  gemwright_levels_free (levels);
}

static void
assert_saves (GemwrightLevels *levels, GemwrightGame *game, const char *status, int budget_left)
{
  g_assert_cmpstr (gemwright_levels_verify (levels, gemwright_game_replay (game)), ==, "");
  GemwrightGame *again = gemwright_game_restore (levels, gemwright_game_replay (game));
  g_assert_cmpstr (gemwright_game_status (again), ==, status);
  g_assert_cmpint (gemwright_game_budget_left (again), ==, budget_left);
  g_assert_cmpstr (gemwright_game_forced_move (again), ==, gemwright_game_forced_move (game));
  gemwright_game_free (again);
}

static void
test_time_out (void)
{
  GemwrightLevels *levels = small_levels ("\"moves\": 1}", "\"seconds\": 60}, \"tutorial\": [{\"move\": \"C1-C2\"}]");
  GemwrightGame *game = gemwright_game_new (levels, 0, 99);
  gemwright_game_time_out (game);
  assert_saves (levels, game, "lost", 0);
  g_assert_true (gemwright_game_play (game, "more:50", -1));
  g_assert_cmpstr (gemwright_game_forced_move (game), ==, "C1-C2");
  g_assert_false (gemwright_game_can_play (game, "hammer:A1"));
  assert_saves (levels, game, "playing", 50);

  while (g_str_equal (gemwright_game_status (game), "playing"))
    g_assert_true (gemwright_game_play (game, gemwright_game_hint (game), 0));
  assert_saves (levels, game, "won", gemwright_game_budget_left (game));
  g_autofree char *claim = replaced (gemwright_game_replay (game), "\"turns\"", "\"timed_out\": true, \"turns\"");
  g_assert_cmpstr (gemwright_levels_verify (levels, claim), ==,
                   "timed_out is true, and no clock runs after the last move");
  gemwright_game_free (game);
  gemwright_levels_free (levels);
}

static void
test_other_files (void)
{
  static const char *const files[][2] = {
    { SMALL_LEVEL, "the text is a level file, not an export; make one with \"gemwright export " },
    { "{\"format\": 2, \"chapters\": []}", "the text is a library's gemwright.json, not an export" },
    { "{\"replay\": 1, \"id\": \"a\"}", "the text is a replay, not an export" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    GemwrightLevels *levels = gemwright_levels_read (files[i][0]);
    g_assert_true (g_str_has_prefix (gemwright_levels_error (levels), files[i][1]));
    gemwright_levels_free (levels);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/api/games", test_games);
  g_test_add_func ("/api/mechanics", test_mechanics);
  g_test_add_func ("/api/specials", test_specials);
  g_test_add_func ("/api/properties", test_properties);
  g_test_add_func ("/api/one-move", test_one_move);
  g_test_add_func ("/api/verify", test_verify);
  g_test_add_func ("/api/time-out", test_time_out);
  g_test_add_func ("/api/other-files", test_other_files);
  g_test_add_func ("/api/bad-text", test_bad_text);
  return g_test_run ();
}
