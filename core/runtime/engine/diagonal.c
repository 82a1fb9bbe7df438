#include "engine/diagonal.h"

#include "engine/fall.h"
#include "engine/spawn.h"
#include "engine/things.h"

/* Whether both ways round the corner cross a fence or an obstacle on an edge. */
static bool
is_cut_off (const GwGame *game, int from, int to)
{
  const GwLevel *level = game->plan->level;
  int corners[]
      = { gw_cell (gw_cell_column (from), gw_cell_row (to)), gw_cell (gw_cell_column (to), gw_cell_row (from)) };
  for (int i = 0; i < 2; i++) {
    GwCells beside = gw_game_neighbors (game, gw_cells_of (corners[i]));
    if (!gw_level_is_floor (level, corners[i]) || (gw_cells_has (&beside, from) && gw_cells_has (&beside, to)))
      return false;
  }
  return true;
}

/* The cell from which a thing slides into an empty one now, or GW_NO_CELL. */
GW_INLINE int
choose_slider (const GwGame *game, const GwFlow *flow, int to, int slides_made, bool extended)
{
  const GwBrief *things = game->board.things;
  size_t first = (game->moves + slides_made) & 1;
#pragma GCC unroll 2
  for (size_t side = 0; side < 2; side++) {
    int from = flow->slide_from[to][side ^ first];
    if (from != GW_NO_CELL && gw_thing_is_movable (things[from])
        && !(extended && game->census.gates && is_cut_off (game, from, to)))
      return from;
  }
  return GW_NO_CELL;
}

/* What rests upstream of a cell that has just been left follows by one cell, as a refill of its basin would have it.
 * Returns false, with that refill still to be done, if there is more to it. */
GW_INLINE bool
close_up (GwGame *game, const GwPlan *plan, size_t cell, GwCells *targets)
{
  const GwFeed *feed = &plan->feeds[plan->flow.basin_of[cell]];
  GwBrief *things = game->board.things;
  if (!feed->plain)
    return false;

  ptrdiff_t upstream = plan->flow.previous[cell];
  for (; upstream != GW_NO_CELL && gw_thing_is_movable (things[upstream]); upstream = plan->flow.previous[cell]) {
    if (GW_UNLIKELY (things[upstream] & (GW_FLAG_ITEM | GW_FLAG_LADEN))) {
      things[cell] = GW_NOTHING;
      return false;
    }
    things[cell] = things[upstream];
    cell = upstream;
  }
  if (upstream == GW_NO_CELL && feed->count > 0) {
    gw_source_land (game, plan, feed->first, cell, GW_UNLIKELY (game->foggy));
  } else {
    things[cell] = GW_NOTHING;
    gw_cells_add (targets, (int) cell);
  }
  return true;
}

/* Lets a thing fall that has slid in from another basin, where nothing else can have come loose. Returns false if it
 * has left the board. */
GW_INLINE bool
land (GwGame *game, const GwFlow *flow, size_t cell, GwCells *targets, GwScript *script, bool extended)
{
  GwBrief *things = game->board.things, thing = things[cell];
  if (extended || GW_UNLIKELY (thing & GW_FLAG_ITEM)) {
    cell = gw_drop (game, (int) cell, script);
    if (things[cell] == GW_NOTHING)
      return false;
  } else {
    things[cell] = GW_NOTHING;
    while (flow->next[cell] != GW_NO_CELL && things[flow->next[cell]] == GW_NOTHING)
      cell = (size_t) flow->next[cell];
    things[cell] = thing;
  }

  gw_cells_remove (targets, (int) cell);
  for (int side = 0; side < 2; side++) {
    size_t onward = flow->slide_to[cell][side];
    (*targets)[onward / 64] |= (uint64_t) (things[onward] == GW_NOTHING) << onward % 64;
  }
  return true;
}

/* Word by word, since reading all of a set that has just been changed would have to wait for memory. */
GW_INLINE int
first_target (const GwCells *targets)
{
#pragma GCC unroll 4
  for (int word = 0; word < 4; word++)
    if ((*targets)[word])
      return word * 64 + __builtin_ctzll ((*targets)[word]);
  return GW_NO_CELL;
}

GW_INLINE int
slide (GwGame *game, GwCells *targets, int *slides_made, GwScript *script, bool extended)
{
  const GwPlan *plan = game->plan;
  const GwFlow *flow = &plan->flow;
  GwBrief *things = game->board.things;
  bool closes_up = !script && !(extended && plan->large_falling) && game->begun && !plan->spawns_together
                   && !(gw_item_may_be_due (game) && gw_item_wanted (game));
  for (int to; (to = first_target (targets)) != GW_NO_CELL;) {
    int from = choose_slider (game, flow, to, *slides_made, extended);
    if (from == GW_NO_CELL) {
      gw_cells_remove (targets, to);
      continue;
    }

    ++*slides_made;
    things[to] = things[from];
    things[from] = GW_NOTHING;
    if (extended && things[to] & GW_FLAG_LADEN)
      gw_game_trade_loads (game, from, to);
    if (GW_UNLIKELY (script))
      gw_script_record (script, GW_EVENT_SLIDE, from, to, gw_game_at (game, GW_LAYER_PIECES, to));
    if (GW_UNLIKELY (flow->basin_of[to] == flow->basin_of[from])) {
      if (things[to] & GW_FLAG_ITEM && gw_cells_has (&plan->exits, to))
        gw_deliver_item (game, to, script);
      return from;
    }
    if (!land (game, flow, to, targets, script, extended) || !closes_up || !close_up (game, plan, from, targets))
      return from;
  }
  game->census.empty = gw_game_empty_cells (game);
  return GW_NO_CELL;
}

static __attribute__ ((noinline)) int
slide_anything (GwGame *game, GwCells *targets, int *slides_made, GwScript *script)
{
  return slide (game, targets, slides_made, script, true);
}

int
gw_slide_into (GwGame *game, GwCells *targets, int *slides_made, GwScript *script)
{
  return GW_UNLIKELY (script || game->plan->extended) ? slide_anything (game, targets, slides_made, script)
                                                      : slide (game, targets, slides_made, NULL, false);
}
