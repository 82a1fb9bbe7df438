/* Whether the budget lasts until all that the objectives ask for has come. */
#include <glib/gi18n-lib.h>

#include "check/bounds.h"
#include "check/checks.h"
#include "engine/ruleset.h"
#include "finding/phrase.h"

typedef struct {
  gint64 asked, most;
} Balance;

/* One objective, or several that draw on one supply. */
typedef struct {
  const GwPlan *plan;
  const GwReach *reach;
  unsigned objectives; /* a bit for each */
  Balance (*weigh) (const GwSpan *span, unsigned objectives);
} Demand;

int
gw_least_budget (const GwPlan *plan, GwSuffices suffices, gconstpointer data)
{
  int too_little = 0, enough = gw_largest_budget (plan->level->budget.unit);
  if (!suffices (gw_most_moves (plan, enough), data))
    return 0;
  while (enough - too_little > 1) {
    int middle = (too_little + enough) / 2;
    *(suffices (gw_most_moves (plan, middle), data) ? &enough : &too_little) = middle;
  }
  return enough;
}

static const GwObjective *
first_of (const GwPlan *plan, unsigned objectives)
{
  return &plan->level->objectives[__builtin_ctz (objectives)];
}

static Balance
weigh_alone (const GwSpan *span, unsigned objectives)
{
  const GwObjective *objective = first_of (span->plan, objectives);
  gint64 asked
      = objective->type == GW_CLEAR ? gw_level_count_target (span->plan->level, objective->target) : objective->count;
  return (Balance){ asked, gw_most_toward (span, objective) };
}

static Balance
weigh_items (const GwSpan *span, unsigned objectives)
{
  Balance balance = { 0 };
  gint64 entering = 0;
  for (; objectives; objectives &= objectives - 1) {
    const GwObjective *objective = first_of (span->plan, objectives);
    GwItemSupply items = gw_supply_of_items (span, objective);
    balance.asked += objective->count;
    balance.most += MIN (items.ready, objective->count);
    entering = MAX (entering, items.entering);
  }
  balance.most += entering;
  return balance;
}

/* Colors, and on a board that tilts the obstacles that enter in the place of pieces. */
static Balance
weigh_drops (const GwSpan *span, unsigned objectives)
{
  Balance balance = { 0 };
  unsigned colors = 0;
  gboolean colors_enter = FALSE;
  for (; objectives; objectives &= objectives - 1) {
    const GwObjective *objective = first_of (span->plan, objectives);
    balance.asked += objective->count;
    if (objective->target < GW_N_COLORS) {
      colors |= 1U << objective->target;
      colors_enter |= span->plan->colors.weight[objective->target] > 0;
    } else {
      balance.most += MIN (gw_most_toward (&(GwSpan){ span->plan, span->reach, 0 }, objective), objective->count);
    }
  }
  balance.most
      += (colors ? gw_supply_of_colors (span, colors).hittable : 0) + (colors_enter ? 0 : gw_most_tilted_in (span));
  return balance;
}

static Balance
weigh (const Demand *demand, gint64 moves)
{
  return demand->weigh (&(GwSpan){ demand->plan, demand->reach, moves }, demand->objectives);
}

static gboolean
is_met (gint64 moves, gconstpointer demand)
{
  Balance balance = weigh (demand, moves);
  return balance.asked <= balance.most;
}

static const char *
faster_supply (const GwPlan *plan, const GwObjective *objective)
{
  if (objective->type == GW_SCORE)
    return _ ("raise the points in the option “scoring”");
  if (gw_is_spawned_by_rule (plan->level, objective))
    return _ ("lower “every” in its spawn rule");
  if (objective->type != GW_TRANSPORT && objective->target >= GW_TARGET_OBSTACLE && plan->level->n_spawn_rules > 0
      && gw_is_worn_by_rules (&plan->catalog, objective->target - GW_TARGET_OBSTACLE))
    return _ ("lower “every” in the spawn rule of what it waits for");
  if (objective->type == GW_TRANSPORT)
    return _ ("lower “every” in “items”");
  if (objective->target >= GW_TARGET_OBSTACLE
      && plan->catalog.kinds[objective->target - GW_TARGET_OBSTACLE].class == GW_SPREADER)
    return _ ("let it grow faster, or to a higher cap, in “spread”");
  if (plan->tilted[GW_DOWN])
    return _ ("raise the option “waiting”");
  return objective->target < GW_TARGET_OBSTACLE ? _ ("let a spawner drop it more often")
                                                : _ ("paint more of what gives it");
}

static char *
phrase_wishes (const GwPlan *plan, unsigned objectives)
{
  g_autoptr (GPtrArray) wishes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (; objectives; objectives &= objectives - 1)
    g_ptr_array_add (wishes, gw_phrase_level_objective (plan->level, &plan->catalog, first_of (plan, objectives)));
  return g_strjoinv (C_ ("between the items of a list", ", "), (char **) wishes->pdata);
}

static char *
phrase_span (const GwPlan *plan, gint64 moves)
{
  g_autofree char *budget = gw_phrase_budget (plan->level->budget);
  g_autofree char *at_most = gw_phrase_budget ((GwBudget){ GW_BUDGET_MOVES, (int) moves });
  /* Translators: "10 seconds", then "40 moves". */
  return plan->level->budget.unit == GW_BUDGET_SECONDS ? g_strdup_printf (_ ("%s (%s at most)"), budget, at_most)
                                                       : g_steal_pointer (&budget);
}

GW_EXPLANATION (BUDGET_SHORT) = {
  .title = N_ ("The budget ends before enough has come"),
  .meaning = N_ ("Items, a spawner’s specials, what spawn rules drop, a spreader’s growth and the pieces of a board "
                 "that tilts come at a pace. "
                 "Even with perfect play and the best of luck, the budget brings less than the objectives ask for."),
  .why = N_ ("No player can win. This is proved from the rules, not estimated by a bot."),
  .example = N_ ("The level asks for 3 items in 20 moves, and the third would enter with move 24."),
  .mend = N_ ("Raise the budget, ask for less, or quicken the pace. The budget that the finding names is only the "
              "least that could do; “gemwright tune” finds a fair one."),
  .snippet = "\"items\": { \"every\": 8, \"max\": 2 }",
};

static void
report (const GwCheck *check, const Demand *demand, gint64 moves)
{
  const GwPlan *plan = check->plan;
  const GwObjective *objective = first_of (plan, demand->objectives);
  gboolean alone = demand->weigh == weigh_alone;
  int most = (int) MIN (weigh (demand, moves).most, GW_MAX_COUNT), least = gw_least_budget (plan, is_met, demand);
  g_autofree char *pointer = gw_objective_pointer (objective), *wishes = phrase_wishes (plan, demand->objectives);
  g_autofree char *span = phrase_span (plan, moves);
  g_autofree char *enough = gw_phrase_budget ((GwBudget){ plan->level->budget.unit, least });

  GwFinding *finding = gw_document_report (
      check->document, check->findings, GW_CODE_BUDGET_SHORT, pointer,
      /* Translators: "deliver 3 items", a number, and "20 moves". */
      alone ? _ ("the objective is to %s, but no more than %d can be had in %s")
            /* Translators: "collect 30 red, collect 30 blue", a number, and "20 moves". */
            : _ ("the objectives to %s share one supply, and no more than %d in all can be had in %s"),
      wishes, most, span);
  if (least > 0)
    /* Translators: "24 moves", and another mend, such as "lower “every” in “items”". */
    gw_finding_set_help (finding, _ ("allow at least %s, ask for less, or %s"), enough,
                         faster_supply (plan, objective));
  else if (is_met (GW_ENDLESS, demand) || (objective->type == GW_SCORE && plan->level->options.scoring.piece == 0))
    gw_finding_set_help (finding, _ ("no budget is large enough; ask for less, or %s"),
                         faster_supply (plan, objective));
  else
    gw_finding_set_help (finding, _ ("the level runs out of things to clear; ask for less, or let more of them enter"));
  finding->suggestion = alone && most > 0 && objective->type != GW_CLEAR ? g_strdup_printf ("%d", most) : NULL;
}

/* Of two objectives for the same thing, the larger stands for both. */
static gboolean
is_outdone (const GwLevel *level, const GwObjective *objective)
{
  for (const GwObjective *other = level->objectives; other < level->objectives + level->n_objectives; other++)
    if (other->type == objective->type && other->target == objective->target
        && (other->count > objective->count || (other->count == objective->count && other < objective)))
      return TRUE;
  return FALSE;
}

static gboolean
comes_from_drops (const GwPlan *plan, const GwObjective *objective)
{
  int kind = objective->target - GW_TARGET_OBSTACLE;
  return objective->type == GW_COLLECT
         && (objective->target < GW_N_COLORS
             || (kind >= 0 && plan->tilted[GW_DOWN] && plan->odds->weight[GW_N_COLORS + kind] > 0
                 && plan->catalog.kinds[kind].class != GW_SPREADER && plan->givers[kind] == 0));
}

void
gw_check_budget (const GwCheck *check, const GwReach *reach)
{
  const GwPlan *plan = check->plan;
  const GwLevel *level = plan->level;
  gint64 moves = gw_most_moves (plan, level->budget.amount);
  if (moves == 0)
    return;

  Demand items = { plan, reach, 0, weigh_items }, drops = { plan, reach, 0, weigh_drops };
  for (int i = 0; i < level->n_objectives; i++) {
    const GwObjective *objective = &level->objectives[i];
    Demand alone = { plan, reach, 1U << i, weigh_alone };
    /* What only keys open is cleared at their pace. */
    gboolean paced = objective->type == GW_CLEAR && plan->n_kind_rules > 0 && objective->target != GW_NO_TARGET
                     && gw_objective_suits (&plan->catalog, GW_CLEAR, objective->target);
    if (!paced && !gw_objective_has_bound (plan, objective))
      continue;
    if (!is_met (moves, &alone)) {
      /* Targets and items that no number of moves would bring have a finding of their own. */
      if (objective->type == GW_SCORE || is_met (GW_ENDLESS, &alone))
        report (check, &alone, moves);
    } else if (!is_outdone (level, objective)) {
      items.objectives |= (unsigned) (objective->type == GW_TRANSPORT) << i;
      drops.objectives |= (unsigned) comes_from_drops (plan, objective) << i;
    }
  }

  if (__builtin_popcount (items.objectives) > 1 && !is_met (moves, &items))
    report (check, &items, moves);
  if (__builtin_popcount (drops.objectives) > 1 && !is_met (moves, &drops))
    report (check, &drops, moves);
}
