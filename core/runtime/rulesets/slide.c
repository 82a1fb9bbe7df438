/* The slide rules: a move drags a thing along its row or column, and its whole stretch rotates with it. */
#include "engine/beat.h"
#include "engine/deal.h"
#include "engine/ruleset.h"
#include "foresight/evaluation.h"
#include "foresight/special-worth.h"
#include "rulesets/slide-trials.h"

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

/* The slides of the stretches that have one of these cells, each by where it takes its first thing. */
static GwCells
slides_through (const GwGame *game, GwCells cells, int step)
{
  GwCells slides = GW_NO_CELLS;
  gw_cells_foreach (cell, cells) {
    Slide slide = stretch_through (game, cell, step);
    slides |= cells_of (&slide) & ~gw_cells_of (slide.first);
  }
  return slides;
}

/* Those that fire when they are moved. */
GW_INLINE GwCells
firing_specials (const GwGame *game)
{
  const unsigned *fired_by = game->plan->specials.fired_by;
  return gw_game_specials_of (game, game->specials, fired_by[GW_FIRED_BY_SWAP] | fired_by[GW_FIRED_BY_COLOR_SWAP]);
}

static GwCells
firing_slides (const GwGame *game, int step)
{
  return slides_through (game, firing_specials (game), step);
}

static bool
find_moves (GwGame *game)
{
  GwScan scan = gw_game_scan (game, game->board.things);
  GwRuns runs = gw_scan_runs (&scan, game->plan->squares_match);
  if (gw_runs_any (&runs))
    return false;

  game->specials = scan.specials;
  GwSlideCells cells = { joined_onward (game, 1), joined_onward (game, GW_SIDE) };
  game->swaps_right = gw_cells_right (cells.joined_right);
  game->swaps_down = gw_cells_down (cells.joined_below);
  if (game->plan->level->options.must_match) {
    gw_find_matching_slides (game, &cells, &game->swaps_right, &game->swaps_down);
    game->swaps_right |= firing_slides (game, 1);
    game->swaps_down |= firing_slides (game, GW_SIDE);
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

static int
rate_moves (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES])
{
  gw_appraisal_update (appraisal, game);
  GwSlideCells cells = { joined_onward (game, 1), joined_onward (game, GW_SIDE), firing_specials (game) };
  if (game->census.items > 0)
    cells.cargo |= gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_ITEM);
  int count = gw_rate_slides (game, appraisal, &cells, moves, worth);
  return count + gw_rate_taps (game, appraisal, moves + count, worth + count);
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
  .evaluate = gw_evaluate,
};
