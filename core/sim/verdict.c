#include "sim/verdict.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "finding/phrase.h"
#include "foresight/chance.h"

char *
gw_phrase_verdict (const GwSolution *solution, const GwLevel *level)
{
  g_autofree char *budget = gw_phrase_budget (level->budget);
  g_autofree char *length = gw_phrase_budget ((GwBudget){ GW_BUDGET_MOVES, (int) solution->moves->len });
  g_autofree char *least = gw_phrase_budget ((GwBudget){ GW_BUDGET_MOVES, solution->ruled_out + 1 });
  if (solution->verdict == GW_UNWINNABLE && level->budget.unit == GW_BUDGET_SECONDS)
    return g_strdup_printf (_ ("There is no win within %s at the pace of the option “timing”."), budget);
  if (solution->verdict == GW_UNWINNABLE)
    return g_strdup_printf (_ ("There is no win within %s: every way of playing was tried."), budget);
  if (solution->verdict == GW_UNDECIDED)
    return g_strdup_printf (_ ("Unknown: no win was found, and any would take at least %s."), least);
  if (solution->shortest)
    return g_strdup_printf (_ ("Won in %s, which is proved shortest."), length);
  return g_strdup_printf (_ ("Won in %s; not proved shortest, but any win takes at least %s."), length, least);
}

char *
gw_phrase_search_scope (const GwSolution *solution, const GwPlan *plan, uint32_t seed)
{
  g_autofree char *chances = gw_phrase_chances (gw_plan_chances (plan));
  if (gw_plan_is_luckless (plan) && !solution->met_chance
      && (seed == plan->level->seed || plan->level->randomness == GW_FRESH))
    return g_strdup (_ ("The level has no luck in it, so this holds for every attempt."));
  if (gw_plan_is_luckless (plan))
    return g_strdup_printf (_ ("This holds for seed %u; another may go otherwise after a shuffle or a draw."), seed);
  return g_strdup_printf (
      _ ("The level has luck in it (%s), so this holds for seed %u only, with all that drops known."), chances, seed);
}

const char *
gw_phrase_trap (const GwFirstMove *beginning)
{
  return !beginning->trap ? "" : beginning->lost ? _ ("trap: lost for certain") : _ ("trap: far harder");
}

const char *
gw_phrase_first_move_method (void)
{
  return _ ("These are the figures of a greedy bot that makes one move in ten at random.");
}

char *
gw_phrase_needed (const GwFigures *figures)
{
  if (isnan (figures->needed))
    return g_strdup ("–");
  return g_strdup_printf (figures->needed > figures->horizon ? "~%.0f" : "%.1f", figures->needed);
}
