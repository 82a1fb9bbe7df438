/* What stands in one cell of a spreadsheet. */
#pragma once

#include <glib.h>

/* Appends text so that a spreadsheet takes it for neither a formula nor a date. */
void gw_csv_append_text (GString *out, const char *text);

/* Reads "1.5", "1 500", "1,500.00" or "1.5E+3" if the decimal mark is a point, and their likes if it is a comma. NAN if
 * the text is no number with that mark. */
double gw_csv_number (const char *text, char decimal_mark);
