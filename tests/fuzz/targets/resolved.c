/* Whatever the reader of the resolved form accepts can be played, and is written so that it reads back the same. */
#include "resolved/resolved.h"

#include "fuzz.h"
#include "rulesets/registry.h"
#include "sim/batch.h"

enum {
  MOST_MOVES = 6
};

static void
play (const GwResolvedLevel *resolved)
{
  g_autoptr (GwPlan) plan = gw_plan_new (resolved->level, &resolved->catalog);
  g_autofree GwGame *game = g_new (GwGame, 1);
  GwMove moves[GW_MAX_MOVES];
  gw_game_start (game, plan, plan->level->seed);
  while (game->status == GW_PLAYING && game->moves < MOST_MOVES) {
    int count = gw_game_list_moves (game, moves);
    g_assert_cmpint (count, >, 0);
    fuzz_play_move (game, moves[game->moves % count]);
    fuzz_boost (game);
  }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  char error[GW_CODEC_ERROR_SIZE];
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  GwResolved *file = gw_resolved_read (text, error);
  g_assert_true ((file == NULL) == (error[0] != '\0'));
  if (file == NULL)
    return 0;
  if (file->n_levels > 0)
    play (file->levels[0]);

  g_autofree char *written = gw_resolved_write (file);
  GwResolved *again = gw_resolved_read (written, error);
  g_assert_cmpstr (error, ==, "");
  g_autofree char *written_again = gw_resolved_write (again);
  g_assert_cmpstr (written, ==, written_again);
  gw_resolved_free (again);
  gw_resolved_free (file);
  return 0;
}
