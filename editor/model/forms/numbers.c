#include "editor/model/forms/numbers.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

/* Input methods and spreadsheets have their own digits, spaces and signs. */
static char *
to_ascii (const char *text)
{
  GString *plain = g_string_new (NULL);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    if (g_unichar_isdigit (letter))
      letter = '0' + g_unichar_digit_value (letter);
    else if (g_unichar_isspace (letter))
      letter = ' ';
    else if (letter == U'’')
      letter = '\'';
    else if (letter == U'，')
      letter = ',';
    else if (letter == U'．' || letter == U'。')
      letter = '.';
    g_string_append_unichar (plain, letter);
  }
  return g_strstrip (g_string_free (plain, FALSE));
}

static void
remove_separators (char *text, gboolean whole)
{
  if (!g_regex_match_simple ("^[1-9]\\d{0,2}([.,' ])\\d{3}(\\1\\d{3})*((?!\\1)[.,]\\d+)?$", text, 0, 0))
    return;
  char *kept = text + strspn (text, G_CSET_DIGITS), separator = *kept;
  if (!whole && separator == *localeconv ()->decimal_point && strlen (kept) == strlen (".000"))
    return;
  for (const char *at = kept; *at != '\0'; at++)
    if (*at != separator)
      *kept++ = *at;
  *kept = '\0';
}

gboolean
gw_number_parse (const char *text, gboolean whole, double *number)
{
  g_autofree char *plain = to_ascii (text);
  remove_separators (plain, whole);
  g_strdelimit (plain, ",", '.');
  if (*plain == '\0' || plain[strspn (plain, whole ? G_CSET_DIGITS : G_CSET_DIGITS ".eE+-")] != '\0')
    return FALSE;
  char *end = NULL;
  *number = g_ascii_strtod (plain, &end);
  return *end == '\0' && isfinite (*number);
}

gboolean
gw_number_read (const char *text, gboolean whole, double least, double most, double *number, GError **error)
{
  if (gw_number_parse (text, whole, number) && *number >= least && *number <= most)
    return TRUE;
  g_autofree char *from = gw_number_format (least), *to = gw_number_format (most);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
               whole ? _ ("use a whole number from %s to %s") : _ ("use a number from %s to %s"), from, to);
  return FALSE;
}

char *
gw_number_format (double number)
{
  return g_strdup_printf ("%.12g", number);
}

double
gw_number_tidy (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.12g", number), NULL);
}

gboolean
gw_amount_read (const char *text, int most, int *amount, GError **error)
{
  double number = 0;
  int sign = (*text == '+') - (*text == '-');
  if (sign != 0 && gw_number_parse (text + 1, TRUE, &number) && *amount + sign * number >= 1
      && *amount + sign * number <= most)
    number = *amount + sign * number;
  else if (!gw_number_read (text, TRUE, 1, most, &number, error))
    return FALSE;
  *amount = (int) number;
  return TRUE;
}
