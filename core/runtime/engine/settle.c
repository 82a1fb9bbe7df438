#include "engine/settle.h"

#include "base/lanes.h"
#include "engine/diagonal.h"
#include "engine/fall.h"
#include "engine/refill.h"
#include "engine/spawn.h"
#include "engine/things.h"

/* Delivers the items that stand on exits, and returns their cells. */
GW_INLINE GwCells
deliver_items (GwGame *game, GwScript *script)
{
  const GwPlan *plan = game->plan;
  if (game->census.items == 0)
    return GW_NO_CELLS;
  GwCells leaving
      = gw_scan_flag (game->board.things, plan->level->height, GW_FLAG_ITEM) & plan->exits & ~game->census.covered;
  gw_cells_foreach (cell, leaving)
    gw_deliver_item (game, cell, script);
  return leaving;
}

/* Drops the things of a stretch of upright basins by up to three cells, and returns whether one has further to go. What
 * is laden is left where it is. */
GW_INLINE bool
fall_by_three (GwBrief *things, const int16_t *joined, ptrdiff_t height)
{
  ptrdiff_t lowest = (height - 1) * GW_SIDE;
  /* What the three rows below the one in hand have got so far, and the empty cells that its things can reach. */
  GwLanes first = GW_LANES_AT (things, lowest), second = { 0 }, third = { 0 }, room = { 0 };
  GwLanes empty = first == 0, longest = { 0 };
  for (ptrdiff_t cell = lowest - GW_SIDE; cell >= 0; cell -= GW_SIDE) {
    GwLanes row = GW_LANES_AT (things, cell);
    room = (room - empty) & GW_LANES_AT (joined, cell) & ((row & (GW_FLAG_HELD | GW_FLAG_LADEN)) == 0);
    empty = row == 0;
    longest |= room & ~empty;
    if (cell + 3 * GW_SIDE < GW_N_CELLS)
      GW_LANES_AT (things, cell + 3 * GW_SIDE) = third | (row & (room > 2));
    third = second | (row & (room == 2));
    second = first | (row & (room == 1));
    first = row & (room == 0);
  }
  GW_LANES_AT (things, 0) = first;
  GW_LANES_AT (things, GW_SIDE) = second;
  GW_LANES_AT (things, 2 * GW_SIDE) = third;
  return gw_lanes_any (longest >> 2);
}

GW_INLINE void
fall_upright (GwGame *game)
{
  const GwPlan *plan = game->plan;
  do
    for (int column = 0; column < GW_SIDE && (column == 0 || column < plan->level->width); column += GW_LANES)
      while (fall_by_three (game->board.things + column, plan->upright.joined + column, plan->level->height))
        continue;
  while (gw_cells_any (deliver_items (game, NULL)));
}

/* The cells of plain, upright basins that have nothing held between them and their source. */
GW_INLINE GwCells
find_exposed (const GwGame *game)
{
  const GwUpright *upright = &game->plan->upright;
  GwCells held = game->census.covered | game->census.blocked;
  return gw_cells_fill_down (upright->heads & ~held, upright->fed & ~held);
}

GW_INLINE void
fill_upright (GwGame *game, GwCells fed, bool foggy)
{
  const GwPlan *plan = game->plan;
  /* From the bottom up, as they would land. A word with its bytes reversed has its rows reversed. */
  for (ptrdiff_t word = (plan->level->height - 1) / 4; word >= 0; word--)
    for (uint64_t bits = __builtin_bswap64 (fed[word]); bits; bits &= bits - 1) {
      size_t cell = word * 64 + ((size_t) __builtin_ctzll (bits) ^ 56);
      gw_source_land (game, plan, plan->upright.source[cell], cell, foggy);
    }
}

/* Lets things fall and spawn where cells have been stirred, and returns the cells that stay empty. */
GW_INLINE GwCells
refill (GwGame *game, GwCells stirred, GwScript *script, bool extended)
{
  const GwPlan *plan = game->plan;
  GwCells singly = stirred, exposed = GW_NO_CELLS;
  if (script == NULL && game->begun && gw_cells_any (stirred & plan->upright.plain)) {
    exposed = find_exposed (game);
    fall_upright (game);
    singly &= ~plan->upright.plain;
    if (extended)
      singly |= gw_scan_equal (game->board.things, plan->level->height, GW_FLAG_LADEN | GW_FLAG_HELD, GW_FLAG_LADEN);
    /* An item can enter at any source that is empty, and one may become due by what has yet to fall. */
    if (gw_item_may_be_due (game) && (gw_cells_any (singly) || gw_item_wanted (game)))
      singly |= stirred;
  }
  if (gw_cells_any (singly))
    gw_refill_basins (game, &singly, script);

  GwCells empty = gw_game_empty_cells (game);
  if (GW_UNLIKELY (game->foggy))
    fill_upright (game, empty & exposed, true);
  else
    fill_upright (game, empty & exposed, false);
  return empty & ~exposed;
}

GW_INLINE void
settle (GwGame *game, const GwCells *changed, GwScript *script, bool extended)
{
  const GwPlan *plan = game->plan;
  GwCells stirred = *changed | deliver_items (game, script);
  for (int slides = 0;;) {
    game->census.empty = refill (game, stirred, script, extended);
    if (!gw_cells_any (game->census.empty))
      break;
    if (extended && plan->large_falling && gw_drop_large (game, script)) {
      stirred = plan->flow.floor;
      continue;
    }
    GwCells targets = gw_open_to_slides (game);
    int left = gw_cells_any (targets) ? gw_slide_into (game, &targets, &slides, script) : GW_NO_CELL;
    if (left == GW_NO_CELL)
      break;
    stirred = gw_cells_of (left);
  }
  if (extended && plan->blocking_moves)
    gw_game_survey (game, script);
  game->census.unsettled = GW_NO_CELLS;
}

static __attribute__ ((noinline)) void
settle_anything (GwGame *game, const GwCells *changed, GwScript *script)
{
  settle (game, changed, script, true);
}

/* The simulation of a usual level gets a copy of the code that tests for nothing else. */
void
gw_settle (GwGame *game, const GwCells *changed, GwScript *script)
{
  if (GW_UNLIKELY (script || game->plan->extended))
    settle_anything (game, changed, script);
  else
    settle (game, changed, NULL, false);
}
