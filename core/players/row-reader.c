#include "players/row-reader.h"

#include <glib/gi18n-lib.h>

#include "csv/csv-value.h"
#include "finding/phrase.h"
#include "players/nested.h"
#include "players/result-words.h"
#include "players/times.h"

enum {
  MOST_LEVELS = 100000,
  MOST_MOVES = 99999,
  MOST_EVENT_NAMES = 1000,
  SURELY_NO_LINES = 3
};

#define MOST_IN_A_ROW G_GINT64_CONSTANT (100000000000)

static const char *
cell (const GwRowReader *reader, GwColumn column)
{
  return gw_csv_cell (reader->sheet->csv, reader->place[column]);
}

/* Exports have their own words for an empty cell. */
static gboolean
has (const GwRowReader *reader, GwColumn column)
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
tidy_cell (const GwRowReader *reader, GwColumn column)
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
choose_places (GwRowReader *reader)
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
note_places (GwRowReader *reader)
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
read_count (const GwRowReader *reader, GwColumn column, gint64 most, gint64 *count)
{
  return !has (reader, column) || gw_csv_table_whole (reader->sheet, reader->place[column], 0, most, count);
}

static gboolean
read_moves_left (const GwRowReader *reader, double *moves)
{
  return !has (reader, GW_COLUMN_MOVES_LEFT)
         || gw_csv_table_number (reader->sheet, reader->place[GW_COLUMN_MOVES_LEFT], MOST_MOVES, moves);
}

static GwSums *
add_attempts (const GwRowReader *reader, gint64 attempts, gint64 wins, double moves_left)
{
  GwSums *sums = gw_tally_level (reader->tally, reader->level->str);
  gw_sums_add_attempts (sums, attempts, wins, moves_left);
  reader->rows->no_attempts += attempts == 0 && !reader->counts_starts;
  reader->rows->more_wins += wins > attempts && !reader->counts_starts;
  return sums;
}

static gboolean
read_counts (const GwRowReader *reader)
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
refuse_result (const GwRowReader *reader)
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
add_missing (const GwRowReader *reader, GwSums *sums, gint64 losses)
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
add_first (GwRowReader *reader, GwPlayerFigures *figures, gint64 number, gint64 count, gboolean won)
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
read_attempt (GwRowReader *reader, GwResult result)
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

void
gw_row_reader_start_counting (GwRowReader *reader)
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
take_back_other_events (GwRowReader *reader)
{
  GHashTableIter iter;
  gpointer count = NULL;
  for (g_hash_table_iter_init (&iter, reader->events); g_hash_table_iter_next (&iter, NULL, &count);)
    ((GwEventCount *) count)->passed_over = ((GwEventCount *) count)->rows;
  GwRowCounts *rows = reader->rows;
  *rows = (GwRowCounts){ .remarks = rows->remarks,
                         .other_events = rows->other_events + rows->counted + rows->unreadable };
  g_ptr_array_set_size (reader->sheet->findings, 0);
  reader->sheet->errors = 0;
  gw_row_reader_start_counting (reader);
}

void
gw_event_count_add (GHashTable *counts, const char *name, GwEventCount more)
{
  GwEventCount *count = g_hash_table_lookup (counts, name);
  if (count == NULL && g_hash_table_size (counts) < MOST_EVENT_NAMES) {
    count = g_new0 (GwEventCount, 1);
    g_hash_table_insert (counts, g_strdup (name), count);
  }
  if (count) {
    count->rows += more.rows;
    count->passed_over += more.passed_over;
  }
}

static void
count_word (const GwRowReader *reader, GHashTable *counts, GwColumn column, gboolean passed_over)
{
  gw_event_count_add (counts, cell (reader, column), (GwEventCount){ 1, passed_over });
}

static GwResult
result_of_row (GwRowReader *reader)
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
is_remark (const GwRowReader *reader)
{
  const char *name = reader->level->str;
  if (gw_csv_filled (reader->sheet->csv) == 1 && !gw_id_is_valid (name))
    return TRUE;
  return !gw_tally_knows (reader->tally, name) && (!has (reader, GW_COLUMN_LEVEL) || gw_csv_table_is_total (name));
}

static gboolean
unpack_row (GwRowReader *reader)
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
is_repeated (const GwRowReader *reader)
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
read_row (GwRowReader *reader)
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

gboolean
gw_row_reader_read_all (GwRowReader *reader)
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
