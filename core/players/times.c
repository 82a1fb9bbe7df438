#include "players/times.h"

#include <math.h>

#include "csv/csv-value.h"

static const char pattern[] = "(?Jxi) ^ (?: [a-z]{3,9},?\\s+ (?!\\d\\d?,?\\s\\d{4}) )?"
                              "(?: (?<year>\\d{4}) [-/.] (?<month>\\d\\d?) [-/.] (?<day>\\d\\d?)"
                              "  | (?<day>\\d\\d?) \\. (?<month>\\d\\d?) \\. (?<year>\\d{4})"
                              "  | (?<day>\\d\\d?) [-\\s] (?<month>[a-z]{3}) [a-z]* [-\\s] (?<year>\\d{4})"
                              "  | (?<month>[a-z]{3}) [a-z]* \\s (?<day>\\d\\d?) ,?\\s (?<year>\\d{4}) )"
                              "(?: [T,\\s]+ (?<hour>\\d\\d?) : (?<minute>\\d\\d) (?: : (?<second>\\d\\d (?:[.,]\\d+)?) "
                              ")? \\s* (?<half>[ap]m)? )?"
                              "\\s* (?:Z|UTC|GMT)? (?: (?<sign>[+-]) (?<hours>\\d\\d?) :? (?<minutes>\\d\\d)? )? $";

static double
number_at (const GMatchInfo *match, const char *name)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);
  return text ? g_ascii_strtod (g_strdelimit (text, ",", '.'), NULL) : 0;
}

static int
month_in (const GMatchInfo *match)
{
  static const char names[] = "jan feb mar apr may jun jul aug sep oct nov dec";
  g_autofree char *text = g_match_info_fetch_named (match, "month"), *lower = g_ascii_strdown (text, -1);
  const char *name = strstr (names, lower);
  return name ? (int) (name - names) / 4 + 1 : (int) number_at (match, "month");
}

static double
seconds_of (GDateTime *time)
{
  g_autoptr (GDateTime) owned = time;
  return owned ? (double) g_date_time_to_unix (owned) + g_date_time_get_microsecond (owned) / 1e6 : NAN;
}

static double
read_loosely (const char *text)
{
  static GRegex *regex;
  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (pattern, 0, 0, NULL));
  g_autoptr (GMatchInfo) match = NULL;
  if (!g_regex_match (regex, text, 0, &match))
    return NAN;

  g_autofree char *half = g_match_info_fetch_named (match, "half"), *sign = g_match_info_fetch_named (match, "sign");
  int hour = (int) number_at (match, "hour");
  if (half && *half)
    hour = hour % 12 + (g_ascii_tolower (*half) == 'p' ? 12 : 0);
  double offset = 3600 * number_at (match, "hours") + 60 * number_at (match, "minutes");
  return seconds_of (g_date_time_new_utc ((int) number_at (match, "year"), month_in (match),
                                          (int) number_at (match, "day"), hour, (int) number_at (match, "minute"),
                                          number_at (match, "second")))
         + (g_strcmp0 (sign, "-") == 0 ? offset : -offset);
}

double
gw_time_read (const char *text)
{
  double number = fmin (gw_csv_number (text, '.'), gw_csv_number (text, ','));
  /* No game was played before 1973, or will be after 5138. */
  while (number >= 1e11)
    number /= 1000;
  if (!isnan (number) || *text == '\0')
    return number;

  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  double seconds = seconds_of (g_date_time_new_from_iso8601 (text, utc));
  return isnan (seconds) ? read_loosely (text) : seconds;
}
