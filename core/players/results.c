#include "players/results.h"

#include "players/nested.h"
#include "players/result-words.h"
#include "players/row-reader.h"

enum {
  ROWS_SEARCHED_FOR_KEYS = 2000,
  ROWS_PEEKED = 30
};

static int
compare_events (gconstpointer one, gconstpointer other)
{
  const GwOtherEvent *a = one, *b = other;
  return a->rows != b->rows ? (a->rows < b->rows) - (a->rows > b->rows) : strcmp (a->name, b->name);
}

static void
clear_event (gpointer event)
{
  g_free (((GwOtherEvent *) event)->name);
}

static GArray *
list_passed_over (GHashTable *counts)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GwOtherEvent));
  g_array_set_clear_func (list, clear_event);
  GHashTableIter iter;
  gpointer name = NULL, count = NULL;
  for (g_hash_table_iter_init (&iter, counts); g_hash_table_iter_next (&iter, &name, &count);)
    if (((GwEventCount *) count)->passed_over > 0)
      g_array_append_vals (list, &(GwOtherEvent){ g_strdup (name), ((GwEventCount *) count)->passed_over }, 1);
  g_array_sort (list, compare_events);
  return list;
}

static void
add_event_count (gpointer name, gpointer count, gpointer counts)
{
  gw_event_count_add (counts, name, *(GwEventCount *) count);
}

static void
add_row_counts (GwRowCounts *total, const GwRowCounts *rows)
{
  total->counted += rows->counted;
  total->no_attempts += rows->no_attempts;
  total->more_wins += rows->more_wins;
  total->unclear_times += rows->unclear_times;
  total->unclear_missing += rows->unclear_missing;
  total->in_file_order += rows->in_file_order;
  total->remarks += rows->remarks;
  total->repeated += rows->repeated;
  total->other_events += rows->other_events;
  total->unreadable += rows->unreadable;
}

static void
describe (const GwRowReader *reader, GwReading *reading)
{
  GwPlaces places;
  gw_columns_place (reader->sheet, &reader->names->columns, &places);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    int place = reader->used[column]->len > 0 ? g_array_index (reader->used[column], int, 0) : places.of[column][0];
    if (place >= 0 && reading->placed[column] == NULL)
      reading->placed[column] = g_strdup (reader->sheet->titles->pdata[place]);
    for (guint i = 0; i < reader->used[column]->len; i++) {
      const char *title = reader->sheet->titles->pdata[g_array_index (reader->used[column], int, i)];
      if (!g_ptr_array_find_with_equal_func (reading->columns[column], title, g_str_equal, NULL))
        g_ptr_array_add (reading->columns[column], g_strdup (title));
    }
  }
  reading->unused_attempts |= reader->places.unused_attempts;
  add_row_counts (&reading->rows, reader->rows);
}

void
gw_reading_clear (GwReading *reading)
{
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    g_clear_pointer (&reading->columns[column], g_ptr_array_unref);
    g_clear_pointer (&reading->placed[column], g_free);
  }
  g_clear_pointer (&reading->words, g_array_unref);
  g_clear_pointer (&reading->other_events, g_array_unref);
}

const char *
gw_reading_order (const GwReading *reading)
{
  if (reading->columns[GW_COLUMN_TIME]->len > 0 && reading->rows.unclear_times == 0)
    return "time";
  if (reading->columns[GW_COLUMN_ATTEMPT]->len > 0)
    return "attempt";
  return reading->columns[GW_COLUMN_PLAYER]->len > 0 ? "file" : NULL;
}

static gboolean
is_start (gpointer word, gpointer result, gpointer unused)
{
  return GPOINTER_TO_INT (result) == GW_RESULT_START;
}

static GwCsvTable *
open_table (GwCsv *csv, const GwColumnNames *given, GPtrArray *findings)
{
  return gw_csv_is_json (csv) ? gw_csv_table_new_for_json (csv, findings)
                              : gw_csv_table_new (csv, gw_columns_are_header, given, findings);
}

static GHashTable *
event_counts_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

GwResults *
gw_results_new (const GwResultNames *names, const GwLookup *lookup, GwReading *reading)
{
  *reading = (GwReading){ 0 };
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    reading->columns[column] = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  GwResults *results = g_new (GwResults, 1);
  *results = (GwResults){ names,
                          reading,
                          gw_tally_new (lookup),
                          gw_firsts_new (),
                          event_counts_new (),
                          event_counts_new (),
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return results;
}

gboolean
gw_results_add (GwResults *results, GwCsv *csv, GPtrArray *findings)
{
  if (csv == NULL) {
    results->failed = TRUE;
    return FALSE;
  }
  const GwResultNames *names = results->names;
  g_autoptr (GPtrArray) found = gw_findings_new ();
  g_autoptr (GwCsvTable) sheet = open_table (csv, &names->columns, found);
  g_autoptr (GString) level = g_string_new (NULL);
  g_autoptr (GHashTable) events = event_counts_new (), words = event_counts_new ();
  GwRowCounts rows = { 0 };
  GwRowReader reader
      = { sheet,          names,        results, gw_columns_have_nests (sheet), .level = level, .events = events,
          .words = words, .rows = &rows };
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    reader.used[column] = g_array_new (FALSE, FALSE, sizeof (int));
  gw_row_reader_start_counting (&reader);
  reader.knows_ends = reader.counts_starts = names->words && g_hash_table_find (names->words, is_start, NULL);

  /* The keys of JSON are known only at the end. */
  gboolean read
      = (!sheet->has_header || gw_row_reader_read_all (&reader)) && gw_columns_suffice (sheet, &names->columns);
  describe (&reader, results->reading);
  g_hash_table_foreach (events, add_event_count, results->events);
  g_hash_table_foreach (words, add_event_count, results->words);
  gw_findings_append_copies (findings, found);

  gw_tally_free (read ? results->tally : reader.tally);
  gw_firsts_free (read ? results->firsts : reader.firsts);
  if (read) {
    results->tally = reader.tally;
    results->firsts = reader.firsts;
  }
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    g_array_unref (reader.used[column]);
  results->failed |= !read;
  return read;
}

GwPlayers *
gw_results_finish (GwResults *results)
{
  GwPlayers *players = results->failed ? NULL : gw_tally_finish (results->tally);
  results->reading->other_events = list_passed_over (results->events);
  results->reading->words = list_passed_over (results->words);
  gw_tally_free (results->tally);
  gw_firsts_free (results->firsts);
  g_hash_table_unref (results->events);
  g_hash_table_unref (results->words);
  g_hash_table_unref (results->games);
  g_free (results);
  return players;
}

/* The cells of the columns that have a name, and hold no JSON. */
static GStrv
choosable_cells (const GwCsvTable *sheet, const GPtrArray *cells)
{
  g_autoptr (GStrvBuilder) row = g_strv_builder_new ();
  for (guint i = 0; i < sheet->columns->len; i++) {
    const char *name = sheet->columns->pdata[i];
    if (*name != '\0' && (!gw_column_is_nested (name) || (int) sheet->columns->len == sheet->width))
      g_strv_builder_add (row, i < cells->len ? cells->pdata[i] : "");
  }
  return g_strv_builder_end (row);
}

GPtrArray *
gw_results_peek (GwCsv *csv)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autoptr (GwCsvTable) sheet = open_table (csv, &(GwColumnNames){ 0 }, unheard);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  for (int row = 0; row < ROWS_SEARCHED_FOR_KEYS && gw_csv_table_next (sheet); row++) {
    gw_nested_unpack (sheet, NULL);
    if (row >= ROWS_PEEKED)
      continue;
    g_ptr_array_add (rows, g_ptr_array_new_with_free_func (g_free));
    for (int column = 0; column < (int) sheet->columns->len; column++)
      g_ptr_array_add (rows->pdata[row], g_strdup (gw_csv_cell (sheet->csv, column)));
  }
  GPtrArray *table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_ptr_array_add (table, choosable_cells (sheet, sheet->titles));
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (table, choosable_cells (sheet, rows->pdata[i]));
  return table;
}
