#include "format/replay/replay.h"

#include <glib/gi18n-lib.h>

#include "io/file.h"
#include "model/words.h"
#include "json/preserve.h"

static void
read_board (GwReader *reader, GwJson *holder)
{
  const char *text = NULL;
  GwJson *board = gw_read_member (holder, "board");
  if (!gw_read_object (reader, board, "{ \"pieces\": [\"r g b\", \"g b r\"] }"))
    return;
  gw_read_required (reader, board, "pieces", "[\"r g b\", \"g b r\"]");
  gw_thing_layers_foreach (layer) {
    GwJson *rows = gw_read_member (board, gw_layer_words[layer]);
    if (gw_read_list (reader, rows, "[\"r g b\", \"g b r\"]"))
      for (guint i = 0; i < gw_json_length (rows) && reader->errors == 0; i++)
        gw_read_text (reader, gw_json_child (rows, i), &text);
  }
}

static void
read_waiting (GwReader *reader, GwJson *waiting)
{
  const char *text = NULL;
  if (!gw_read_object (reader, waiting, "{ \"down\": { \"C1\": \"r\" } }"))
    return;
  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS; way++) {
    GwJson *things = gw_read_member (waiting, gw_direction_words[way]);
    if (gw_read_object (reader, things, "{ \"C1\": \"r\" }"))
      for (guint i = 0; i < gw_json_length (things) && reader->errors == 0; i++)
        gw_read_text (reader, gw_json_child (things, i), &text);
  }
}

static void
read_state (GwReader *reader, GwJson *state)
{
  gint64 number = 0;
  if (!gw_read_object (reader, state, "{ \"score\": 60, \"status\": \"playing\" }"))
    return;
  read_board (reader, state);
  read_waiting (reader, gw_read_member (state, "waiting"));
  gw_read_whole (reader, gw_read_member (state, "score"), 0, G_GINT64_CONSTANT (1) << 53, &number);
  gw_read_word (reader, gw_read_member (state, "status"), gw_status_words, 0);
  GwJson *remaining = gw_read_member (state, "remaining");
  if (gw_read_list (reader, remaining, "[17]"))
    for (guint i = 0; i < gw_json_length (remaining) && reader->errors == 0; i++)
      gw_read_whole (reader, gw_json_child (remaining, i), 0, GW_MAX_COUNT, &number);
}

static void
read_turn (GwReader *reader, GwJson *turn, GwPlaythrough *playthrough)
{
  const char *text = NULL;
  if (!gw_read_object (reader, turn, "{ \"move\": \"C3-C4\" }"))
    return;
  GwJson *move = gw_read_required (reader, turn, "move", "\"C3-C4\"");
  if (!gw_read_text (reader, move, &text) || !gw_read_played_move (reader, move, 0, strlen (text), playthrough))
    return;
  gw_read_int (reader, gw_read_member (turn, "think_ms"), 0, GW_MAX_THINK_MS,
               &playthrough->moves[playthrough->n_moves - 1].think_ms);
  read_state (reader, gw_read_member (turn, "state"));

  const char *example = "{ \"board\": { \"pieces\": [\"r g b\"] } }";
  GwJson *beats = gw_read_member (turn, "beats");
  if (gw_read_list (reader, beats, "[{ \"board\": { \"pieces\": [\"r g b\"] } }]"))
    for (guint i = 0; i < gw_json_length (beats) && reader->errors == 0; i++)
      if (gw_read_object (reader, gw_json_child (beats, i), example))
        read_board (reader, gw_json_child (beats, i));
}

static void
read_replay (GwReader *reader, GwReplay *replay)
{
  GwJson *root = replay->root, *version_node = gw_read_member (root, "replay");
  int version = 0;
  if (version_node == NULL)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_MISSING, root, _ ("this is not a replay")),
                         _ ("a replay has the key \"replay\": %d"), GW_REPLAY_VERSION);
  else if (gw_read_int (reader, version_node, 1, GW_MAX_COUNT, &version) && version > GW_REPLAY_VERSION)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FORMAT_NEWER, version_node,
                                           _ ("this replay has version %d, and this Gemwright reads up to version %d"),
                                           version, GW_REPLAY_VERSION),
                         _ ("update Gemwright"));
  if (reader->errors > 0)
    return;

  const char *id = NULL;
  if (gw_read_text (reader, gw_read_required (reader, root, "id", "\"thin-ice\""), &id))
    replay->id = g_strdup (id);
  gw_read_int (reader, gw_read_required (reader, root, "rules_version", "1"), 1, GW_MAX_COUNT, &replay->rules_version);
  replay->playthrough = gw_read_playthrough_head (reader, root);
  read_state (reader, gw_read_member (root, "opening"));

  const char *example = "[{ \"move\": \"C3-C4\" }]";
  GwJson *turns = gw_read_required (reader, root, "turns", example);
  if (gw_read_list (reader, turns, example))
    for (guint i = 0; i < gw_json_length (turns) && reader->errors == 0; i++)
      read_turn (reader, gw_json_child (turns, i), replay->playthrough);
}

GwReplay *
gw_replay_parse (const char *text, GError **error)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_auto (GwReader) reader = { .findings = findings };
  g_autoptr (GwReplay) replay = g_new0 (GwReplay, 1);
  replay->root = gw_json_parse (text, findings, NULL);
  if (replay->root)
    read_replay (&reader, replay);

  for (guint i = 0; i < findings->len; i++) {
    const GwFinding *finding = findings->pdata[i];
    if (finding->severity != GW_SEVERITY_ERROR)
      continue;
    GwMark place = gw_finding_place (finding);
    /* Translators: a place in a file, what is wrong there, and how to mend it. */
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("line %d, column %d: %s; %s"), place.line, place.column,
                 finding->message, finding->help);
    return NULL;
  }
  return g_steal_pointer (&replay);
}

GwReplay *
gw_replay_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autofree char *text = gw_file_read_text (path, GW_MAX_REPLAY_BYTES, findings);
  g_autofree char *name = g_filename_display_name (path);
  GwReplay *replay = text ? gw_replay_parse (text, error) : NULL;
  if (text == NULL)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, ((GwFinding *) findings->pdata[0])->message);
  if (replay == NULL)
    g_prefix_error (error, "%s: ", name);
  return replay;
}

void
gw_replay_free (GwReplay *replay)
{
  if (replay == NULL)
    return;
  g_free (replay->id);
  gw_playthrough_free (replay->playthrough);
  gw_json_free (replay->root);
  g_free (replay);
}

static void
put_board (GwJson *holder, const GwPlan *plan, const GwBoard *board)
{
  GwJson *node = gw_put_container (holder, "board", GW_JSON_OBJECT);
  g_autoptr (GString) text = g_string_new (NULL);
  gw_thing_layers_foreach (layer) {
    if (!(plan->layers >> layer & 1))
      continue;
    GwJson *rows = gw_put_container (node, gw_layer_words[layer], GW_JSON_ARRAY);
    for (int row = 0; row < plan->level->height; row++) {
      g_string_truncate (text, 0);
      for (int column = 0; column < plan->level->width; column++) {
        char token[GW_TOKEN_SIZE];
        g_string_append_printf (text, "%s%s", column > 0 ? " " : "",
                                gw_attempt_token (plan, board, layer, gw_cell (column, row), token));
      }
      gw_put_text (rows, NULL, text->str);
    }
  }
}

static void
put_waiting (GwJson *state, const GwGame *game)
{
  GwJson *waiting = gw_put_container (state, "waiting", GW_JSON_OBJECT);
  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS; way++) {
    GwJson *things = gw_json_add (waiting, gw_direction_words[way], gw_json_new (GW_JSON_OBJECT));
    gw_cells_foreach (head, game->plan->tilted[way]->flow.heads) {
      char name[GW_CELL_NAME_SIZE], token[GW_TOKEN_SIZE];
      GwThing thing = gw_game_waiting (game, way, head);
      if (thing != GW_NOTHING)
        gw_put_text (things, gw_cell_name (head, name),
                     gw_token_format (&game->plan->catalog, GW_LAYER_PIECES, thing, token));
    }
  }
}

static void
put_state (GwJson *holder, const char *key, GwGame *game, gboolean boards)
{
  GwJson *state = gw_put_container (holder, key, GW_JSON_OBJECT);
  if (boards) {
    GwBoard board;
    gw_game_view (game, &board);
    put_board (state, game->plan, &board);
    if (game->plan->tilted[0])
      put_waiting (state, game);
    GwJson *remaining = gw_put_container (state, "remaining", GW_JSON_ARRAY);
    for (int i = 0; i < game->plan->level->n_objectives; i++)
      gw_put_number (remaining, NULL, TRUE, gw_game_remaining (game, i));
  }
  gw_put_number (state, "score", TRUE, (double) game->score);
  gw_put_word (state, "status", gw_status_words, game->status);
}

static void
put_beats (GwJson *turn, const GwPlan *plan, GwBoard *board, const GwScript *script)
{
  GwJson *beats = gw_json_add (turn, "beats", gw_json_new (GW_JSON_ARRAY));
  for (int i = 0; i < script->length; i++) {
    gw_event_apply (&script->events[i], board);
    if (script->events[i].type == GW_EVENT_SETTLED)
      put_board (gw_put_container (beats, NULL, GW_JSON_OBJECT), plan, board);
  }
}

char *
gw_replay_write (const GwPlan *plan, const GwPlaythrough *playthrough, gboolean boards)
{
  g_autoptr (GwJson) root = gw_json_new (GW_JSON_OBJECT);
  gw_put_number (root, "replay", TRUE, GW_REPLAY_VERSION);
  gw_put_text (root, "id", plan->level->id);
  gw_put_number (root, "rules_version", TRUE, gw_attempt_rules_version (plan, playthrough));
  gw_put_seeds (root, playthrough->seeds);

  g_autofree GwGame *game = g_new0 (GwGame, 1);
  GwScript script = { 0 };
  gw_attempt_restart (game, plan, playthrough->seeds);
  if (boards)
    put_state (root, "opening", game, TRUE);

  GwJson *turns = gw_json_add (root, "turns", gw_json_new (GW_JSON_ARRAY));
  for (int i = 0; i < playthrough->n_moves; i++) {
    const GwPlayedMove *played = &playthrough->moves[i];
    GwBoard before;
    gw_game_view (game, &before);
    if (!gw_game_play_after (game, played->move, played->think_ms, &script))
      break;

    char name[GW_MOVE_NAME_SIZE];
    GwJson *turn = gw_put_container (turns, NULL, GW_JSON_OBJECT);
    gw_put_text (turn, "move", gw_move_name (played->move, name));
    gw_put_number (turn, "think_ms", played->think_ms != GW_USUAL_THINK, played->think_ms);
    if (boards)
      put_beats (turn, plan, &before, &script);
    put_state (turn, "state", game, boards);
  }
  gw_put_flag (root, "timed_out", playthrough->timed_out && gw_attempt_may_time_out (game), FALSE);
  gw_script_clear (&script);

  g_autoptr (GwJson) stated = gw_preserve (NULL, NULL, root);
  return gw_json_format_file (stated);
}
