#include <glib/gi18n.h>

#include "finding/phrase.h"
#include "report/findings.h"
#include "report/game.h"
#include "support/call.h"
#include "support/output.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  char *moves, *game;
} typed;

static const GOptionEntry options[] = {
  { "moves", 0, 0, G_OPTION_ARG_FILENAME, &typed.moves, N_ ("The moves to make, as in “C3-C4 E1-E2”"), "MOVES" },
  { "game", 0, 0, G_OPTION_ARG_FILENAME, &typed.game, N_ ("Replay the game of a simulation that had this seed"),
    "SEED" },
  { 0 },
};

static GArray *
read_moves (void)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (GwMove));
  g_auto (GStrv) words = g_strsplit_set (typed.moves ? typed.moves : "", " ,\t\r\n", -1);
  for (char **word = words; *word; word++) {
    GwMove move;
    if (**word == '\0')
      continue;
    if (!gw_move_parse (*word, &move)) {
      gw_fail (_("“%s” is not a move"), *word);
      gw_hint (_("a move is two cells joined by a hyphen, as in C3-C4"));
      return NULL;
    }
    g_array_append_val (moves, move);
  }
  return g_steal_pointer (&moves);
}

static char *
why_cell_cannot_move (const GwGame *game, int cell)
{
  const GwLevel *level = game->plan->level;
  char name[GW_CELL_NAME_SIZE];
  gw_cell_name (cell, name);
  if (!gw_level_contains (level, cell))
    return g_strdup_printf (_("%s is off the board"), name);
  if (!gw_level_is_floor (level, cell))
    return g_strdup_printf (_("%s is a hole or a wall"), name);
  if (game->board.things[cell] == GW_NOTHING)
    return g_strdup_printf (_("%s is empty"), name);
  if (gw_thing_is_movable (game->board.things[cell]))
    return NULL;

  GwThing holder = game->board.over[cell] != GW_NOTHING ? game->board.over[cell] : game->board.things[cell];
  return g_strdup_printf (_("%s is held by %s"), name,
                             gw_phrase_target (&game->plan->catalog, GW_TARGET_OBSTACLE + gw_thing_kind (holder)));
}

static char *
why_illegal (const GwGame *game, GwMove move)
{
  if (game->status != GW_PLAYING)
    return g_strdup (_("the game is already over"));
  char *reason = why_cell_cannot_move (game, move.from);
  reason = reason ? reason : why_cell_cannot_move (game, move.to);
  if (reason)
    return reason;
  if (ABS (gw_cell_column (move.from) - gw_cell_column (move.to))
          + ABS (gw_cell_row (move.from) - gw_cell_row (move.to))
      != 1)
    return g_strdup (_("the cells are not side by side"));
  if (gw_level_has_fence (game->plan->level, move.from, move.to))
    return g_strdup (_("a fence stands between the cells"));
  return g_strdup (_("it makes no match"));
}

static int
show (const GwCall *call, const GwRecord *record)
{
  int status = record->refused ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  if (call->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_game (json, record);
    return gw_build_output (json, call, status);
  }
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (call->color);
  gw_write_game (&terminal, record);
  return gw_output (call, terminal.text, status);
}

static int
show_refusal (const GwCall *call, GwRecord record, const GwGame *game, GwMove move)
{
  char name[GW_MOVE_NAME_SIZE];
  g_autofree char *reason = why_illegal (game, move);
  record.refused = gw_move_name (move, name);
  record.reason = reason;
  int status = show (call, &record);

  gw_fail (_("move %u, %s, is illegal: %s"), record.moves->len + 1, name, reason);
  if (game->status == GW_PLAYING) {
    GwMove legal[GW_MAX_MOVES];
    g_autofree char *list = gw_moves_text (legal, gw_game_list_moves (game, legal));
    gw_hint (_("the legal moves are: %s"), list);
  }
  return status;
}

/* game_seed is GW_UNSET for the level's own game. */
static int
play (const GwCall *call, const GwAnalysis *analysis, GArray *moves, gint64 game_seed)
{
  const GwPlan *plan = analysis->plan;
  uint32_t seed = call->run.has_seed ? call->run.seed : plan->level->seed;
  g_autofree GwGame *opening = g_new0 (GwGame, 1);
  if (game_seed == GW_UNSET)
    gw_game_start (opening, plan, seed);
  else if (gw_batch_deal (opening, plan, seed, (uint32_t) game_seed) != GW_DEAL_OK)
    return gw_fail (_("the game with this seed cannot be dealt"));

  g_autofree GwGame *game = g_memdup2 (opening, sizeof *game);
  GwRecord record = { .opening = opening, .moves = moves };
  for (guint i = 0; i < moves->len; i++) {
    GwMove move = g_array_index (moves, GwMove, i);
    if (!gw_game_play (game, move, NULL)) {
      g_array_set_size (moves, i);
      return show_refusal (call, record, game, move);
    }
  }

  if (call->run.bot != GW_UNSET || (game_seed != GW_UNSET && !typed.moves)) {
    GwBotKind kind = gw_run_batch_options (&call->run, analysis->document->settings).bot;
    g_autoptr (GwBot) bot = gw_bot_new (kind, plan);
    record.bot = gw_bot_words[kind];
    gw_bot_begin (bot, game_seed == GW_UNSET ? seed : (uint32_t) game_seed);
    while (game->status == GW_PLAYING) {
      GwMove move = gw_bot_choose (bot, game);
      g_array_append_val (moves, move);
      gw_game_play (game, move, NULL);
    }
  }
  return show (call, &record);
}

static int
run (GwCall *call)
{
  const char *path = call->arguments[0];
  gint64 game_seed = GW_UNSET;
  if (!path || g_file_test (path, G_FILE_TEST_IS_DIR))
    return gw_fail (_("name one level file, as in “gemwright play levels/01.json”"));
  if (!g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return gw_fail (_("“%s” does not exist"), path);
  g_autoptr (GArray) moves = read_moves ();
  if (!moves || !gw_parse_number ("--game", typed.game, 0, G_MAXUINT32, &game_seed))
    return GW_EXIT_TROUBLE;

  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GwSettings) settings = gw_settings_find (folder);
  g_autoptr (GwAnalysis) analysis
      = gw_analysis_new (gw_document_load (path, settings), call->run.has_seed ? &call->run.seed : NULL);
  if (analysis->playable)
    return play (call, analysis, moves, game_seed);

  gw_print_errors (call, settings->path, settings->text, settings->findings);
  gw_print_errors (call, path, analysis->document->text, analysis->findings);
  gw_print_errors (call, path, analysis->document->text, analysis->ignored);
  gw_fail (_("“%s” cannot be played"), path);
  return GW_EXIT_FINDINGS;
}

const GwCommand gw_play_command = {
  .name = "play",
  .arguments = "LEVEL",
  .summary = N_ ("Play one game of a level"),
  .description = N_ ("Deals the level’s opening, makes the moves that you give, and with --bot lets a\n"
                     "bot play on to the end."),
  .examples = "gemwright play levels/07.json\n"
              "gemwright play levels/07.json --moves \"C3-C4 E1-E2\" --format json\n"
              "gemwright play levels/07.json --bot greedy --game 2891336453",
  .formats = (const char *const[]){ "text", "json", NULL },
  .takes = GW_TAKES_BOT | GW_TAKES_SEED,
  .most_arguments = 1,
  .options = options,
  .run = run,
};
