#include <glib/gi18n.h>

#include "cli/create.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "formats/figures/solution.h"
#include "run/replays.h"
#include "run/run.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  char *positions, *games;
  gboolean save_proof;
} typed;

static const GOptionEntry options[] = {
  { "positions", 0, 0, G_OPTION_ARG_FILENAME, &typed.positions,
    N_ ("Give up after trying this many (default: 1000000)"), "N" },
  { "games", 0, 0, G_OPTION_ARG_FILENAME, &typed.games, N_ ("Games to play after each opening (default: 200)"), "N" },
  { "save-proof", 0, 0, G_OPTION_ARG_NONE, &typed.save_proof,
    N_ ("Store the won game in the level, as proof that it can be won"), NULL },
  { 0 },
};

static int
show (const GwInvocation *invocation, const GwSolved *solved)
{
  int status = solved->solution->verdict == GW_UNWINNABLE ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  if (invocation->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_solved (json, solved);
    return gw_build_output (json, invocation, status);
  }
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  gw_write_solved (&terminal, solved);
  return gw_output (invocation, terminal.text, status);
}

static int
solve (const GwInvocation *invocation, const char *path, const GwAnalysis *analysis, const GwSolveOptions *bounds)
{
  uint32_t seed = invocation->run.has_seed ? invocation->run.seed : analysis->plan->level->seed;
  g_autofree GwGame *start = g_new (GwGame, 1);
  if (analysis->plan->endless)
    return gw_fail (_ ("“%s” is endless, so there is no win to search for"), path);
  gw_game_start (start, analysis->plan, seed);

  g_autoptr (GwSolution) solution = gw_solve (start, bounds);
  g_autoptr (GwFirstMoves) first_moves = gw_first_moves_new (start, solution, bounds);
  int status = show (invocation, &(GwSolved){ analysis->plan, seed, bounds, solution, first_moves });
  if (status != GW_EXIT_OK || !typed.save_proof)
    return status;
  g_autoptr (GwPlaythrough) game = gw_solution_playthrough (solution, seed);
  return gw_replays_save_proof (path, analysis, game);
}

static int
run (GwInvocation *invocation)
{
  const char *path = invocation->arguments[0];
  gint64 positions = GW_USUAL_POSITIONS, games = GW_USUAL_FIRST_MOVE_GAMES;
  if (!path || g_file_test (path, G_FILE_TEST_IS_DIR))
    return gw_fail (_ ("name one level file, as in “gemwright solve levels/01.json”"));
  if (!gw_path_is_taken (path))
    return gw_fail (_ ("“%s” does not exist"), path);
  if (!gw_parse_number ("--positions", typed.positions, 1, G_MAXUINT32, &positions)
      || !gw_parse_number ("--games", typed.games, 1, GW_MAX_GAMES, &games))
    return GW_EXIT_TROUBLE;

  g_autoptr (GwAnalysis) analysis = gw_run_load_playable (invocation, path);
  GwSolveOptions bounds
      = { .most_positions = positions, .games = (int) games, .jobs = gw_parallel_jobs (invocation->run.jobs) };
  return analysis ? solve (invocation, path, analysis, &bounds) : GW_EXIT_FINDINGS;
}

const GwCommand gw_solve_command = {
  .name = "solve",
  .arguments = "LEVEL",
  .summary = N_ ("Search a level for its shortest win, and for traps"),
  .description = N_ ("Searches a level without luck, or one seed of any level, knowing all that will\n"
                     "drop. It answers with a win, a proof that there is none (exit status 1), or\n"
                     "“unknown”, and shows what each opening leads to."),
  .examples = "gemwright solve levels/07.json\n"
              "gemwright solve levels/07.json --seed 12 --positions 50000000",
  .formats = (const char *const[]){ "text", "json", NULL },
  .takes = GW_TAKES_SEED | GW_TAKES_JOBS,
  .most_arguments = 1,
  .options = options,
  .run = run,
};
