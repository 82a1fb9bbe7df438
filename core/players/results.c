#include "players/results.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/reader.h"
#include "players/firsts.h"

enum {
  MOST_LEVELS = 100000,
  MOST_MOVES = 99999
};

#define MOST_IN_A_ROW G_GINT64_CONSTANT (100000000000)
#define MOST_IN_ALL (G_GINT64_CONSTANT (1) << 53)

typedef enum {
  WON,
  LOST,
  QUIT,
  N_RESULTS
} Result;

static const char *const *const result_words[N_RESULTS] = {
  [WON] = GW_KEYS ("won", "win", "1", "1.0", "true", "yes", "y", "t", "success", "pass", "passed", "complete",
                   "completed", "victory", "wahr", "vrai", "verdadero"),
  [LOST] = GW_KEYS ("lost", "stuck", "lose", "loss", "0", "0.0", "false", "no", "n", "f", "fail", "failed", "failure",
                    "defeat", "runaway", "falsch", "faux", "falso"),
  [QUIT] = GW_KEYS ("quit", "abandon", "abandoned", "abort", "aborted"),
};

/* The sums behind one level's means. */
typedef struct {
  GwPlayerFigures *figures;
  double moves_left, wins_with_moves_left;
  double losses_with_missing[GW_MAX_OBJECTIVES];
  GTree *quits_by_move; /* or NULL */
  gint64 quits_with_move;
} Sums;

typedef struct {
  GwWorksheet *sheet;
  int places[GW_N_COLUMNS];
  const GwLookup *lookup;
  GwPlayers *players;
  GHashTable *by_name, *by_figures; /* of Sums; the second owns them */
  GwFirsts *firsts;
  GwRowCounts *rows;
} Reader;

static const char *
cell (const Reader *reader, GwColumn column)
{
  return gw_csv_cell (reader->sheet->csv, reader->places[column]);
}

/* Exports have their own words for an empty cell. */
static gboolean
has (const Reader *reader, GwColumn column)
{
  static const char *const blanks[] = { "", "-", "–", "null", "na", "n/a", "#n/a", "#div/0!", "nan", "none", "\\n" };
  const char *text = cell (reader, column);
  for (gsize i = 0; i < G_N_ELEMENTS (blanks) && !g_ascii_isdigit (*text); i++)
    if (g_ascii_strcasecmp (text, blanks[i]) == 0)
      return FALSE;
  return TRUE;
}

/* These two leave the number alone if the cell is empty. */
static gboolean
read_count (const Reader *reader, GwColumn column, gint64 most, gint64 *count)
{
  return !has (reader, column) || gw_worksheet_whole (reader->sheet, reader->places[column], 0, most, count);
}

static gboolean
read_moves_left (const Reader *reader, double *moves)
{
  return !has (reader, GW_COLUMN_MOVES_LEFT)
         || gw_worksheet_number (reader->sheet, reader->places[GW_COLUMN_MOVES_LEFT], MOST_MOVES, moves);
}

static Sums *
sums_of_row (const Reader *reader)
{
  const char *name = cell (reader, GW_COLUMN_LEVEL);
  Sums *sums = g_hash_table_lookup (reader->by_name, name);
  if (sums)
    return sums;

  const GwEntry *entry = reader->lookup ? gw_lookup_find (reader->lookup, name) : NULL;
  /* One empty cell makes some programs write a whole column of numbers with decimals. */
  gsize digits = strspn (name, G_CSET_DIGITS);
  g_autofree char *plain = g_strndup (name, digits > 0 && g_str_equal (name + digits, ".0") ? digits : strlen (name));
  GwPlayerFigures *figures = gw_players_ensure (reader->players, entry ? entry->id : plain);
  sums = g_hash_table_lookup (reader->by_figures, figures);
  if (sums == NULL) {
    sums = g_new0 (Sums, 1);
    sums->figures = figures;
    g_hash_table_insert (reader->by_figures, figures, sums);
  }
  g_hash_table_insert (reader->by_name, g_strdup (name), sums);
  return sums;
}

/* Either may be GW_UNSET. */
static void
add_count (gint64 *total, gint64 count)
{
  if (count != GW_UNSET)
    *total = MIN (MAX (*total, 0) + count, MOST_IN_ALL);
}

static Sums *
add_attempts (const Reader *reader, gint64 attempts, gint64 wins, double moves_left)
{
  Sums *sums = sums_of_row (reader);
  add_count (&sums->figures->attempts, attempts);
  add_count (&sums->figures->wins, wins);
  if (!isnan (moves_left)) {
    sums->moves_left += moves_left * (double) wins;
    sums->wins_with_moves_left += (double) wins;
  }
  reader->rows->no_attempts += attempts == 0;
  reader->rows->more_wins += wins > attempts;
  return sums;
}

static gboolean
read_counts (const Reader *reader)
{
  gint64 counts[GW_COLUMN_QUITS + 1] = { 0 };
  double moves_left = NAN;
  for (GwColumn column = GW_COLUMN_ATTEMPTS; column <= GW_COLUMN_QUITS; column++) {
    counts[column] = reader->places[column] < 0 ? GW_UNSET : 0;
    if (!read_count (reader, column, MOST_IN_A_ROW, &counts[column]))
      return FALSE;
  }
  if (!read_moves_left (reader, &moves_left))
    return FALSE;

  GwPlayerFigures *figures
      = add_attempts (reader, counts[GW_COLUMN_ATTEMPTS], counts[GW_COLUMN_WINS], moves_left)->figures;
  add_count (&figures->first_attempts, counts[GW_COLUMN_FIRST_ATTEMPTS]);
  add_count (&figures->first_wins, counts[GW_COLUMN_FIRST_WINS]);
  add_count (&figures->quits, counts[GW_COLUMN_QUITS]);
  return TRUE;
}

static gboolean
read_result (const Reader *reader, Result *result)
{
  const char *text = cell (reader, GW_COLUMN_RESULT);
  for (*result = 0; *result < N_RESULTS; (*result)++)
    for (const char *const *word = result_words[*result]; *word; word++)
      if (g_ascii_strcasecmp (text, *word) == 0)
        return TRUE;
  g_autofree char *typed = gw_phrase_excerpt (text);
  return gw_worksheet_report (
      reader->sheet, GW_CODE_FIELD_INVALID, reader->places[GW_COLUMN_RESULT],
      g_strdup (_ ("write won, lost, stuck or quit, or 1 or 0; if a row holds counts, use --columns attempts=NAME")),
      _ ("“%s” is not a result"), typed);
}

/* A studio's column of this name may hold anything, so what is not a list of counts is passed over. */
static void
add_missing (Sums *sums, const char *text)
{
  for (int i = 0; i < GW_MAX_OBJECTIVES && g_ascii_isdigit (*text); i++) {
    char *end = NULL;
    guint64 missing = g_ascii_strtoull (text, &end, 10);
    if (*end != ' ' && *end != '\0')
      return;
    sums->figures->missing[i] += (double) MIN (missing, GW_MAX_COUNT);
    sums->figures->n_missing = MAX (sums->figures->n_missing, i + 1);
    sums->losses_with_missing[i]++;
    text = end + strspn (end, " ");
  }
}

static int
compare_moves (gconstpointer one, gconstpointer other)
{
  return GPOINTER_TO_INT (one) - GPOINTER_TO_INT (other);
}

static void
add_quit (Sums *sums, int moves)
{
  sums->quits_by_move = sums->quits_by_move ? sums->quits_by_move : g_tree_new (compare_moves);
  gsize quits = GPOINTER_TO_SIZE (g_tree_lookup (sums->quits_by_move, GINT_TO_POINTER (moves)));
  g_tree_insert (sums->quits_by_move, GINT_TO_POINTER (moves), GSIZE_TO_POINTER (quits + 1));
  sums->quits_with_move++;
}

static void
add_first (const Reader *reader, GwPlayerFigures *figures, gint64 number, gboolean won)
{
  if (has (reader, GW_COLUMN_PLAYER)) {
    /* An attempt's number is as good as its time, whether it counts from 0 or from 1. */
    double time = number != GW_UNSET ? (double) number : gw_firsts_read_time (cell (reader, GW_COLUMN_TIME));
    reader->rows->unclear_times += isnan (time) && has (reader, GW_COLUMN_TIME);
    if (number <= 1)
      gw_firsts_add (reader->firsts, figures, cell (reader, GW_COLUMN_PLAYER), time, won);
  } else if (number == 1) {
    add_count (&figures->first_attempts, 1);
    add_count (&figures->first_wins, won);
  }
}

static gboolean
read_attempt (const Reader *reader)
{
  Result result = LOST;
  gint64 moves = GW_UNSET, number = GW_UNSET;
  double moves_left = NAN;
  if (!read_result (reader, &result) || !read_count (reader, GW_COLUMN_ATTEMPT, MOST_IN_A_ROW, &number)
      || (result == WON && !read_moves_left (reader, &moves_left))
      || (result == QUIT && !read_count (reader, GW_COLUMN_MOVES, MOST_MOVES, &moves)))
    return FALSE;

  Sums *sums = add_attempts (reader, 1, result == WON, moves_left);
  add_count (&sums->figures->quits, result == QUIT ? 1 : GW_UNSET);
  if (moves != GW_UNSET)
    add_quit (sums, (int) moves);
  if (result == LOST)
    add_missing (sums, cell (reader, GW_COLUMN_MISSING));
  add_first (reader, sums->figures, number, result == WON);
  return TRUE;
}

static gboolean
is_remark (const Reader *reader)
{
  const char *name = cell (reader, GW_COLUMN_LEVEL);
  if (gw_csv_filled (reader->sheet->csv) == 1 && !gw_id_is_valid (name))
    return TRUE;
  if (g_hash_table_contains (reader->by_name, name) || (reader->lookup && gw_lookup_find (reader->lookup, name)))
    return FALSE;
  return !has (reader, GW_COLUMN_LEVEL) || gw_worksheet_is_total (name);
}

static gboolean
read_rows (const Reader *reader)
{
  GwWorksheet *sheet = reader->sheet;
  gboolean with_counts = reader->places[GW_COLUMN_ATTEMPTS] >= 0;
  int needed = 0;
  for (GwColumn column = GW_COLUMN_LEVEL; column <= GW_COLUMN_RESULT; column++)
    needed = MAX (needed, reader->places[column]);

  while (gw_worksheet_next (sheet)) {
    if (is_remark (reader))
      reader->rows->remarks++;
    else if (gw_worksheet_check_length (sheet, needed) && (with_counts ? read_counts : read_attempt) (reader))
      reader->rows->counted++;
    else
      reader->rows->unreadable++;

    if (g_hash_table_size (reader->by_name) > MOST_LEVELS) {
      sheet->errors = 0; /* so that this one is heard */
      return gw_worksheet_report (sheet, GW_CODE_FIELD_INVALID, reader->places[GW_COLUMN_LEVEL],
                                  g_strdup (_ ("say which column names the level, with --columns level=NAME")),
                                  _ ("the file has more than %d different levels"), MOST_LEVELS);
    }
  }
  return !gw_csv_failed (sheet->csv);
}

static double
median_quit (const Sums *sums)
{
  gint64 seen = 0;
  for (GTreeNode *node = sums->quits_by_move ? g_tree_node_first (sums->quits_by_move) : NULL; node;
       node = g_tree_node_next (node)) {
    seen += (gint64) GPOINTER_TO_SIZE (g_tree_node_value (node));
    if (2 * seen >= sums->quits_with_move)
      return GPOINTER_TO_INT (g_tree_node_key (node));
  }
  return NAN;
}

static int
compare_ids (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally ((*(GwPlayerFigures *const *) one)->id, (*(GwPlayerFigures *const *) other)->id);
}

static void
finish (const Reader *reader)
{
  GPtrArray *levels = reader->players->levels;
  /* A file that has no quit at all may just not tell them from losses. */
  gboolean tells_quits = FALSE;
  for (guint i = 0; i < levels->len; i++)
    tells_quits |= ((GwPlayerFigures *) levels->pdata[i])->quits != GW_UNSET;

  for (guint i = 0; i < levels->len; i++) {
    GwPlayerFigures *figures = levels->pdata[i];
    const Sums *sums = g_hash_table_lookup (reader->by_figures, figures);
    add_count (&figures->quits, tells_quits ? 0 : GW_UNSET);
    figures->moves_left = sums->wins_with_moves_left > 0 ? sums->moves_left / sums->wins_with_moves_left : NAN;
    figures->quit_move = median_quit (sums);
    for (int objective = 0; objective < figures->n_missing; objective++)
      figures->missing[objective] /= sums->losses_with_missing[objective];
  }
  g_ptr_array_sort (levels, compare_ids);
}

static void
free_sums (gpointer data)
{
  g_clear_pointer (&((Sums *) data)->quits_by_move, g_tree_unref);
  g_free (data);
}

GwPlayers *
gw_results_read (GwCsv *csv, const GwColumnNames *names, const GwLookup *lookup, GwRowCounts *rows, GPtrArray *findings)
{
  g_autoptr (GwWorksheet) sheet = gw_worksheet_new (csv, gw_columns_are_header, names, findings);
  g_autoptr (GwPlayers) players = gw_players_new ();
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) by_figures = g_hash_table_new_full (NULL, NULL, NULL, free_sums);
  g_autoptr (GwFirsts) firsts = gw_firsts_new ();
  Reader reader = { sheet, { 0 }, lookup, players, by_name, by_figures, firsts, rows };
  *rows = (GwRowCounts){ 0 };
  if (!gw_columns_find (sheet, names, reader.places) || !read_rows (&reader))
    return NULL;
  finish (&reader);
  return g_steal_pointer (&players);
}
