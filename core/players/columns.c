#include "players/columns.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/reader.h"

const char *const gw_column_words[]
    = { "level",   "attempts", "wins", "first_attempts", "first_wins", "quits",      "result",
        "attempt", "player",   "time", "moves",          "missing",    "moves_left", NULL };

/* Besides a column's own word, the likeliest first. */
static const char *const *const usual_names[GW_N_COLUMNS] = {
  [GW_COLUMN_LEVEL] = GW_KEYS ("level_id", "level_name", "level_number", "level_num", "stage", "id"),
  [GW_COLUMN_ATTEMPTS] = GW_KEYS ("num_attempts", "total_attempts", "tries", "plays"),
  [GW_COLUMN_WINS] = GW_KEYS ("num_wins", "total_wins", "num_success", "successes", "completions"),
  [GW_COLUMN_RESULT] = GW_KEYS ("outcome", "won", "win", "success", "passed", "status"),
  [GW_COLUMN_ATTEMPT] = GW_KEYS ("attempt_number", "attempt_num", "attempt_no"),
  [GW_COLUMN_PLAYER] = GW_KEYS ("player_id", "user_id", "user"),
  [GW_COLUMN_TIME] = GW_KEYS ("timestamp", "event_time", "datetime", "date"),
  [GW_COLUMN_MOVES] = GW_KEYS ("moves_used", "moves_made"),
  [GW_COLUMN_MOVES_LEFT] = GW_KEYS ("moves_remaining", "remaining_moves"),
};

static int
find_named (const GwWorksheet *sheet, const char *name)
{
  g_autofree char *tidy = gw_worksheet_name (name ? name : "");
  return tidy[0] ? gw_worksheet_find (sheet, tidy) : -1;
}

static void
place_columns (const GwWorksheet *sheet, const GwColumnNames *given, int places[GW_N_COLUMNS])
{
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    places[column] = find_named (sheet, given->names[column]);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    if (given->names[column])
      continue;
    int place = gw_worksheet_find (sheet, gw_column_words[column]);
    for (const char *const *name = usual_names[column]; place < 0 && name && *name; name++)
      place = gw_worksheet_find (sheet, *name);
    for (GwColumn other = 0; other < GW_N_COLUMNS; other++)
      place = given->names[other] && places[other] == place ? -1 : place;
    places[column] = place;
  }

  if (given->names[GW_COLUMN_RESULT] && places[GW_COLUMN_RESULT] >= 0)
    places[GW_COLUMN_ATTEMPTS] = -1;
  /* Without attempts, each row is one, and its "wins" are 0 or 1. */
  if (places[GW_COLUMN_ATTEMPTS] < 0 && places[GW_COLUMN_RESULT] < 0)
    places[GW_COLUMN_RESULT] = places[GW_COLUMN_WINS];
  for (GwColumn column = GW_COLUMN_ATTEMPTS; column <= GW_COLUMN_MISSING; column++)
    if ((column < GW_COLUMN_RESULT) == (places[GW_COLUMN_ATTEMPTS] < 0))
      places[column] = -1;
}

static const char *
find_absent (const GwWorksheet *sheet, const GwColumnNames *given)
{
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    if (given->names[column] && given->names[column][0] && find_named (sheet, given->names[column]) < 0)
      return given->names[column];
  return NULL;
}

gboolean
gw_columns_are_header (const GwWorksheet *sheet, gconstpointer names)
{
  int places[GW_N_COLUMNS];
  place_columns (sheet, names, places);
  return places[GW_COLUMN_LEVEL] >= 0 && (places[GW_COLUMN_WINS] >= 0 || places[GW_COLUMN_RESULT] >= 0)
         && !find_absent (sheet, names);
}

static void
report_no_header (GwWorksheet *sheet, const GwColumnNames *given)
{
  enum {
    MOST_LISTED = 20
  };

  g_autoptr (GPtrArray) seen = g_ptr_array_new_null_terminated (MOST_LISTED, g_free, TRUE);
  for (guint i = 0; i < MIN (sheet->columns->len, MOST_LISTED); i++)
    g_ptr_array_add (seen, gw_phrase_excerpt (sheet->columns->pdata[i]));
  g_autofree char *list = g_strjoinv (", ", (char **) seen->pdata);
  const char *absent = find_absent (sheet, given);
  g_autofree char *name = absent ? gw_phrase_excerpt (absent) : NULL;
  g_autofree char *problem
      = name ? g_strdup_printf (_ ("there is no column “%s”; the file has: %s"), name, list)
             : g_strdup_printf (_ ("it is not clear which columns hold the results; the file has: %s"), list);

  GwFinding *finding = gw_findings_add (sheet->findings, GW_CODE_FIELD_MISSING, gw_csv_place (sheet->csv, 0), "%s",
                                        seen->len > 0 ? problem : _ ("the file is empty"));
  gw_finding_set_help (finding, _ ("under a header, a row is one attempt (--columns level=NAME,result=NAME) or has "
                                   "counts (--columns level=NAME,attempts=NAME,wins=NAME)"));
}

gboolean
gw_columns_find (GwWorksheet *sheet, const GwColumnNames *names, int places[GW_N_COLUMNS])
{
  if (!sheet->has_header) {
    report_no_header (sheet, names);
    return FALSE;
  }
  place_columns (sheet, names, places);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    if (!gw_worksheet_check_unique (sheet, places[column]))
      return FALSE;
  return TRUE;
}
