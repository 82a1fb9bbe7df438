/* Made-up players for trying `calibrate`, as a table of counts: synthetic-players ATTEMPTS MOST-TRIED LIBRARY
 *
 * They share nothing with the bots' rating of moves. Each tries a few moves in its head, from one to MOST-TRIED, and
 * takes the one that clears most, lies lowest or does most for the objectives, by a taste of its own. */
#include <stdio.h>

#include "library/library.h"

typedef struct {
  int tried;
  double for_size, for_depth, for_objectives;
} Player;

static double
work_left (const GwGame *game)
{
  double left = 0;
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    left += (double) gw_game_to_go (game, i) / MAX (game->plan->objective_sizes[i], 1);
  return left;
}

static GwMove
choose (const Player *player, const GwGame *game, GRand *chance)
{
  static GwGame after;
  GwMove moves[GW_MAX_MOVES], best = { 0 };
  int count = gw_game_list_moves (game, moves);
  double most = -G_MAXDOUBLE;
  for (int i = 0; i < player->tried; i++) {
    GwMove move = moves[g_rand_int_range (chance, 0, count)];
    gw_game_copy (&after, game);
    gw_game_reseed (&after, g_rand_int (chance));
    after.blind = after.foggy = true;
    gw_game_play (&after, move, NULL);
    double liking = player->for_size * (after.cleared - game->cleared)
                    + player->for_objectives * (work_left (game) - work_left (&after))
                    + (gw_move_has_cells (move) ? player->for_depth * gw_cell_row (move.to) : 0);
    if (liking > most) {
      most = liking;
      best = move;
    }
  }
  return best;
}

static int
count_wins (const GwPlan *plan, int attempts, int most_tried, GRand *chance)
{
  static GwGame game;
  int wins = 0;
  for (int attempt = 0; attempt < attempts; attempt++) {
    Player player = { g_rand_int_range (chance, 1, most_tried + 1), g_rand_double (chance), g_rand_double (chance) / 2,
                      100 * g_rand_double (chance) };
    gw_batch_deal (&game, plan, plan->level->seed, g_rand_int (chance));
    while (game.status == GW_PLAYING)
      gw_game_play (&game, choose (&player, &game, chance), NULL);
    wins += game.status == GW_WON;
  }
  return wins;
}

int
main (int argc, char **argv)
{
  g_autoptr (GwLibrary) library = argc == 4 ? gw_library_open ((const char *const *) argv + 3, NULL) : NULL;
  if (library == NULL || !gw_library_read (library, &GW_RUN_OPTIONS_INIT))
    return 2;
  int attempts = (int) g_ascii_strtoll (argv[1], NULL, 10), most_tried = (int) g_ascii_strtoll (argv[2], NULL, 10);
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);
  puts ("level,attempts,wins");
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    g_autoptr (GwAnalysis) analysis = entry->sound ? gw_entry_analyze (entry, &GW_RUN_OPTIONS_INIT) : NULL;
    if (analysis && !analysis->plan->endless)
      printf ("%s,%d,%d\n", entry->id, attempts, count_wins (analysis->plan, attempts, most_tried, chance));
  }
  return 0;
}
