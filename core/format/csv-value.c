#include "format/csv-value.h"

#include <math.h>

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
  g_autoptr (GString) plain = g_string_new (NULL);
  for (const char *at = text; *at; at = g_utf8_next_char (at))
    g_string_append_unichar (plain, g_unichar_iscntrl (g_utf8_get_char (at)) ? ' ' : g_utf8_get_char (at));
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
