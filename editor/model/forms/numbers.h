/* Numbers as a designer types and reads them. */
#pragma once

#include <glib.h>

/* Takes a point or a comma before the decimals in any locale, since keypads differ. Thousands may be set off by points,
 * commas, spaces or apostrophes. "1.000" is a thousand, unless decimals are allowed and the locale writes them so. */
gboolean gw_number_parse (const char *text, gboolean whole, double *number);

/* The same within a range. The error says what may be typed. */
gboolean gw_number_read (const char *text, gboolean whole, double least, double most, double *number, GError **error);

/* With the locale's decimal sign, and no more digits than it needs. */
char *gw_number_format (double number);

/* Without the noise that adding steps or scaling to percent leaves: 0.3 for 0.30000000000000004. */
double gw_number_tidy (double number);

/* A whole number from 1 to `most` replaces the amount, and "+2" and "-2" change it by so much. */
gboolean gw_amount_read (const char *text, int most, int *amount, GError **error);
