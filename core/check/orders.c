/* Whether orders can be filled in any number of moves, if each merge is critical and each draw the wanted one. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "finding/phrase.h"

typedef enum {
  POSSIBLE,
  ABOVE_TOP,
  UNFED,
  CRAMPED
} Verdict;

/* What one order has to draw on. Things are counted by how many merges deep they lie below the ordered one. */
typedef struct {
  Verdict verdict;
  int placed[GW_MAX_CHAIN_TIERS];
  int generated; /* the least depth that a generator gives, or GW_UNSET */
  int cells, cells_needed;
} Stock;

int
gw_merges_below (const GwLevel *level, const GwObjective *order, int tier)
{
  int rise = 1 + level->options.tier_skip + (level->options.critical > 0);
  return (order->tier - tier + rise - 1) / rise;
}

static void
add_generator (Stock *stock, const GwLevel *level, const GwObjective *order, const GwSource *source, int top)
{
  int tier = !source->repeat && source->drops->weight[GW_N_COLORS + order->target - GW_TARGET_OBSTACLE] > 0
                     && CLAMP (source->tier, 1, top) <= order->tier
                 ? CLAMP (source->tier, 1, top)
                 : 0;
  for (int i = 0; i < source->queue_length; i++) {
    int queued = gw_thing_hits (source->queue[i]);
    if (!gw_thing_is_target (source->queue[i], order->target) || queued > order->tier)
      continue;
    if (source->repeat)
      tier = MAX (tier, queued);
    else
      stock->placed[gw_merges_below (level, order, queued)]++;
  }
  if (tier == 0)
    return;

  int depth = gw_merges_below (level, order, tier);
  stock->generated = stock->generated == GW_UNSET ? depth : MIN (stock->generated, depth);
}

static void
take_stock (Stock *stock, const GwPlan *plan, const GwObjective *order, const GwCells *unlocked)
{
  const GwLevel *level = plan->level;
  int kind = order->target - GW_TARGET_OBSTACLE, top = plan->catalog.kinds[kind].most_hits;
  *stock = (Stock){ .generated = GW_UNSET, .cells = gw_cells_count (*unlocked & ~plan->spawner_cells) };
  if (order->tier > top) {
    stock->verdict = ABOVE_TOP;
    return;
  }

  gw_cells_foreach (cell, *unlocked) {
    GwThing thing = plan->drawn.things[cell];
    if (gw_thing_is_piece (thing) && plan->odds->weight[GW_N_COLORS + kind] > 0)
      thing = gw_obstacle (kind, 1);
    if (gw_thing_is_target (thing, order->target) && gw_thing_hits (thing) <= order->tier)
      stock->placed[gw_merges_below (level, order, gw_thing_hits (thing))]++;
  }
  gw_cells_foreach (cell, *unlocked & plan->spawner_cells)
    add_generator (stock, level, order, &plan->sources[plan->source_at[cell]], top);

  int buildable = 0, shallowest = stock->generated == GW_UNSET ? GW_MAX_CHAIN_TIERS : stock->generated;
  for (int depth = GW_MAX_CHAIN_TIERS - 1; depth >= 0; depth--) {
    buildable = buildable / 2 + stock->placed[depth];
    if (stock->placed[depth] > 0)
      shallowest = MIN (shallowest, depth);
  }
  /* To build a thing, one half of it waits in a cell while the other is built. */
  stock->cells_needed = shallowest + 1;
  if (buildable < order->count)
    stock->verdict = stock->generated == GW_UNSET ? UNFED : stock->cells < stock->cells_needed ? CRAMPED : POSSIBLE;
}

gboolean
gw_is_order (const GwPlan *plan, const GwObjective *objective)
{
  return objective->type == GW_ORDER && objective->target != GW_NO_TARGET && objective->tier > 0 && objective->count > 0
         && gw_objective_suits (&plan->catalog, GW_ORDER, objective->target);
}

GW_EXPLANATION (ORDER_IMPOSSIBLE) = {
  .title = N_ ("An order cannot be filled"),
  .meaning = N_ ("Even with the best of luck, no generator feeds its chain, its tier is above the top, too few cells "
                 "are open to build it, or the budget is too small."),
  .why = N_ ("The level cannot be won."),
  .example = N_ ("A tree takes 16 seeds and 15 merges, and the budget is 20 moves."),
  .mend = N_ ("Order less or a lower tier, let a generator start higher, or do what else the finding names."),
  .snippet = "{ \"type\": \"order\", \"target\": \"plant\", \"tier\": 5, \"count\": 1 }",
};

GwFinding *
gw_report_order (const GwCheck *check, const GwObjective *order, const char *reason)
{
  g_autofree char *pointer = gw_objective_pointer (order),
                  *wish = gw_phrase_level_objective (check->plan->level, &check->plan->catalog, order);
  /* Translators: an order such as "deliver 2 bush (plant 4)", then why it cannot be filled. */
  return gw_document_report (check->document, check->findings, GW_CODE_ORDER_IMPOSSIBLE, pointer,
                             _ ("the order is to %s, but %s"), wish, reason);
}

static void
report_verdict (const GwCheck *check, const GwObjective *order, const Stock *stock)
{
  int top = check->plan->catalog.kinds[order->target - GW_TARGET_OBSTACLE].most_hits;
  g_autofree char *reason = NULL;
  if (stock->verdict == ABOVE_TOP) {
    reason = g_strdup_printf (_ ("the top tier of that chain is %d"), top);
    gw_finding_set_help (gw_report_order (check, order, reason),
                         _ ("order a lower tier, or add tiers to the chain in the library"));
  } else if (stock->verdict == UNFED) {
    gw_finding_set_help (
        gw_report_order (check, order, _ ("no generator feeds its chain, and the board holds too little of it")),
        _ ("give the chain a weight in a generator that starts at or below that tier, and is not locked behind this "
           "order"));
  } else {
    reason = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "building one takes %d cells, and only %d is open",
                                           "building one takes %d cells, and only %d are open", stock->cells),
                              stock->cells_needed, stock->cells);
    gw_finding_set_help (gw_report_order (check, order, reason),
                         _ ("open more cells, or let the generator start at a higher tier"));
  }
}

static void
check_locks (const GwCheck *check)
{
  const GwPlan *plan = check->plan;
  GwCells keyless = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->drawn_census.covered) {
    int index = gw_thing_hits (plan->drawn.over[cell]) - 1;
    if (index >= plan->level->n_objectives || plan->level->objectives[index].type != GW_ORDER)
      gw_cells_add (&keyless, cell);
  }
  if (!gw_cells_any (keyless))
    return;
  g_autofree char *names = gw_phrase_cells (&keyless);
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_REFERENCE_UNKNOWN, "/board/over",
                                           _ ("no order opens the lock at %s"), names);
  gw_finding_set_help (
      finding,
      _ ("a lock's number is the place of its order among the objectives; for a cell that never opens, use a wall"));
  gw_document_mark_cells (check->document, finding, GW_LAYER_OVER, &keyless);
}

static void
check_supply (const GwCheck *check)
{
  const GwPlan *plan = check->plan;
  gw_cells_foreach (cell, plan->spawner_cells) {
    const GwSource *source = &plan->sources[plan->source_at[cell]];
    if (source->drops->total > 0 || source->queue_length > 0)
      continue;
    char name[GW_CELL_NAME_SIZE];
    g_autofree char *pointer = g_strdup_printf ("/spawners/%d", gw_level_find_spawner (plan->level, cell)->origin - 1);
    GwFinding *finding
        = gw_document_report (check->document, check->findings, GW_CODE_SPAWNER_UNREACHABLE, pointer,
                              _ ("the generator at %s has nothing to produce"), gw_cell_name (cell, name));
    gw_finding_set_help (finding, _ ("give a chain a weight in its “drops” or in the level's (\"plant\": 10)"));
    gw_cells_add (&finding->cells, cell);
  }
}

void
gw_check_orders (const GwCheck *check)
{
  const GwPlan *plan = check->plan;
  const GwLevel *level = plan->level;
  Stock stocks[GW_MAX_OBJECTIVES] = { 0 };
  GwCells unlocked = plan->flow.floor & ~plan->drawn_census.covered;
  check_locks (check);
  check_supply (check);

  /* Each round can open the locks of one more order, and the last sees them all open. */
  for (int round = 0; round <= level->n_objectives; round++)
    for (int i = 0; i < level->n_objectives; i++) {
      if (!gw_is_order (plan, &level->objectives[i]))
        continue;
      take_stock (&stocks[i], plan, &level->objectives[i], &unlocked);
      gw_cells_foreach (cell, stocks[i].verdict == POSSIBLE || stocks[i].verdict == ABOVE_TOP
                                  ? plan->drawn_census.covered
                                  : GW_NO_CELLS)
        if (gw_thing_hits (plan->drawn.over[cell]) == i + 1)
          gw_cells_add (&unlocked, cell);
    }

  for (int i = 0; i < level->n_objectives; i++)
    if (stocks[i].verdict != POSSIBLE)
      report_verdict (check, &level->objectives[i], &stocks[i]);
}
