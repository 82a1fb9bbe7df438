#include "board/flow.h"

#include <string.h>

static GwDirection
gravity_at (const GwLevel *level, int cell)
{
  GwThing gravity = level->layers[GW_LAYER_GRAVITY][cell];
  return gw_thing_is_unread (gravity) ? GW_DOWN : (GwDirection) gravity;
}

/* The first cell that way that is no hole, or GW_NO_CELL at the board's edge. */
static int
past_holes (const GwLevel *level, int cell, GwDirection direction)
{
  do
    cell = gw_cell_step (cell, direction);
  while (gw_level_contains (level, cell) && level->layers[GW_LAYER_TERRAIN][cell] == GW_HOLE);
  return gw_level_contains (level, cell) ? cell : GW_NO_CELL;
}

static bool
fenced (const GwLevel *level, int one, int other)
{
  return gw_edges_has (&level->fences, one, other) && gw_level_is_floor (level, one)
         && gw_level_is_floor (level, other);
}

/* Returns, in `portals`, the cells whose next is through one. */
static void
link_cells (GwFlow *flow, const GwLevel *level, GwCells *portals)
{
  GwCells fed = GW_NO_CELLS;
  gw_cells_foreach (cell, flow->floor & ~flow->gripped) {
    int next = gw_level_portal_to (level, cell);
    if (gw_level_is_floor (level, next)) {
      gw_cells_add (portals, cell);
    } else {
      next = past_holes (level, cell, gravity_at (level, cell));
      if (next == GW_NO_CELL)
        gw_cells_add (&flow->feet, cell);
      if (!gw_level_is_floor (level, next) || fenced (level, cell, next))
        continue;
    }
    flow->next[cell] = next;
    gw_cells_add (&fed, next);
  }

  gw_cells_foreach (cell, flow->floor & ~fed)
    if (past_holes (level, cell, gw_direction_turn (gravity_at (level, cell), 2)) == GW_NO_CELL)
      gw_cells_add (&flow->heads, cell);
}

/* The feeders of each cell, as linked lists in the order in which they go. */
typedef struct {
  int16_t first[GW_N_CELLS], sibling[GW_N_CELLS];
} Feeders;

static void
prepend_feeders (Feeders *feeders, const GwFlow *flow, const GwCells *cells)
{
  for (int cell = GW_N_CELLS - 1; cell >= 0; cell--)
    if (gw_cells_has (cells, cell) && flow->next[cell] != GW_NO_CELL) {
      feeders->sibling[cell] = feeders->first[flow->next[cell]];
      feeders->first[flow->next[cell]] = cell;
    }
}

static void
list_upstream (GwFlow *flow, const Feeders *feeders, int cell)
{
  GwBasin *basin = &flow->basins[flow->n_basins];
  flow->order[basin->first + basin->length++] = cell;
  flow->basin_of[cell] = flow->n_basins;
  gw_cells_add (&basin->cells, cell);
  for (int feeder = feeders->first[cell]; feeder != GW_NO_CELL; feeder = feeders->sibling[feeder])
    list_upstream (flow, feeders, feeder);
}

static void
find_basins (GwFlow *flow, const GwCells *portals)
{
  Feeders feeders;
  memset (&feeders, 0xff, sizeof feeders);
  GwCells others = flow->floor & ~*portals, undrained = flow->floor;
  prepend_feeders (&feeders, flow, &others);
  prepend_feeders (&feeders, flow, portals);
  memcpy (flow->previous, feeders.first, sizeof flow->previous);

  int listed = 0;
  gw_cells_foreach (end, flow->floor) {
    if (flow->next[end] != GW_NO_CELL)
      continue;
    GwBasin *basin = &flow->basins[flow->n_basins];
    basin->first = listed;
    list_upstream (flow, &feeders, end);
    for (int cell = end; cell != GW_NO_CELL; cell = feeders.first[cell])
      basin->trunk_length++;
    listed += basin->length;
    undrained &= ~basin->cells;
    flow->n_basins++;
  }

  /* What drains nowhere is on a cycle or leads into one; as many steps as there are cells end on it. */
  gw_cells_foreach (cell, undrained) {
    int on_loop = cell;
    for (int step = 0; step < GW_N_CELLS; step++)
      on_loop = flow->next[on_loop];
    gw_cells_add (&flow->loop, on_loop);
  }
}

/* The cell that `from` may slide to on one side, cycles aside, or GW_NO_CELL. */
static int
slide_target (const GwLevel *level, int from, int quarters)
{
  GwDirection gravity = gravity_at (level, from), side = gw_direction_turn (gravity, quarters);
  int ahead = gw_cell_step (from, gravity), beside = gw_cell_step (from, side);
  int to = ahead == GW_NO_CELL ? GW_NO_CELL : gw_cell_step (ahead, side);
  if (!gw_level_is_floor (level, to) || gravity_at (level, to) != gravity)
    return GW_NO_CELL;

  bool cut_ahead = fenced (level, from, ahead) || fenced (level, ahead, to);
  bool cut_beside = fenced (level, from, beside) || fenced (level, beside, to);
  return cut_ahead && cut_beside ? GW_NO_CELL : to;
}

static void
find_slides (GwFlow *flow, const GwLevel *level)
{
  enum {
    LEFT_SLIDE,
    RIGHT_SLIDE,
    FALL,
    N_STEPS
  };

  int steps[GW_N_CELLS][N_STEPS] = { 0 };
  GwCells leads_to[GW_N_CELLS] = { 0 };
  gw_cells_foreach (cell, flow->floor) {
    bool gripped = gw_cells_has (&flow->gripped, cell);
    steps[cell][LEFT_SLIDE] = gripped ? GW_NO_CELL : slide_target (level, cell, 1);
    steps[cell][RIGHT_SLIDE] = gripped ? GW_NO_CELL : slide_target (level, cell, 3);
    steps[cell][FALL] = flow->next[cell];
    leads_to[cell] = gw_cells_of (cell);
  }

  for (bool grew = true; grew;) {
    grew = false;
    /* Most things fall down, so from the bottom up one round finds it all. */
    for (int cell = GW_N_CELLS - 1; cell >= 0; cell--)
      for (int i = 0; i < N_STEPS && gw_cells_has (&flow->floor, cell); i++)
        if (steps[cell][i] != GW_NO_CELL && gw_cells_any (leads_to[steps[cell][i]] & ~leads_to[cell])) {
          leads_to[cell] |= leads_to[steps[cell][i]];
          grew = true;
        }
  }

  gw_cells_foreach (from, flow->floor)
    for (int i = LEFT_SLIDE; i <= RIGHT_SLIDE; i++) {
      int to = steps[from][i];
      flow->slide_to[from][i] = from;
      if (to == GW_NO_CELL || gw_cells_has (&leads_to[to], from))
        continue;
      flow->slide_to[from][i] = to;
      flow->slide_from[to][flow->slide_from[to][0] != GW_NO_CELL] = from;
      gw_cells_add (&flow->slide_targets, to);
      gw_cells_add (&flow->slides_in[from > to][gw_cell_column (from) > gw_cell_column (to)], to);
    }
}

void
gw_flow_init (GwFlow *flow, const GwLevel *level)
{
  memset (flow, 0, sizeof *flow);
  memset (flow->next, 0xff, sizeof flow->next);
  memset (flow->slide_from, 0xff, sizeof flow->slide_from);

  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_is_floor (level, cell))
      gw_cells_add (&flow->floor, cell);
  flow->joined_right = flow->floor & gw_cells_left (flow->floor) & ~level->fences.right;
  flow->joined_below = flow->floor & gw_cells_up (flow->floor) & ~level->fences.below;

  for (int i = 0; i < level->n_conveyors; i++)
    flow->gripped |= level->conveyors[i].falls ? GW_NO_CELLS : gw_path_cells (&level->conveyors[i].path);

  GwCells portals = GW_NO_CELLS;
  link_cells (flow, level, &portals);
  find_basins (flow, &portals);
  if (level->options.diagonal)
    find_slides (flow, level);
}
