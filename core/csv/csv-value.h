/* What stands in one cell of a spreadsheet. */
#pragma once

#include <glib.h>

/* Appends text so that a spreadsheet takes it for neither a formula nor a date. */
void gw_csv_append_text (GString *out, const char *text);

/* Reads "1.5", "1 500", "1,500.00" or "1.5E+3" if the decimal mark is a point, and their likes if it is a comma. NAN if
 * the text is no number with that mark. */
double gw_csv_number (const char *text, char decimal_mark);

/* Cuts off the space and the invisible marks around the text, in place, and returns where it then begins. */
char *gw_csv_trim (char *text);

/* Whether a spreadsheet that took the text for a value would save it as this cell, as it saves "007" as 7. */
gboolean gw_csv_came_from (const char *cell, const char *text);

/* Whether it may have taken the text for a date, as it saves "1-2" as 02-Jan. */
gboolean gw_csv_became_date (const char *cell, const char *text);

/* Whether the cell still holds the words or the number that were written, however it is rounded or formatted. */
gboolean gw_csv_shows (const char *cell, const char *written);
