/* The slide rules: a move drags a thing along its row or column, and its whole stretch rotates with it. */
#include "engine/beat.h"
#include "engine/deal.h"
#include "engine/ruleset.h"
#include "foresight/special-worth.h"
#include "foresight/worth.h"

enum {
  WORTH_OF_A_PAIR = 3,
  WORTH_OF_A_MATCH = 40
};

/* An unbroken row or column of movable things, and how far along it they go. */
typedef struct {
  int first, step, length;
  int distance;
} Slide;

GW_INLINE GwCells
joined_onward (const GwGame *game, int step)
{
  GwCells movable = ~(game->census.empty | game->census.pinned | game->census.blocked);
  return movable
         & (step == 1 ? game->census.joined_right & gw_cells_left (movable)
                      : game->census.joined_below & gw_cells_up (movable));
}

static Slide
stretch_through (const GwGame *game, int cell, int step)
{
  GwCells joined = joined_onward (game, step);
  Slide slide = { cell, step, 1, 0 };
  while (slide.first >= step && gw_cells_has (&joined, slide.first - step))
    slide.first -= step;
  while (gw_cells_has (&joined, slide.first + (slide.length - 1) * step))
    slide.length++;
  return slide;
}

static GwRefusal
read_move (const GwGame *game, GwMove move, Slide *slide)
{
  bool across = gw_cell_row (move.from) == gw_cell_row (move.to);
  if (gw_game_why_immovable (game, move.from) != GW_ACCEPTED)
    return gw_game_why_immovable (game, move.from);

  *slide = stretch_through (game, move.from, across ? 1 : GW_SIDE);
  if (move.to < slide->first || move.to >= slide->first + slide->length * slide->step)
    return GW_REFUSED_CUT_OFF;
  slide->distance = ((move.to - move.from) / slide->step + slide->length) % slide->length;
  return GW_ACCEPTED;
}

GW_INLINE GwCells
cells_of (const Slide *slide)
{
  GwCells cells = GW_NO_CELLS;
  for (int i = 0; i < slide->length; i++)
    cells |= gw_cells_of (slide->first + i * slide->step);
  return cells;
}

/* One of the sets of a scan, after a stretch has turned by one more cell. */
GW_INLINE GwCells
turned (GwCells set, GwCells stretch, GwCells first, GwCells last, int step)
{
  GwCells going = set & stretch & ~last;
  return (set & ~stretch) | (step == 1 ? gw_cells_right (going) : gw_cells_down (going))
         | (first & -(uint64_t) gw_cells_any (set & last));
}

/* Tries every slide on a scan of the board. */
typedef void (*Visit) (const GwGame *game, const Slide *slide, const GwScan *scan, void *data);

GW_INLINE void
try_slides_along (const GwGame *game, const GwScan *still, int step, Visit visit, void *data)
{
  GwCells joined = joined_onward (game, step);
  gw_cells_foreach (cell, joined & ~(step == 1 ? gw_cells_right (joined) : gw_cells_down (joined))) {
    Slide slide = stretch_through (game, cell, step);
    GwCells stretch = cells_of (&slide), first = gw_cells_of (cell),
            last = gw_cells_of (cell + (slide.length - 1) * step);
    GwScan scan = *still;
    for (slide.distance = 1; slide.distance < slide.length; slide.distance++) {
      scan.pieces = turned (scan.pieces, stretch, first, last, step);
      scan.specials = turned (scan.specials, stretch, first, last, step);
#pragma GCC unroll 3
      for (int bit = 0; bit < 3; bit++)
        scan.color_bits[bit] = turned (scan.color_bits[bit], stretch, first, last, step);
      visit (game, &slide, &scan, data);
    }
  }
}

GW_INLINE void
try_slides (const GwGame *game, Visit visit, void *data)
{
  GwScan still = gw_game_scan (game, game->board.things);
  try_slides_along (game, &still, 1, visit, data);
  try_slides_along (game, &still, GW_SIDE, visit, data);
}

/* Whether the stretch has a special that fires when it is moved. */
GW_INLINE bool
sets_off (const GwGame *game, const Slide *slide)
{
  const unsigned *fired_by = game->plan->specials.fired_by;
  return gw_cells_any (game->specials)
         && gw_cells_any (gw_game_specials_of (game, game->specials & cells_of (slide),
                                               fired_by[GW_FIRED_BY_SWAP] | fired_by[GW_FIRED_BY_COLOR_SWAP]));
}

GW_INLINE void
note_if_it_matches (const GwGame *game, const Slide *slide, const GwScan *scan, void *data)
{
  GwGame *noted = data;
  GwRuns runs = gw_scan_runs (scan, game->plan->squares_match);
  if (gw_runs_any (&runs) || sets_off (game, slide))
    gw_cells_add (slide->step == 1 ? &noted->swaps_right : &noted->swaps_down,
                  slide->first + slide->distance * slide->step);
}

static bool
find_moves (GwGame *game)
{
  GwScan scan = gw_game_scan (game, game->board.things);
  GwRuns runs = gw_scan_runs (&scan, game->plan->squares_match);
  if (gw_runs_any (&runs))
    return false;

  game->specials = scan.specials;
  if (game->plan->level->options.must_match) {
    game->swaps_right = game->swaps_down = GW_NO_CELLS;
    try_slides (game, note_if_it_matches, game);
  } else {
    game->swaps_right = gw_cells_right (joined_onward (game, 1));
    game->swaps_down = gw_cells_down (joined_onward (game, GW_SIDE));
  }
  game->n_legal = gw_cells_count (game->swaps_right) + gw_cells_count (game->swaps_down);
  gw_game_find_taps (game);
  return true;
}

static bool
is_listed (const GwGame *game, const Slide *slide)
{
  return gw_cells_has (slide->step == 1 ? &game->swaps_right : &game->swaps_down,
                       slide->first + slide->distance * slide->step);
}

static GwRefusal
refusal (const GwGame *game, GwMove move)
{
  if (move.kind == GW_MOVE_TAP)
    return gw_cells_has (&game->taps, move.to) ? GW_ACCEPTED : gw_game_why_not_tapped (game, move.to);
  Slide slide = { 0 };
  GwRefusal reason = read_move (game, move, &slide);
  return reason != GW_ACCEPTED || is_listed (game, &slide) ? reason : GW_REFUSED_NO_MATCH;
}

static bool
is_legal (const GwGame *game, GwMove move)
{
  return refusal (game, move) == GW_ACCEPTED;
}

static int
list_moves (const GwGame *game, GwMove moves[GW_MAX_MOVES])
{
  int count = 0;
  gw_cells_foreach (to, game->swaps_right)
    moves[count++] = (GwMove){ stretch_through (game, to, 1).first, to };
  gw_cells_foreach (to, game->swaps_down)
    moves[count++] = (GwMove){ stretch_through (game, to, GW_SIDE).first, to };
  return count + gw_game_list_taps (game, moves + count);
}

static bool
resolve (GwGame *game, GwMove move, GwScript *script)
{
  GwScan still;
  if (move.kind == GW_MOVE_TAP)
    return gw_run_tap (game, move, script, &still) && find_moves (game);

  Slide slide = { 0 };
  uint8_t cells[GW_SIDE] = { 0 };
  read_move (game, move, &slide);
  for (int i = 0; i < slide.length; i++)
    cells[i] = slide.first + i * slide.step;
  gw_game_rotate (game, cells, slide.length, slide.distance, false, script);

  GwCells shifted = cells_of (&slide);
  return gw_run_beats (game, move, &shifted, script, &still) && find_moves (game);
}

typedef struct {
  const GwAppraisal *appraisal;
  GwMove *moves;
  int *worth;
  int count;
} Rating;

static int
match_worth (const GwGame *game, const GwAppraisal *appraisal, const GwScan *scan, const GwRuns *runs)
{
  GwCells matched = gw_runs_cells (runs);
  int worth = WORTH_OF_A_MATCH;
  gw_cells_foreach (cell, matched)
    worth += appraisal->match[gw_grid_index (cell)];
  for (unsigned colors = game->plan->counted_colors; colors; colors &= colors - 1)
    worth += appraisal->color_worth[__builtin_ctz (colors)]
             * gw_cells_count (matched & gw_scan_color (scan, __builtin_ctz (colors)));
  for (unsigned colors = appraisal->tinted; colors; colors &= colors - 1)
    gw_cells_foreach (cell, matched & gw_scan_color (scan, __builtin_ctz (colors)))
      worth += appraisal->tints[__builtin_ctz (colors)][gw_grid_index (cell)];
  if (gw_cells_any (matched & appraisal->flood_from))
    worth += 4 * GW_WORTH_FLOODED_CELL * gw_cells_count (matched & appraisal->flood_into);
  if (game->plan->level->options.specials && gw_cells_any (gw_runs_beyond_three (runs)))
    worth += appraisal->keep_worth[GW_KIND_LINE];
  gw_cells_foreach (cell, matched & scan->specials & ~game->census.shielded)
    worth += gw_lanes_sum (appraisal->blast, gw_cells_grow (gw_cells_of (cell)), game->plan->level->height);
  return worth;
}

GW_INLINE void
rate (const GwGame *game, const Slide *slide, const GwScan *scan, void *data)
{
  Rating *rating = data;
  const GwAppraisal *appraisal = rating->appraisal;
  if (!is_listed (game, slide))
    return;

  /* With nothing to match, the best slide is the one that sets the most up. */
  GwRuns runs = gw_scan_runs (scan, game->plan->squares_match);
  int worth
      = WORTH_OF_A_PAIR * (gw_cells_count (gw_scan_alike (scan, 1, 0)) + gw_cells_count (gw_scan_alike (scan, 0, 1)));
  if (gw_runs_any (&runs))
    worth += match_worth (game, appraisal, scan, &runs);
  if (sets_off (game, slide))
    worth += appraisal->keep_worth[GW_KIND_BOMB];
  for (int i = 0; i < slide->length && appraisal->item_worth > 0; i++) {
    int from = slide->first + i * slide->step, to = slide->first + (i + slide->distance) % slide->length * slide->step;
    if (gw_thing_is_item (game->board.things[from]))
      worth += (appraisal->exit_distance[from] - appraisal->exit_distance[to]) * appraisal->item_worth;
  }

  rating->moves[rating->count] = (GwMove){ slide->first, slide->first + slide->distance * slide->step };
  rating->worth[rating->count++] = worth;
}

static int
rate_moves (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES])
{
  Rating rating = { appraisal, moves, NULL, 0 };
  rating.worth = worth;
  gw_appraisal_update (appraisal, game);
  try_slides (game, rate, &rating);
  return rating.count + gw_rate_taps (game, appraisal, moves + rating.count, worth + rating.count);
}

static bool
is_same_move (const GwGame *game, GwMove move, GwMove legal)
{
  Slide one = { 0 }, other = { 0 };
  return move.kind == GW_MOVE_DRAG && legal.kind == GW_MOVE_DRAG && read_move (game, move, &one) == GW_ACCEPTED
         && read_move (game, legal, &other) == GW_ACCEPTED && one.first == other.first && one.step == other.step
         && one.distance == other.distance;
}

const GwRuleSet GW_VARIANT (gw_slide_rules) = {
  .deal = gw_deal_open,
  .find_moves = find_moves,
  .is_legal = is_legal,
  .refusal = refusal,
  .is_same_move = is_same_move,
  .list_moves = list_moves,
  .resolve = resolve,
  .rate_moves = rate_moves,
};
