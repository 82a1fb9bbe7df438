#include "csv/csv.h"

#include <glib/gi18n-lib.h>

#include "csv/csv-value.h"
#include "io/decode.h"

enum {
  CHUNK = 64 << 10,
  MOST_ROW_BYTES = 1 << 20,
  END = -1
};

typedef struct {
  gsize start; /* in the row's text */
  GwMark mark;
} Cell;

struct GwCsv {
  GInputStream *stream;
  GPtrArray *findings;
  gboolean trial, failed;
  char separator;
  int row, line, column, filled;
  GString *text; /* the row's cells, each ending in NUL */
  GArray *cells;
  GString *chunk; /* a stretch of the file, as text */
  gsize at;
  GwDecoder decoder;
  gboolean more;
  gsize n_bytes; /* that have been read, and not decoded */
  char bytes[CHUNK];
};

static gboolean
fail (GwCsv *csv, GwMark mark, const char *message, const char *help)
{
  if (!csv->failed && !csv->trial)
    gw_finding_set_help (gw_findings_add (csv->findings, GW_CODE_FILE_UNREADABLE, mark, "%s", message), "%s", help);
  csv->failed = TRUE;
  return FALSE;
}

static gboolean
fail_to_read (GwCsv *csv, const GError *error)
{
  g_autofree char *reason = g_utf8_make_valid (error ? error->message : "", -1);
  g_autofree char *message = g_strdup_printf (_ ("this cannot be read: %s"), reason);
  return fail (csv, (GwMark){ csv->line, 1, 0 }, message, _ ("check the path, or save the file again as CSV in UTF-8"));
}

static gboolean
fill (GwCsv *csv)
{
  g_autoptr (GError) error = NULL;
  gsize size = 0;
  csv->at = 0;
  g_string_truncate (csv->chunk, 0);
  if (!g_input_stream_read_all (csv->stream, csv->bytes + csv->n_bytes, CHUNK - csv->n_bytes, &size, NULL, &error))
    return fail_to_read (csv, error);
  size += csv->n_bytes;
  if (csv->row == 0 && size >= 4
      && (memcmp (csv->bytes, "PK\3\4", 4) == 0 || memcmp (csv->bytes, "\xd0\xcf\x11\xe0", 4) == 0))
    return fail (csv, GW_MARK_START, _ ("this is a workbook, not a CSV file"),
                 _ ("in the spreadsheet, choose Save As and then CSV"));

  csv->more = size == CHUNK;
  csv->n_bytes = size - gw_decode (&csv->decoder, csv->bytes, size, csv->more, csv->chunk);
  memmove (csv->bytes, csv->bytes + size - csv->n_bytes, csv->n_bytes);
  if (!csv->decoder.binary && !csv->decoder.invalid)
    return csv->chunk->len > 0;
  g_string_truncate (csv->chunk, 0);
  return fail (csv, (GwMark){ csv->line, 1, 0 }, _ ("this is binary data, not text"),
               _ ("if it is compressed, unpack it; otherwise save it again as CSV"));
}

/* Without a stream, `problem` says why there is none. */
static GwCsv *
start_reading (GInputStream *stream, const GError *problem, GPtrArray *findings)
{
  GwCsv *csv = g_new0 (GwCsv, 1);
  csv->findings = findings;
  csv->line = 1;
  csv->text = g_string_new (NULL);
  csv->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  csv->chunk = g_string_new (NULL);
  csv->decoder.windows_1252 = TRUE;
  csv->stream = stream ? g_object_ref (stream) : NULL;
  if (csv->stream)
    fill (csv);
  else
    fail_to_read (csv, problem);
  if (!csv->failed)
    return csv;
  gw_csv_free (csv);
  return NULL;
}

GwCsv *
gw_csv_new (GInputStream *stream, GPtrArray *findings)
{
  return start_reading (stream, NULL, findings);
}

GwCsv *
gw_csv_open (const char *path, GPtrArray *findings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);
  return start_reading ((GInputStream *) stream, error, findings);
}

void
gw_csv_free (GwCsv *csv)
{
  g_clear_object (&csv->stream);
  g_string_free (csv->text, TRUE);
  g_string_free (csv->chunk, TRUE);
  g_array_unref (csv->cells);
  g_free (csv);
}

void
gw_csv_begin (GwCsv *csv, char separator, gboolean trial)
{
  csv->separator = separator;
  csv->trial = trial;
  csv->failed = FALSE;
  csv->row = 0;
  csv->line = csv->column = 1;
  for (csv->at = 0; strncmp (csv->chunk->str + csv->at, "\ufeff", 3) == 0;)
    csv->at += 3;
}

static inline int
peek (GwCsv *csv)
{
  if (csv->at == csv->chunk->len && (csv->trial || csv->failed || !csv->more || !fill (csv)))
    return END;
  return (guchar) csv->chunk->str[csv->at];
}

/* Every kind of line end comes as LF. */
static inline int
take (GwCsv *csv)
{
  int byte = peek (csv);
  if (byte == END)
    return END;
  csv->at++;
  if (byte != '\r' && byte != '\n') {
    csv->column += (byte & 0xc0) != 0x80;
    return byte;
  }
  if (byte == '\r' && peek (csv) == '\n')
    csv->at++;
  csv->line += csv->line < G_MAXINT;
  csv->column = 1;
  return '\n';
}

static gboolean
ends_cell (const GwCsv *csv, int byte)
{
  return byte == END || byte == csv->separator || byte == '\n' || byte == '\r';
}

/* From after the opening quote. */
static gboolean
read_quoted (GwCsv *csv, GwMark opened)
{
  for (int byte; (byte = take (csv)) != END && csv->text->len <= MOST_ROW_BYTES;) {
    if (byte == '"' && peek (csv) != '"') {
      /* A stray quote is "closed" by the next cell that has one, and would swallow the rows between. */
      if (csv->line == opened.line || ends_cell (csv, peek (csv)))
        return TRUE;
      break;
    }
    g_string_append_c (csv->text, (char) (byte == '"' ? take (csv) : byte));
  }
  return fail (csv, opened, _ ("this quote is never closed"),
               _ ("close it, or save the file again from the spreadsheet"));
}

static void
finish_cell (GwCsv *csv, Cell cell)
{
  const char *text = csv->text->str, *start = gw_csv_trim (csv->text->str + cell.start), *end = start + strlen (start);
  start += start < end && *start == '\'';
  /* How other programs keep a number text. */
  if (end - start >= 3 && start[0] == '=' && start[1] == '"' && end[-1] == '"') {
    start += 2;
    end--;
  }

  cell.start = start - text;
  csv->filled += start < end;
  g_string_append_c (g_string_truncate (csv->text, end - text), '\0');
  g_array_append_val (csv->cells, cell);
}

static gboolean
read_cell (GwCsv *csv)
{
  Cell cell = { csv->text->len, { csv->line, csv->column, 1 } };
  while (peek (csv) == ' ')
    take (csv);
  if (peek (csv) == '"' && take (csv) && !read_quoted (csv, cell.mark))
    return FALSE;
  while (!ends_cell (csv, peek (csv)) && csv->text->len <= MOST_ROW_BYTES)
    g_string_append_c (csv->text, (char) take (csv));
  if (csv->text->len > MOST_ROW_BYTES)
    return fail (csv, cell.mark, _ ("this row is longer than the limit of 1 MiB"), _ ("save the file again as CSV"));
  finish_cell (csv, cell);
  return TRUE;
}

gboolean
gw_csv_next (GwCsv *csv)
{
  g_string_truncate (csv->text, 0);
  g_array_set_size (csv->cells, 0);
  csv->filled = 0;
  if (csv->failed || peek (csv) == END)
    return FALSE;
  csv->row += csv->row < G_MAXINT;
  while (read_cell (csv) && take (csv) == csv->separator)
    ;
  return !csv->failed;
}

gboolean
gw_csv_failed (const GwCsv *csv)
{
  return csv->failed;
}

int
gw_csv_row (const GwCsv *csv)
{
  return csv->row;
}

int
gw_csv_length (const GwCsv *csv)
{
  return (int) csv->cells->len;
}

int
gw_csv_filled (const GwCsv *csv)
{
  return csv->filled;
}

const char *
gw_csv_cell (const GwCsv *csv, int column)
{
  return (guint) column < csv->cells->len ? csv->text->str + g_array_index (csv->cells, Cell, column).start : "";
}

GwMark
gw_csv_place (const GwCsv *csv, int column)
{
  return csv->cells->len > 0 ? g_array_index (csv->cells, Cell, CLAMP (column, 0, gw_csv_length (csv) - 1)).mark
                             : GW_MARK_START;
}

void
gw_csv_put (GwCsv *csv, int column, const char *text, int source)
{
  Cell cell = { csv->text->len - 1, gw_csv_place (csv, source) };
  while (gw_csv_length (csv) <= column)
    g_array_append_val (csv->cells, cell);
  cell.start = csv->text->len;
  g_string_append_len (csv->text, text, (gssize) strlen (text) + 1);
  cell.start = gw_csv_trim (csv->text->str + cell.start) - csv->text->str;
  csv->filled += (csv->text->str[cell.start] != '\0') - (*gw_csv_cell (csv, column) != '\0');
  g_array_index (csv->cells, Cell, column) = cell;
}

gboolean
gw_csv_is_json (GwCsv *csv)
{
  gw_csv_begin (csv, '\0', TRUE);
  const char *start = csv->chunk->str + csv->at;
  return start[strspn (start, "[ \t\r\n")] == '{';
}
