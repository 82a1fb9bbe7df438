/* gemwright-players.json. */
#include <glib/gi18n-lib.h>

#include "format/values/reader.h"
#include "io/file.h"
#include "library/players.h"
#include "json/preserve.h"

#define MOST_COUNT (G_GINT64_CONSTANT (1) << 53)
#define MOST_COEFFICIENT 1000

static void
put_count (GwJson *object, const char *key, gint64 count)
{
  if (count != GW_UNSET)
    gw_put_number (object, key, TRUE, (double) count);
}

static void
put_real (GwJson *object, const char *key, double value)
{
  if (!isnan (value))
    gw_json_add (object, key, gw_json_new_number (round (value * 1e6) / 1e6));
}

static GwJson *
write_figures (const GwPlayerFigures *figures)
{
  GwJson *object = gw_json_new (GW_JSON_OBJECT);
  gw_put_text (object, "id", figures->id);
  gw_put_text (object, "hash", figures->hash);
  put_count (object, "attempts", figures->attempts);
  put_count (object, "wins", figures->wins);
  put_count (object, "first_attempts", figures->first_attempts);
  put_count (object, "first_wins", figures->first_wins);
  put_count (object, "quits", figures->quits);
  put_real (object, "moves_left", figures->moves_left);
  put_real (object, "quit_move", figures->quit_move);
  GwJson *missing = figures->n_missing > 0 ? gw_json_add (object, "missing", gw_json_new (GW_JSON_ARRAY)) : NULL;
  for (int i = 0; i < figures->n_missing; i++)
    put_real (missing, NULL, figures->missing[i]);
  return object;
}

char *
gw_players_write (const GwPlayers *players)
{
  const GwFit *fit = &players->fit;
  g_autoptr (GwJson) root = gw_json_new (GW_JSON_OBJECT);
  put_count (root, "format", GW_FIRST_VERSION);
  if (fit->levels > 0) {
    GwJson *object = gw_json_add (root, "fit", gw_json_new (GW_JSON_OBJECT));
    gw_put_word (object, "bot", gw_bot_words, fit->bot);
    put_count (object, "rules_version", fit->rules_version);
    put_count (object, "levels", fit->levels);
    put_real (object, "intercept", fit->intercept);
    put_real (object, "slope", fit->slope);
    put_real (object, "held_out_error", fit->error);
    put_real (object, "error_of_guess", fit->error_of_guess);
  }

  GwJson *levels = gw_json_add (root, "levels", gw_json_new (GW_JSON_ARRAY));
  for (guint i = 0; i < players->levels->len; i++)
    if (((const GwPlayerFigures *) players->levels->pdata[i])->hash)
      gw_json_add (levels, NULL, write_figures (players->levels->pdata[i]));
  return gw_json_format_file (root);
}

static void
read_fit (GwReader *reader, GwJson *node, GwFit *result)
{
  GwFit fit = { 0 };
  int errors = reader->errors;
  if (!gw_read_object (reader, node, "{ … }"))
    return;
  fit.bot = gw_read_word (reader, gw_read_required (reader, node, "bot", "\"greedy\""), gw_bot_words, GW_BOT_GREEDY);
  gw_read_int (reader, gw_read_required (reader, node, "rules_version", "1"), 0, G_MAXINT, &fit.rules_version);
  gw_read_int (reader, gw_read_required (reader, node, "levels", "20"), 1, G_MAXINT, &fit.levels);
  gw_read_number (reader, gw_read_required (reader, node, "intercept", "0"), -MOST_COEFFICIENT, MOST_COEFFICIENT,
                  &fit.intercept);
  gw_read_number (reader, gw_read_required (reader, node, "slope", "1"), -MOST_COEFFICIENT, MOST_COEFFICIENT,
                  &fit.slope);
  gw_read_number (reader, gw_read_required (reader, node, "held_out_error", "0.05"), 0, 1, &fit.error);
  gw_read_number (reader, gw_read_required (reader, node, "error_of_guess", "0.2"), 0, 1, &fit.error_of_guess);
  if (reader->errors == errors)
    *result = fit;
}

static void
read_figures (GwReader *reader, GwJson *node, GwPlayers *players)
{
  const char *id = NULL, *hash = "";
  if (!gw_read_object (reader, node, "{ … }")
      || !gw_read_text (reader, gw_read_required (reader, node, "id", "\"thin-ice\""), &id)
      || gw_players_find (players, id))
    return;

  GwPlayerFigures *figures = gw_players_ensure (players, id);
  gw_read_text (reader, gw_read_member (node, "hash"), &hash);
  figures->hash = g_strdup (hash);
  gw_read_whole (reader, gw_read_member (node, "attempts"), 0, MOST_COUNT, &figures->attempts);
  gw_read_whole (reader, gw_read_member (node, "wins"), 0, MOST_COUNT, &figures->wins);
  gw_read_whole (reader, gw_read_member (node, "first_attempts"), 0, MOST_COUNT, &figures->first_attempts);
  gw_read_whole (reader, gw_read_member (node, "first_wins"), 0, MOST_COUNT, &figures->first_wins);
  gw_read_whole (reader, gw_read_member (node, "quits"), 0, MOST_COUNT, &figures->quits);
  gw_read_number (reader, gw_read_member (node, "moves_left"), 0, GW_MAX_COUNT, &figures->moves_left);
  gw_read_number (reader, gw_read_member (node, "quit_move"), 0, GW_MAX_COUNT, &figures->quit_move);

  GwJson *missing = gw_read_member (node, "missing");
  if (gw_read_list (reader, missing, "[3.5, 0]"))
    figures->n_missing = (int) MIN (gw_json_length (missing), GW_MAX_OBJECTIVES);
  for (int i = 0; i < figures->n_missing; i++)
    gw_read_number (reader, gw_json_child (missing, i), 0, GW_MAX_COUNT, &figures->missing[i]);
}

static void
read_players (GwPlayers *players, const char *text)
{
  g_autoptr (GwJson) root = text ? gw_json_parse (text, players->findings, NULL) : NULL;
  g_auto (GwReader) reader = { .findings = players->findings };
  if (gw_read_object (&reader, root, "{ … }") && gw_read_format (&reader, root, TRUE, GW_FIRST_VERSION)) {
    GwJson *levels = gw_read_member (root, "levels");
    read_fit (&reader, gw_read_member (root, "fit"), &players->fit);
    if (gw_read_list (&reader, levels, "[]"))
      for (guint i = 0; i < gw_json_length (levels); i++)
        read_figures (&reader, gw_json_child (levels, i), players);
  }
  for (guint i = 0; i < players->findings->len; i++)
    if (((GwFinding *) players->findings->pdata[i])->code != GW_CODE_FORMAT_NEWER)
      gw_finding_set_help (players->findings->pdata[i], _ ("run “gemwright calibrate” again, or delete this file"));
}

GwPlayers *
gw_players_parse (const char *text)
{
  GwPlayers *players = gw_players_new ();
  read_players (players, text);
  return players;
}

void
gw_shelf_read_players (GwShelf *shelf)
{
  g_autofree char *path = g_build_filename (shelf->folder, GW_PLAYERS_FILE, NULL);
  g_clear_pointer (&shelf->players, gw_players_free);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return;
  shelf->players = gw_players_new ();
  g_autofree char *text = gw_file_read_text (path, GW_MAX_LIBRARY_BYTES, shelf->players->findings);
  read_players (shelf->players, text);
}
