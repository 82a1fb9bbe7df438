#include "csv/csv-value.h"

#include <math.h>

#include "finding/phrase.h"

static gboolean
is_blank (const char *character)
{
  if ((guchar) *character < 0x80)
    return *character <= ' ';
  gunichar code = g_utf8_get_char (character);
  return g_unichar_isspace (code) || g_unichar_type (code) == G_UNICODE_FORMAT;
}

char *
gw_csv_trim (char *text)
{
  char *end = text + strlen (text);
  while (text < end && is_blank (text))
    text = g_utf8_next_char (text);
  while (end > text && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  *end = '\0';
  return text;
}

/* A short run of digits is left as it is: it comes back as the same number, and scripts want their ids plain. */
static gboolean
would_be_interpreted (const char *text)
{
  static const char pattern[] = "^(?!\\d{1,11}$)(\\s*[=+@'-]|(true|false)$|\\d[\\d.,/: -]*(e[+-]?\\d+|%| ?[ap]m)?$"
                                "|(?=.*\\d)[\\d. -]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
                                "(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?[\\d., -]*$)";
  static GRegex *regex;
  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL));
  return g_regex_match (regex, text, 0, NULL);
}

void
gw_csv_append_text (GString *out, const char *text)
{
  /* One level is one line, and a name cannot command the terminal that shows it. */
  g_autofree char *shown = gw_phrase_one_line (text);
  g_autoptr (GString) plain = g_string_new (shown);
  if (would_be_interpreted (plain->str))
    g_string_prepend_c (plain, '\'');

  /* Both separators, since a spreadsheet may be set to split at either. */
  const char *quote = strpbrk (plain->str, ",;\"") ? "\"" : "";
  g_string_replace (plain, "\"", "\"\"", 0);
  g_string_append_printf (out, "%s%s%s", quote, plain->str, quote);
}

/* Digits are grouped in threes, or in India by twos before the last three. */
double
gw_csv_number (const char *text, char decimal_mark)
{
  char plain[G_ASCII_DTOSTR_BUF_SIZE * 2], *to = plain;
  if (strlen (text) >= sizeof plain)
    return NAN;
  const char *at = text;
  if (*at == '+' || *at == '-')
    *to++ = *at++;

  gsize first = strspn (at, G_CSET_DIGITS), group = first;
  gboolean grouped = FALSE, may_group = first >= 1 && first <= 3 && *at != '0';
  for (;;) {
    for (gsize i = 0; i < group; i++)
      *to++ = *at++;
    gunichar mark = g_utf8_get_char (at);
    gboolean between
        = mark == (decimal_mark == '.' ? ',' : '.') || g_unichar_isspace (mark) || mark == '\'' || mark == 0x2019;
    gsize next = between ? strspn (g_utf8_next_char (at), G_CSET_DIGITS) : 0;
    if (!may_group || next < 2 || next > 3)
      break;
    at = g_utf8_next_char (at);
    group = next;
    grouped = TRUE;
  }

  gboolean valid = (!grouped || group == 3) && (first > 0 || (*at == decimal_mark && g_ascii_isdigit (at[1])));
  if (*at == decimal_mark) {
    *to++ = '.';
    at++;
  }
  g_strlcpy (to, at, plain + sizeof plain - to);

  char *end = NULL;
  double number = g_ascii_strtod (plain, &end);
  return valid && *end == '\0' && at[strspn (at, G_CSET_DIGITS "eE+-")] == '\0' && isfinite (number) ? number : NAN;
}

gboolean
gw_csv_came_from (const char *cell, const char *text)
{
  double number = gw_csv_number (text, '.');
  if (g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0)
    return g_ascii_strcasecmp (cell, text) == 0;
  /* It drops zeros, and adds none but for a fixed number of decimals. */
  gboolean padded = cell[0] == '0' && g_ascii_isdigit (cell[1]);
  return !padded && (number == gw_csv_number (cell, '.') || number == gw_csv_number (cell, ','));
}

gboolean
gw_csv_became_date (const char *cell, const char *text)
{
  /* Spreadsheets write a date with a year, or as day and month with a zero or three letters. */
  static const char date[] = "^(\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}|\\d\\d?[-.] ?\\pL{3}|\\pL{3}-\\d\\d)\\b[\\d: APM]*$";
  return g_ascii_isalnum (*text) && would_be_interpreted (text) && g_regex_match_simple (date, cell, 0, 0);
}

/* Letters and digits, without the zeros in front. */
static char *
bare (const char *text)
{
  GString *bare = g_string_new (NULL);
  for (; *text; text++)
    if (g_ascii_isalnum (*text) && (bare->len > 0 || *text != '0'))
      g_string_append_c (bare, g_ascii_tolower (*text));
  return g_string_free (bare, FALSE);
}

gboolean
gw_csv_shows (const char *cell, const char *written)
{
  double number = gw_csv_number (written, '.');
  g_autofree char *bare_cell = bare (cell), *bare_written = bare (written);
  if (isnan (number))
    return g_str_equal (bare_cell, bare_written) && written[0];

  gboolean percent = g_str_has_suffix (cell, "%"), fraction = number != floor (number), is_number = FALSE;
  g_autofree char *digits = g_strndup (cell, strlen (cell) - percent);
  for (const char *mark = ".,"; *mark; mark++) {
    const char *point = strchr (gw_csv_trim (digits), *mark);
    double shown = gw_csv_number (digits, *mark),
           step = pow (10, point ? -(double) strspn (point + 1, G_CSET_DIGITS) : 0);
    if (fabs (shown - number * (percent ? 100 : 1)) <= step * 0.5001)
      return TRUE;
    is_number |= !isnan (shown);
  }
  /* Where the decimal mark is a comma, 3.125 is opened as 3125, and 3.1 as a date. */
  return fraction
         && (is_number ? g_str_equal (bare_cell, bare_written) && strlen (bare_cell) > 2
                       : strpbrk (cell, G_CSET_DIGITS) != NULL);
}
