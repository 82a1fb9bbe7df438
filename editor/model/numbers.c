#include "editor/model/numbers.h"

#include <math.h>

gboolean
gw_number_parse (const char *text, gboolean whole, double *number)
{
  g_autofree char *plain = g_strdelimit (g_strstrip (g_strdup (text)), ",", '.');
  if (*plain == '\0' || plain[strspn (plain, whole ? G_CSET_DIGITS : G_CSET_DIGITS ".eE+-")] != '\0')
    return FALSE;
  char *end = NULL;
  *number = g_ascii_strtod (plain, &end);
  return *end == '\0' && isfinite (*number);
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
