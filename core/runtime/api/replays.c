/* Writes a game as a replay, and plays one again while comparing all that it states. docs/game.md describes the file.
 */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/handles.h"
#include "base/memory.h"
#include "model/words.h"

enum {
  REPLAY_VERSION = 1,
  MOST_SCORE_BITS = 53
};

static int64_t
ship_score (GwCodec *codec, int64_t score)
{
  return gw_codec_whole (codec, "score", score, 0, INT64_C (1) << MOST_SCORE_BITS);
}

static uint32_t
ship_seed (GwCodec *codec, const char *key, uint32_t seed)
{
  return (uint32_t) gw_codec_whole (codec, key, seed, 0, UINT32_MAX);
}

static void
write_turn (GwCodec *codec, const GwPlayedMove *played, const GwStanding *standing)
{
  char name[GW_MOVE_NAME_SIZE];
  gw_codec_object (codec, NULL, GW_ONE_LINE);
  gw_codec_text (codec, "move", gw_move_name (played->move, name));
  if (played->think_ms != GW_USUAL_THINK)
    gw_codec_int (codec, "think_ms", played->think_ms, 0, GW_MAX_THINK_MS);
  gw_codec_object (codec, "state", GW_ONE_LINE);
  ship_score (codec, standing->score);
  gw_codec_text (codec, "status", gw_status_words[standing->status]);
  gw_codec_end (codec);
  gw_codec_end (codec);
}

const char *
gemwright_game_replay (GemwrightGame *game)
{
  if (game == NULL)
    return "";
  const GwPlaythrough *playthrough = game->playthrough;
  GwCodec codec = { 0 };
  gw_codec_object (&codec, NULL, 1);
  gw_codec_int (&codec, "replay", REPLAY_VERSION, 1, INT32_MAX);
  gw_codec_text (&codec, "id", game->plan->level->id);
  gw_codec_text (&codec, "level_hash", game->shared->hash);
  gw_codec_int (&codec, "rules_version", gw_attempt_rules_version (game->plan, playthrough), 1, INT32_MAX);
  ship_seed (&codec, "seed", playthrough->seeds.opening);
  if (playthrough->seeds.draws != playthrough->seeds.opening)
    ship_seed (&codec, "draw_seed", playthrough->seeds.draws);

  gw_codec_list (&codec, "turns", 0, 0, 1);
  for (int i = 0; i < playthrough->n_moves; i++)
    write_turn (&codec, &playthrough->moves[i], &game->standings[i]);
  gw_codec_end (&codec);
  if (playthrough->timed_out)
    gw_codec_truth (&codec, "timed_out", true);
  gw_codec_end (&codec);
  return gw_api_answer (&game->answer, codec.text);
}

typedef struct {
  GwCodec codec;
  GemwrightGame *game;
  GwBoard board; /* at the moment that is being compared */
} Reader;

static bool require (Reader *reader, const char *key, bool holds, const char *format, ...)
    __attribute__ ((format (printf, 4, 5)));

static bool
require (Reader *reader, const char *key, bool holds, const char *format, ...)
{
  char complaint[GW_CODEC_ERROR_SIZE];
  va_list arguments;
  va_start (arguments, format);
  (void) vsnprintf (complaint, holds ? 1 : sizeof complaint, format, arguments);
  va_end (arguments);
  return gw_codec_require (&reader->codec, key, holds, complaint);
}

static void
compare_number (Reader *reader, const char *key, int64_t stated, int64_t actual)
{
  require (reader, key, stated == actual, "is %lld, and %lld by the rules", (long long) stated, (long long) actual);
}

static void
compare_row (Reader *reader, GwLayer layer, int row)
{
  const GwPlan *plan = reader->game->plan;
  const char *text = gw_codec_text (&reader->codec, NULL, NULL);
  for (int column = 0; column < plan->level->width; column++) {
    char token[GW_TOKEN_SIZE], name[GW_CELL_NAME_SIZE];
    text += strspn (text, " \t");
    size_t length = strlen (gw_attempt_token (plan, &reader->board, layer, gw_cell (column, row), token));
    if (strcspn (text, " \t") != length || strncmp (text, token, length) != 0) {
      require (reader, NULL, false, "differs in cell %s, which is \"%s\" by the rules",
               gw_cell_name (gw_cell (column, row), name), token);
      return;
    }
    text += length;
  }
  gw_codec_require (&reader->codec, NULL, text[strspn (text, " \t")] == '\0', "is longer than a row of the board");
}

static void
compare_board (Reader *reader)
{
  GwCodec *codec = &reader->codec;
  int height = reader->game->plan->level->height;
  if (!gw_codec_states (codec, "board"))
    return;
  gw_codec_object (codec, "board", 0);
  gw_thing_layers_foreach (layer) {
    if (!gw_codec_states (codec, gw_layer_words[layer]))
      continue;
    int rows = gw_codec_list (codec, gw_layer_words[layer], 0, height, 0);
    for (int row = 0; row < rows; row++)
      compare_row (reader, layer, row);
    gw_codec_end (codec);
    require (reader, gw_layer_words[layer], rows == height, "needs %d rows", height);
  }
  gw_codec_end (codec);
}

static void
compare_state (Reader *reader, const char *key)
{
  GwCodec *codec = &reader->codec;
  const GwGame *game = &reader->game->game;
  gw_game_view (game, &reader->board);
  if (!gw_codec_states (codec, key))
    return;
  gw_codec_object (codec, key, 0);
  compare_board (reader);
  if (gw_codec_states (codec, "score"))
    compare_number (reader, "score", ship_score (codec, 0), game->score);
  if (gw_codec_states (codec, "remaining")) {
    int wanted = game->plan->level->n_objectives, count = gw_codec_list (codec, "remaining", 0, wanted, 0);
    for (int i = 0; i < count; i++)
      compare_number (reader, NULL, gw_codec_int (codec, NULL, 0, 0, GW_MAX_COUNT), gw_game_remaining (game, i));
    gw_codec_end (codec);
    gw_codec_require (codec, "remaining", count == wanted, "needs an entry for each objective");
  }
  if (gw_codec_states (codec, "status")) {
    int status = gw_codec_word (codec, "status", gw_status_words, GW_PLAYING, false);
    require (reader, "status", status == (int) game->status, "is \"%s\", and \"%s\" by the rules",
             gw_status_words[status], gw_status_words[game->status]);
  }
  gw_codec_end (codec);
}

/* The reader's board is the one before the move. */
static void
compare_beats (Reader *reader)
{
  GwCodec *codec = &reader->codec;
  const GwScript *script = &reader->game->script;
  int stated = gw_codec_list (codec, "beats", 0, INT32_MAX, 0), count = 0;
  for (int i = 0; i < script->length; i++) {
    gw_event_apply (&script->events[i], &reader->board);
    if (script->events[i].type != GW_EVENT_SETTLED || ++count > stated)
      continue;
    gw_codec_object (codec, NULL, 0);
    compare_board (reader);
    gw_codec_end (codec);
  }
  gw_codec_end (codec);
  require (reader, "beats", stated == count, "are %d, and %d by the rules", stated, count);
}

static void
play_turn (Reader *reader)
{
  GwCodec *codec = &reader->codec;
  GwMove parsed;
  gw_codec_object (codec, NULL, 0);
  int think_ms
      = gw_codec_states (codec, "think_ms") ? gw_codec_int (codec, "think_ms", 0, 0, GW_MAX_THINK_MS) : GW_USUAL_THINK;
  const char *move = gw_codec_text (codec, "move", NULL);
  bool over = reader->game->game.status != GW_PLAYING;
  if (gw_codec_require (codec, "move", gw_move_parse (move, &parsed), "is not a move"))
    gw_codec_require (codec, "move", gemwright_game_play (reader->game, move, think_ms),
                      over ? "comes after the end of the game" : "is illegal");
  if (gw_codec_states (codec, "beats"))
    compare_beats (reader);
  compare_state (reader, "state");
  gw_codec_end (codec);
}

/* The index of the replay's level, or -1 after a failure. */
static int
find_level (Reader *reader, const GemwrightLevels *levels)
{
  GwCodec *codec = &reader->codec;
  gw_codec_require (codec, "replay", gw_codec_int (codec, "replay", 1, 1, INT32_MAX) <= REPLAY_VERSION,
                    "is a later version than this library reads");
  gw_codec_require (codec, "rules_version",
                    gw_codec_int (codec, "rules_version", 1, 1, INT32_MAX) <= gemwright_rules_version (),
                    "is a later version of the rules than this library plays");
  int index = gemwright_levels_find (levels, gw_codec_text (codec, "id", NULL));
  gw_codec_require (codec, "id", index >= 0, "names none of these levels");
  if (gw_codec_states (codec, "level_hash"))
    gw_codec_require (codec, "level_hash",
                      strcmp (gw_codec_text (codec, "level_hash", NULL), gemwright_levels_hash (levels, index)) == 0,
                      "differs: the level has changed since this game was played");
  return codec->error[0] ? -1 : index;
}

static bool
deal (Reader *reader)
{
  GwCodec *codec = &reader->codec;
  GemwrightGame *game = reader->game;
  GwSeeds seeds = { ship_seed (codec, "seed", 0) };
  seeds.draws = gw_codec_states (codec, "draw_seed") ? ship_seed (codec, "draw_seed", 0) : seeds.opening;
  seeds = gw_attempt_understand (game->plan, seeds);

  /* Whoever could choose the two apart would get games that no attempt has. */
  GwSeeds dealt;
  GwDeal result = gw_attempt_start (&game->game, game->plan, game->plan->level->seed, seeds.draws, &dealt);
  gw_api_game_begin (game, dealt);
  return gw_codec_require (codec, "seed",
                           result == GW_DEAL_OK && dealt.opening == seeds.opening && dealt.draws == seeds.draws,
                           "gives a game that no player of the level is dealt");
}

/* NULL after a fault, which `error` then has. */
static GemwrightGame *
restore (const GemwrightLevels *levels, const char *replay, char error[GW_CODEC_ERROR_SIZE])
{
  Reader *reader = gw_alloc_zeroed (sizeof *reader);
  GwCodec *codec = &reader->codec;
  gw_codec_start_reading (codec, replay ? replay : "");
  gw_codec_object (codec, NULL, 0);
  int index = find_level (reader, levels);
  GemwrightGame *game = reader->game = index >= 0 ? gw_api_game_prepare (levels, index) : NULL;
  if (game && deal (reader)) {
    compare_state (reader, "opening");
    for (int left = gw_codec_list (codec, "turns", 0, GW_MAX_PLAYED_MOVES, 0); left > 0 && !codec->error[0]; left--)
      play_turn (reader);
    gw_codec_end (codec);
    if (gw_codec_states (codec, "timed_out") && gw_codec_truth (codec, "timed_out", false)
        && gw_codec_require (codec, "timed_out", gw_attempt_may_time_out (&game->game),
                             "is true, and no clock runs after the last move"))
      gemwright_game_time_out (game);
  }

  memcpy (error, codec->error, sizeof codec->error);
  free (codec->text);
  free (reader);
  if (!error[0])
    return game;
  gemwright_game_free (game);
  return NULL;
}

GemwrightGame *
gemwright_game_restore (const GemwrightLevels *levels, const char *replay)
{
  char error[GW_CODEC_ERROR_SIZE];
  return restore (levels, replay, error);
}

const char *
gemwright_levels_verify (GemwrightLevels *levels, const char *replay)
{
  char error[GW_CODEC_ERROR_SIZE];
  if (levels == NULL)
    return "there are no levels";
  gemwright_game_free (restore (levels, replay, error));
  return gw_api_answer (&levels->answer, gw_duplicate_text (error));
}
