#include "format/worksheet.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "finding/phrase.h"
#include "format/csv-value.h"

enum {
  MOST_FINDINGS = 20,
  MOST_ROWS_ABOVE_HEADER = 100
};

char *
gw_worksheet_name (const char *name)
{
  GString *words = g_string_new (NULL);
  gboolean gap = FALSE;
  for (const char *at = name; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);
    gap |= at > name && g_ascii_islower (at[-1]) && g_ascii_isupper (*at);
    if (g_unichar_isalnum (character) && gap && words->len > 0)
      g_string_append_c (words, '_');
    gap = !g_unichar_isalnum (character);
    if (!gap)
      g_string_append_unichar (words, g_unichar_tolower (character));
  }
  return g_string_free (words, FALSE);
}

static void
name_columns (GwWorksheet *sheet)
{
  g_ptr_array_set_size (sheet->columns, 0);
  for (int column = 0; column < gw_csv_length (sheet->csv); column++)
    g_ptr_array_add (sheet->columns, gw_worksheet_name (gw_csv_cell (sheet->csv, column)));
}

typedef struct {
  char separator;
  int row, width;
} Header;

static void
go_to (GwWorksheet *sheet, Header header, gboolean trial)
{
  gw_csv_begin (sheet->csv, header.separator, trial);
  while (gw_csv_row (sheet->csv) < header.row && gw_csv_next (sheet->csv))
    ;
  name_columns (sheet);
}

/* The separator is the one that gives a header soonest. */
static Header
find_header (GwWorksheet *sheet, GwIsHeader is_header, gconstpointer data)
{
  Header found = { .row = MOST_ROWS_ABOVE_HEADER + 2 }, widest = { ',' };
  for (const char *separator = ",;\t|"; *separator; separator++) {
    gw_csv_begin (sheet->csv, *separator, TRUE);
    while (gw_csv_next (sheet->csv) && gw_csv_row (sheet->csv) < found.row) {
      Header here = { *separator, gw_csv_row (sheet->csv), gw_csv_filled (sheet->csv) };
      name_columns (sheet);
      if (here.width > 1 && is_header (sheet, data))
        found = here;
      if (here.width > widest.width)
        widest = here;
    }
  }
  sheet->has_header = found.separator != '\0';
  return sheet->has_header ? found : widest;
}

/* "0,45" proves a comma, and "1,250" nothing. */
static char
find_decimal_mark (GwCsv *csv)
{
  gboolean point = FALSE, comma = FALSE;
  while (gw_csv_next (csv))
    for (int column = 0; column < gw_csv_length (csv); column++) {
      gboolean by_point = !isnan (gw_csv_number (gw_csv_cell (csv, column), '.'));
      gboolean by_comma = !isnan (gw_csv_number (gw_csv_cell (csv, column), ','));
      point |= by_point && !by_comma;
      comma |= by_comma && !by_point;
    }
  if (point == comma)
    return '\0';
  return point ? '.' : ',';
}

GwWorksheet *
gw_worksheet_new (GwCsv *csv, GwIsHeader is_header, gconstpointer data, GPtrArray *findings)
{
  GwWorksheet *sheet = g_new (GwWorksheet, 1);
  *sheet = (GwWorksheet){ csv, findings, .columns = g_ptr_array_new_with_free_func (g_free) };
  Header header = find_header (sheet, is_header, data);
  go_to (sheet, header, TRUE);
  sheet->decimal_mark = find_decimal_mark (csv);
  go_to (sheet, header, FALSE);
  return sheet;
}

void
gw_worksheet_free (GwWorksheet *sheet)
{
  gw_csv_free (sheet->csv);
  g_ptr_array_unref (sheet->columns);
  g_free (sheet);
}

int
gw_worksheet_find (const GwWorksheet *sheet, const char *name)
{
  guint column = 0;
  return g_ptr_array_find_with_equal_func (sheet->columns, name, g_str_equal, &column) ? (int) column : -1;
}

gboolean
gw_worksheet_report (GwWorksheet *sheet, GwCode code, int column, char *help, const char *format, ...)
{
  g_autofree char *owned = help;
  if (sheet->errors++ >= MOST_FINDINGS)
    return FALSE;

  va_list arguments;
  va_start (arguments, format);
  g_autofree char *problem = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autoptr (GString) letters = g_string_new (NULL);
  for (int left = column + 1; left > 0; left = (left - 1) / 26)
    g_string_prepend_c (letters, (char) ('A' + (left - 1) % 26));
  g_autofree char *name
      = gw_phrase_excerpt ((guint) column < sheet->columns->len ? sheet->columns->pdata[column] : "–");
  /* Translators: a row's number, a column's letter and name, and what is wrong with the cell. */
  const char *place = _ ("row %d, column %s (%s): %s");
  GwFinding *finding = gw_findings_add (sheet->findings, code, gw_csv_place (sheet->csv, column), place,
                                        gw_csv_row (sheet->csv), letters->str, name, problem);
  finding->severity = GW_SEVERITY_ERROR;
  finding->help = g_steal_pointer (&owned);
  return FALSE;
}

gboolean
gw_worksheet_check_unique (GwWorksheet *sheet, int column)
{
  for (guint later = column + 1; column >= 0 && later < sheet->columns->len; later++)
    if (g_str_equal (sheet->columns->pdata[later], sheet->columns->pdata[column]))
      return gw_worksheet_report (sheet, GW_CODE_KEY_DUPLICATE, (int) later,
                                  g_strdup (_ ("delete or rename one of the two")),
                                  _ ("an earlier column has the same name"));
  return TRUE;
}

static gboolean
repeats_header (const GwWorksheet *sheet)
{
  for (guint column = 0; column < sheet->columns->len; column++) {
    const char *cell = gw_csv_cell (sheet->csv, (int) column), *wanted = sheet->columns->pdata[column];
    if (g_ascii_isalnum (*cell) && g_ascii_tolower (*cell) != *wanted)
      return FALSE;
    g_autofree char *name = gw_worksheet_name (cell);
    if (!g_str_equal (name, wanted))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_worksheet_next (GwWorksheet *sheet)
{
  while (gw_csv_next (sheet->csv))
    if (gw_csv_filled (sheet->csv) > 0 && !repeats_header (sheet))
      return TRUE;
  return FALSE;
}

gboolean
gw_worksheet_check_length (GwWorksheet *sheet, int needed)
{
  for (int column = (int) sheet->columns->len; column < gw_csv_length (sheet->csv); column++)
    if (gw_csv_cell (sheet->csv, column)[0])
      return gw_worksheet_report (
          sheet, GW_CODE_FIELD_INVALID, column,
          g_strdup (_ ("give this column a name, or put quotes around the cell that holds a separator")),
          _ ("the row has more cells than the header"));
  return needed < gw_csv_length (sheet->csv)
         || gw_worksheet_report (sheet, GW_CODE_FIELD_MISSING, needed,
                                 g_strdup (_ ("the file may have been cut short; save it again, or delete the row")),
                                 _ ("the row ends before this column"));
}

/* `format` takes the cell's text. */
static gboolean
report_number (GwWorksheet *sheet, int column, char *help, const char *format)
{
  g_autofree char *typed = gw_phrase_excerpt (gw_csv_cell (sheet->csv, column));
  if (typed[0] == '\0')
    return gw_worksheet_report (sheet, GW_CODE_FIELD_MISSING, column, help, _ ("the cell is empty"));
  return gw_worksheet_report (sheet, GW_CODE_FIELD_INVALID, column, help, format, typed);
}

gboolean
gw_worksheet_whole (GwWorksheet *sheet, int column, gint64 least, gint64 most, gint64 *number)
{
  const char *text = gw_csv_cell (sheet->csv, column);
  double value = gw_csv_number (text, sheet->decimal_mark == ',' ? ',' : '.');
  if (isnan (value) || (sheet->decimal_mark == '\0' && strpbrk (text, ".,"))) {
    /* Where a whole number belongs, "1.250" is sooner thousands than decimals. */
    double by_point = gw_csv_number (text, '.'), by_comma = gw_csv_number (text, ',');
    value = fmax (by_point, by_comma) <= (double) most ? fmax (by_point, by_comma) : fmin (by_point, by_comma);
  }

  gboolean in_range = value >= (double) least && value <= (double) most;
  if (in_range && value == floor (value)) {
    *number = (gint64) value;
    return TRUE;
  }
  char *help = g_strdup_printf (_ ("write a whole number from %lld to %lld"), (long long) least, (long long) most);
  if (isnan (value))
    return report_number (sheet, column, help, _ ("“%s” is not a number"));
  return report_number (sheet, column, help, in_range ? _ ("%s is not a whole number") : _ ("%s is out of range"));
}

gboolean
gw_worksheet_number (GwWorksheet *sheet, int column, double most, double *number)
{
  const char *text = gw_csv_cell (sheet->csv, column);
  double by_point = gw_csv_number (text, '.'), by_comma = gw_csv_number (text, ',');
  if (sheet->decimal_mark == '\0' && !isnan (by_point) && !isnan (by_comma) && by_point != by_comma)
    return report_number (sheet, column,
                          g_strdup (_ ("write it without a thousands separator, or with a fourth decimal place")),
                          _ ("“%s” could have decimals or thousands"));

  double value = isnan (by_point) || (sheet->decimal_mark == ',' && !isnan (by_comma)) ? by_comma : by_point;
  if (value >= 0 && value <= most) {
    *number = fabs (value); /* not -0 */
    return TRUE;
  }
  return report_number (
      sheet, column, g_strdup (_ ("write a number of 0 or more; if it shows as a date, format the column as numbers")),
      isnan (value) ? _ ("“%s” is not a number") : _ ("%s is out of range"));
}

gboolean
gw_worksheet_is_total (const char *label)
{
  static const char *const words[] = { "total", "totals", "grand_total", "subtotal", "sum", "average", "mean", NULL };
  g_autofree char *name = gw_worksheet_name (label);
  return g_strv_contains (words, name);
}
