#include <glib/gi18n.h>

#include "format/file.h"
#include "format/level-hash.h"
#include "players/fit.h"
#include "report/calibration.h"
#include "report/findings.h"
#include "support/call.h"
#include "support/output.h"
#include "support/run.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  char **columns;
  gboolean numbered, dry_run;
} typed;

static const GOptionEntry options[] = {
  { "columns", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.columns,
    N_ ("The file’s own names, as in level=stage,attempts=tries,wins=passes"), "NAMES" },
  { "numbered", 0, 0, G_OPTION_ARG_NONE, &typed.numbered,
    N_ ("The file names levels by their place in the library, from 1"), NULL },
  { "dry-run", 0, 0, G_OPTION_ARG_NONE, &typed.dry_run, N_ ("Fit, but save nothing in the library"), NULL },
  { 0 },
};

/* The names point into `pairs`. */
static gboolean
read_names (GwColumnNames *names, char **pairs)
{
  for (; *pairs; pairs++) {
    char *name = strchr (*pairs, '=');
    int column = 0;
    if (name == NULL) {
      gw_fail (_ ("--columns takes pairs, as in level=stage, not “%s”"), *pairs);
      return FALSE;
    }
    *name++ = '\0';
    if (!gw_parse_word (_ ("--columns has nothing called “%s”"), g_strstrip (*pairs), gw_column_words, &column))
      return FALSE;
    names->names[column] = g_strstrip (name);
  }
  return TRUE;
}

static GwLibrary *
read_library (const GwCall *call)
{
  g_autoptr (GwLibrary) library = gw_run_read (call, (const char *const *) call->arguments + 1);
  if (library == NULL)
    return NULL;
  if (library->shelves->len == 1 && ((const GwShelf *) library->shelves->pdata[0])->whole)
    return g_steal_pointer (&library);
  gw_fail (_ ("“%s” is not one whole library"), call->arguments[1]);
  gw_hint (_ ("name the folder that has its gemwright.json"));
  return NULL;
}

/* Marks the levels that the library has, and puts them first, in its order. Returns how many there are. */
static guint
match_levels (GwPlayers *players, const GwShelf *shelf, GHashTable *entries)
{
  g_autoptr (GPtrArray) ordered = g_ptr_array_new ();
  for (guint i = 0; i < shelf->entries->len; i++) {
    GwEntry *entry = shelf->entries->pdata[i];
    entry->skip_simulation
        = !entry->summary || !gw_players_find (players, entry->id) || g_hash_table_contains (entries, entry->id);
    if (entry->skip_simulation)
      continue;
    g_autoptr (GwDocument) document = gw_document_parse (entry->text, shelf->settings);
    GwPlayerFigures *figures = gw_players_ensure (players, entry->id);
    figures->hash = gw_level_hash (document, document->level);
    g_hash_table_insert (entries, figures->id, entry);
    g_ptr_array_add (ordered, figures);
  }

  guint matched = ordered->len;
  for (guint i = 0; i < players->levels->len; i++)
    if (((GwPlayerFigures *) players->levels->pdata[i])->hash == NULL)
      g_ptr_array_add (ordered, players->levels->pdata[i]);
  for (guint i = 0; i < ordered->len; i++)
    players->levels->pdata[i] = ordered->pdata[i];
  return matched;
}

static int
show (const GwCall *call, const GwCalibration *calibration, int status)
{
  if (call->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_calibration (json, calibration);
    return gw_build_output (json, call, status);
  }
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (call->color);
  gw_write_calibration (&terminal, calibration);
  return gw_output (call, terminal.text, status);
}

/* The library takes the players, in the place of those that it had. */
static int
fit_library (const GwCall *call, GwLibrary *library, GwPlayers *players, GwCalibration calibration, int status)
{
  GwShelf *shelf = library->shelves->pdata[0];
  g_autoptr (GHashTable) entries = g_hash_table_new (g_str_hash, g_str_equal);
  gw_players_free (shelf->players);
  shelf->players = players;
  calibration.shelf = shelf;
  calibration.entries = entries;
  if (match_levels (players, shelf, entries) == 0) {
    gw_fail (_ ("no level of “%s” is in the library, so nothing was saved"), call->arguments[0]);
    gw_hint (_ ("levels go by id or by file name, or with --numbered by their place in the library"));
    return show (call, &calibration, GW_EXIT_FINDINGS);
  }

  if (gw_run_report_unsound (call, library) != GW_EXIT_OK)
    status = GW_EXIT_FINDINGS;
  gw_run_simulate (call, library);
  gw_fit_players (players, shelf->entries);

  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_build_filename (shelf->folder, GW_PLAYERS_FILE, NULL), *text = gw_players_write (players);
  if (!typed.dry_run && !gw_file_save (path, text, -1, &error))
    return gw_fail ("%s", error->message);
  calibration.saved = typed.dry_run ? NULL : path;
  return show (call, &calibration, status);
}

static gboolean
check_call (const GwCall *call)
{
  const GwRunOptions *run = &call->run;
  if (call->n_arguments == 0 || g_file_test (call->arguments[0], G_FILE_TEST_IS_DIR))
    gw_fail (_ ("name a file of results, as in “gemwright calibrate attempts.csv levels”"));
  else if (!g_file_test (call->arguments[0], G_FILE_TEST_EXISTS))
    gw_fail (_ ("“%s” does not exist"), call->arguments[0]);
  else if (call->n_arguments == 1 && (typed.numbered || run->games > 0 || run->bot != GW_UNSET || run->has_seed))
    gw_fail (_ ("--numbered, --games, --bot and --seed need a library after the file"));
  else
    return TRUE;
  return FALSE;
}

static int
run (GwCall *call)
{
  GwColumnNames names = { 0 };
  g_autofree char *joined = typed.columns ? g_strjoinv (",", typed.columns) : g_strdup ("");
  g_autofree char *valid = g_utf8_make_valid (joined, -1);
  g_auto (GStrv) pairs = g_strsplit (valid, ",", -1);
  if (!check_call (call) || !read_names (&names, pairs))
    return GW_EXIT_TROUBLE;
  call->run.check_balance = FALSE;
  g_autoptr (GwLibrary) library = call->n_arguments > 1 ? read_library (call) : NULL;
  if (call->n_arguments > 1 && library == NULL)
    return GW_EXIT_TROUBLE;

  GwCalibration calibration = { 0 };
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwLookup) lookup = library ? gw_lookup_new (library->entries, typed.numbered) : NULL;
  GwCsv *csv = gw_csv_open (call->arguments[0], findings);
  g_autoptr (GwPlayers) players = csv ? gw_results_read (csv, &names, lookup, &calibration.rows, findings) : NULL;
  gw_print_errors (call, call->arguments[0], NULL, findings);
  if (players == NULL)
    return GW_EXIT_FINDINGS;

  int status = calibration.rows.unreadable > 0 ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  calibration.players = players;
  return library ? fit_library (call, library, g_steal_pointer (&players), calibration, status)
                 : show (call, &calibration, status);
}

const GwCommand gw_calibrate_command = {
  .name = "calibrate",
  .arguments = "FILE [LIBRARY]",
  .summary = N_ ("Read players’ results, and fit a bot’s figures to them"),
  .description = N_ ("Reads the attempt log, or a CSV file with a row for each attempt or with counts,\n"
                     "and shows how players fared on each level. Given a library, it fits their pass\n"
                     "rates to a bot’s and saves that there, so that their rate can be predicted."),
  .examples = "gemwright calibrate attempts.csv\n"
              "gemwright calibrate export.csv levels --columns level=stage,attempts=tries,wins=passes",
  .formats = (const char *const[]){ "text", "json", NULL },
  .takes = GW_TAKES_BATCH,
  .most_arguments = 2,
  .options = options,
  .run = run,
};
