#include "editor/model/analysis/overlay-cells.h"

/* A cover can hold an empty cell too. */
static gboolean
is_held (const GwPlan *plan, const GwBoard *board, int cell)
{
  GwThing cover = board->over[cell];
  return board->things[cell] & GW_FLAG_HELD
         || (gw_thing_is_obstacle (cover)
             && gw_kind_blocks (&plan->catalog.kinds[gw_thing_kind (cover)]) & GW_BLOCKS_FALLING);
}

static gboolean
has_edge (const GwBoard *board, int one, int other)
{
  int first = MIN (one, other), second = MAX (one, other);
  return (second == gw_cell_step (first, GW_RIGHT) && board->layers[GW_LAYER_EDGES][first] != GW_NOTHING)
         || (second == gw_cell_step (first, GW_DOWN) && board->layers[GW_LAYER_EDGES_BELOW][first] != GW_NOTHING);
}

void
gw_overlay_cells_gated (const GwPlan *plan, const GwBoard *board, GwCells *found)
{
  *found = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor)
    if (plan->flow.next[cell] != GW_NO_CELL && has_edge (board, cell, plan->flow.next[cell]))
      gw_cells_add (found, cell);
}

static gboolean
is_barred (const GwPlan *plan, const GwBoard *board, int one, int other)
{
  return has_edge (board, one, other)
         || (gw_edges_has (&plan->level->fences, one, other) && gw_level_is_floor (plan->level, one)
             && gw_level_is_floor (plan->level, other));
}

gboolean
gw_overlay_slide_is_open (const GwPlan *plan, const GwBoard *board, int from, int to)
{
  int corners[]
      = { gw_cell (gw_cell_column (from), gw_cell_row (to)), gw_cell (gw_cell_column (to), gw_cell_row (from)) };
  for (int i = 0; i < 2; i++)
    if (!is_barred (plan, board, from, corners[i]) && !is_barred (plan, board, corners[i], to))
      return !is_held (plan, board, from);
  return FALSE;
}

static inline GwCells
held_cells (const GwPlan *plan, const GwBoard *board)
{
  GwCells held = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor)
    if (is_held (plan, board, cell))
      gw_cells_add (&held, cell);
  return held;
}

void
gw_overlay_cells_slide_targets (const GwPlan *plan, const GwBoard *board, GwCells *found)
{
  GwCells held = held_cells (plan, board), gated;
  gw_overlay_cells_gated (plan, board, &gated);
  GwCells dry = plan->flow.slide_targets & ~held & ~plan->spawner_cells;
  gw_cells_foreach (cell, plan->flow.floor & ~held & ~gated)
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
  GwCells sliding, gated;
  gw_overlay_cells_gated (plan, board, &gated);
  gw_overlay_cells_slide_targets (plan, board, &sliding);
  GwCells loose = flow->floor & ~held_cells (plan, board);
  GwCells feeds = GW_NO_CELLS;
  for (GwCells front = gw_cells_of (cell); gw_cells_any (front); feeds |= front) {
    GwCells feeders = GW_NO_CELLS;
    gw_cells_foreach (from, loose & ~gated)
      if (flow->next[from] != GW_NO_CELL && gw_cells_has (&front, flow->next[from]))
        gw_cells_add (&feeders, from);
    gw_cells_foreach (to, front & sliding)
      for (int i = 0; i < 2 && flow->slide_from[to][i] != GW_NO_CELL; i++)
        if (gw_overlay_slide_is_open (plan, board, flow->slide_from[to][i], to))
          gw_cells_add (&feeders, flow->slide_from[to][i]);
    front = feeders & loose & ~feeds;
  }
  *found = feeds;
}

static inline GwCells
find_in_layer (const GwPlan *plan, const GwBoard *board, GwLayer layer, int target)
{
  GwCells cells = GW_NO_CELLS;
  gw_cells_foreach (cell, plan->flow.floor)
    if (gw_thing_is_target (board->layers[layer][cell], target))
      gw_cells_add (&cells, cell);
  return cells;
}

static inline GwCells
find_target (const GwPlan *plan, const GwBoard *board, int target)
{
  GwCells cells = GW_NO_CELLS;
  gw_home_layers_foreach (layer, gw_target_layer (&plan->catalog, target)) {
    GwCells owners = find_in_layer (plan, board, layer, target);
    cells |= owners | gw_layer_far_side (layer, owners);
  }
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
  else if (objective->type == GW_COVER)
    *found = plan->flow.floor & ~find_target (plan, board, objective->target);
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
  for (int i = 0; i < plan->level->n_spawn_rules; i++) {
    const GwSpawnRule *rule = &plan->level->spawn_rules[i];
    if (gw_thing_is_item (rule->what))
      starts |= gw_cells_any (rule->cells) ? rule->cells & plan->spawner_cells : plan->spawner_cells;
  }

  GwCells routes = GW_NO_CELLS;
  while (gw_cells_any (starts)) {
    gw_cells_foreach (cell, starts)
      routes |= fall_from (plan, cell, &plan->exits);
    starts = GW_NO_CELLS;
    for (const GwConveyor *belt = plan->level->conveyors; belt < plan->level->conveyors + plan->level->n_conveyors;
         belt++)
      for (int i = 0; i < belt->path.length; i++)
        if (gw_cells_has (&routes, belt->path.cells[i]) && !gw_cells_has (&plan->exits, belt->path.cells[i]))
          gw_cells_add (&starts, belt->path.cells[(i + 1) % belt->path.length]);
    starts &= plan->flow.floor & ~routes;
  }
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
    const GwObstacle *row = &plan->catalog.kinds[kind];
    /* What is meant to stay, and is in no piece's place, says nothing about its cell. */
    if (!(plan->obstacles >> kind & 1) || (row->permanent && !gw_kind_causes (row) && row->layer != GW_LAYER_PIECES))
      continue;
    GwCells placed = GW_NO_CELLS;
    gw_home_layers_foreach (layer, row->layer)
      placed |= find_in_layer (plan, &plan->drawn, layer, GW_TARGET_OBSTACLE + kind);
    GwCells hit = reach->hit[kind] | reach->undone[kind];
    GwCells gently = reach->hit_without_blast[kind] | reach->undone[kind];
    /* One that moves may be hit wherever it gets to. */
    if (reach->wanderers >> kind & 1) {
      hit |= gw_cells_any (hit) ? placed : GW_NO_CELLS;
      gently |= gw_cells_any (gently) ? placed : GW_NO_CELLS;
    } else if (row->falls || row->layer == GW_LAYER_MARKS) {
      gw_reach_trace_back (reach, plan, &hit);
      gw_reach_trace_back (reach, plan, &gently);
    }
    bare &= row->layer == GW_LAYER_EDGES ? ~GW_NO_CELLS : ~placed;
    never |= placed & ~hit;
    never_gently |= placed & ~gently;
  }
  never |= bare & ~reach->matched & ~reach->blasted;
  never_gently |= bare & ~reach->matched;
  return (GwOutOfReach){ .blast_only = never_gently & ~never, .unreached = never };
}
