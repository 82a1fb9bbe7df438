/* The part of an appraisal that follows from the level alone. */
#include <string.h>

#include "foresight/appraisal.h"
#include "foresight/worth.h"

enum {
  FAR = 200,
  FALL_COST = 1,
  RIDE_COST = 1,
  SLIDE_COST = 4,
  SWAP_COST = 4
};

static bool
shorten (int16_t *distance, int from, int to, int cost)
{
  if (from == GW_NO_CELL || to == GW_NO_CELL || distance[to] + cost >= distance[from])
    return false;
  distance[from] = distance[to] + cost;
  return true;
}

static void
measure_exits (GwAppraisal *appraisal, const GwPlan *plan)
{
  const GwFlow *flow = &plan->flow;
  int16_t *distance = appraisal->exit_distance;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    distance[cell] = gw_cells_has (&plan->exits, cell) ? 0 : FAR;

  for (bool shortened = plan->has_items; shortened;) {
    shortened = false;
    for (int i = 0; i < plan->level->n_conveyors; i++) {
      const GwPath *path = &plan->level->conveyors[i].path;
      for (int place = 0; place < path->length; place++)
        shortened |= shorten (distance, path->cells[place], path->cells[(place + 1) % path->length], RIDE_COST);
    }
    gw_cells_foreach (cell, flow->floor) {
      shortened |= shorten (distance, cell, flow->next[cell], FALL_COST);
      for (GwDirection direction = GW_DOWN; direction < GW_N_DIRECTIONS && plan->tilted[direction]; direction++)
        shortened |= shorten (distance, cell, plan->tilted[direction]->flow.next[cell], FALL_COST);
      shortened |= shorten (distance, flow->slide_from[cell][0], cell, SLIDE_COST);
      shortened |= shorten (distance, flow->slide_from[cell][1], cell, SLIDE_COST);
      gw_cells_foreach (neighbor, gw_flow_neighbors (flow, gw_cells_of (cell)))
        shortened |= shorten (distance, cell, neighbor, SWAP_COST);
    }
  }
}

/* The cells that no run passes through, and those cut off from any that pieces drop into. */
static void
find_unmatched (GwAppraisal *appraisal, const GwPlan *plan)
{
  const GwFlow *flow = &plan->flow;
  GwCells fed = GW_NO_CELLS, mainland = GW_NO_CELLS;
  for (int position = gw_cells_count (flow->floor) - 1; position >= 0 && plan->runs_match; position--) {
    int cell = flow->order[position];
    if (gw_cells_has (&plan->spawner_cells, cell) || plan->tilted[0])
      gw_cells_add (&fed, cell);
    if (gw_cells_has (&fed, cell) && flow->next[cell] != GW_NO_CELL)
      gw_cells_add (&fed, flow->next[cell]);
    gw_cells_add (appraisal->remoteness[cell] == 6 ? &appraisal->runless : &mainland, cell);
  }
  if (!gw_cells_any (mainland & fed))
    return;
  mainland &= fed;
  for (GwCells before = GW_NO_CELLS; gw_cells_any (mainland & ~before); mainland |= gw_flow_neighbors (flow, mainland))
    before = mainland;
  appraisal->islands = flow->floor & ~mainland;
  appraisal->runless |= appraisal->islands;
}

static void
list_shapes (GwAppraisal *appraisal, const GwPlan *plan)
{
  for (int shape = 0; shape < GW_N_CROSS_SHAPES; shape++) {
    int across = 1 + gw_count_bits (shape & 15), down = 1 + gw_count_bits (shape >> 4), size = across + down - 1;
    int kind = size > 3 ? plan->specials.earned_by[gw_match_shapes (across, down, false)] : GW_NO_SPECIAL;
    appraisal->shapes[shape].size = shape > 0 ? size : 0;
    appraisal->shapes[shape].earns = kind == GW_NO_SPECIAL ? GW_N_SPECIAL_KINDS : kind;
  }
}

void
gw_appraisal_init (GwAppraisal *appraisal, const GwPlan *plan)
{
  static const GwLayer bottom_up[]
      = { GW_LAYER_BURIED, GW_LAYER_UNDER, GW_LAYER_PIECES, GW_LAYER_MARKS, GW_LAYER_OVER, GW_LAYER_EDGES };
  const GwFlow *flow = &plan->flow;
  memset (appraisal, 0, sizeof *appraisal);

  appraisal->values_rules = appraisal->keeps_specials = true;
  gw_kinds_foreach (kind, plan->obstacles) {
    const GwObstacle *row = &plan->catalog.kinds[kind];
    bool varied = row->hit_colors || row->countdown || row->hits_by_cell
                  || (row->parameters & GW_TAKES_COLORS && gw_kind_causes (row));
    for (int i = 0; i < row->n_stages; i++)
      varied |= row->stages[i].has_hit_by || row->stages[i].hit_colors;
    appraisal->varied |= (uint64_t) varied << kind;
    unsigned causes = gw_kind_causes (row);
    appraisal->blasted_only |= (uint64_t) (causes && !(causes & (GW_BY_MATCH | GW_BY_BESIDE))) << kind;
  }
  for (size_t i = 0; i < sizeof bottom_up / sizeof *bottom_up; i++)
    for (int kind = 0; kind < plan->catalog.n_kinds; kind++)
      if (plan->obstacles >> kind & 1 && plan->catalog.kinds[kind].layer == bottom_up[i])
        appraisal->kinds[appraisal->n_kinds++] = kind;

  int upstream[GW_N_CELLS] = { 0 };
  for (int position = gw_cells_count (flow->floor) - 1; position >= 0; position--) {
    int cell = flow->order[position];
    if (flow->next[cell] != GW_NO_CELL)
      upstream[flow->next[cell]] += upstream[cell] + 1;
    appraisal->depth[cell] = (upstream[cell] < GW_SIDE ? upstream[cell] : GW_SIDE) * GW_WORTH_DEPTH;
    appraisal->joined_right[gw_grid_index (cell)] = -gw_cells_has (&flow->joined_right, cell);
    appraisal->joined_below[gw_grid_index (cell)] = -gw_cells_has (&flow->joined_below, cell);
  }

  /* A cell that few runs pass through is seldom matched by luck, so a chance to hit it is worth more. */
  GwCells across = flow->floor & gw_cells_at (flow->floor, 1, 0) & gw_cells_at (flow->floor, 2, 0);
  GwCells down = flow->floor & gw_cells_at (flow->floor, 0, 1) & gw_cells_at (flow->floor, 0, 2);
  gw_cells_foreach (cell, flow->floor)
    appraisal->remoteness[cell] = 6;
  for (int back = 0; back < 3; back++) {
    gw_cells_foreach (cell, gw_cells_at (across, -back, 0))
      appraisal->remoteness[cell]--;
    gw_cells_foreach (cell, gw_cells_at (down, 0, -back))
      appraisal->remoteness[cell]--;
  }
  list_shapes (appraisal, plan);
  find_unmatched (appraisal, plan);
  measure_exits (appraisal, plan);
}
