#include "editor/model/state/puzzle.h"

#include "foresight/chance.h"
#include "rulesets/registry.h"

enum {
  /* A queue this long seldom comes round within a game, and still fits a few lines. */
  FROZEN_QUEUE = 36,
  MOST_FIRST_MOVES = 12
};

gboolean
gw_puzzle_freeze (GwLevelFile *file, const GwPlan *plan, uint32_t seed)
{
  GwGame opening;
  if (gw_game_start (&opening, plan, seed) != GW_DEAL_OK)
    return FALSE;
  g_autoptr (GwLevel) level = gw_level_copy (gw_level_file_get_level (file));
  gw_level_freeze (level, &opening, seed, FROZEN_QUEUE);
  gw_level_file_apply (file, level, NULL);
  return TRUE;
}

GwMove
gw_puzzle_suggest_step (const GwAnalysis *analysis)
{
  GwGame game;
  GwMove any = { gw_cell (0, 0), gw_cell (1, 0) };
  if (!analysis->playable || gw_game_start (&game, analysis->plan, analysis->plan->level->seed) != GW_DEAL_OK)
    return any;
  gw_game_play_tutorial (&game);
  g_autoptr (GwBot) bot = gw_bot_new (GW_BOT_GREEDY, analysis->plan);
  return game.status == GW_PLAYING ? gw_bot_choose (bot, &game) : any;
}

static void
free_answer (gpointer data)
{
  GwPuzzleAnswer *answer = data;
  gw_first_moves_free (answer->first_moves);
  gw_solution_free (answer->solution);
  gw_plan_free (answer->plan);
  g_free (answer);
}

static void
on_canceled (GCancellable *cancellable, GwProgress *progress)
{
  g_atomic_int_set (&progress->canceled, TRUE);
}

static void
search (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GwPuzzleAnswer *answer = data;
  gulong handler = g_cancellable_connect (cancellable, G_CALLBACK (on_canceled), &answer->progress, NULL);
  GwSolveOptions bounds = { .most_positions = GW_USUAL_POSITIONS,
                            .games = GW_USUAL_FIRST_MOVE_GAMES,
                            .most_first_moves = MOST_FIRST_MOVES,
                            .jobs = gw_parallel_jobs (0),
                            .progress = &answer->progress };
  GwGame start;
  gw_game_start (&start, answer->plan, answer->plan->level->seed);
  answer->solution = gw_solve (&start, &bounds);
  answer->first_moves = gw_first_moves_new (&start, answer->solution, &bounds);
  g_cancellable_disconnect (cancellable, handler);
  g_task_return_pointer (task, answer, NULL);
}

void
gw_puzzle_solve (GwEditor *editor, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data)
{
  GwPuzzleAnswer *answer = g_new0 (GwPuzzleAnswer, 1);
  answer->plan = gw_plan_new (gw_editor_get_level (editor), gw_editor_get_catalog (editor));
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);
  g_task_set_task_data (task, answer, free_answer);
  g_task_run_in_thread (task, search);
}

const GwPuzzleAnswer *
gw_puzzle_solve_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
