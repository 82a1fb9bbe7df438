/* The swap rules: a move trades two neighbors. */
#include "engine/beat.h"
#include "engine/deal.h"
#include "engine/ruleset.h"
#include "foresight/evaluation.h"
#include "rulesets/swap-rating.h"

/* The pieces that would match if they moved one cell each way. Fences and whether things are movable are left to the
 * caller. */
GW_INLINE void
find_matchers (const GwScan *scan, GwCells matchers[GW_N_DIRECTIONS])
{
  GwCells across = gw_scan_alike (scan, 1, 0), down = gw_scan_alike (scan, 0, 1);
  GwCells skip_across = gw_scan_alike (scan, 2, 0), skip_down = gw_scan_alike (scan, 0, 2);
  GwCells lower_right = gw_scan_alike (scan, 1, 1), lower_left = gw_scan_alike (scan, -1, 1);
  GwCells upper_left = gw_cells_at (lower_right, -1, -1), upper_right = gw_cells_at (lower_left, 1, -1);

  /* Each way: between two of its color, beside a pair on either hand, or up to a pair straight ahead. */
  matchers[GW_RIGHT] = (lower_right & (upper_right | gw_cells_at (down, 1, 1)))
                       | (upper_right & gw_cells_at (down, 1, -2)) | (skip_across & gw_cells_at (across, 2, 0));
  matchers[GW_LEFT] = (lower_left & (upper_left | gw_cells_at (down, -1, 1)))
                      | (upper_left & gw_cells_at (down, -1, -2))
                      | gw_cells_at (across & gw_cells_at (skip_across, 1, 0), -3, 0);
  matchers[GW_DOWN] = (lower_right & (lower_left | gw_cells_at (across, 1, 1)))
                      | (lower_left & gw_cells_at (across, -2, 1)) | (skip_down & gw_cells_at (down, 0, 2));
  matchers[GW_UP] = (upper_right & (upper_left | gw_cells_at (across, 1, -1)))
                    | (upper_left & gw_cells_at (across, -2, -1))
                    | gw_cells_at (down & gw_cells_at (skip_down, 0, 1), 0, -3);
}

/* The piece fills the near side of a square, whose other three are already of its color. */
GW_INLINE GwCells
square_makers (const GwScan *scan, int x, int y)
{
  return gw_scan_alike (scan, 2 * x, 2 * y)
         & ((gw_scan_alike (scan, x + y, y + x) & gw_scan_alike (scan, 2 * x + y, 2 * y + x))
            | (gw_scan_alike (scan, x - y, y - x) & gw_scan_alike (scan, 2 * x - y, 2 * y - x)));
}

static __attribute__ ((noinline)) void
add_square_makers (GwScan scan, GwCells matchers[GW_N_DIRECTIONS])
{
  matchers[GW_RIGHT] |= square_makers (&scan, 1, 0);
  matchers[GW_LEFT] |= square_makers (&scan, -1, 0);
  matchers[GW_DOWN] |= square_makers (&scan, 0, 1);
  matchers[GW_UP] |= square_makers (&scan, 0, -1);
}

/* Whether two things fire when they are swapped, with no match. */
static bool
go_off (const GwPlan *plan, GwBrief one, GwBrief other)
{
  return gw_is_fired_by_swap (plan, one, other) || gw_is_fired_by_swap (plan, other, one)
         || (one & other & GW_FLAG_SPECIAL
             && plan->specials
                    .pairs[gw_special_kind (gw_thing_special (one))][gw_special_kind (gw_thing_special (other))]
                    .action);
}

static __attribute__ ((noinline)) void
add_special_swaps (const GwGame *game, GwCells *right, GwCells *down)
{
  const GwBrief *things = game->board.things;
  gw_cells_foreach (cell, (game->specials | gw_cells_left (game->specials)) & game->census.joined_right)
    *right |= go_off (game->plan, things[cell], things[cell + 1]) ? gw_cells_of (cell) : GW_NO_CELLS;
  gw_cells_foreach (cell, (game->specials | gw_cells_up (game->specials)) & game->census.joined_below)
    *down |= go_off (game->plan, things[cell], things[cell + GW_SIDE]) ? gw_cells_of (cell) : GW_NO_CELLS;
}

GW_INLINE void
find_swaps (GwGame *game, const GwScan *scan)
{
  GwCells *matching = game->matching;
  find_matchers (scan, matching);
  if (GW_UNLIKELY (game->plan->squares_match))
    add_square_makers (*scan, matching);
  matching[GW_LEFT] = gw_cells_left (matching[GW_LEFT]);
  matching[GW_UP] = gw_cells_up (matching[GW_UP]);
  GwCells right = matching[GW_RIGHT] | matching[GW_LEFT], down = matching[GW_DOWN] | matching[GW_UP];

  game->specials = scan->specials;
  if (GW_UNLIKELY (!game->plan->specials.classic)) {
    GwCells more[2] = { 0 };
    add_special_swaps (game, &more[0], &more[1]);
    right |= more[0];
    down |= more[1];
  } else {
    GwCells specials = scan->specials, pieces = scan->pieces, rainbows = specials & ~pieces;
    right |= (specials & gw_cells_left (specials)) | (rainbows & gw_cells_left (pieces))
             | (pieces & gw_cells_left (rainbows));
    down |= (specials & gw_cells_up (specials)) | (rainbows & gw_cells_up (pieces)) | (pieces & gw_cells_up (rainbows));
  }

  GwCells movable = ~(game->census.empty | game->census.pinned | game->census.blocked);
  game->swaps_right = right & game->census.joined_right & movable & gw_cells_left (movable);
  game->swaps_down = down & game->census.joined_below & movable & gw_cells_up (movable);
  game->n_legal = gw_cells_count (game->swaps_right) + gw_cells_count (game->swaps_down);
  if (GW_UNLIKELY (game->plan->moves.taps))
    gw_game_find_taps (game);
}

static bool
find_moves (GwGame *game)
{
  GwScan scan = gw_game_scan (game, game->board.things);
  GwRuns runs = gw_scan_runs (&scan, game->plan->squares_match);
  if (gw_runs_any (&runs))
    return false;
  find_swaps (game, &scan);
  return true;
}

static bool
is_legal (const GwGame *game, GwMove move)
{
  if (GW_UNLIKELY (move.kind == GW_MOVE_TAP))
    return gw_cells_has (&game->taps, move.to);
  int first = move.from < move.to ? move.from : move.to;
  return gw_cells_has (move.from + move.to == 2 * first + 1 ? &game->swaps_right : &game->swaps_down, first);
}

static GwRefusal
refusal (const GwGame *game, GwMove move)
{
  if (move.kind == GW_MOVE_TAP)
    return gw_game_why_not_tapped (game, move.to);
  GwRefusal reason = gw_game_why_immovable (game, move.from);
  if (reason == GW_ACCEPTED)
    reason = gw_game_why_immovable (game, move.to);
  if (reason != GW_ACCEPTED)
    return reason;
  GwCells neighbors = gw_game_neighbors (game, gw_cells_of (move.from));
  return gw_cells_has (&neighbors, move.to) ? GW_REFUSED_NO_MATCH : GW_REFUSED_CUT_OFF;
}

static int
list_moves (const GwGame *game, GwMove moves[GW_MAX_MOVES])
{
  int count = 0;
  gw_cells_foreach (cell, game->swaps_right | game->swaps_down) {
    if (gw_cells_has (&game->swaps_right, cell))
      moves[count++] = (GwMove){ cell, cell + 1 };
    if (gw_cells_has (&game->swaps_down, cell))
      moves[count++] = (GwMove){ cell, cell + GW_SIDE };
  }
  return count + gw_game_list_taps (game, moves + count);
}

/* Two specials blast around the cell moved to. */
static int
list_variants (const GwGame *game, GwMove moves[GW_MAX_MOVES])
{
  int count = 0;
  for (int i = 0, listed = list_moves (game, moves); i < listed; i++) {
    GwBrief one = game->board.things[moves[i].from], other = game->board.things[moves[i].to];
    if (moves[i].kind == GW_MOVE_DRAG && one & other & GW_FLAG_SPECIAL)
      moves[count++] = gw_move_reversed (moves[i]);
  }
  return count;
}

static GwMove
nth_move (const GwGame *game, int n)
{
  int n_right = gw_cells_count (game->swaps_right);
  if (GW_UNLIKELY (game->plan->moves.taps) && game->n_legal - n <= gw_cells_count (game->taps))
    return gw_move_tap (gw_cells_nth (game->taps, game->n_legal - n - 1));
  /* No branch: it would go wrong every other move. */
  int down = -(n >= n_right);
  GwCells swaps = game->swaps_right ^ ((game->swaps_right ^ game->swaps_down) & (uint64_t) (int64_t) down);
  int cell = gw_cells_nth (swaps, n - (n_right & down));
  return (GwMove){ cell, cell + 1 + ((GW_SIDE - 1) & down) };
}

static bool
resolve (GwGame *game, GwMove move, GwScript *script)
{
  GwScan still;
  if (move.kind == GW_MOVE_DRAG)
    gw_game_swap (game, move, script);
  if (GW_UNLIKELY (move.kind == GW_MOVE_TAP) ? !gw_run_tap (game, move, script, &still)
                                             : !gw_run_beats (game, move, NULL, script, &still))
    return false;
  find_swaps (game, &still);
  return true;
}

static bool
is_same_move (const GwGame *game, GwMove move, GwMove legal)
{
  return gw_move_equal (gw_move_reversed (move), legal);
}

const GwRuleSet GW_VARIANT (gw_swap_rules) = {
  .deal = gw_deal_open,
  .find_moves = find_moves,
  .is_legal = is_legal,
  .refusal = refusal,
  .is_same_move = is_same_move,
  .list_moves = list_moves,
  .list_variants = list_variants,
  .nth_move = nth_move,
  .resolve = resolve,
  .rate_moves = gw_swap_rate_moves,
  .evaluate = gw_evaluate,
};
