#include <glib/gi18n.h>

#include "finding/phrase.h"
#include "finding/refusal.h"

#include "cli/create.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "formats/levels/game.h"
#include "run/loadout.h"
#include "run/replays.h"
#include "run/run.h"
#include "sim/loadout.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  char *moves, *loadout, *game, *replay, *verify, *save_replay;
  gboolean save_proof, take_spawns;
} typed;

static const GOptionEntry options[] = {
  { "moves", 0, 0, G_OPTION_ARG_FILENAME, &typed.moves, N_ ("The moves to make, as in “C3-C4 E1-E2”"), "MOVES" },
  { "loadout", 0, 0, G_OPTION_ARG_FILENAME, &typed.loadout, N_ ("Start with these specials, as in “line,bomb”"),
    "SPECIALS" },
  { "game", 0, 0, G_OPTION_ARG_FILENAME, &typed.game, N_ ("Replay the game of a simulation that had this seed"),
    "SEED" },
  { "replay", 0, 0, G_OPTION_ARG_FILENAME, &typed.replay, N_ ("Begin with the game in a replay file"), "FILE" },
  { "verify", 0, 0, G_OPTION_ARG_FILENAME, &typed.verify, N_ ("Find where a replay file parts from the rules"),
    "FILE" },
  { "take-spawns", 0, 0, G_OPTION_ARG_NONE, &typed.take_spawns,
    N_ ("With --verify, take all that chance decides from the replay"), NULL },
  { "save-replay", 0, 0, G_OPTION_ARG_FILENAME, &typed.save_replay, N_ ("Write the game to a replay file"), "FILE" },
  { "save-proof", 0, 0, G_OPTION_ARG_NONE, &typed.save_proof,
    N_ ("Store the won game in the level, as proof that it can be won"), NULL },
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
      gw_fail (_ ("“%s” is not a move"), *word);
      gw_hint (_ ("write a drag like C3-C4, a tap like C3, a tilt like left, or a booster like hammer:C3"));
      return NULL;
    }
    g_array_append_val (moves, move);
  }
  return g_steal_pointer (&moves);
}

static int
show (const GwInvocation *invocation, const GwRecord *record)
{
  int status = record->refused ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  if (invocation->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_game (json, record);
    return gw_build_output (json, invocation, status);
  }
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  gw_write_game (&terminal, record);
  return gw_output (invocation, terminal.text, status);
}

static int
show_refusal (const GwInvocation *invocation, GwRecord record, const GwGame *game, GwMove move)
{
  char name[GW_MOVE_NAME_SIZE];
  g_autofree char *reason = gw_phrase_refusal (game, move);
  record.refused = gw_move_name (move, name);
  record.reason = reason;
  int status = show (invocation, &record);

  gw_fail (_ ("move %d, %s, is illegal: %s"), record.playthrough->n_moves + 1, name, reason);
  if (game->status == GW_PLAYING) {
    GwMove legal[GW_MAX_MOVES];
    g_autofree char *list = gw_phrase_moves (legal, gw_game_list_moves (game, legal));
    gw_hint (_ ("the legal moves are: %s"), list);
  }
  return status;
}

/* What the invocation asks for, before any level is read. */
typedef struct {
  GArray *moves;
  gint64 game_seed; /* or GW_UNSET for the level's own game */
  GwReplay *replay; /* or NULL */
} Wish;

static GwDeal
deal (GwGame *game, const GwPlan *plan, const Wish *wish, uint32_t seed, GwSeeds *seeds)
{
  if (wish->game_seed != GW_UNSET)
    return gw_attempt_start (game, plan, seed, (uint32_t) wish->game_seed, seeds);
  *seeds = wish->replay ? wish->replay->playthrough->seeds : (GwSeeds){ seed, seed };
  return gw_attempt_restart (game, plan, *seeds);
}

static const char *
let_bot_finish (const GwInvocation *invocation, const GwAnalysis *analysis, GwGame *game, const Wish *wish,
                GwPlaythrough *playthrough)
{
  GwBatchOptions batch = gw_run_lone_batch (invocation, analysis->document->settings);
  uint32_t seed = wish->game_seed == GW_UNSET ? playthrough->seeds.draws : (uint32_t) wish->game_seed;
  GwSkill skill = gw_predictor_skill (&batch.predictor, batch.bot, seed);
  g_autoptr (GwBot) bot = gw_bot_new (skill, analysis->plan);
  if (wish->game_seed == GW_UNSET)
    gw_bot_begin (bot, seed);
  else
    gw_bot_begin_attempt (bot, seed);
  while (game->status == GW_PLAYING && playthrough->n_moves < GW_MAX_PLAYED_MOVES) {
    GwMove move = gw_bot_choose (bot, game);
    gw_playthrough_add (playthrough, move, GW_USUAL_THINK);
    gw_game_play (game, move, NULL);
  }
  return gw_bot_name (skill);
}

/* Puts the moves that load the specials after those that a tutorial forces. */
static gboolean
add_loadout (GwPlaythrough *playthrough, const GwGame *opening, GwSettings *settings)
{
  g_autoptr (GPtrArray) all_settings = g_ptr_array_new ();
  g_ptr_array_add (all_settings, settings);
  g_auto (GStrv) names = gw_run_read_loadout (typed.loadout, all_settings);
  g_autoptr (GwPlaythrough) given = gw_playthrough_copy (playthrough);
  g_autofree GwGame *game = g_memdup2 (opening, sizeof *opening);
  playthrough->n_moves = 0;
  for (const GwTutorialStep *step; (step = gw_game_forced_step (game)); gw_game_play (game, step->move, NULL))
    gw_playthrough_add (playthrough, game->moves < given->n_moves ? given->moves[game->moves].move : step->move,
                        GW_USUAL_THINK);

  GwMove loads[GW_MAX_LOADOUT];
  for (int i = 0, count = gw_loadout_moves (game->plan, (const char *const *) names, loads); i < count; i++)
    if (gw_game_play (game, loads[i], NULL))
      gw_playthrough_add (playthrough, loads[i], GW_USUAL_THINK);
  for (int i = game->moves; i < given->n_moves; i++)
    gw_playthrough_add (playthrough, given->moves[i].move, GW_USUAL_THINK);
  return names != NULL;
}

static int
play (const GwInvocation *invocation, const char *path, const GwAnalysis *analysis, const Wish *wish)
{
  const GwPlan *plan = analysis->plan;
  g_autofree GwGame *opening = g_new0 (GwGame, 1);
  GwSeeds seeds;
  if (deal (opening, plan, wish, invocation->run.has_seed ? invocation->run.seed : plan->level->seed, &seeds)
      != GW_DEAL_OK)
    return gw_fail (_ ("the game with this seed cannot be dealt"));

  g_autoptr (GwPlaythrough) playthrough
      = wish->replay ? gw_playthrough_copy (wish->replay->playthrough) : gw_playthrough_new (seeds);
  /* More time is what follows a time-out, and that move implies it. */
  if (wish->moves->len > 0 && g_array_index (wish->moves, GwMove, 0).kind == GW_MOVE_MORE)
    playthrough->timed_out = FALSE;
  for (guint i = 0; i < wish->moves->len; i++)
    gw_playthrough_add (playthrough, g_array_index (wish->moves, GwMove, i), GW_USUAL_THINK);
  if (typed.loadout && !add_loadout (playthrough, opening, analysis->document->settings))
    return GW_EXIT_TROUBLE;

  g_autofree GwGame *game = g_new0 (GwGame, 1);
  GwRecord record = { .opening = opening, .playthrough = playthrough };
  int legal = gw_attempt_repeat (game, plan, playthrough);
  if (legal < playthrough->n_moves) {
    playthrough->n_moves = legal;
    playthrough->timed_out = FALSE;
    return show_refusal (invocation, record, game, playthrough->moves[legal].move);
  }

  if (invocation->run.bot != GW_UNSET || (wish->game_seed != GW_UNSET && !typed.moves))
    record.bot = let_bot_finish (invocation, analysis, game, wish, playthrough);

  int status = typed.save_replay ? gw_replays_save (typed.save_replay, plan, playthrough) : GW_EXIT_OK;
  if (status == GW_EXIT_OK)
    status = show (invocation, &record);
  if (status == GW_EXIT_OK && typed.save_proof)
    status = gw_replays_save_proof (path, analysis, playthrough);
  return status;
}

static int
play_file (const GwInvocation *invocation, const char *path, const Wish *wish)
{
  g_autoptr (GwAnalysis) analysis = gw_run_load_playable (invocation, path);
  if (analysis == NULL)
    return GW_EXIT_FINDINGS;
  if (!gw_run_bot_can_play (invocation, analysis->document->settings))
    return GW_EXIT_TROUBLE;
  if (wish->replay && !typed.take_spawns)
    gw_replay_settle_seeds (wish->replay, analysis->plan);
  if (typed.verify)
    return gw_replays_verify (invocation, wish->replay, analysis, typed.take_spawns, invocation->format == FORMAT_JSON);
  if (wish->replay && !gw_replays_suit (wish->replay, analysis->plan))
    return GW_EXIT_FINDINGS;
  return play (invocation, path, analysis, wish);
}

static gboolean
options_agree (const GwInvocation *invocation)
{
  gboolean sets_seed = typed.game || invocation->run.has_seed;
  if (typed.verify
      && (sets_seed || typed.replay || typed.moves || typed.loadout || typed.save_replay || typed.save_proof
          || invocation->run.bot != GW_UNSET))
    gw_fail (_ ("--verify plays the replay as it stands, and takes no option that chooses or saves a game"));
  else if (typed.take_spawns && !typed.verify)
    gw_fail (_ ("--take-spawns needs a replay to take them from; add --verify FILE"));
  else if (typed.replay && sets_seed)
    gw_fail (_ ("a replay has its own seed, so --replay takes neither --seed nor --game"));
  else if (typed.replay && typed.loadout)
    gw_fail (_ ("a replay has its own loadout, so --replay takes no --loadout"));
  else
    return TRUE;
  return FALSE;
}

static int
run (GwInvocation *invocation)
{
  const char *path = invocation->arguments[0], *replay_path = typed.verify ? typed.verify : typed.replay;
  gboolean in_folder = !path || g_file_test (path, G_FILE_TEST_IS_DIR);
  if (in_folder && !replay_path)
    return gw_fail (_ ("name one level file, as in “gemwright play levels/01.json”"));
  if (path && !gw_path_is_taken (path))
    return gw_fail (_ ("“%s” does not exist"), path);

  g_autoptr (GArray) moves = read_moves ();
  Wish wish = { moves, GW_UNSET };
  if (!moves || !options_agree (invocation) || !gw_parse_number ("--game", typed.game, 0, G_MAXUINT32, &wish.game_seed))
    return GW_EXIT_TROUBLE;
  if (!replay_path)
    return play_file (invocation, path, &wish);

  if (!gw_path_is_taken (replay_path))
    return gw_fail (_ ("“%s” does not exist"), replay_path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwReplay) replay = wish.replay = gw_replay_load (replay_path, &error);
  if (!replay) {
    gw_fail ("%s", error->message);
    return GW_EXIT_FINDINGS;
  }
  g_autofree char *found = in_folder ? gw_replays_find_level (invocation, replay) : g_strdup (path);
  return found ? play_file (invocation, found, &wish) : GW_EXIT_TROUBLE;
}

const GwCommand gw_play_command = {
  .name = "play",
  .arguments = "LEVEL",
  .summary = N_ ("Play one game of a level"),
  .description = N_ ("Deals the level’s opening, makes the moves that you give, and with --bot lets a\n"
                     "bot play on to the end. With a replay, LEVEL may be a folder to look in."),
  .examples = "gemwright play levels/07.json\n"
              "gemwright play levels/07.json --moves \"C3-C4 E1-E2\" --format json\n"
              "gemwright play levels/07.json --bot greedy --game 2891336453\n"
              "gemwright play levels --verify from-our-engine.json",
  .formats = (const char *const[]){ "text", "json", NULL },
  .takes = GW_TAKES_BOT | GW_TAKES_SEED,
  .most_arguments = 1,
  .options = options,
  .run = run,
};
