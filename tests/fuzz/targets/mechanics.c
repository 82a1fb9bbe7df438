/* A library and a level that uses its mechanics: no rule or special hangs or crashes the checks, or a game of any bot.
 */
#include "fuzz.h"
#include "library/analysis.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const int most_moves[GW_N_RUNGS] = { 20, 2, 0, 5, 1 };
  GwDocument *document = size > 0 && memchr (data, FUZZ_SEPARATOR, size) ? fuzz_read_level (data, size) : NULL;
  if (document == NULL)
    return 0;

  g_autoptr (GwAnalysis) analysis = gw_analysis_new (document, NULL);
  fuzz_assert_findings (document->settings->findings);
  fuzz_assert_findings (analysis->findings);
  for (int rung = 0; rung < GW_N_RUNGS && analysis->playable && analysis->plan->intricate; rung++)
    fuzz_play (analysis->plan, gw_rung_skill (rung), most_moves[rung]);
  return 0;
}
