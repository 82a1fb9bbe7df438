#include "csv/csv-table.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "csv/csv-value.h"
#include "finding/phrase.h"

enum {
  MOST_FINDINGS = 20,
  MOST_ROWS_ABOVE_HEADER = 100
};

char *
gw_csv_table_name (const char *name)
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

int
gw_csv_table_add_column (GwCsvTable *sheet, const char *title)
{
  g_ptr_array_add (sheet->columns, gw_csv_table_name (title));
  g_ptr_array_add (sheet->titles, g_strdup (title));
  return (int) sheet->columns->len - 1;
}

static void
name_columns (GwCsvTable *sheet)
{
  g_ptr_array_set_size (sheet->columns, 0);
  g_ptr_array_set_size (sheet->titles, 0);
  sheet->width = gw_csv_length (sheet->csv);
  for (int column = 0; column < sheet->width; column++)
    gw_csv_table_add_column (sheet, gw_csv_cell (sheet->csv, column));
}

typedef struct {
  char separator;
  int row, width;
} Header;

static void
go_to (GwCsvTable *sheet, Header header, gboolean trial)
{
  gw_csv_begin (sheet->csv, header.separator, trial);
  while (gw_csv_row (sheet->csv) < header.row && gw_csv_next (sheet->csv))
    ;
  name_columns (sheet);
}

/* The separator is the one that gives a header soonest. */
static Header
find_header (GwCsvTable *sheet, GwIsHeader is_header, gconstpointer data)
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

static GwCsvTable *
new_table (GwCsv *csv, GPtrArray *findings)
{
  GwCsvTable *sheet = g_new (GwCsvTable, 1);
  *sheet = (GwCsvTable){ csv, findings, .columns = g_ptr_array_new_with_free_func (g_free),
                         .titles = g_ptr_array_new_with_free_func (g_free) };
  return sheet;
}

GwCsvTable *
gw_csv_table_new_for_json (GwCsv *csv, GPtrArray *findings)
{
  GwCsvTable *sheet = new_table (csv, findings);
  sheet->has_header = sheet->json_lines = TRUE;
  sheet->decimal_mark = '.';
  sheet->width = gw_csv_table_add_column (sheet, "") + 1;
  gw_csv_begin (csv, '\0', FALSE);
  return sheet;
}

GwCsvTable *
gw_csv_table_new (GwCsv *csv, GwIsHeader is_header, gconstpointer data, GPtrArray *findings)
{
  GwCsvTable *sheet = new_table (csv, findings);
  Header header = find_header (sheet, is_header, data);
  go_to (sheet, header, TRUE);
  sheet->decimal_mark = find_decimal_mark (csv);
  go_to (sheet, header, FALSE);
  return sheet;
}

void
gw_csv_table_free (GwCsvTable *sheet)
{
  gw_csv_free (sheet->csv);
  g_ptr_array_unref (sheet->columns);
  g_ptr_array_unref (sheet->titles);
  g_free (sheet);
}

int
gw_csv_table_find (const GwCsvTable *sheet, const char *name)
{
  guint column = 0;
  return g_ptr_array_find_with_equal_func (sheet->columns, name, g_str_equal, &column) ? (int) column : -1;
}

gboolean
gw_csv_table_report (GwCsvTable *sheet, GwCode code, int column, char *help, const char *format, ...)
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
  GwMark mark = gw_csv_place (sheet->csv, column);
  gboolean from_json = sheet->json_lines || (column >= sheet->width && (guint) column < sheet->columns->len);
  GwFinding *finding = from_json
                           ? gw_findings_add (sheet->findings, code, mark, "%s%s%s", name, *name ? ": " : "", problem)
                           : gw_findings_add (sheet->findings, code, mark, place, gw_csv_row (sheet->csv), letters->str,
                                              name, problem);
  finding->severity = GW_SEVERITY_ERROR;
  finding->help = g_steal_pointer (&owned);
  return FALSE;
}

gboolean
gw_csv_table_check_unique (GwCsvTable *sheet, int column)
{
  for (guint later = column + 1; column >= 0 && later < sheet->columns->len; later++)
    if (g_str_equal (sheet->columns->pdata[later], sheet->columns->pdata[column]))
      return gw_csv_table_report (sheet, GW_CODE_KEY_DUPLICATE, (int) later,
                                  g_strdup (_ ("delete or rename one of the two")),
                                  _ ("an earlier column has the same name"));
  return TRUE;
}

static gboolean
repeats_header (const GwCsvTable *sheet)
{
  for (int column = 0; column < sheet->width; column++) {
    const char *cell = gw_csv_cell (sheet->csv, column), *wanted = sheet->columns->pdata[column];
    if (g_ascii_isalnum (*cell) && g_ascii_tolower (*cell) != *wanted)
      return FALSE;
    g_autofree char *name = gw_csv_table_name (cell);
    if (!g_str_equal (name, wanted))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_csv_table_next (GwCsvTable *sheet)
{
  while (gw_csv_next (sheet->csv))
    if (gw_csv_filled (sheet->csv) > 0 && (sheet->json_lines || !repeats_header (sheet)))
      return TRUE;
  return FALSE;
}

gboolean
gw_csv_table_check_length (GwCsvTable *sheet, int needed)
{
  for (int column = sheet->width; column < gw_csv_length (sheet->csv); column++)
    if (gw_csv_cell (sheet->csv, column)[0])
      return gw_csv_table_report (
          sheet, GW_CODE_FIELD_INVALID, column,
          g_strdup (_ ("give this column a name, or put quotes around the cell that holds a separator")),
          _ ("the row has more cells than the header"));
  return needed < gw_csv_length (sheet->csv)
         || gw_csv_table_report (sheet, GW_CODE_FIELD_MISSING, needed,
                                 g_strdup (_ ("the file may have been cut short; save it again, or delete the row")),
                                 _ ("the row ends before this column"));
}

/* `format` takes the cell's text. */
static gboolean
report_number (GwCsvTable *sheet, int column, char *help, const char *format)
{
  g_autofree char *typed = gw_phrase_excerpt (gw_csv_cell (sheet->csv, column));
  if (typed[0] == '\0')
    return gw_csv_table_report (sheet, GW_CODE_FIELD_MISSING, column, help, _ ("the cell is empty"));
  return gw_csv_table_report (sheet, GW_CODE_FIELD_INVALID, column, help, format, typed);
}

gboolean
gw_csv_table_whole (GwCsvTable *sheet, int column, gint64 least, gint64 most, gint64 *number)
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
gw_csv_table_number (GwCsvTable *sheet, int column, double most, double *number)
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
gw_csv_table_is_total (const char *label)
{
  static const char *const words[] = { "total", "totals", "grand_total", "subtotal", "sum", "average", "mean", NULL };
  g_autofree char *name = gw_csv_table_name (label);
  return g_strv_contains (words, name);
}
