/* Load, check and play whatever loads. */
#include "fuzz.h"
#include "library/analysis.h"
#include "library/summary.h"

enum {
  MOST_MOVES = 12,
  SMALL_BUDGET = 3
};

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
    fuzz_play (analysis->plan, size % 4 == 0 ? GW_BOT_GREEDY : GW_BOT_RANDOM, MOST_MOVES);

  GwBatchOptions options = { .bot = GW_BOT_RANDOM, .games = 2, .jobs = 1, .heat = TRUE };
  if (analysis->sound && analysis->plan->level->budget.amount <= SMALL_BUDGET
      && gw_analysis_simulate (analysis, &options))
    gw_analysis_check_balance (analysis, &options);
  fuzz_assert_findings (analysis->findings);
  return 0;
}
