/* Players' results: the figures are in range, and what is stored of them loads without a finding. */
#include "players/results.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_auto (GwReading) reading = { 0 };
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  const GwResultNames names = { 0 };
  GwResults *results = gw_results_new (&names, NULL, &reading);
  gw_results_add (results, fuzz_open_csv (data, size, findings), findings);
  g_autoptr (GwPlayers) players = gw_results_finish (results);
  const GwRowCounts rows = reading.rows;
  fuzz_assert_findings (findings);
  g_assert_cmpint (players == NULL || rows.unreadable > 0, ==, findings->len > 0);
  if (players == NULL)
    return 0;

  g_assert_cmpint (players->levels->len, <=, rows.counted);
  for (guint i = 0; i < players->levels->len; i++) {
    GwPlayerFigures *figures = players->levels->pdata[i];
    g_assert_true (g_utf8_validate (figures->id, -1, NULL));
    g_assert_true (figures->wins <= figures->attempts || rows.more_wins > 0);
    figures->hash = g_strdup ("h0");
  }
  g_autofree char *text = gw_players_write (players);
  g_autoptr (GwPlayers) again = gw_players_parse (text);
  g_assert_cmpuint (again->findings->len, ==, 0);
  return 0;
}
