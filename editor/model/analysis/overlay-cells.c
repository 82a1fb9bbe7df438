#include "editor/model/analysis/overlay-cells.h"

static inline GwCells
held_cells (const GwPlan *plan, const GwBoard *board)
{
  GwCells held = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor)
    if (board->things[cell] & GW_FLAG_HELD)
      gw_cells_add (&held, cell);
  return held;
}

void
gw_overlay_cells_slide_targets (const GwPlan *plan, const GwBoard *board, GwCells *found)
{
  GwCells held = held_cells (plan, board);
  GwCells dry = plan->flow.slide_targets & ~held & ~plan->spawner_cells;
  gw_cells_foreach (cell, plan->flow.floor & ~held)
    if (plan->flow.next[cell] != GW_NO_CELL)
      gw_cells_remove (&dry, plan->flow.next[cell]);
  *found = dry;
}

static inline GwCells
fall_from (const GwPlan *plan, int first, const GwCells *ends)
{
  GwCells path = GW_NO_CELLS;
  for (int cell = first; cell != GW_NO_CELL && !gw_cells_has (&path, cell); cell = plan->flow.next[cell]) {
    gw_cells_add (&path, cell);
    if (gw_cells_has (ends, cell))
      break;
  }
  return path;
}

void
gw_overlay_cells_drain (const GwPlan *plan, int cell, GwCells *found)
{
  *found = fall_from (plan, plan->flow.next[cell], &GW_NO_CELLS);
}

void
gw_overlay_cells_feed (const GwPlan *plan, const GwBoard *board, int cell, GwCells *found)
{
  const GwFlow *flow = &plan->flow;
  GwCells sliding;
  gw_overlay_cells_slide_targets (plan, board, &sliding);
  GwCells loose = flow->floor & ~held_cells (plan, board);
  GwCells feeds = GW_NO_CELLS;
  for (GwCells front = gw_cells_of (cell); gw_cells_any (front); feeds |= front) {
    GwCells feeders = GW_NO_CELLS;
    gw_cells_foreach (from, loose)
      if (flow->next[from] != GW_NO_CELL && gw_cells_has (&front, flow->next[from]))
        gw_cells_add (&feeders, from);
    gw_cells_foreach (to, front & sliding)
      for (int i = 0; i < 2 && flow->slide_from[to][i] != GW_NO_CELL; i++)
        gw_cells_add (&feeders, flow->slide_from[to][i]);
    front = feeders & loose & ~feeds;
  }
  *found = feeds;
}

static inline GwCells
find_target (const GwPlan *plan, const GwBoard *board, int target)
{
  GwCells cells = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor)
    if (gw_thing_is_target (board->things[cell], target) || gw_thing_is_target (board->under[cell], target)
        || gw_thing_is_target (board->over[cell], target))
      gw_cells_add (&cells, cell);
  return cells;
}

static inline GwCells
find_items (const GwPlan *plan, const GwBoard *board, const GwObjective *objective)
{
  GwCells cells = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor)
    if (objective != NULL ? (board->things[cell] & ~GW_FLAG_HELD) == gw_objective_item (objective)
                          : gw_thing_is_item (board->things[cell]))
      gw_cells_add (&cells, cell);
  return cells;
}

void
gw_overlay_cells_counting (const GwPlan *plan, const GwBoard *board, const GwObjective *objective, GwCells *found)
{
  if (objective->type == GW_TRANSPORT)
    *found = find_items (plan, board, objective);
  else if (objective->type != GW_SCORE)
    *found = find_target (plan, board, objective->target);
  else
    *found = GW_NO_CELLS;
}

void
gw_overlay_cells_item_routes (const GwPlan *plan, const GwBoard *board, GwCells *found)
{
  GwCells starts = find_items (plan, board, NULL);
  for (int i = 0; i < plan->n_sources && plan->level->items.every > 0; i++)
    if (plan->sources[i].takes_items)
      gw_cells_add (&starts, plan->sources[i].cell);
  GwCells routes = GW_NO_CELLS;
  gw_cells_foreach (cell, starts)
    routes |= fall_from (plan, cell, &plan->exits);
  *found = routes;
}

void
gw_overlay_cells_spread (const GwPlan *plan, const GwReach *reach, const GwBoard *board, int kind, GwCells *found)
{
  GwCells cells = find_target (plan, board, GW_TARGET_OBSTACLE + kind);
  GwBudget budget = plan->level->budget;
  int steps = plan->spread[kind].cap - gw_cells_count (cells);
  if (budget.unit == GW_BUDGET_MOVES && budget.amount > 0)
    steps = MIN (steps, budget.amount / MAX (plan->spread[kind].every, 1));
  for (int i = 0; i < MIN (steps, GW_N_CELLS); i++)
    cells |= gw_flow_neighbors (&plan->flow, cells) & reach->obstacles[kind];
  *found = cells;
}

GwOutOfReach
gw_overlay_cells_out_of_reach (const GwPlan *plan, const GwReach *reach)
{
  if (!gw_level_has (plan->level, GW_HAS_MATCHES))
    return (GwOutOfReach){ 0 };
  GwCells bare = plan->flow.floor;
  GwCells never = GW_NO_CELLS;
  GwCells never_gently = GW_NO_CELLS;
  for (int kind = 0; kind < plan->catalog.n_kinds; kind++) {
    if (!(plan->obstacles >> kind & 1))
      continue;
    GwCells placed = find_target (plan, &plan->drawn, GW_TARGET_OBSTACLE + kind);
    GwCells hit = reach->hit[kind];
    GwCells gently = reach->hit_without_blast[kind];
    /* One that falls may be hit wherever it gets to. */
    if (plan->catalog.kinds[kind].falls) {
      gw_reach_trace_back (reach, plan, &hit);
      gw_reach_trace_back (reach, plan, &gently);
    }
    bare &= ~placed;
    never |= placed & ~hit;
    never_gently |= placed & ~gently;
  }
  never |= bare & ~reach->matched & ~reach->blasted;
  never_gently |= bare & ~reach->matched;
  return (GwOutOfReach){ .blast_only = never_gently & ~never, .unreached = never };
}
