/* How a file was read and how it fits, in the words of both programs. */
#include <glib/gi18n-lib.h>

#include "players/fit.h"
#include "players/results.h"

static void
clear_note (gpointer note)
{
  g_free (((GwRowNote *) note)->text);
}

static void
add_note (GArray *notes, GwSeverity severity, const char *format, gint64 count)
{
  if (count > 0 || notes->len == 0)
    g_array_append_vals (notes, &(GwRowNote){ severity, g_strdup_printf (format, (long long) count) }, 1);
}

GArray *
gw_reading_tell_rows (const GwReading *reading)
{
  const GwRowCounts *rows = &reading->rows;
  GArray *notes = g_array_new (FALSE, FALSE, sizeof (GwRowNote));
  g_array_set_clear_func (notes, clear_note);
  add_note (notes, GW_SEVERITY_NOTE, ngettext ("Counted %lld row.", "Counted %lld rows.", rows->counted),
            rows->counted);
  add_note (notes, GW_SEVERITY_WARNING,
            ngettext ("%lld row has no attempts, and is counted as it stands.",
                      "%lld rows have no attempts, and are counted as they stand.", rows->no_attempts),
            rows->no_attempts);
  add_note (notes, GW_SEVERITY_WARNING,
            ngettext ("%lld row has more wins than attempts, and is counted as it stands.",
                      "%lld rows have more wins than attempts, and are counted as they stand.", rows->more_wins),
            rows->more_wins);
  add_note (notes, GW_SEVERITY_WARNING,
            ngettext ("%lld row has something other than counts under “missing”, which is left out.",
                      "%lld rows have something other than counts under “missing”, which is left out.",
                      rows->unclear_missing),
            rows->unclear_missing);
  add_note (notes, GW_SEVERITY_NOTE,
            ngettext ("%lld row names no level, and is left out.", "%lld rows name no level, and are left out.",
                      rows->remarks),
            rows->remarks);
  add_note (notes, GW_SEVERITY_NOTE,
            ngettext ("%lld row repeats an earlier game, and is left out.",
                      "%lld rows repeat earlier games, and are left out.", rows->repeated),
            rows->repeated);
  add_note (notes, GW_SEVERITY_ERROR,
            ngettext ("%lld row cannot be read, and is left out.", "%lld rows cannot be read, and are left out.",
                      rows->unreadable),
            rows->unreadable);
  return notes;
}

static char *
describe_population (const GwFit *fit)
{
  g_autoptr (GString) shares = g_string_new (NULL);
  for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
    if (fit->population.shares[rung] > 0)
      g_string_append_printf (shares, "%s%.0f%% %s", shares->len > 0 ? C_ ("between the items of a list", ", ") : "",
                              100 * fit->population.shares[rung], gw_bot_words[rung]);
  return g_strdup_printf (
      _ ("Fitted players to a population of bots (%s) on %d levels. On held-out levels the prediction is off by %.1f "
         "points on average; the %s bot alone is off by %.1f, and guessing the mean by %.1f."),
      shares->str, fit->levels, 100 * fit->population.error, gw_bot_name (fit->single.bot), 100 * fit->single.error,
      100 * fit->error_of_guess);
}

char *
gw_fit_phrase (const GwFit *fit)
{
  if (fit->levels == 0)
    return g_strdup_printf (_ ("Nothing is predicted: a fit takes at least %d levels with %d attempts each."),
                            GW_FIT_FEWEST_LEVELS, GW_FIT_FEWEST_ATTEMPTS);
  if (gw_fit_is_useful (fit) && gw_predictor_is_known (&fit->population))
    return describe_population (fit);
  const char *format
      = gw_fit_is_useful (fit)
            ? ngettext (
                "Fitted players to the %s bot on %d level. On held-out levels the prediction is off by %.1f points "
                "on average; guessing the mean is off by %.1f.",
                "Fitted players to the %s bot on %d levels. On held-out levels the prediction is off by %.1f points "
                "on average; guessing the mean is off by %.1f.",
                fit->levels)
            : ngettext (
                "Nothing is predicted: the %s bot says too little about players on %d level. On held-out levels a fit "
                "is off by %.1f points on average, and guessing the mean by %.1f.",
                "Nothing is predicted: the %s bot says too little about players on %d levels. On held-out levels a fit "
                "is off by %.1f points on average, and guessing the mean by %.1f.",
                fit->levels);
  return g_strdup_printf (format, gw_bot_name (fit->single.bot), fit->levels, 100 * fit->single.error,
                          100 * fit->error_of_guess);
}
