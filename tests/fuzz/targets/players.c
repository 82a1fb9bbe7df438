/* A stored calibration, valid or not: it predicts a rate or nothing, and what was usable of it can be stored again. */
#include "library/players.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = fuzz_decode (data, size);
  g_autoptr (GwPlayers) players = gw_players_parse (text);
  fuzz_assert_findings (players->findings);
  for (int tenths = 0; tenths <= 10; tenths++) {
    GwPredictor predictor = gw_players_predictor (players);
    double rate = gw_predict (&predictor, tenths / 10.0);
    GwBand interval = gw_prediction_interval (&predictor, rate);
    g_assert_true (interval.low >= 0 && interval.low <= interval.high && interval.high <= 1);
    g_assert_true (isnan (rate) || (rate >= 0 && rate <= 1));
  }

  g_autofree char *written = gw_players_write (players);
  g_autoptr (GwPlayers) again = gw_players_parse (written);
  /* Half a character in an id is kept, and warned of again. */
  g_assert_cmpuint (gw_findings_count (again->findings, GW_SEVERITY_ERROR), ==, 0);
  g_assert_cmpuint (again->levels->len, ==, players->levels->len);
  g_assert_cmpint (again->fit.levels, ==, players->fit.levels);
  return 0;
}
