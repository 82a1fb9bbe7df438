/* Load, check and play whatever loads. */
#include "fuzz.h"
#include "library/analysis.h"
#include "library/summary.h"

enum {
  MOST_MOVES = 12,
  SMALL_BUDGET = 3
};

static void
play (const GwPlan *plan, GwBotKind kind)
{
  g_autofree GwGame *game = g_new (GwGame, 1);
  g_autoptr (GwBot) bot = gw_bot_new (kind, plan);
  g_assert_cmpint (gw_game_start (game, plan, plan->level->seed), ==, GW_DEAL_OK);
  gw_bot_begin (bot, plan->level->seed);

  GwScript script = { 0 };
  GwBoard board, actual;
  gw_game_view (game, &board);
  while (game->status == GW_PLAYING && game->moves < MOST_MOVES) {
    g_assert_true (gw_game_play (game, gw_bot_choose (bot, game), &script));
    for (int n = 0; n < script.length; n++)
      gw_event_apply (&script.events[n], &board);
    gw_game_view (game, &actual);
    g_assert_cmpmem (&board, sizeof board, &actual, sizeof board);
  }
  g_assert_cmpint (gw_game_stars (game), <=, GW_MAX_STARS);
  gw_script_clear (&script);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  GwDocument *document = fuzz_read_level (data, size);
  if (document == NULL)
    return 0;

  g_autoptr (GwAnalysis) analysis = gw_analysis_new (document, NULL);
  if (document->level != NULL)
    gw_summary_free (gw_summary_new (document->level, &document->settings->catalog));
  if (analysis->playable)
    play (analysis->plan, size % 4 == 0 ? GW_BOT_GREEDY : GW_BOT_RANDOM);

  GwBatchOptions options = { .bot = GW_BOT_RANDOM, .games = 2, .jobs = 1, .heat = TRUE };
  if (analysis->sound && analysis->plan->level->budget.amount <= SMALL_BUDGET
      && gw_analysis_simulate (analysis, &options))
    gw_analysis_check_balance (analysis, &options);
  fuzz_assert_findings (analysis->findings);
  return 0;
}
