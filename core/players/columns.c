#include "players/columns.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/values/reader.h"

const char *const gw_column_words[]
    = { "level",        "attempts",     "wins",    "losses", "first_attempts", "first_wins", "quits",   "result",
        "event",        "count",        "attempt", "player", "time",           "moves",      "missing", "moves_left",
        "level_part_2", "level_part_3", NULL };

/* The likeliest first. A service's own id for a player comes before "user_id", which is empty until they log in. */
static const char *const *const usual_names[GW_N_COLUMNS] = {
  [GW_COLUMN_LEVEL]
  = GW_KEYS ("level", "level_id", "level_name", "level_number", "level_num", "level_no", "level_index", "stage",
             "progression_1", "progression_01", "progression01", "event_id_level", "id"),
  [GW_COLUMN_ATTEMPTS] = GW_KEYS ("attempts", "num_attempts", "total_attempts", "tries", "plays"),
  [GW_COLUMN_WINS] = GW_KEYS ("wins", "num_wins", "total_wins", "num_success", "successes", "completions"),
  [GW_COLUMN_LOSSES] = GW_KEYS ("losses", "num_losses", "total_losses", "fails", "failures"),
  [GW_COLUMN_FIRST_ATTEMPTS] = GW_KEYS ("first_attempts"),
  [GW_COLUMN_FIRST_WINS] = GW_KEYS ("first_wins"),
  [GW_COLUMN_QUITS] = GW_KEYS ("quits"),
  [GW_COLUMN_RESULT] = GW_KEYS ("result", "outcome", "won", "win", "success", "passed", "progression_status",
                                "event_id_status", "level_result", "status"),
  [GW_COLUMN_EVENT] = GW_KEYS ("event_name", "event_type", "event"),
  [GW_COLUMN_COUNT] = GW_KEYS ("event_count", "count"),
  [GW_COLUMN_ATTEMPT] = GW_KEYS ("attempt", "attempt_number", "attempt_num", "attempt_no"),
  [GW_COLUMN_PLAYER] = GW_KEYS ("player", "player_id", "user_pseudo_id", "amplitude_id", "distinct_id", "user_id",
                                "userid", "user", "device_id"),
  [GW_COLUMN_TIME]
  = GW_KEYS ("event_timestamp", "event_client_ts", "client_event_time", "client_ts", "time", "timestamp", "event_time",
             "ts", "created_at", "datetime", "date_time", "date", "event_date", "event_dt"),
  [GW_COLUMN_MOVES] = GW_KEYS ("moves", "moves_used", "moves_made"),
  [GW_COLUMN_MISSING] = GW_KEYS ("missing"),
  [GW_COLUMN_MOVES_LEFT] = GW_KEYS ("moves_left", "moves_remaining", "remaining_moves"),
  [GW_COLUMN_LEVEL_PART_2] = GW_KEYS ("progression_2", "progression_02", "progression02"),
  [GW_COLUMN_LEVEL_PART_3] = GW_KEYS ("progression_3", "progression_03", "progression03"),
};

/* Where services keep an event's own values. The player's, in "user_properties", have a "level" too. */
static const char *const nests[]
    = { "event_params", "event_properties", "event_json", "event_data", "custom_params", "custom_fields", "properties",
        "parameters",   "params",           "data",       NULL };

gboolean
gw_column_is_nested (const char *name)
{
  return g_strv_contains (nests, name);
}

/* "level" for "event_properties_level". */
static const char *
without_nests (const char *name)
{
  for (const char *const *nest = nests; *nest; nest++)
    if (strncmp (name, *nest, strlen (*nest)) == 0 && name[strlen (*nest)] == '_')
      return without_nests (name + strlen (*nest) + 1);
  return name;
}

gboolean
gw_columns_want (const GwColumnNames *given, const char *name)
{
  const char *inner = without_nests (name);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    g_autofree char *own = given->names[column] ? gw_csv_table_name (given->names[column]) : NULL;
    if (g_strv_contains (usual_names[column], inner) || (own && (g_str_equal (own, name) || g_str_equal (own, inner))))
      return TRUE;
  }
  return FALSE;
}

/* Columns that have one of the names themselves come before those that have it inside a nest. */
static void
find_places (const GwCsvTable *sheet, const char *const *names, const gboolean *taken, int *places)
{
  int count = 0;
  for (int inside = 0; inside < 2; inside++)
    for (const char *const *name = names; *name && **name; name++)
      for (int column = 0; column < (int) sheet->columns->len && count < GW_MOST_PLACES; column++) {
        const char *own = sheet->columns->pdata[column], *inner = without_nests (own);
        if (!taken[column] && (inside ? inner != own && g_str_equal (inner, *name) : g_str_equal (own, *name)))
          places[count++] = column;
      }
  places[count] = -1;
}

static const char *
name_at (const GwCsvTable *sheet, int place)
{
  return place >= 0 ? without_nests (sheet->columns->pdata[place]) : "";
}

static void
drop (int *places)
{
  places[0] = places[1] = -1;
}

static void
move (int *from, int *to)
{
  memcpy (to, from, (GW_MOST_PLACES + 1) * sizeof *from);
  drop (from);
}

/* Returns the first given name that the file lacks, or NULL. */
static const char *
place_by_name (const GwCsvTable *sheet, const GwColumnNames *given, GwPlaces *places)
{
  g_autofree gboolean *none = g_new0 (gboolean, sheet->columns->len + 1),
                      *taken = g_new0 (gboolean, sheet->columns->len + 1);
  const char *absent = NULL;
  gboolean result_is_event = FALSE;
  memset (places, -1, sizeof *places);
  for (GwColumn column = 0; column < GW_N_COLUMNS; column++) {
    g_autofree char *name = gw_csv_table_name (given->names[column] ? given->names[column] : "");
    find_places (sheet, GW_KEYS (name), none, places->of[column]);
    for (const int *place = places->of[column]; *place >= 0; place++)
      taken[*place] = TRUE;
    if (absent == NULL && places->of[column][0] < 0 && given->names[column] && given->names[column][0])
      absent = given->names[column];
    result_is_event |= column == GW_COLUMN_RESULT && !given->names[GW_COLUMN_EVENT]
                       && g_strv_contains (usual_names[GW_COLUMN_EVENT], name);
  }

  for (GwColumn column = 0; column < GW_N_COLUMNS; column++)
    if (given->names[column] == NULL)
      find_places (sheet, usual_names[column], taken, places->of[column]);
  if (result_is_event) {
    move (places->of[GW_COLUMN_RESULT], places->of[GW_COLUMN_EVENT]);
    find_places (sheet, usual_names[GW_COLUMN_RESULT], taken, places->of[GW_COLUMN_RESULT]);
  }
  return absent;
}

gboolean
gw_columns_have_nests (const GwCsvTable *sheet)
{
  for (int column = 0; column < sheet->width; column++)
    if (gw_column_is_nested (sheet->columns->pdata[column]))
      return TRUE;
  return sheet->json_lines;
}

void
gw_columns_place (const GwCsvTable *sheet, const GwColumnNames *given, GwPlaces *places)
{
  int (*of)[GW_MOST_PLACES + 1] = places->of;
  place_by_name (sheet, given, places);
  if (of[GW_COLUMN_ATTEMPTS][0] >= 0)
    drop (of[GW_COLUMN_LOSSES]);
  gboolean with_counts = (of[GW_COLUMN_ATTEMPTS][0] >= 0 || of[GW_COLUMN_LOSSES][0] >= 0) && of[GW_COLUMN_WINS][0] >= 0
                         && !(given->names[GW_COLUMN_RESULT] && given->names[GW_COLUMN_RESULT][0])
                         && !(of[GW_COLUMN_EVENT][0] >= 0 && of[GW_COLUMN_WINS][0] >= sheet->width);
  /* Without attempts, each row is one, and its "wins" are 0 or 1. */
  if (!with_counts && of[GW_COLUMN_RESULT][0] < 0 && of[GW_COLUMN_WINS][0] < sheet->width)
    move (of[GW_COLUMN_WINS], of[GW_COLUMN_RESULT]);
  places->unused_attempts = !with_counts && of[GW_COLUMN_ATTEMPTS][0] >= 0 && of[GW_COLUMN_EVENT][0] < 0;
  for (GwColumn column = GW_COLUMN_ATTEMPTS; column <= GW_COLUMN_MISSING; column++)
    if ((column < GW_COLUMN_RESULT) != with_counts)
      drop (of[column]);

  gboolean of_events = of[GW_COLUMN_EVENT][0] >= 0 || sheet->json_lines;
  for (GwColumn column = 0; column < GW_N_COLUMNS && !of_events; column++)
    of[column][1] = -1;
  /* Among events, "id" is the event's own. */
  for (int *place = of[GW_COLUMN_LEVEL]; *place >= 0 && !given->names[GW_COLUMN_LEVEL];)
    if (g_str_equal (name_at (sheet, *place), "id")
        && (place > of[GW_COLUMN_LEVEL] || (of_events && gw_columns_have_nests (sheet)) || place[1] >= 0))
      memmove (place, place + 1, (of[GW_COLUMN_LEVEL] + GW_MOST_PLACES - place) * sizeof *place);
    else
      place++;

  /* A row of one player is one attempt, whatever it counts. */
  if (!given->names[GW_COLUMN_COUNT] && of[GW_COLUMN_PLAYER][0] >= 0
      && !g_str_equal (name_at (sheet, of[GW_COLUMN_COUNT][0]), "event_count"))
    drop (of[GW_COLUMN_COUNT]);
  gboolean in_parts
      = !given->names[GW_COLUMN_LEVEL] && g_str_has_prefix (name_at (sheet, of[GW_COLUMN_LEVEL][0]), "progression");
  for (GwColumn part = GW_COLUMN_LEVEL_PART_2; part <= GW_COLUMN_LEVEL_PART_3; part++)
    if (!given->names[part] && !in_parts)
      drop (of[part]);
}

static const char *
find_absent (const GwCsvTable *sheet, const GwColumnNames *given)
{
  GwPlaces places;
  return place_by_name (sheet, given, &places);
}

static gboolean
are_enough (const GwCsvTable *sheet, const GwColumnNames *given, gboolean more_to_come)
{
  GwPlaces places;
  gw_columns_place (sheet, given, &places);
  gboolean has_level = places.of[GW_COLUMN_LEVEL][0] >= 0;
  gboolean has_result
      = places.of[GW_COLUMN_WINS][0] >= 0 || places.of[GW_COLUMN_RESULT][0] >= 0 || places.of[GW_COLUMN_EVENT][0] >= 0;
  return more_to_come ? has_level || has_result : has_level && has_result && !find_absent (sheet, given);
}

gboolean
gw_columns_are_header (const GwCsvTable *sheet, gconstpointer given)
{
  return are_enough (sheet, given, gw_columns_have_nests (sheet));
}

static void
report_no_header (GwCsvTable *sheet, const GwColumnNames *given)
{
  enum {
    MOST_LISTED = 20
  };

  g_autoptr (GPtrArray) seen = g_ptr_array_new_null_terminated (MOST_LISTED, g_free, TRUE);
  for (guint i = sheet->json_lines; i < MIN (sheet->columns->len, MOST_LISTED); i++)
    g_ptr_array_add (seen, gw_phrase_excerpt (sheet->columns->pdata[i]));
  g_autofree char *list = g_strjoinv (", ", (char **) seen->pdata);
  const char *absent = find_absent (sheet, given);
  g_autofree char *name = absent ? gw_phrase_excerpt (absent) : NULL;
  g_autofree char *problem
      = name ? g_strdup_printf (_ ("there is no column “%s”; the file has: %s"), name, list)
             : g_strdup_printf (_ ("it is not clear which columns hold the results; the file has: %s"), list);

  GwFinding *finding = gw_findings_add (sheet->findings, GW_CODE_FIELD_MISSING, gw_csv_place (sheet->csv, 0), "%s",
                                        sheet->columns->len > 0 ? problem : _ ("the file is empty"));
  gw_finding_set_help (finding, _ ("under a header, a row is one attempt (--columns level=NAME,result=NAME) or has "
                                   "counts (--columns level=NAME,attempts=NAME,wins=NAME)"));
}

gboolean
gw_columns_suffice (GwCsvTable *sheet, const GwColumnNames *given)
{
  if (sheet->has_header && are_enough (sheet, given, FALSE))
    return TRUE;
  if (sheet->errors == 0)
    report_no_header (sheet, given);
  return FALSE;
}
