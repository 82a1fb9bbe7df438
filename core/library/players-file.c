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

static void
write_line (GwJson *object, const GwPredictor *line)
{
  put_real (object, "intercept", line->intercept);
  put_real (object, "slope", line->slope);
  put_real (object, "held_out_error", line->error);
  put_real (object, "reach", line->reach);
}

/* Version 0.1.0 reads the single bot's line, and passes over the population. */
static void
write_fit (GwJson *object, const GwFit *fit)
{
  gw_put_text (object, "bot", gw_bot_name (fit->single.bot));
  put_count (object, "rules_version", fit->rules_version);
  put_count (object, "bots_version", fit->bots_version);
  put_count (object, "levels", fit->levels);
  write_line (object, &fit->single);
  put_real (object, "error_of_guess", fit->error_of_guess);
  if (!gw_predictor_is_known (&fit->population))
    return;
  GwJson *population = gw_json_add (object, "population", gw_json_new (GW_JSON_OBJECT));
  for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
    put_real (population, gw_bot_words[rung], fit->population.shares[rung]);
  write_line (population, &fit->population);
}

char *
gw_players_write (const GwPlayers *players)
{
  g_autoptr (GwJson) root = gw_json_new (GW_JSON_OBJECT);
  put_count (root, "format", GW_FIRST_VERSION);
  if (players->fit.levels > 0)
    write_fit (gw_json_add (root, "fit", gw_json_new (GW_JSON_OBJECT)), &players->fit);

  GwJson *levels = gw_json_add (root, "levels", gw_json_new (GW_JSON_ARRAY));
  for (guint i = 0; i < players->levels->len; i++)
    if (((const GwPlayerFigures *) players->levels->pdata[i])->hash)
      gw_json_add (levels, NULL, write_figures (players->levels->pdata[i]));
  return gw_json_format_file (root);
}

static void
read_line (GwReader *reader, GwJson *node, GwPredictor *line)
{
  gw_read_number (reader, gw_read_required (reader, node, "intercept", "0"), -MOST_COEFFICIENT, MOST_COEFFICIENT,
                  &line->intercept);
  gw_read_number (reader, gw_read_required (reader, node, "slope", "1"), -MOST_COEFFICIENT, MOST_COEFFICIENT,
                  &line->slope);
  gw_read_number (reader, gw_read_required (reader, node, "held_out_error", "0.05"), 0, 1, &line->error);
  /* Where it was not measured: nine normal errors of ten lie within about twice their mean. */
  line->reach = MIN (2 * line->error, 1);
  gw_read_number (reader, gw_read_member (node, "reach"), 0, 2, &line->reach);
}

static GwSkill
read_bot (GwReader *reader, GwJson *node)
{
  int skill = node && node->text ? gw_bot_find (node->text) : GW_UNSET;
  if (skill == GW_UNSET)
    gw_read_word (reader, node, gw_bot_words, 0);
  return skill == GW_UNSET || skill == GW_BOT_CALIBRATED ? GW_BOT_GREEDY : (GwSkill) skill;
}

static void
read_fit (GwReader *reader, GwJson *node, GwFit *result)
{
  GwFit fit = { .bots_version = GW_FIRST_VERSION };
  int errors = reader->errors;
  if (!gw_read_object (reader, node, "{ … }"))
    return;
  fit.single.bot = read_bot (reader, gw_read_required (reader, node, "bot", "\"greedy\""));
  gw_read_int (reader, gw_read_required (reader, node, "rules_version", "1"), 0, G_MAXINT, &fit.rules_version);
  gw_read_int (reader, gw_read_member (node, "bots_version"), 0, G_MAXINT, &fit.bots_version);
  gw_read_int (reader, gw_read_required (reader, node, "levels", "20"), 1, G_MAXINT, &fit.levels);
  read_line (reader, node, &fit.single);
  gw_read_number (reader, gw_read_required (reader, node, "error_of_guess", "0.2"), 0, 1, &fit.error_of_guess);

  GwJson *population = gw_read_member (node, "population");
  if (gw_read_object (reader, population, "{ … }")) {
    fit.population.bot = fit.single.bot;
    for (int rung = 0; rung < GW_N_POPULATION_RUNGS; rung++)
      gw_read_number (reader, gw_read_member (population, gw_bot_words[rung]), 0, 1, &fit.population.shares[rung]);
    read_line (reader, population, &fit.population);
  }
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

GwPlayers *
gw_players_load (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, GW_PLAYERS_FILE, NULL);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  GwPlayers *players = gw_players_new ();
  g_autofree char *text = gw_file_read_text (path, GW_MAX_LIBRARY_BYTES, players->findings);
  read_players (players, text);
  return players;
}

GwPlayers *
gw_settings_load_players (const GwSettings *settings)
{
  g_autofree char *folder = settings->path ? g_path_get_dirname (settings->path) : NULL;
  return folder ? gw_players_load (folder) : NULL;
}

void
gw_shelf_read_players (GwShelf *shelf)
{
  gw_players_free (shelf->players);
  shelf->players = gw_players_load (shelf->folder);
}
