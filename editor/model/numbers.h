/* Numbers as a designer types and reads them. */
#pragma once

#include <glib.h>

/* Takes a point or a comma before the decimals in any locale, since keypads differ. No separator of thousands is taken,
 * and a whole number has digits only: "1.000" must not pass for 1. */
gboolean gw_number_parse (const char *text, gboolean whole, double *number);

/* With the locale's decimal sign, and no more digits than it needs. */
char *gw_number_format (double number);

/* Without the noise that adding steps or scaling to percent leaves: 0.3 for 0.30000000000000004. */
double gw_number_tidy (double number);
