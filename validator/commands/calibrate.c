#include <glib/gi18n.h>

#include "cli/invocation.h"
#include "cli/output.h"
#include "formats/figures/calibration.h"
#include "formats/findings/findings.h"
#include "io/file.h"
#include "io/same-file.h"
#include "players/fit.h"
#include "players/result-words.h"
#include "run/run.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  char **columns, **results;
  gboolean numbered, dry_run;
} typed;

static const GOptionEntry options[] = {
  { "columns", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.columns,
    N_ ("The file’s own names, as in level=stage,attempts=tries,wins=passes"), "NAMES" },
  { "results", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.results,
    N_ ("The file’s own results or events, as in won=goal,lost=noMoves"), "WORDS" },
  { "numbered", 0, 0, G_OPTION_ARG_NONE, &typed.numbered,
    N_ ("The file names levels by their place in the library, from 1"), NULL },
  { "dry-run", 0, 0, G_OPTION_ARG_NONE, &typed.dry_run, N_ ("Fit, but save nothing in the library"), NULL },
  { 0 },
};

static GStrv
split_pairs (char **values)
{
  g_autofree char *joined = values ? g_strjoinv (",", values) : g_strdup (""), *valid = g_utf8_make_valid (joined, -1);
  return g_strsplit (valid, ",", -1);
}

/* Returns what follows the "=", having set `index` to the word before it; or else NULL. Both formats take one text. */
static const char *
read_pair (char *pair, const char *const *words, int *index, const char *no_pair, const char *no_word)
{
  char *value = strchr (pair, '=');
  if (value == NULL) {
    gw_fail (no_pair, pair);
    return NULL;
  }
  *value++ = '\0';
  return gw_parse_word (no_word, g_strstrip (pair), words, index) ? g_strstrip (value) : NULL;
}

/* The names of columns point into `columns`. */
static gboolean
read_names (GwResultNames *names, char **columns, char **results)
{
  for (int index = 0; *columns; columns++) {
    const char *name
        = read_pair (*columns, gw_column_words, &index, _ ("--columns takes pairs, as in level=stage, not “%s”"),
                     _ ("--columns has nothing called “%s”"));
    if (name == NULL)
      return FALSE;
    names->columns.names[index] = name;
  }
  for (int index = 0; *results; results++) {
    const char *word
        = read_pair (*results, gw_result_words, &index, _ ("--results takes pairs, as in won=goal, not “%s”"),
                     _ ("--results has nothing called “%s”"));
    if (word == NULL)
      return FALSE;
    g_hash_table_insert (names->words, gw_result_key (word), GINT_TO_POINTER (index));
  }
  return TRUE;
}

static gboolean
is_level (const char *path)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autofree char *text = g_str_has_suffix (path, ".json") && g_file_test (path, G_FILE_TEST_IS_REGULAR)
                              ? gw_file_read_text (path, GW_MAX_LEVEL_BYTES, unheard)
                              : NULL;
  g_autoptr (GwJson) root = text ? gw_json_parse (text, unheard, NULL) : NULL;
  return root && gw_json_member (root, "format") && gw_json_member (root, "board");
}

/* The last of several arguments is meant as the library, unless it can be a file of results. */
static int
count_files (const GwInvocation *invocation)
{
  int count = invocation->n_arguments;
  if (count < 2)
    return count;
  const char *last = invocation->arguments[count - 1];
  g_autofree char *name = g_path_get_basename (last);
  return count
         - (g_file_test (last, G_FILE_TEST_IS_DIR) || !g_file_test (last, G_FILE_TEST_EXISTS)
            || g_str_equal (name, GW_LIBRARY_FILE) || is_level (last));
}

static char *
list_files (const GwInvocation *invocation)
{
  GString *list = g_string_new (invocation->arguments[0]);
  for (int i = 1, count = count_files (invocation); i < count; i++)
    g_string_append_printf (list, ", %s", invocation->arguments[i]);
  return g_string_free (list, FALSE);
}

static gboolean
is_named_earlier (const GwInvocation *invocation, int index)
{
  for (int i = 0; i < index; i++)
    if (gw_file_is_same (invocation->arguments[i], invocation->arguments[index]))
      return TRUE;
  return FALSE;
}

static GwPlayers *
read_files (const GwInvocation *invocation, const GwResultNames *names, const GwLookup *lookup, GwReading *reading)
{
  GwResults *results = gw_results_new (names, lookup, reading);
  for (int i = 0, count = count_files (invocation); i < count; i++) {
    if (is_named_earlier (invocation, i))
      continue;
    g_autoptr (GPtrArray) findings = gw_findings_new ();
    gw_results_add (results, gw_csv_open (invocation->arguments[i], findings), findings);
    gw_print_errors (invocation, invocation->arguments[i], NULL, findings);
  }
  return gw_results_finish (results);
}

static GwLibrary *
read_library (const GwInvocation *invocation, const char *path)
{
  g_autoptr (GwLibrary) library = gw_run_read (invocation, (const char *const[]){ path, NULL });
  if (library == NULL)
    return NULL;
  if (library->shelves->len == 1 && ((const GwShelf *) library->shelves->pdata[0])->whole)
    return g_steal_pointer (&library);
  gw_fail (_ ("“%s” is not one whole library"), path);
  gw_hint (_ ("name the folder that has its gemwright.json"));
  return NULL;
}

static int
show (const GwInvocation *invocation, const GwCalibration *calibration, int status)
{
  if (invocation->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_calibration (json, calibration);
    return gw_build_output (json, invocation, status);
  }
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  gw_write_calibration (&terminal, calibration);
  return gw_output (invocation, terminal.text, status);
}

/* The library takes the players, in the place of those that it had. */
static int
fit_library (const GwInvocation *invocation, GwLibrary *library, GwPlayers *players, GwCalibration calibration,
             int status)
{
  GwShelf *shelf = library->shelves->pdata[0];
  g_autoptr (GHashTable) entries = g_hash_table_new (g_str_hash, g_str_equal);
  gw_players_free (shelf->players);
  shelf->players = players;
  calibration.shelf = shelf;
  calibration.entries = entries;
  if (gw_players_match (players, shelf, entries) == 0) {
    g_autofree char *files = list_files (invocation);
    gw_fail (_ ("no level of “%s” is in the library, so nothing was saved"), files);
    gw_hint (_ ("levels go by id or by file name, or with --numbered by their place in the library"));
    return show (invocation, &calibration, GW_EXIT_FINDINGS);
  }

  if (gw_run_report_unsound (invocation, library) != GW_EXIT_OK)
    status = GW_EXIT_FINDINGS;
  gw_run_step (invocation, library, _ ("Simulating"), gw_fit_players);

  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_build_filename (shelf->folder, GW_PLAYERS_FILE, NULL), *text = gw_players_write (players);
  if (!typed.dry_run && !gw_file_save (path, text, -1, &error))
    return gw_fail ("%s", error->message);
  calibration.saved = typed.dry_run ? NULL : path;
  return show (invocation, &calibration, status);
}

static gboolean
check_invocation (const GwInvocation *invocation)
{
  const GwRunOptions *run = &invocation->run;
  int count = count_files (invocation), good = 0;
  while (good < count && g_file_test (invocation->arguments[good], G_FILE_TEST_EXISTS)
         && !g_file_test (invocation->arguments[good], G_FILE_TEST_IS_DIR))
    good++;
  if (good < count && !g_file_test (invocation->arguments[good], G_FILE_TEST_EXISTS))
    gw_fail (_ ("“%s” does not exist"), invocation->arguments[good]);
  else if (good == 0)
    gw_fail (_ ("name a file of results, as in “gemwright calibrate attempts.csv levels”"));
  else if (good < count)
    gw_fail (_ ("“%s” is one argument too many"), invocation->arguments[good + 1]);
  else if (count == invocation->n_arguments
           && (typed.numbered || run->games > 0 || run->bot != GW_UNSET || run->has_seed))
    gw_fail (_ ("--numbered, --games, --bot and --seed need a library after the file"));
  else
    return TRUE;
  return FALSE;
}

static int
run (GwInvocation *invocation)
{
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) columns = split_pairs (typed.columns), results = split_pairs (typed.results);
  GwResultNames names = { .words = words };
  if (!check_invocation (invocation) || !read_names (&names, columns, results))
    return GW_EXIT_TROUBLE;
  invocation->run.check_balance = FALSE;
  const char *folder = invocation->arguments[count_files (invocation)];
  g_autoptr (GwLibrary) library = folder ? read_library (invocation, folder) : NULL;
  if (folder && library == NULL)
    return GW_EXIT_TROUBLE;

  g_auto (GwReading) reading = { 0 };
  GwCalibration calibration = { .reading = &reading };
  g_autoptr (GwLookup) lookup = library ? gw_lookup_new (library->entries, typed.numbered) : NULL;
  g_autoptr (GwPlayers) players = read_files (invocation, &names, lookup, &reading);
  if (players == NULL)
    return GW_EXIT_FINDINGS;

  int status = reading.rows.unreadable > 0 ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  calibration.players = players;
  if (reading.rows.counted == 0 && reading.rows.other_events > 0) {
    g_autofree char *files = list_files (invocation);
    gw_fail (_ ("no row of “%s” ends an attempt at a level"), files);
    gw_hint (_ (
        "say which events do, as in --results won=NAME,lost=NAME, and where the level is, with --columns level=NAME"));
    return show (invocation, &calibration, GW_EXIT_FINDINGS);
  }
  return library ? fit_library (invocation, library, g_steal_pointer (&players), calibration, status)
                 : show (invocation, &calibration, status);
}

const GwCommand gw_calibrate_command = {
  .name = "calibrate",
  .arguments = "FILE... [LIBRARY]",
  .summary = N_ ("Read players’ results, and fit a bot’s figures to them"),
  .description = N_ ("Reads the attempt log, a table of attempts or counts, or the events that an\n"
                     "analytics service exports, and shows how players fared on each level. Given a\n"
                     "library, it fits their pass rates to those of one bot or of a population of them,\n"
                     "and saves that there, so that their rate can be predicted."),
  .examples = "gemwright calibrate attempts.csv\n"
              "gemwright calibrate play-test-*.csv levels\n"
              "gemwright calibrate export.csv levels --columns level=stage,attempts=tries,wins=passes",
  .formats = (const char *const[]){ "text", "json", NULL },
  .takes = GW_TAKES_BATCH,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
