/* Whether a countdown that nothing can hit ends every game before it can be won. */
#include <glib/gi18n-lib.h>

#include "check/bounds.h"
#include "check/checks.h"
#include "finding/phrase.h"

static gboolean
can_be_won_in (const GwSpan *span)
{
  const GwLevel *level = span->plan->level;
  /* A player can think until the seconds are over. */
  if (level->ends == GW_ENDS_ON_BUDGET && level->budget.unit == GW_BUDGET_MOVES && !span->plan->endless
      && level->budget.amount > span->moves)
    return FALSE;
  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++)
    if (gw_objective_has_bound (span->plan, objective) && gw_most_toward (span, objective) < objective->count)
      return FALSE;
  return TRUE;
}

GW_EXPLANATION (COUNTDOWN_RUNS_OUT) = {
  .title = N_ ("A countdown ends every game too early"),
  .meaning = N_ ("No match or blast can ever hit this countdown, and it runs out before the level can be won."),
  .why = N_ ("No player can win. This is proved from the rules, not estimated by a bot."),
  .example = N_ ("A walled-in fuse runs out after 3 moves, and the first item enters with move 5."),
  .mend = N_ ("Open a way to the countdown, give it a higher number, or remove it."),
};

void
gw_check_countdowns (const GwCheck *check, const GwReach *reach)
{
  GwCells cells;
  GwLayer layer;
  gint64 moves = gw_moves_until_countdown (check->plan, reach, &layer, &cells);
  if (moves >= gw_most_moves (check->plan, check->plan->level->budget.amount)
      || can_be_won_in (&(GwSpan){ check->plan, reach, moves }))
    return;

  g_autofree char *names = gw_phrase_cells (&cells),
                  *span = gw_phrase_budget ((GwBudget){ GW_BUDGET_MOVES, (int) moves });
  GwFinding *finding = gw_document_report (
      check->document, check->findings, GW_CODE_COUNTDOWN_RUNS_OUT, "/board",
      /* Translators: a cell, then "3 moves". */
      _ ("the countdown at %s can never be hit, and ends the game after %s, before it can be won"), names, span);
  gw_finding_set_help (finding, _ ("open a way to it, give it a higher number, or remove it"));
  gw_document_mark_cells (check->document, finding, layer, &cells);
}
