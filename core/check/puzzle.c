/* What a search shows about a level without luck. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "finding/phrase.h"
#include "foresight/chance.h"
#include "sim/first-moves.h"

/* A few tenths of a second; `solve` goes further. */
static const GwSolveOptions quick = { .most_positions = 200000, .games = 40, .most_first_moves = 8 };

GW_EXPLANATION (UNSOLVABLE) = {
  .title = N_ ("A level without luck has no solution"),
  .meaning = N_ ("Every attempt at this level is the same game, and a search has tried every way of playing it."),
  .why = N_ ("The level cannot be won. Unlike “never-won”, this is a proof."),
  .example = N_ ("The shortest solution takes six moves, and the budget was lowered to five."),
  .mend = N_ ("Raise the budget or change the pieces. “gemwright solve” finds the shortest win."),
};

static void
report_unsolvable (const GwCheck *check)
{
  g_autofree char *budget = gw_phrase_budget (check->plan->level->budget);
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_UNSOLVABLE, "/budget",
                                           _ ("no way of playing wins within %s; all were tried"), budget);
  gw_finding_set_help (
      finding, _ ("raise the budget, ask for less, or change the pieces; “gemwright solve” shows what a change does"));
}

GW_EXPLANATION (OPENING_TRAP) = {
  .title = N_ ("The obvious first move is a trap"),
  .meaning = N_ ("On a level without luck, a first move that the greedy bot favors loses for certain, or wins less "
                 "than half as often as the best one."),
  .why = N_ ("Players make that move on every attempt, and never learn why they lose."),
  .example = N_ ("A tempting match of four uses up pieces that the only solution needs."),
  .mend = N_ ("Make the good move look better, or raise the budget. If the trap is the point, ignore the finding for "
              "the level."),
};

static void
report_trap (const GwCheck *check, const GwFirstMoves *first_moves, const GwFirstMove *trap)
{
  char name[GW_MOVE_NAME_SIZE], better[GW_MOVE_NAME_SIZE];
  GwMove move = trap->moves[0];
  g_autofree char *rate = gw_phrase_percent (trap->win_rate),
                  *best_rate = gw_phrase_percent (first_moves->best_win_rate);
  gw_move_name (move, name);
  gw_move_name (first_moves->best, better);

  GwFinding *finding
      = trap->lost
            ? gw_document_report (check->document, check->findings, GW_CODE_OPENING_TRAP, "/board/pieces",
                                  _ ("the obvious first move, %s, loses the level for certain"), name)
            : gw_document_report (check->document, check->findings, GW_CODE_OPENING_TRAP, "/board/pieces",
                                  _ ("after the obvious first move, %s, a bot wins %s of games; after %s it wins %s"),
                                  name, rate, better, best_rate);
  gw_finding_set_help (
      finding,
      _ ("make %s look better than %s, or raise the budget; if the trap is the point of the level, ignore this for it"),
      better, name);
  if (gw_move_has_cells (move)) {
    GwCells cells = gw_cells_of (move.from) | gw_cells_of (move.to);
    gw_document_mark_cells (check->document, finding, GW_LAYER_PIECES, &cells);
  }
}

gboolean
gw_check_puzzle (const GwCheck *check, const GwFigures *figures, const GwBatchOptions *options)
{
  GwGame start;
  if (!gw_plan_is_luckless (check->plan) || check->plan->endless
      || gw_game_start (&start, check->plan, figures->seed) != GW_DEAL_OK)
    return FALSE;

  GwSolveOptions bounds = quick;
  bounds.progress = options->progress;
  bounds.any_win = TRUE;
  g_autoptr (GwSolution) solution = gw_solve (&start, &bounds);
  /* A shuffle might have gone another way under another seed, and a player may be quicker than the bot's clock. */
  if (solution->verdict == GW_UNWINNABLE && !solution->met_chance
      && check->plan->level->budget.unit == GW_BUDGET_MOVES) {
    report_unsolvable (check);
    return TRUE;
  }

  g_autoptr (GwFirstMoves) first_moves = gw_first_moves_new (&start, solution, &bounds);
  for (int i = 0; i < first_moves->n_firsts; i++)
    if (first_moves->firsts[i].trap)
      report_trap (check, first_moves, &first_moves->firsts[i]);
  return solution->verdict == GW_WINNABLE;
}
