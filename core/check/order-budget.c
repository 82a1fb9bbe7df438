/* Whether the budget has room for the merges, the taps and the waiting that orders take, in the best case.
 *
 * Things are counted by value. An ordered thing is worth FULL, and one that lies a merge further below it half as
 * much, so that no merge adds value. */
#include <glib/gi18n-lib.h>

#include "check/bounds.h"
#include "check/checks.h"
#include "finding/phrase.h"

enum {
  FULL = 1 << GW_MAX_CHAIN_TIERS
};

/* Orders of one chain, and what they can draw on. */
typedef struct {
  GwObjective highest;
  gboolean one_tier;                                           /* all are for the highest */
  gint64 count, wanted;                                        /* things, and their value */
  gint64 placed[GW_MAX_CHAIN_TIERS], made[GW_MAX_CHAIN_TIERS]; /* by depth: on the board, and from generators */
  GwCells timed, tapped;                                       /* the generators that give any */
} Group;

/* Groups that are all to be filled. No merge and no tap serves two of them. */
typedef struct {
  const GwPlan *plan;
  int n_groups;
  Group groups[GW_MAX_OBJECTIVES];
} Work;

/* GW_UNSET for a thing that is of no use. */
static int
depth_of (const GwPlan *plan, const Group *group, GwThing thing)
{
  return gw_thing_is_target (thing, group->highest.target) && gw_thing_hits (thing) <= group->highest.tier
             ? gw_merges_below (plan->level, &group->highest, gw_thing_hits (thing))
             : GW_UNSET;
}

static int
value_of (const GwPlan *plan, const Group *group, GwThing thing)
{
  int depth = depth_of (plan, group, thing);
  return depth == GW_UNSET ? 0 : FULL >> depth;
}

/* The best that a generator gives once its queue is over. */
static GwThing
drawn_by (const GwPlan *plan, const Group *group, const GwSource *source)
{
  int kind = group->highest.target - GW_TARGET_OBSTACLE;
  return !source->repeat && source->drops->weight[GW_N_COLORS + kind] > 0
             ? gw_obstacle (kind, CLAMP (source->tier, 1, plan->catalog.kinds[kind].most_hits))
             : GW_NOTHING;
}

/* Of the first things that a generator makes. */
static gint64
value_made (const GwPlan *plan, const Group *group, const GwSource *source, gint64 things)
{
  gint64 value = MAX (things - source->queue_length, 0) * value_of (plan, group, drawn_by (plan, group, source));
  for (int i = 0; i < source->queue_length && i < things; i++)
    value += (source->repeat ? 1 + (things - 1 - i) / source->queue_length : 1)
             * value_of (plan, group, source->queue[i]);
  return value;
}

static void
add_made (const GwPlan *plan, Group *group, const GwSource *source, GwThing thing, gint64 count)
{
  int depth = depth_of (plan, group, thing);
  if (depth == GW_UNSET)
    return;
  group->made[depth] = MIN (group->made[depth] + count, GW_ENDLESS);
  gw_cells_add (source->every > 0 ? &group->timed : &group->tapped, source->cell);
}

static void
add_group (Work *work, unsigned orders)
{
  const GwPlan *plan = work->plan;
  const GwObjective *objectives = plan->level->objectives;
  Group *group = &work->groups[work->n_groups++];
  *group = (Group){ .one_tier = TRUE };
  for (int i = 0; i < GW_MAX_OBJECTIVES; i++)
    if (orders >> i & 1 && objectives[i].tier > group->highest.tier)
      group->highest = objectives[i];
  for (int i = 0; i < GW_MAX_OBJECTIVES; i++)
    if (orders >> i & 1) {
      group->one_tier &= objectives[i].tier == group->highest.tier;
      group->count += objectives[i].count;
      group->wanted += (gint64) objectives[i].count
                       * (FULL >> gw_merges_below (plan->level, &group->highest, objectives[i].tier));
    }

  int kind = group->highest.target - GW_TARGET_OBSTACLE;
  gw_cells_foreach (cell, plan->flow.floor) {
    /* What an order unlocks comes too late for it. */
    GwThing thing = plan->drawn.things[cell], lock = plan->drawn.over[cell];
    if (lock != GW_NOTHING && orders == 1U << (gw_thing_hits (lock) - 1))
      continue;
    if (gw_thing_is_piece (thing) && plan->odds->weight[GW_N_COLORS + kind] > 0)
      thing = gw_obstacle (kind, 1);
    int depth = depth_of (plan, group, thing);
    if (depth != GW_UNSET)
      group->placed[depth]++;
    if (!gw_cells_has (&plan->spawner_cells, cell))
      continue;

    const GwSource *source = &plan->sources[plan->source_at[cell]];
    add_made (plan, group, source, drawn_by (plan, group, source), GW_ENDLESS);
    for (int i = 0; i < source->queue_length; i++)
      add_made (plan, group, source, source->queue[i], source->repeat ? GW_ENDLESS : 1);
  }
}

/* The fewest things from generators that are worth so much. */
static gint64
fewest_made (const Group *group, gint64 lacking)
{
  gint64 things = 0;
  for (int depth = 0; depth < GW_MAX_CHAIN_TIERS && lacking > 0; depth++) {
    gint64 each = FULL >> depth, taken = MIN (group->made[depth], (lacking + each - 1) / each);
    things += taken;
    lacking -= taken * each;
  }
  return lacking > 0 ? GW_ENDLESS : things;
}

/* Each is the least of any way to fill a group; the ways may differ. */
typedef struct {
  gint64 merges, made, both;
} Cost;

/* Each thing that goes in costs a merge, but for one in each that is ordered. The best placed ones go in first. */
static Cost
least_cost (const Group *group)
{
  Cost least = { GW_ENDLESS, GW_ENDLESS, GW_ENDLESS };
  gint64 lacking = group->wanted;
  for (int placed = 0, depth = 0, used = 0;; placed++, used++) {
    gint64 made = fewest_made (group, lacking), merges = MAX (placed + made - group->count, 0);
    least = (Cost){ MIN (least.merges, merges), MIN (least.made, made), MIN (least.both, merges + made) };
    for (; depth < GW_MAX_CHAIN_TIERS && used == group->placed[depth]; used = 0)
      depth++;
    if (depth == GW_MAX_CHAIN_TIERS || lacking <= 0)
      return least;
    lacking -= FULL >> depth;
  }
}

/* The merges that have to follow the last thing from a generator. */
static int
merges_after (const Group *group)
{
  int depth = 0;
  while (group->one_tier && depth < GW_MAX_CHAIN_TIERS && group->made[depth] == 0)
    depth++;
  return depth;
}

/* Timed generators go early when no move is left. That takes a board that a delivery has emptied, and nothing to tap.
 */
static gint64
most_rescues (const GwPlan *plan)
{
  gw_cells_foreach (cell, plan->spawner_cells & ~plan->drawn_census.covered) {
    const GwSource *source = &plan->sources[plan->source_at[cell]];
    if (source->every == 0 && (source->repeat || source->drops->total > 0))
      return 0;
  }
  gint64 deliveries = 0;
  GwCells staying = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor & ~plan->drawn_census.covered)
    if (gw_thing_is_obstacle (plan->drawn.things[cell]))
      gw_cells_add (&staying, cell);
  for (int i = 0; i < plan->level->n_objectives; i++) {
    const GwObjective *order = &plan->level->objectives[i];
    GwCells ordered = GW_NO_CELLS;
    if (gw_is_order (plan, order)) {
      deliveries += order->count;
      gw_level_find_target (plan->level, order->target, &ordered);
    }
    staying &= ~ordered;
  }
  /* A chain that no order asks for never leaves the board. */
  if (gw_cells_any (staying))
    return 0;
  return deliveries - 1;
}

/* Queues come in their order, so a thing of no use costs a tap or a wait as well. */
static gboolean
gets_its_value (const GwPlan *plan, const Group *group, gint64 moves, gint64 taps, gint64 rescues)
{
  gint64 value = 0, tapped = 0;
  int best = 0;
  for (int depth = GW_MAX_CHAIN_TIERS - 1; depth >= 0; depth--) {
    value += group->placed[depth] * (FULL >> depth);
    best = group->made[depth] > 0 ? FULL >> depth : best;
  }
  gw_cells_foreach (cell, group->timed | group->tapped) {
    const GwSource *source = &plan->sources[plan->source_at[cell]];
    if (source->every > 0)
      value += value_made (plan, group, source, MAX (moves - merges_after (group), 0) / source->every + rescues);
    else
      tapped += value_made (plan, group, source, taps);
  }
  return value + MIN (tapped, taps * best) >= group->wanted;
}

static gboolean
fits (gint64 moves, gconstpointer data)
{
  const Work *work = data;
  const GwPlan *plan = work->plan;
  Cost total = { 0 };
  GwCells timed = GW_NO_CELLS;
  int after = GW_MAX_CHAIN_TIERS;
  for (const Group *group = work->groups; group < work->groups + work->n_groups; group++) {
    Cost cost = least_cost (group);
    total = (Cost){ total.merges + cost.merges, total.made + (gw_cells_any (group->tapped) ? 0 : cost.made),
                    total.both + cost.both };
    timed |= group->timed;
    after = MIN (after, merges_after (group));
  }

  /* What timed generators make costs no move. */
  gint64 rescues = most_rescues (plan), free = 0;
  gw_cells_foreach (cell, timed)
    free += MAX (moves - after, 0) / plan->sources[plan->source_at[cell]].every + rescues;
  gboolean enough = total.merges <= moves && total.made <= free && total.both - free <= moves;
  for (int i = 0; i < work->n_groups && enough; i++)
    enough = gets_its_value (plan, &work->groups[i], moves, moves - total.merges, rescues);
  return enough;
}

/* The least budget, or G_MAXINT if there is none. */
static int
budget_for (const Work *work)
{
  int least = gw_least_budget (work->plan, fits, work);
  return least > 0 ? least : G_MAXINT;
}

static void
report (const GwCheck *check, const GwObjective *order, int least, gboolean alone)
{
  GwBudget own = check->plan->level->budget;
  g_autofree char *needed = gw_phrase_budget ((GwBudget){ own.unit, least });
  g_autofree char *reason
      = least == G_MAXINT ? g_strdup (alone ? _ ("no budget is large enough for that")
                                            : _ ("no budget is large enough for the orders together"))
                          : g_strdup_printf (alone ? _ ("that takes at least %s, and the budget is %d")
                                                   : _ ("the orders together take at least %s, and the budget is %d"),
                                             needed, own.amount);
  gw_finding_set_help (gw_report_order (check, order, reason), "%s",
                       least == G_MAXINT
                           ? _ ("order less, or let the generators give more")
                           : _ ("raise the budget, order less, or let the generator start at a higher tier"));
}

void
gw_check_order_budget (const GwCheck *check)
{
  const GwPlan *plan = check->plan;
  const GwLevel *level = plan->level;
  /* Order by order counts the merges best, and chain by chain sees that a thing can go into only one order. */
  Work by_order = { plan }, by_chain = { plan };
  unsigned chains[GW_MAX_KINDS] = { 0 };
  const GwObjective *orders[GW_MAX_OBJECTIVES];
  for (int i = 0; i < level->n_objectives; i++)
    if (gw_is_order (plan, &level->objectives[i])) {
      orders[by_order.n_groups] = &level->objectives[i];
      add_group (&by_order, 1U << i);
      chains[level->objectives[i].target - GW_TARGET_OBSTACLE] |= 1U << i;
    }
  for (int kind = 0; kind < GW_MAX_KINDS; kind++)
    if (chains[kind])
      add_group (&by_chain, chains[kind]);
  if (by_order.n_groups == 0 || level->budget.amount == 0)
    return;

  int largest = 0, alone = 0;
  for (int i = 0; i < by_order.n_groups; i++) {
    int least = budget_for (&(Work){ plan, 1, { by_order.groups[i] } });
    largest = least > alone ? i : largest;
    alone = MAX (alone, least);
  }
  int in_turn = budget_for (&by_order), sharing = budget_for (&by_chain), least = MAX (alone, MAX (in_turn, sharing));
  if (least > level->budget.amount)
    report (check, orders[largest], least, least == alone);
}
