/* What the bots know, and how well they play. */
#include "engine/plans.h"
#include "rulesets/registry.h"
#include "support/sample.h"

/* The same level, with other colors waiting in every queue. */
static GwPlan *
plan_with_other_queues (const GwPlan *plan)
{
  g_autoptr (GwLevel) level = gw_level_copy (plan->level);
  for (int i = 0; i < level->n_spawners; i++)
    for (GwThing *thing = level->spawners[i].queue;
         thing && thing < level->spawners[i].queue + level->spawners[i].queue_length; thing++)
      if (gw_thing_is_piece (*thing))
        *thing = gw_thing_with_color (*thing, (gw_thing_color (*thing) + 1) % GW_N_COLORS);
  return gw_plan_new (level, &plan->catalog);
}

/* Two games that a player cannot tell apart, though all that has yet to drop differs, must get the same move. */
static int
compare_with_twin (const GwPlan *plan, GwSkill kind, uint32_t seed)
{
  enum {
    MOVES = 6
  };

  g_autoptr (GwPlan) other_plan = plan_with_other_queues (plan);
  g_autoptr (GwBot) bot = gw_bot_new (kind, plan);
  g_autoptr (GwBot) other_bot = gw_bot_new (kind, other_plan);
  GwGame game, twin;
  int futures_apart = 0;
  if (gw_game_start (&game, plan, seed) != GW_DEAL_OK)
    return 0;

  while (game.status == GW_PLAYING && game.moves < MOVES && game.beats < 5 * MOVES) {
    gw_game_copy (&twin, &game);
    twin.plan = other_plan;
    gw_game_reseed (&twin, ~seed);

    GwMove move = gw_bot_choose (bot, &game), other_move = gw_bot_choose (other_bot, &twin);
    g_assert_cmpmem (&move, sizeof move, &other_move, sizeof other_move);
    g_assert_true (gw_game_play (&game, move, NULL));
    g_assert_true (gw_game_play (&twin, move, NULL));
    futures_apart += memcmp (&game.board, &twin.board, sizeof game.board) != 0;
  }
  return futures_apart;
}

static void
test_blind (gconstpointer data)
{
  GwSkill kind = GPOINTER_TO_INT (data);
  g_autoptr (GwPlan) queued = load_plan ("engine/levels/flows.json");
  int futures_apart = 0;
  for (guint32 seed = 1; seed <= 40; seed++) {
    Sample *sample = sample_new (seed, SAMPLE_ANY);
    g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
    futures_apart += compare_with_twin (plan, kind, seed) + compare_with_twin (queued, kind, seed);
    sample_free (sample);
  }
  g_assert_cmpint (futures_apart, >, 200);
}

/* The mean, with a game that is never won counted as just past the horizon. */
static double
budget_needed (const GwPlan *plan, GwSkill kind, int games)
{
  g_autoptr (GwFigures) figures = gw_batch_run (plan, &(GwBatchOptions){ .bot = kind, .games = games });
  double sum = 0;
  for (int budget = 0; budget <= figures->horizon; budget++)
    sum += 1 - gw_figures_pass_rate_at (figures, budget);
  return sum;
}

static void
test_ranking (gconstpointer path)
{
  g_autoptr (GwPlan) plan = load_plan (path);
  double greedy = budget_needed (plan, GW_BOT_GREEDY, 300);
  g_assert_cmpfloat (greedy, <, 0.8 * budget_needed (plan, GW_BOT_RANDOM, 300));
  g_assert_cmpfloat (budget_needed (plan, GW_BOT_EXPERT, 30), <, greedy);
}

/* Two cells of venom and fourteen to collect: a bot that hits it whenever it can wipes it out, and never wins. */
static void
test_spares_a_spreader (void)
{
  g_autoptr (GwPlan) plan = load_plan ("engine/levels/harvest.json");
  g_autoptr (GwFigures) figures = gw_batch_run (plan, &(GwBatchOptions){ .bot = GW_BOT_GREEDY, .games = 200 });
  g_assert_cmpfloat (gw_figures_pass_rate_at (figures, figures->horizon), >, 0.2);
}

/* Two conveyors cross the jelly. A bot that does not see their matches coming passes 31% of its games. */
static void
test_foresees_conveyors (void)
{
  g_autoptr (GwPlan) plan = load_plan ("engine/levels/conveyors.json");
  g_autoptr (GwFigures) figures = gw_batch_run (plan, &(GwBatchOptions){ .bot = GW_BOT_GREEDY, .games = 600 });
  g_assert_cmpfloat (gw_figures_pass_rate_at (figures, plan->level->budget.amount), >, 0.4);
}

/* Only a blast reaches one of the jellies. A bot that does not set one up passes 25% of its games. */
static void
test_sets_up_a_blast (void)
{
  g_autoptr (GwPlan) plan = load_plan ("engine/levels/walled-in.json");
  g_autoptr (GwFigures) figures = gw_batch_run (plan, &(GwBatchOptions){ .bot = GW_BOT_GREEDY, .games = 400 });
  g_assert_cmpfloat (gw_figures_pass_rate_at (figures, plan->level->budget.amount), >, 0.35);
}

/* With the blind spots of the first bots, it needed 2.1 to 5 times the expert's moves on these. */
static void
test_keeps_up_with_the_expert (gconstpointer path)
{
  g_autoptr (GwPlan) plan = load_plan (path);
  g_autoptr (GwFigures) greedy = gw_batch_run (plan, &(GwBatchOptions){ .bot = GW_BOT_GREEDY, .games = 100 });
  g_autoptr (GwFigures) expert = gw_batch_run (plan, &(GwBatchOptions){ .bot = GW_BOT_EXPERT, .games = 30 });
  g_assert_cmpfloat (greedy->needed, <, 1.9 * expert->needed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int kind = 0; kind <= GW_BOT_EXPERT; kind += GW_BOT_NOVICE) {
    g_autofree char *name = g_strdup_printf ("/bots/cannot-see-the-future/%s", gw_bot_name (kind));
    g_test_add_data_func (name, GINT_TO_POINTER (kind), test_blind);
  }
  g_test_add_data_func ("/bots/ranking/obstacles", "engine/levels/layers.json", test_ranking);
  g_test_add_data_func ("/bots/ranking/items", "engine/levels/flows.json", test_ranking);
  g_test_add_data_func ("/bots/keeps-up/farming", "engine/levels/farm.json", test_keeps_up_with_the_expert);
  g_test_add_data_func ("/bots/keeps-up/portals", "../data/starter/20-high-tide.json", test_keeps_up_with_the_expert);
  g_test_add_func ("/bots/greedy-spares-a-spreader", test_spares_a_spreader);
  g_test_add_func ("/bots/greedy-foresees-conveyors", test_foresees_conveyors);
  g_test_add_func ("/bots/greedy-sets-up-a-blast", test_sets_up_a_blast);
  return g_test_run ();
}
