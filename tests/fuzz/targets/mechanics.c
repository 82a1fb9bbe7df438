/* A library and a level that uses its mechanics: no rule or special hangs or crashes the checks, or a game of any bot.
 */
#include "fuzz.h"
#include "library/analysis.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const int most_moves[GW_N_BOTS] = { [GW_BOT_RANDOM] = 20, [GW_BOT_GREEDY] = 6, [GW_BOT_EXPERT] = 1 };
  GwDocument *document = size > 0 && memchr (data, FUZZ_SEPARATOR, size) ? fuzz_read_level (data, size) : NULL;
  if (document == NULL)
    return 0;

  g_autoptr (GwAnalysis) analysis = gw_analysis_new (document, NULL);
  fuzz_assert_findings (document->settings->findings);
  fuzz_assert_findings (analysis->findings);
  for (GwBotKind bot = GW_BOT_RANDOM; bot < GW_N_BOTS && analysis->playable && analysis->plan->intricate; bot++)
    fuzz_play (analysis->plan, bot, most_moves[bot]);
  return 0;
}
