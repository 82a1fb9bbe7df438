/* What a search shows about a level without luck. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "engine/chance.h"
#include "finding/phrase.h"
#include "sim/openings.h"

/* A few tenths of a second; `solve` goes further. */
static const GwSolveOptions quick = { .most_positions = 200000, .games = 40, .most_openings = 8 };

static void
report_unsolvable (const GwCheck *check)
{
  g_autofree char *budget = gw_phrase_budget (check->plan->level->budget);
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_UNSOLVABLE, "/budget",
                                           _ ("no way of playing wins within %s; all were tried"), budget);
  gw_finding_set_help (
      finding, _ ("raise the budget, ask for less, or change the pieces; “gemwright solve” shows what a change does"));
}

static void
report_trap (const GwCheck *check, const GwOpenings *openings, const GwOpening *trap)
{
  char name[GW_MOVE_NAME_SIZE], better[GW_MOVE_NAME_SIZE];
  GwMove move = trap->moves[0];
  g_autofree char *rate = gw_phrase_percent (trap->win_rate), *best_rate = gw_phrase_percent (openings->best_win_rate);
  gw_move_name (move, name);
  gw_move_name (openings->best, better);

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
  if (!move.tilt) {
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

  g_autoptr (GwOpenings) openings = gw_openings_new (&start, solution, &bounds);
  for (int i = 0; i < openings->n_firsts; i++)
    if (openings->firsts[i].trap)
      report_trap (check, openings, &openings->firsts[i]);
  return solution->verdict == GW_WINNABLE;
}
