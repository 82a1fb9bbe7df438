#include "players/results.h"

#include <glib/gi18n-lib.h>

#include "csv/csv-value.h"
#include "finding/phrase.h"
#include "players/firsts.h"
#include "players/nested.h"
#include "players/result-words.h"
#include "players/tally.h"
#include "players/times.h"

enum {
  MOST_LEVELS = 100000,
  MOST_MOVES = 99999,
  MOST_EVENT_NAMES = 1000,
  SURELY_NO_LINES = 3,
  ROWS_SEARCHED_FOR_KEYS = 2000,
  ROWS_PEEKED = 30
};

#define MOST_IN_A_ROW G_GINT64_CONSTANT (100000000000)

typedef struct {
  gint64 rows, passed_over;
} EventCount;

struct GwResults {
  const GwResultNames *names;
  GwReading *reading;
  GwAttemptTally *tally;
  GwFirsts *firsts;
  GHashTable *events, *words; /* see Reader */
  GHashTable *games;          /* the digests of the rows that had a replay */
  gboolean failed;
};

/* Of one file. It counts on copies of the earlier files' sums, since its rows may have to be taken back. */
typedef struct {
  GwCsvTable *sheet;
  const GwResultNames *names;
  const GwResults *earlier;
  gboolean nested;
  gboolean knows_ends;    /* an event has been seen that ends an attempt, so unknown events do not */
  gboolean counts_starts; /* see GW_RESULT_START */
  gboolean from_zero;     /* an attempt has had the number 0 */
  GwPlaces places;
  int place[GW_N_COLUMNS];    /* in the current row */
  GArray *used[GW_N_COLUMNS]; /* of int: the places of the rows that were counted */
  GString *level;             /* of the current row */
  GHashTable *events;         /* of EventCount, by name */
  GHashTable *words;          /* the same, of both columns; all count as passed over */
  int replay_place;
  GwAttemptTally *tally;
  GwFirsts *firsts;
  GwRowCounts *rows;
} Reader;

static const char *
cell (const Reader *reader, GwColumn column)
{
  return gw_csv_cell (reader->sheet->csv, reader->place[column]);
}

/* Exports have their own words for an empty cell. */
static gboolean
has (const Reader *reader, GwColumn column)
{
  static const char *const blanks[] = { "",        "-",   "–",    "null", "na",        "n/a",       "#n/a",
                                        "#div/0!", "nan", "none", "\\n",  "undefined", "(not set)", "(none)" };
  const char *text = cell (reader, column);
  for (gsize i = 0; i < G_N_ELEMENTS (blanks) && !g_ascii_isdigit (*text); i++)
    if (g_ascii_strcasecmp (text, blanks[i]) == 0)
      return FALSE;
  return TRUE;
}

/* East Asian input methods type wide letters and digits, and macOS splits accents from their letters. */
static void
tidy_cell (const Reader *reader, GwColumn column)
{
  if (g_str_is_ascii (cell (reader, column)))
    return;
  g_autofree char *composed = g_utf8_normalize (cell (reader, column), -1, G_NORMALIZE_NFC);
  g_autoptr (GString) narrow = g_string_new (NULL);
  for (const char *at = composed; at && *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    g_string_append_unichar (narrow, letter >= U'！' && letter <= U'～' ? letter - U'！' + '!' : letter);
  }
  gw_csv_put (reader->sheet->csv, reader->place[column], narrow->str, reader->place[column]);
}

/* Of the columns that may hold a thing, the first that does. */
static void
choose_places (Reader *reader)
{
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    const int *places = reader->places.of[column];
    do
      reader->place[column] = *places++;
    while (*places >= 0 && !has (reader, column));
    tidy_cell (reader, column);
  }
  g_string_assign (reader->level, cell (reader, GW_COLUMN_LEVEL));
  for (GwColumn part = GW_COLUMN_LEVEL_PART_2; part <= GW_COLUMN_LEVEL_PART_3; part++)
    if (has (reader, part))
      g_string_append_printf (reader->level, ":%.*s", (int) gw_name_length (cell (reader, part)), cell (reader, part));
}

static void
note_places (Reader *reader)
{
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    GArray *used = reader->used[column];
    gboolean known = reader->place[column] < 0;
    for (guint i = 0; i < used->len; i++)
      known |= g_array_index (used, int, i) == reader->place[column];
    if (!known && has (reader, column) && (column != GW_COLUMN_TIME || has (reader, GW_COLUMN_PLAYER)))
      g_array_append_val (used, reader->place[column]);
  }
}

/* These two leave the number alone if the cell is empty. */
static gboolean
read_count (const Reader *reader, GwColumn column, gint64 most, gint64 *count)
{
  return !has (reader, column) || gw_csv_table_whole (reader->sheet, reader->place[column], 0, most, count);
}

static gboolean
read_moves_left (const Reader *reader, double *moves)
{
  return !has (reader, GW_COLUMN_MOVES_LEFT)
         || gw_csv_table_number (reader->sheet, reader->place[GW_COLUMN_MOVES_LEFT], MOST_MOVES, moves);
}

static GwSums *
add_attempts (const Reader *reader, gint64 attempts, gint64 wins, double moves_left)
{
  GwSums *sums = gw_tally_level (reader->tally, reader->level->str);
  gw_sums_add_attempts (sums, attempts, wins, moves_left);
  reader->rows->no_attempts += attempts == 0 && !reader->counts_starts;
  reader->rows->more_wins += wins > attempts && !reader->counts_starts;
  return sums;
}

static gboolean
read_counts (const Reader *reader)
{
  gint64 counts[GW_COLUMN_QUITS + 1] = { 0 };
  double moves_left = NAN;
  for (GwColumn column = GW_COLUMN_ATTEMPTS; column <= GW_COLUMN_QUITS; column++) {
    counts[column] = reader->place[column] < 0 ? GW_UNSET : 0;
    /* A player's row may give the attempts and how the last one ended. */
    gboolean is_word = column == GW_COLUMN_WINS && g_ascii_isalpha (*cell (reader, column));
    GwResult result = is_word ? gw_result_of (cell (reader, column), reader->names->words) : GW_RESULT_UNKNOWN;
    if (result <= GW_RESULT_QUIT)
      counts[column] = result == GW_RESULT_WON;
    else if (!read_count (reader, column, MOST_IN_A_ROW, &counts[column]))
      return FALSE;
  }
  if (counts[GW_COLUMN_LOSSES] != GW_UNSET)
    counts[GW_COLUMN_ATTEMPTS] = counts[GW_COLUMN_WINS] + counts[GW_COLUMN_LOSSES] + MAX (counts[GW_COLUMN_QUITS], 0);
  if (!read_moves_left (reader, &moves_left))
    return FALSE;

  GwPlayerFigures *figures
      = add_attempts (reader, counts[GW_COLUMN_ATTEMPTS], counts[GW_COLUMN_WINS], moves_left)->figures;
  gw_count_add (&figures->first_attempts, counts[GW_COLUMN_FIRST_ATTEMPTS]);
  gw_count_add (&figures->first_wins, counts[GW_COLUMN_FIRST_WINS]);
  gw_count_add (&figures->quits, counts[GW_COLUMN_QUITS]);
  return TRUE;
}

static gboolean
refuse_result (const Reader *reader)
{
  GwColumn column = reader->place[GW_COLUMN_RESULT] >= 0 ? GW_COLUMN_RESULT : GW_COLUMN_EVENT;
  g_autofree char *typed = gw_phrase_excerpt (cell (reader, column));
  if (column == GW_COLUMN_EVENT)
    return gw_csv_table_report (reader->sheet, GW_CODE_FIELD_MISSING, reader->place[column],
                                g_strdup (_ ("name the column that says so, with --columns result=NAME")),
                                _ ("“%s” does not say whether the level was won"), typed);
  return gw_csv_table_report (reader->sheet, GW_CODE_FIELD_INVALID, reader->place[column],
                              g_strdup (_ ("write won, lost or quit, or say what it means, as in --results won=WORD; "
                                           "if a row holds counts, use --columns attempts=NAME")),
                              _ ("“%s” is not a result"), typed);
}

/* A studio's column of this name may hold anything, so what is not a list of counts is no error. */
static void
add_missing (const Reader *reader, GwSums *sums, gint64 losses)
{
  double counts[GW_MAX_OBJECTIVES];
  int length = 0;
  g_auto (GStrv) words = g_strsplit_set (cell (reader, GW_COLUMN_MISSING), " ;|", -1);
  for (char **word = words; *word && length < GW_MAX_OBJECTIVES; word++) {
    if (**word == '\0')
      continue;
    double count = fmax (gw_csv_number (*word, '.'), gw_csv_number (*word, ','));
    if (!(count >= 0)) {
      reader->rows->unclear_missing++;
      return;
    }
    counts[length++] = count;
  }
  for (int i = 0; i < length; i++)
    gw_sums_add_missing (sums, i, counts[i], losses);
}

static void
add_first (Reader *reader, GwPlayerFigures *figures, gint64 number, gint64 count, gboolean won)
{
  if (!has (reader, GW_COLUMN_PLAYER)) {
    if (number == 0 && !reader->from_zero)
      gw_tally_forget_firsts (reader->tally, reader->earlier->tally);
    reader->from_zero |= number == 0;
    gboolean is_first = number == (reader->from_zero ? 0 : 1);
    gw_count_add (&figures->first_attempts, is_first ? count : GW_UNSET);
    gw_count_add (&figures->first_wins, is_first ? won * count : GW_UNSET);
    return;
  }

  /* An attempt's number, whether it counts from 0 or from 1, stands in for its time, and breaks a tie. */
  double time = gw_time_read (cell (reader, GW_COLUMN_TIME));
  reader->rows->unclear_times += isnan (time) && number == GW_UNSET && has (reader, GW_COLUMN_TIME);
  if (number != GW_UNSET)
    time = isnan (time) ? (double) number : time + (double) number * 1e-6;
  const char *player = cell (reader, GW_COLUMN_PLAYER);
  g_autofree char *plain = g_strndup (player, gw_name_length (player));
  if (number <= 1)
    reader->rows->in_file_order += !gw_firsts_add (reader->firsts, figures, plain, time, won);
}

static gboolean
read_attempt (Reader *reader, GwResult result)
{
  gint64 moves = GW_UNSET, number = GW_UNSET, count = 1;
  double moves_left = NAN;
  if (result > GW_RESULT_QUIT && result != GW_RESULT_START)
    return refuse_result (reader);
  if (!read_count (reader, GW_COLUMN_ATTEMPT, MOST_IN_A_ROW, &number)
      || !read_count (reader, GW_COLUMN_COUNT, MOST_IN_A_ROW, &count)
      || (result == GW_RESULT_WON && !read_moves_left (reader, &moves_left))
      || (result == GW_RESULT_QUIT && !read_count (reader, GW_COLUMN_MOVES, MOST_MOVES, &moves)))
    return FALSE;

  GwSums *sums = add_attempts (reader, reader->counts_starts && result != GW_RESULT_START ? 0 : count,
                               result == GW_RESULT_WON ? count : 0, moves_left);
  if (count == 0 || result == GW_RESULT_START)
    return TRUE;
  gw_count_add (&sums->figures->quits, result == GW_RESULT_QUIT ? count : GW_UNSET);
  if (moves != GW_UNSET)
    gw_sums_add_quits (sums, (int) moves, count);
  if (result == GW_RESULT_LOST && has (reader, GW_COLUMN_MISSING))
    add_missing (reader, sums, count);
  /* The first attempt may be one that never ended. */
  if (!reader->counts_starts)
    add_first (reader, sums->figures, number, count, result == GW_RESULT_WON);
  return TRUE;
}

static void
start_counting (Reader *reader)
{
  g_clear_pointer (&reader->tally, gw_tally_free);
  g_clear_pointer (&reader->firsts, gw_firsts_free);
  reader->tally = gw_tally_copy (reader->earlier->tally);
  reader->firsts = gw_firsts_copy (reader->earlier->firsts);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    g_array_set_size (reader->used[column], 0);
}

/* A column called "event" may hold anything, such as a season. Once it has named the end of an attempt, the rows so far
 * prove to have been other events, though a purchase too has a level and a success. */
static void
take_back_other_events (Reader *reader)
{
  GHashTableIter iter;
  gpointer count = NULL;
  for (g_hash_table_iter_init (&iter, reader->events); g_hash_table_iter_next (&iter, NULL, &count);)
    ((EventCount *) count)->passed_over = ((EventCount *) count)->rows;
  GwRowCounts *rows = reader->rows;
  *rows = (GwRowCounts){ .remarks = rows->remarks,
                         .other_events = rows->other_events + rows->counted + rows->unreadable };
  g_ptr_array_set_size (reader->sheet->findings, 0);
  reader->sheet->errors = 0;
  start_counting (reader);
}

static void
count_name (GHashTable *counts, const char *name, EventCount more)
{
  EventCount *count = g_hash_table_lookup (counts, name);
  if (count == NULL && g_hash_table_size (counts) < MOST_EVENT_NAMES) {
    count = g_new0 (EventCount, 1);
    g_hash_table_insert (counts, g_strdup (name), count);
  }
  if (count) {
    count->rows += more.rows;
    count->passed_over += more.passed_over;
  }
}

static void
count_word (const Reader *reader, GHashTable *counts, GwColumn column, gboolean passed_over)
{
  count_name (counts, cell (reader, column), (EventCount){ 1, passed_over });
}

static GwResult
result_of_row (Reader *reader)
{
  gboolean has_event = has (reader, GW_COLUMN_EVENT), has_result = has (reader, GW_COLUMN_RESULT);
  GwResult event = has_event ? gw_result_of (cell (reader, GW_COLUMN_EVENT), reader->names->words) : GW_RESULT_END;
  GwResult stated = gw_result_of (cell (reader, GW_COLUMN_RESULT), reader->names->words);
  /* Beside a result, this says whether a live event was on. */
  if (reader->place[GW_COLUMN_RESULT] >= 0 && event <= GW_RESULT_LOST
      && gw_result_is_yes_or_no (cell (reader, GW_COLUMN_EVENT)))
    event = GW_RESULT_UNKNOWN;
  if (has_event && event <= GW_RESULT_END && !reader->knows_ends) {
    reader->knows_ends = TRUE;
    if (g_hash_table_size (reader->events) > 0)
      take_back_other_events (reader);
  }

  GwResult result = stated;
  if (event == GW_RESULT_SKIP || (event == GW_RESULT_UNKNOWN && (reader->knows_ends || !has_result)))
    result = GW_RESULT_SKIP;
  else if (event == GW_RESULT_START)
    result = event;
  /* Some games "complete" a level that was lost too, and say so beside it; and a loss may give its reason there. */
  else if (event <= GW_RESULT_QUIT)
    result = stated <= GW_RESULT_QUIT ? MAX (event, stated) : event;
  if (has_event || result == GW_RESULT_SKIP)
    count_word (reader, reader->events, has_event ? GW_COLUMN_EVENT : GW_COLUMN_RESULT, result == GW_RESULT_SKIP);
  if (has_event)
    count_word (reader, reader->words, GW_COLUMN_EVENT, TRUE);
  if (has_result)
    count_word (reader, reader->words, GW_COLUMN_RESULT, TRUE);
  return result;
}

static gboolean
is_remark (const Reader *reader)
{
  const char *name = reader->level->str;
  if (gw_csv_filled (reader->sheet->csv) == 1 && !gw_id_is_valid (name))
    return TRUE;
  return !gw_tally_knows (reader->tally, name) && (!has (reader, GW_COLUMN_LEVEL) || gw_csv_table_is_total (name));
}

static gboolean
unpack_row (Reader *reader)
{
  GwCsvTable *sheet = reader->sheet;
  guint known = sheet->columns->len;
  if (!gw_csv_table_check_length (sheet, -1))
    return FALSE;
  int unreadable = gw_nested_unpack (sheet, &reader->names->columns);
  if (sheet->columns->len > known)
    gw_columns_place (sheet, &reader->names->columns, &reader->places);
  choose_places (reader);
  return unreadable < 0 || has (reader, GW_COLUMN_LEVEL)
         || gw_csv_table_report (sheet, GW_CODE_JSON_SYNTAX, unreadable,
                                 g_strdup (_ ("export the events as CSV, or as JSON with one event on each line")),
                                 _ ("this is not one whole JSON value"));
}

/* Each log that a play-test saves has all games so far, so a tester's second file repeats the first. Only a replay
 * tells a repeated row from another attempt that went alike. */
static gboolean
is_repeated (const Reader *reader)
{
  const char *replay = gw_csv_cell (reader->sheet->csv, reader->replay_place);
  if (*replay != '{' || !has (reader, GW_COLUMN_TIME))
    return FALSE;
  g_autofree char *game = g_strjoin ("\n", cell (reader, GW_COLUMN_TIME), cell (reader, GW_COLUMN_PLAYER),
                                     reader->level->str, replay, NULL);
  return !g_hash_table_add (reader->earlier->games, g_compute_checksum_for_string (G_CHECKSUM_SHA1, game, -1));
}

/* Returns the count that the row belongs to. */
static gint64 *
read_row (Reader *reader)
{
  GwRowCounts *rows = reader->rows;
  if (!reader->nested)
    choose_places (reader);
  else if (!unpack_row (reader))
    return &rows->unreadable;

  gboolean with_counts = reader->place[GW_COLUMN_WINS] >= 0, is_note = gw_csv_filled (reader->sheet->csv) == 1;
  GwResult result = with_counts || is_note ? GW_RESULT_UNKNOWN : result_of_row (reader);
  if (result == GW_RESULT_SKIP)
    return &rows->other_events;
  if (is_remark (reader))
    return &rows->remarks;
  if (is_repeated (reader))
    return &rows->repeated;

  int needed = 0;
  for (GwColumn column = GW_COLUMN_LEVEL; column <= GW_COLUMN_RESULT; column++)
    needed = MAX (needed, column == GW_COLUMN_RESULT && (result <= GW_RESULT_QUIT || result == GW_RESULT_START)
                              ? 0
                              : reader->place[column]);
  if ((!reader->nested && !gw_csv_table_check_length (reader->sheet, needed))
      || !(with_counts ? read_counts (reader) : read_attempt (reader, result)))
    return &rows->unreadable;
  note_places (reader);
  return &rows->counted;
}

static gboolean
read_rows (Reader *reader)
{
  GwCsvTable *sheet = reader->sheet;
  gw_columns_place (sheet, &reader->names->columns, &reader->places);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    if (!gw_csv_table_check_unique (sheet, reader->places.of[column][0]))
      return FALSE;
  reader->replay_place = gw_csv_table_find (sheet, "replay");

  while (gw_csv_table_next (sheet)) {
    if (gw_progress_is_canceled (reader->names->progress))
      return FALSE;
    gw_progress_count (reader->names->progress);
    ++*read_row (reader);
    /* Indented JSON would have an error on every line. */
    if (sheet->json_lines && reader->rows->unreadable == SURELY_NO_LINES && sheet->columns->len == 1) {
      g_ptr_array_set_size (sheet->findings, 1);
      return FALSE;
    }
    if (gw_tally_count_names (reader->tally) > MOST_LEVELS) {
      sheet->errors = 0; /* so that this one is heard */
      return gw_csv_table_report (sheet, GW_CODE_FIELD_INVALID, reader->place[GW_COLUMN_LEVEL],
                                  g_strdup (_ ("say which column names the level, with --columns level=NAME")),
                                  _ ("the file has more than %d different levels"), MOST_LEVELS);
    }
  }
  return !gw_csv_failed (sheet->csv);
}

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
    if (((EventCount *) count)->passed_over > 0)
      g_array_append_vals (list, &(GwOtherEvent){ g_strdup (name), ((EventCount *) count)->passed_over }, 1);
  g_array_sort (list, compare_events);
  return list;
}

static void
add_event_count (gpointer name, gpointer count, gpointer counts)
{
  count_name (counts, name, *(EventCount *) count);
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
describe (const Reader *reader, GwReading *reading)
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
  Reader reader
      = { sheet,          names,        results, gw_columns_have_nests (sheet), .level = level, .events = events,
          .words = words, .rows = &rows };
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    reader.used[column] = g_array_new (FALSE, FALSE, sizeof (int));
  start_counting (&reader);
  reader.knows_ends = reader.counts_starts = names->words && g_hash_table_find (names->words, is_start, NULL);

  /* The keys of JSON are known only at the end. */
  gboolean read = (!sheet->has_header || read_rows (&reader)) && gw_columns_suffice (sheet, &names->columns);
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
