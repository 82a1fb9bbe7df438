/* pass-rate-drift: levels that nobody touched, against the committed table. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "finding/phrase.h"
#include "format/level/level-hash.h"
#include "library/cross-check.h"
#include "library/lookup.h"
#include "library/players.h"
#include "library/spreadsheet.h"

/* Every level is tested at once, so chance may pass this only one time in 1,000. */
#define STANDARD_ERRORS 3.29

enum {
  ID,
  HASH,
  BOT,
  SEED,
  GAMES,
  WINS,
  VERSION,
  N_COLUMNS
};

static const char *const names[N_COLUMNS] = { "id", "hash", "bot", "seed", "games", "wins", "rules_version" };

static gboolean
is_header (const GwCsvTable *sheet, gconstpointer unused)
{
  for (int i = 0; i < N_COLUMNS; i++)
    if (gw_csv_table_find (sheet, names[i]) < 0)
      return FALSE;
  return TRUE;
}

GW_EXPLANATION (PASS_RATE_DRIFT) = {
  .title = N_ ("An unchanged level plays differently"),
  .meaning = N_ ("The level’s file is the same as when the library’s table was written, but its pass rate differs by "
                 "more than chance."),
  .why = N_ ("A change to the library’s options or obstacles, or to the rules, has rebalanced levels that nobody "
             "touched."),
  /* xgettext:no-c-format */
  .example = N_ ("Bombs were turned off for the whole library, and a level fell from 60% to 35%."),
  .mend = N_ ("Undo the change or rebalance the level. If the new rate is intended, write the table again."),
};

static void
report_drift (GwEntry *entry, double before, gint64 version)
{
  g_autofree char *then = gw_phrase_percent (before), *now = gw_phrase_percent (entry->figures->pass_rate);
  char *help
      = version <= gw_newest_rules_version ()
            ? g_strdup (_ ("look for a change to the library’s options or obstacles; if the new rate is intended, run "
                           "“gemwright table --write”"))
            : g_strdup_printf (
                _ ("the table was measured under version %lld of the rules, and this is version %d; rebalance "
                   "the level, or run “gemwright table --write”"),
                (long long) version, gw_newest_rules_version ());
  gw_entry_report (entry, GW_CODE_PASS_RATE_DRIFT, entry->id_place, help,
                   _ ("this level has not changed, but the %s bot now wins %s of games, and %s in %s"),
                   gw_bot_name (entry->figures->bot), now, then, GW_TABLE_FILE);
}

/* A table of version 0.1.0 has no such column. */
static gboolean
is_of_other_bots (GwCsvTable *sheet, const GwFigures *figures)
{
  int column = gw_csv_table_find (sheet, "bots_version");
  gint64 version = GW_FIRST_VERSION;
  return (column < 0 || gw_csv_table_whole (sheet, column, 0, G_MAXINT, &version))
         && gw_bot_has_changed (figures->bot, version);
}

static void
compare_row (GwCsvTable *sheet, const int columns[N_COLUMNS], GwEntry *entry)
{
  const GwFigures *figures = entry->figures;
  gint64 seed = 0, games = 0, wins = 0, version = 0;
  if (!gw_csv_table_whole (sheet, columns[SEED], 0, G_MAXUINT32, &seed)
      || !gw_csv_table_whole (sheet, columns[GAMES], 1, GW_MAX_GAMES, &games)
      || !gw_csv_table_whole (sheet, columns[WINS], 0, games, &wins)
      || !gw_csv_table_whole (sheet, columns[VERSION], 0, G_MAXINT, &version)
      || gw_rates_apart ((int) wins, (int) games, figures->wins, figures->games) <= STANDARD_ERRORS)
    return;

  g_autoptr (GwDocument) document = gw_document_parse (entry->text, entry->shelf->settings);
  g_autofree char *hash = gw_level_hash (document, document->level);
  gboolean same_deals = document->level->randomness == GW_FRESH || seed == figures->seed;
  if (same_deals && g_ascii_strcasecmp (hash, gw_csv_cell (sheet->csv, columns[HASH])) == 0)
    report_drift (entry, gw_figures_show_band (figures, (GwBand){ (double) wins / (double) games }).low, version);
}

gboolean
gw_spreadsheet_check_drift (GwCsv *csv, GwShelf *shelf, GPtrArray *problems)
{
  g_autoptr (GwCsvTable) sheet = gw_csv_table_new (csv, is_header, NULL, problems);
  if (!sheet->has_header) {
    gw_finding_set_help (gw_findings_add (problems, GW_CODE_FIELD_MISSING, GW_MARK_START,
                                          _ ("no row names the columns that a measurement has")),
                         _ ("start from what “gemwright table” writes, and keep its header"));
    return FALSE;
  }

  int columns[N_COLUMNS], last = 0;
  for (int i = 0; i < N_COLUMNS; i++) {
    columns[i] = gw_csv_table_find (sheet, names[i]);
    last = MAX (last, columns[i]);
  }
  g_autoptr (GwLookup) lookup = gw_lookup_new (shelf->entries, FALSE);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  gboolean outdated = FALSE;
  while (gw_csv_table_next (sheet)) {
    GwEntry *entry = gw_lookup_find (lookup, gw_csv_cell (csv, columns[ID]));
    if (!entry || !entry->figures || !gw_csv_table_check_length (sheet, last) || !g_hash_table_add (seen, entry)
        || gw_bot_find (gw_csv_cell (csv, columns[BOT])) != (int) entry->figures->bot)
      continue;
    if (is_of_other_bots (sheet, entry->figures))
      outdated = TRUE;
    else
      compare_row (sheet, columns, entry);
  }
  return outdated;
}

GW_EXPLANATION (BOTS_CHANGED) = {
  .title = N_ ("Stored figures are from other bots"),
  .meaning = N_ ("The library’s table or calibration was made with another version of the bots."),
  .why = N_ ("Their pass rates differ on some levels. So no drift is looked for, and predictions may be off."),
  .example = N_ ("Gemwright was upgraded after the table was written."),
  .mend = N_ ("Run “gemwright table --write” or “gemwright calibrate” again, and commit the result."),
};

static void
report_other_bots (GwEntry *first, gboolean table)
{
  const GwFit *fit = first->shelf->players ? &first->shelf->players->fit : NULL;
  gboolean calibration = fit && fit->levels > 0 && gw_bot_has_changed (fit->single.bot, fit->bots_version);
  if (table && calibration)
    gw_entry_report (first, GW_CODE_BOTS_CHANGED, first->id_place,
                     g_strdup (_ ("run “gemwright calibrate” again, and then “gemwright table --write”")),
                     _ ("%s and %s were made with another version of the bots, so drift goes unseen and predictions "
                        "may be off"),
                     GW_TABLE_FILE, GW_PLAYERS_FILE);
  else if (table)
    gw_entry_report (first, GW_CODE_BOTS_CHANGED, first->id_place, g_strdup (_ ("run “gemwright table --write”")),
                     _ ("%s was made with another version of the bots, so drift goes unseen"), GW_TABLE_FILE);
  else if (calibration)
    gw_entry_report (first, GW_CODE_BOTS_CHANGED, first->id_place, g_strdup (_ ("run “gemwright calibrate” again")),
                     _ ("%s was made with another version of the bots, so predictions may be off"), GW_PLAYERS_FILE);
}

gboolean
gw_shelf_has_table (const GwShelf *shelf)
{
  g_autofree char *path = g_build_filename (shelf->folder, GW_TABLE_FILE, NULL);
  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

void
gw_check_drift (GwShelf *shelf)
{
  GwEntry *first = NULL;
  for (guint i = 0; i < shelf->entries->len && first == NULL; i++)
    if (((GwEntry *) shelf->entries->pdata[i])->figures)
      first = shelf->entries->pdata[i];
  g_autofree char *path = g_build_filename (shelf->folder, GW_TABLE_FILE, NULL);
  if (first == NULL)
    return;

  g_autoptr (GPtrArray) problems = gw_findings_new ();
  GwCsv *csv = gw_shelf_has_table (shelf) ? gw_csv_open (path, problems) : NULL;
  report_other_bots (first, csv && gw_spreadsheet_check_drift (csv, shelf, problems));
  /* A baseline that guards nothing must not pass for one that does. */
  if (problems->len > 0)
    gw_entry_report (first, GW_CODE_PASS_RATE_DRIFT, first->id_place,
                     g_strdup (_ ("restore the table, or run “gemwright table --write”")),
                     _ ("drift may go unseen, because %s is damaged: %s"), GW_TABLE_FILE,
                     ((GwFinding *) problems->pdata[0])->message);
}
