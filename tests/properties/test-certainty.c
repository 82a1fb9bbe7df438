/* A batch that stops early has the findings of one that plays all its games. */
#include "library/analysis.h"
#include "support/property.h"

static char *
codes_found (const Sample *sample, gboolean until_certain, gboolean *cut_short)
{
  GwBatchOptions options = { .bot = GW_BOT_GREEDY, .games = 500, .jobs = 1, .until_certain = until_certain };
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (gw_document_parse (sample->text, sample->settings), NULL);
  GString *codes = g_string_new (NULL);
  if (gw_analysis_simulate (analysis, &options) && (!until_certain || analysis->figures->cut_short)) {
    *cut_short |= analysis->figures->cut_short;
    gw_analysis_check_balance (analysis, &options);
  }
  for (guint i = 0; i < analysis->findings->len; i++)
    g_string_append_printf (codes, "%s ", gw_code_words[((GwFinding *) analysis->findings->pdata[i])->code]);
  return g_string_free (codes, FALSE);
}

/* Few samples are levels that anyone would play, and the others take long. */
static gboolean
is_quick (const Sample *sample)
{
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (gw_document_parse (sample->text, sample->settings), NULL);
  return gw_analysis_simulate (analysis, &(GwBatchOptions){ .bot = GW_BOT_GREEDY, .games = 3, .jobs = 1 })
         && analysis->figures->moves_played < 200 && analysis->figures->beats_per_move < 6;
}

static void
finds_the_same (Sample *sample)
{
  gboolean cut_short = FALSE;
  g_autofree char *early = is_quick (sample) ? codes_found (sample, TRUE, &cut_short) : NULL;
  if (!cut_short)
    return;
  g_autofree char *full = codes_found (sample, FALSE, &cut_short);
  g_assert_cmpstr (early, ==, full);
  coverage_note (strstr (full, "rating-mismatch") ? "stopped with a mismatch" : "stopped without one");
}

static void
test_findings (void)
{
  property_run (finds_the_same, 120, SAMPLE_CRAMPED);
  property_run (finds_the_same, 80, SAMPLE_ANY);
  coverage_require ("stopped with a mismatch", "stopped without one", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/certainty/findings", test_findings);
  return g_test_run ();
}
