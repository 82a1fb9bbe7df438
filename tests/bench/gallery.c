/* How the bots do on levels with rules, and how fast: gallery-bench GAMES LEVEL... */
#include <stdio.h>

#include "bots/player.h"
#include "library/analysis.h"
#include "library/library.h"

typedef struct {
  double pass_rate, seconds;
  gint64 moves;
} Run;

static Run
play (const GwPlan *plan, GwSkill kind, gboolean values_rules, int games)
{
  g_autoptr (GwBot) bot = gw_bot_new (kind, plan);
  g_autofree GwGame *game = g_new (GwGame, 1);
  Run run = { 0 };
  clock_t start = clock ();
  bot->appraisal.values_rules = bot->appraisal.keeps_specials = values_rules;
  for (int index = 0; index < games; index++) {
    uint32_t seed = gw_batch_game_seed (plan->level->seed, index);
    gw_batch_deal (game, plan, plan->level->seed, seed);
    gw_bot_begin_attempt (bot, seed);
    while (game->status == GW_PLAYING)
      gw_game_play (game, gw_bot_choose (bot, game), NULL);
    run.pass_rate += (game->status == GW_WON) * 100.0 / games;
    run.moves += game->moves;
  }
  run.seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  return run;
}

int
main (int argc, char **argv)
{
  Run all = { 0 };
  int games = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 0;
  printf ("%-24s %7s %7s %14s %14s\n", "level", "random", "greedy", "without rules", "moves a second");
  for (int i = 2; i < argc; i++) {
    g_autofree char *folder = g_path_get_dirname (argv[i]);
    g_autoptr (GwSettings) settings = gw_settings_find (folder);
    g_autoptr (GwAnalysis) analysis = gw_analysis_new (gw_document_load (argv[i], settings), NULL);
    if (!analysis->playable)
      continue;
    Run greedy = play (analysis->plan, GW_BOT_GREEDY, TRUE, games);
    printf ("%-24s %6.0f%% %6.0f%% %13.0f%% %14.0f\n", analysis->plan->level->id,
            play (analysis->plan, GW_BOT_RANDOM, TRUE, games).pass_rate, greedy.pass_rate,
            play (analysis->plan, GW_BOT_GREEDY, FALSE, games).pass_rate, (double) greedy.moves / greedy.seconds);
    all.moves += greedy.moves;
    all.seconds += greedy.seconds;
  }
  printf ("%-24s %45.0f\n", "together", (double) all.moves / all.seconds);
  return 0;
}
