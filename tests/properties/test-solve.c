/* The search, against trying every line of the model's. */
#include "foresight/chance.h"
#include "model/words.h"
#include "rulesets/registry.h"
#include "sim/first-moves.h"
#include "support/games.h"
#include "support/model.h"
#include "support/property.h"

enum {
  LARGEST_BOARD = 25,
  DEEPEST = 3,
  NO_WIN = 99
};

/* Every drag, tap and tilt is tried, so that the search's idea of which moves are alike is tested too. */
static int
shortest_win (Model *model, int depth)
{
  if (!g_str_equal (model->status, "playing") || depth == 0)
    return g_str_equal (model->status, "won") ? 0 : NO_WIN;
  int shortest = NO_WIN, cells = model->n_ordered;
  g_autofree Model *after = g_new (Model, 1);
  for (int n = 0; n < cells * cells + GW_N_DIRECTIONS; n++) {
    GwMove move = n < cells * cells ? gw_move_between (model->fall_order[n / cells], model->fall_order[n % cells])
                                    : gw_move_tilt (n - cells * cells);
    if (!model_is_legal (model, move))
      continue;
    *after = *model;
    model_play (after, move);
    int rest = shortest_win (after, MIN (depth, shortest - 1) - 1);
    shortest = MIN (shortest, rest == NO_WIN ? NO_WIN : rest + 1);
    if (shortest == 1)
      break;
  }
  return shortest;
}

static int
count_drags (const Model *model)
{
  g_autofree Model *copy = g_memdup2 (model, sizeof *model);
  int count = 0, cells = model->n_ordered;
  for (int n = 0; n < cells * cells; n++)
    count += model_is_legal (copy, gw_move_between (model->fall_order[n / cells], model->fall_order[n % cells]));
  return count;
}

/* Asks for what some short game achieves, or a little more, so that wins are rare but there. */
static void
make_puzzle (Sample *sample)
{
  GwLevel *level = sample->level;
  level->budget = (GwBudget){ GW_BUDGET_MOVES, DEEPEST };
  level->ends = GW_ENDS_ON_BUDGET;
  level->randomness = GW_FIXED;
  g_autoptr (GwPlan) plan = gw_plan_new (level, &sample->settings->catalog);
  GwGame game;
  for (gw_game_start (&game, plan, level->seed); game.status == GW_PLAYING && game.moves < DEEPEST;)
    gw_game_play (&game, games_choose_move (sample, &game), NULL);
  level->ends = GW_ENDS_ON_OBJECTIVES;
  level->n_objectives = 1;
  if (level->objectives[0].type == GW_COMBINE)
    return;
  level->objectives[0] = (GwObjective){ GW_SCORE, GW_NO_TARGET,
                                        (int) MIN (game.score * sample_between (sample, 1, 4) + 1, GW_MAX_COUNT) };
}

static void
search_agrees (Sample *sample)
{
  GwLevel *level = sample->level;
  if (level->width * level->height > LARGEST_BOARD)
    return;
  make_puzzle (sample);
  g_autofree Model *model = model_new (level, &sample->settings->catalog);
  if (model->has_loop || model_start (model, level->seed) != 0 || count_drags (model) > 100)
    return;
  level->budget.amount = count_drags (model) > 16 ? DEEPEST - 1 : DEEPEST;
  int shortest = shortest_win (model, level->budget.amount);

  g_autoptr (GwPlan) plan = gw_plan_new (level, &sample->settings->catalog);
  /* Rules may give more moves than the model has tried. */
  if (shortest == NO_WIN && plan->deeds >> GW_DO_BUDGET & 1)
    return;
  GwGame game;
  gw_game_start (&game, plan, level->seed);
  g_autoptr (GwSolution) solution = gw_solve (&game, &(GwSolveOptions){ .most_positions = 10000000 });
  g_autoptr (GwSolution) hurried = gw_solve (&game, &(GwSolveOptions){ .most_positions = 6 });
  g_assert_cmpint (solution->verdict, ==, shortest == NO_WIN ? GW_UNWINNABLE : GW_WINNABLE);
  g_assert_true (hurried->verdict == GW_UNDECIDED || hurried->verdict == solution->verdict);
  g_assert_cmpint (hurried->ruled_out, <, shortest);
  coverage_note (gw_verdict_words[hurried->verdict]);
  coverage_note_kind (gw_verdict_words[solution->verdict], gw_rules_words[level->rules]);
  if (shortest == NO_WIN)
    return;

  g_assert_true (solution->shortest);
  g_assert_cmpint (solution->moves->len, ==, shortest);
  for (guint n = 0; n < solution->moves->len; n++)
    model_play (model, g_array_index (solution->moves, GwMove, n));
  g_assert_cmpstr (model->status, ==, "won");
}

static void
test_against_brute_force (void)
{
  property_run (search_agrees, 450, SAMPLE_OTHER);
  coverage_require_kinds ("won", gw_rules_words);
  coverage_require_kinds ("none", gw_rules_words);
  coverage_require ("unknown", NULL);
}

static void
test_mechanics (void)
{
  property_run (search_agrees, 120, SAMPLE_CRAMPED_MECHANICS);
  coverage_require ("won swap", "none swap", NULL);
}

static void
test_specials (void)
{
  property_run (search_agrees, 120, SAMPLE_SPECIALS);
  coverage_require ("won swap", "none swap", "won tap", "none tap", "combination counts", "special is tapped",
                    "lit special fires", NULL);
}

static void
frozen_level_has_no_luck (Sample *sample)
{
  g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autofree GwGame *games = g_new0 (GwGame, 3);
  if (gw_game_start (&games[0], plan, sample->seed) != GW_DEAL_OK)
    return;
  gw_level_freeze (sample->level, &games[0], sample->seed, 12);
  g_autofree char *text = gw_level_write (sample->level, &sample->settings->catalog);
  g_autoptr (GwDocument) document = gw_document_parse (text, sample->settings);
  property_remark ("frozen:\n%s", text);
  g_assert_cmpint (gw_findings_count (document->findings, GW_SEVERITY_ERROR), ==, 0);

  g_autoptr (GwPlan) frozen = gw_plan_new (document->level, &sample->settings->catalog);
  g_assert_cmpuint (gw_plan_chances (frozen), ==, 0);
  for (int n = 1; n <= 2; n++)
    g_assert_cmpint (gw_batch_deal (&games[n], frozen, document->level->seed, n), ==, GW_DEAL_OK);
  games_assert_same_board (&games[0], &games[1]);
  while (games[1].status == GW_PLAYING && games[1].moves < 5) {
    GwMove move = games_choose_move (sample, &games[1]);
    g_assert_true (gw_game_play (&games[1], move, NULL) && gw_game_play (&games[2], move, NULL));
    games_assert_same (&games[1], &games[2]);
  }
  coverage_note_kind ("frozen", gw_rules_words[sample->level->rules]);
}

static void
test_freezing (void)
{
  property_run (frozen_level_has_no_luck, 400, SAMPLE_OTHER);
  coverage_require_kinds ("frozen", gw_rules_words);
}

static void
test_freezing_mechanics (void)
{
  property_run (frozen_level_has_no_luck, 300, SAMPLE_MECHANICS);
  coverage_require ("frozen swap", "frozen slide", "frozen tilt", NULL);
}

static void
test_freezing_specials (void)
{
  property_run (frozen_level_has_no_luck, 200, SAMPLE_SPECIALS);
  coverage_require ("frozen swap", "frozen tap", "frozen slide", "frozen tilt", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/against-brute-force", test_against_brute_force);
  g_test_add_func ("/solve/freezing", test_freezing);
  g_test_add_func ("/solve/mechanics", test_mechanics);
  g_test_add_func ("/solve/freezing-mechanics", test_freezing_mechanics);
  g_test_add_func ("/solve/specials", test_specials);
  g_test_add_func ("/solve/freezing-specials", test_freezing_specials);
  return g_test_run ();
}
