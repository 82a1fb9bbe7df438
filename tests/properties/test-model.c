/* The engine plays the games that the manual describes. */
#include "model/words.h"
#include "rulesets/registry.h"
#include "support/games.h"
#include "support/property.h"
#include "support/slow-model/private.h"

enum {
  MOST_MOVES = 400 /* rules can add to the budget without end */
};

static void
assert_same_flow (const Model *model, const GwPlan *plan)
{
  g_assert_cmpint (model->has_loop, ==, gw_cells_any (plan->flow.loop));
  if (model->has_loop || !gw_level_has (model->level, GW_HAS_GRAVITY))
    return;
  for (int n = 0; n < model->n_ordered; n++) {
    int cell = model->fall_order[n];
    g_assert_cmpint (cell, ==, plan->flow.order[n]);
    g_assert_cmpint (model->next[cell], ==, plan->flow.next[cell]);
    g_assert_cmpint (model->spawns[cell], ==, gw_cells_has (&plan->spawner_cells, cell));
    g_assert_cmpint (model->is_exit[cell], ==, gw_cells_has (&plan->exits, cell));
    for (int side = 0; side < 2; side++) {
      int slider = side < model->n_sliders[cell] ? model->sliders[cell][side] : GW_NO_CELL;
      g_assert_cmpint (slider, ==, plan->flow.slide_from[cell][side]);
    }
  }
}

static void
assert_same_board (const Model *model, const GwGame *game)
{
  GwBoard board = { 0 };
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    gw_thing_layers_foreach (layer)
      board.layers[layer][cell] = model_encode (*model_at (model, layer, cell));
    if (board.things[cell] != GW_NOTHING && !model_is_movable (model, cell))
      board.things[cell] |= GW_FLAG_HELD;
  }
  games_assert_board (&board, game);
  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS && game->plan->tilted[way] && game->status != GW_RUNAWAY; way++)
    gw_cells_foreach (head, game->plan->tilted[way]->flow.heads)
      g_assert_cmphex (model_encode (model->waiting[way][head]), ==, gw_game_waiting (game, way, head));
}

static void
assert_same_moves (Model *model, const GwGame *game)
{
  GwMove expected[MODEL_MOST_MOVES], actual[GW_MAX_MOVES];
  int count = game->status == GW_PLAYING ? model_list_moves (model, expected) : 0,
      listed = gw_game_list_moves (game, actual);
  /* Each side has its own idea of which merges stand for the rest. */
  if (!gw_level_has (model->level, GW_HAS_CHAINS))
    g_assert_cmpint (count, ==, listed);
  for (int n = 0; n < count; n++)
    g_assert_true (gw_level_moves (model->level)->drag == GW_DRAG_TO_NEIGHBOR ? gw_move_equal (expected[n], actual[n])
                                                                              : gw_game_is_legal (game, expected[n]));
  for (int n = 0; n < listed && gw_level_moves (model->level)->drag != GW_DRAG_TO_NEIGHBOR; n++)
    g_assert_true (model_is_legal (model, actual[n]));
}

static void
assert_same_state (Model *model, const GwGame *game)
{
  /* The manual does not say how far the rules have got when they are stopped. */
  if (!model->runs_away && !model->has_lit)
    assert_same_board (model, game);
  g_assert_cmpstr (model->status, ==, gw_status_words[game->status]);
  if (model->runs_away)
    return;
  g_assert_cmpuint (model->draws[MODEL_RULE_STREAM], ==, game->draws[MODEL_RULE_STREAM]);
  g_assert_cmpuint (model->draws[MODEL_SPECIAL_STREAM], ==, game->draws[MODEL_SPECIAL_STREAM]);
  g_assert_cmpint (model->more_budget, ==, game->bonus);
  for (int target = GW_TARGET_SPECIAL; target < GW_N_TARGETS; target++)
    g_assert_cmpint (model->collected[target], ==, game->collected[target]);
  g_assert_cmpint (model->score, ==, game->score);
  g_assert_cmpint (model->moves, ==, game->moves);
  g_assert_cmpint (model->beats, ==, game->beats);
  g_assert_cmpint (model->cleared, ==, game->cleared);
  g_assert_cmpint (model->items_out, ==, game->items_out);
  g_assert_cmpint (model->shuffles, ==, game->shuffles);
  g_assert_cmpint (model->recolors, ==, game->recolors);
  if (game->status != GW_RUNAWAY)
    g_assert_cmpint (model->clock_ms, ==, game->clock_ms);
  for (int n = 0; n < model->level->n_objectives; n++)
    g_assert_cmpint (model_remaining (model, &model->level->objectives[n]), ==, gw_game_remaining (game, n));
  assert_same_moves (model, game);

  if (game->status == GW_WON) {
    g_assert_cmpint (model_stars (model), ==, gw_game_stars (game));
    coverage_note (model_stars (model) == 3 ? "three stars" : "fewer stars");
  }
}

static void
try_any_move (Sample *sample, Model *model, GwGame *game)
{
  static const int distances[] = { 1, -1, 16, -16, 0, 2, 15, 17 };
  int from = model->fall_order[sample_between (sample, 0, model->n_ordered - 1)];
  GwMove move = { from, (uint8_t) (from + distances[sample_between (sample, 0, G_N_ELEMENTS (distances) - 1)]) };
  if (sample_is_varied (sample))
    move = sample_chance (sample, 25) ? games_any_booster (sample, sample->level)
                                      : games_any_move (sample, sample->level);
  bool legal = model_is_legal (model, move);
  char name[GW_MOVE_NAME_SIZE];
  if (legal != gw_game_is_legal (game, move))
    property_remark ("tried: %s", gw_move_name (move, name));
  g_assert_cmpint (legal, ==, gw_game_refusal (game, move) == GW_ACCEPTED);
  g_assert_cmpint (legal, ==, gw_game_is_legal (game, move));
  if (!legal)
    g_assert_false (gw_game_play (game, move, NULL));
}

static void
play_both (Sample *sample, Model *model, GwGame *game)
{
  for (;;) {
    assert_same_state (model, game);
    try_any_move (sample, model, game);
    GwMove move;
    if (game->moves == MOST_MOVES || !games_next_move (sample, game, &move))
      break;
    g_assert_true (model_is_legal (model, move));
    g_assert_true (gw_game_play (game, move, NULL));
    model_play (model, move);
    coverage_note ("move");
  }

  coverage_note_kind ("status", model->status);
  coverage_note_kind (model->status, gw_rules_words[model->level->rules]);
  if (model->shuffles > 0)
    coverage_note (model->recolors > 0 ? "new colors" : "shuffle");
  if (model->level->budget.unit == GW_BUDGET_SECONDS)
    coverage_note_kind ("timed", model->status);
  if (model->level->width == GW_SIDE && model->level->height == GW_SIDE)
    coverage_note ("full grid");
}

static void
engine_agrees (Sample *sample)
{
  g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autofree Model *model = model_new (sample->level, &sample->settings->catalog);
  g_autofree GwGame *game = g_new (GwGame, 1);
  assert_same_flow (model, plan);

  GwDeal deal = gw_game_start (game, plan, sample->level->seed);
  if (model->has_loop) {
    g_assert_cmpint (deal, ==, GW_DEAL_UNPLAYABLE);
    coverage_note ("flow loop");
    return;
  }

  static const char *const outcomes[] = { "dealt", "fails on 1", "fails on 2", "fails on 3" };
  static const GwDeal deals[] = { GW_DEAL_OK, GW_DEAL_MATCH, GW_DEAL_DEAD, GW_DEAL_COLORS };
  /* A thousand failed rolls take the model as long as many games, so most large boards that fail are let off. */
  if (deal != GW_DEAL_OK && model->n_ordered > 25 && !sample_chance (sample, 10))
    return;
  int failed = model_start (model, sample->level->seed);
  g_assert_cmpint (deal, ==, deals[failed]);
  coverage_note (outcomes[failed]);
  if (deal != GW_DEAL_OK)
    return;
  g_assert_cmpint (model->rolls, ==, game->rolls);
  play_both (sample, model, game);

  int index = sample_between (sample, 0, 1000);
  property_remark ("game %d of a batch", index);
  if (model_start_in_batch (model, index) != 0)
    return;
  guint32 seed = gw_batch_game_seed (sample->level->seed, index);
  g_assert_cmpint (gw_batch_deal (game, plan, sample->level->seed, seed), ==, GW_DEAL_OK);
  coverage_note_kind ("batch", gw_randomness_words[sample->level->randomness]);
  play_both (sample, model, game);
}

static void
test_any_level (void)
{
  property_run (engine_agrees, 400, SAMPLE_ANY);
  coverage_require ("move", "full grid", "flow loop", "flows that join", "slide that leads back", "one could slide",
                    "two could slide", NULL);
  coverage_require ("status won", "status lost", "status stuck", "timed won", "timed lost", "three stars",
                    "fewer stars", NULL);
  coverage_require ("earns line", "earns bomb", "earns rainbow", "special at a crossing", "special in the middle",
                    "special displaced by a cover", "fires line", "fires bomb", "fires rainbow", NULL);
  coverage_require ("line + line", "line + bomb", "bomb + bomb", "rainbow + rainbow", "swap with a piece fires",
                    "rainbow + line", "rainbow + bomb", NULL);
  coverage_require ("hit in pieces", "hit in under", "hit in over", "spreader at its cap", "spreader rests", NULL);
  coverage_require ("item enters", "item leaves", "item leaves in the opening", "special enters", "obstacle drops",
                    "queue repeats", "queue runs out", "spawner without a color of its own", NULL);
  coverage_require_kinds ("batch", gw_randomness_words);
}

static void
test_cramped_level (void)
{
  property_run (engine_agrees, 450, SAMPLE_CRAMPED);
  coverage_require ("move", "dealt", "fails on 1", "fails on 2", "fails on 3", "shuffle", "new colors", "shuffle fails",
                    "status runaway", NULL);
}

static void
test_other_games (void)
{
  property_run (engine_agrees, 900, SAMPLE_OTHER);
  coverage_require_kinds ("won", gw_rules_words);
  coverage_require_kinds ("lost", gw_rules_words);
  coverage_require_kinds ("stuck", gw_rules_words);
  coverage_require ("earns homing", "flight to a target", "flight to any cell", "homing + homing",
                    "flight carries the partner", "rainbow + homing", NULL);
  coverage_require ("permanent is hit", "large is hit", "hit by its color", "hit yields", "obstacle becomes another",
                    "countdown runs out", "item of a kind enters", NULL);
  coverage_require ("queue is taken out of turn", "rainbow is owed", "waiting piece enters", "waiting piece is lost",
                    "lock opens", "merge rises further", NULL);
  coverage_require ("group earns where it is tapped", "group earns elsewhere", "tapped special combines", NULL);
  coverage_require_kinds ("booster", games_booster_words);
}

static void
test_mechanics (void)
{
  static const char *const keys[] = { "on", "for", "if/0/test", "do/0/area", "do/0/with", "do/0/effect" };
  property_run (engine_agrees, 500, SAMPLE_MECHANICS);
  for (gsize n = 0; n < G_N_ELEMENTS (keys); n++)
    coverage_require_words (keys[n]);
  for (GwLayer layer = GW_LAYER_PIECES; layer <= GW_LAYER_EDGES; layer++)
    coverage_require_kinds ("hit in", (const char *[]){ gw_home_words[layer], NULL });
  coverage_require_kinds ("recolor", (const char *[]){ "named", "own", "trigger", "next", "random", "all", NULL });
  coverage_require ("large is hit", "one cell is hit", "mark breaks with its piece", "line is stopped", NULL);
  coverage_require ("pick", "pick by need", "moves", "trades places", "large thing moves", "large thing falls", NULL);
  coverage_require ("conveyor advances", "conveyor carries covers", "conveyor stands still", "spawn rule gives a mark",
                    "spawn rule gives a thing", "status won", "status lost", "status runaway", NULL);
}

static void
test_cramped_mechanics (void)
{
  property_run (engine_agrees, 80, SAMPLE_CRAMPED_MECHANICS);
  coverage_require ("move", "shuffle", "status stuck", NULL);
}

static void
require_words (const char *key, int count)
{
  for (int word = 0; word < count; word++) {
    g_autofree char *what = g_strdup_printf ("%s %d", key, word);
    coverage_require (what, NULL);
  }
}

static void
test_specials (void)
{
  property_run (engine_agrees, 450, SAMPLE_SPECIALS);
  require_words ("earned by", __builtin_ctz (GW_N_SHAPE_SETS));
  require_words ("blast area", GW_IN_PATTERN + 1);
  require_words ("blast with", GW_WITH_ITS_COLOR + 1);
  coverage_require ("earns own", "fires own", "own + own", "line + own", "named pair", "pair with any",
                    "combination counts", NULL);
  coverage_require ("special is tapped", "swap with a piece fires", "swap with no piece fires",
                    "special withstands a blast", "tapped special combines", "tap combines two others", NULL);
  coverage_require ("blast picks", "blast takes the nearest", "blast from both", "blast hits beside", "random color",
                    "most common color", "line is stopped", NULL);
  coverage_require ("piece fires", "piece fires as the partner", "flight carries", "flight carries the partner",
                    "lit special fires", "lit pair fires", "lit secondhand", NULL);
  coverage_require ("won swap", "won tap", "won slide", "won tilt", NULL);
  coverage_require_kinds ("booster", games_booster_words);
}

static void
test_cramped_specials (void)
{
  property_run (engine_agrees, 120, SAMPLE_CRAMPED_SPECIALS);
  coverage_require ("move", "shuffle", "stuck swap", "stuck tap", NULL);
}

/* Time that is bought between two moves must not bring a countdown or a spreader on again. */
static void
agrees_against_the_clock (Sample *sample)
{
  GwCatalog *catalog = &sample->settings->catalog;
  for (GwObstacle *kind = catalog->kinds; kind < catalog->kinds + catalog->n_kinds; kind++)
    if (kind->sort == GW_SORT_OBSTACLE && kind->class != GW_SPREADER) {
      kind->countdown = true;
      kind->every = 4;
    }
  sample->level->budget = (GwBudget){ GW_BUDGET_SECONDS, 30 };
  if (games_have_boosters (sample))
    engine_agrees (sample);
}

static void
test_more_time (void)
{
  property_run (agrees_against_the_clock, 150, SAMPLE_ANY);
  coverage_require ("more after countdowns have fallen", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/model/any-level", test_any_level);
  g_test_add_func ("/model/cramped-level", test_cramped_level);
  g_test_add_func ("/model/other-games", test_other_games);
  g_test_add_func ("/model/mechanics", test_mechanics);
  g_test_add_func ("/model/cramped-mechanics", test_cramped_mechanics);
  g_test_add_func ("/model/specials", test_specials);
  g_test_add_func ("/model/cramped-specials", test_cramped_specials);
  g_test_add_func ("/model/more-time", test_more_time);
  return g_test_run ();
}
