#include "rulesets/swap-rating.h"

#include "base/lanes.h"
#include "foresight/conveyed.h"
#include "foresight/cross.h"
#include "foresight/special-worth.h"
#include "foresight/worth.h"

enum {
  MOST_FOR_A_SPECIAL = 4000
};

typedef struct {
  const GwGame *game;
  GwAppraisal *appraisal;
  int16_t firing[GW_N_CELLS]; /* of the special in a cell, where it stands */
  int holding[GW_N_CELLS];    /* of keeping it, if the specials are not classic */
  GwScan scan;                /* set only if the specials are not classic */
} Rater;

/* The shapes of the classic specials are known here, since most levels have those and nothing is rated more often. */
GW_INLINE GwCells
line_from (GwSpecial special, int cell)
{
  return special == GW_ROW_LINE ? gw_cells_row (gw_cell_row (cell)) : gw_cells_column (gw_cell_column (cell));
}

GW_INLINE GwCells
combined_shape (GwSpecial one, GwSpecial other, int cell)
{
  if (one == GW_BOMB && other == GW_BOMB)
    return gw_cells_grow (gw_cells_grow (gw_cells_of (cell)));
  GwCells cross = line_from (GW_ROW_LINE, cell) | line_from (GW_COLUMN_LINE, cell);
  return one == GW_BOMB || other == GW_BOMB ? gw_cells_grow (cross) : cross;
}

GW_INLINE int
blast_worth (const Rater *rater, GwCells cells)
{
  return gw_lanes_sum (rater->appraisal->blast, cells, rater->game->plan->level->height);
}

static int
firing_worth (const Rater *rater, GwSpecial special, int cell)
{
  const GwLevel *level = rater->game->plan->level;
  const int16_t *blast = rater->appraisal->blast;
  int column = gw_cell_column (cell), row = gw_cell_row (cell),
      worth = rater->appraisal->fire_worth[gw_special_kind (special)];

  /* Plain sums, which are far cheaper for so few cells than going through a set. */
  if (special == GW_ROW_LINE) {
    for (int other = 0; other < GW_SIDE; other++)
      worth += blast[gw_cell (other, row)];
  } else if (special == GW_COLUMN_LINE) {
    for (int other = 0; other < level->height; other++)
      worth += blast[gw_cell (column, other)];
  } else {
    int left = -(column > 0), right = -(column < GW_SIDE - 1);
    for (int at = row > 0 ? cell - GW_SIDE : cell; at <= cell + GW_SIDE && at < level->height * GW_SIDE; at += GW_SIDE)
      worth += (blast[at + left] & left) + blast[at] + (blast[at - right] & right);
  }
  return worth < MOST_FOR_A_SPECIAL ? worth : MOST_FOR_A_SPECIAL;
}

/* Of the special in `from` firing when it is matched in `to`. */
GW_INLINE int
matched_special_worth (const Rater *rater, int from, int to)
{
  const GwGame *game = rater->game;
  GwBrief thing = game->board.things[from];
  if (!(thing & GW_FLAG_PIECE))
    return 0;
  if (game->plan->specials.classic)
    return firing_worth (rater, gw_thing_special (thing), to);
  int worth = game->plan->specials.fired_by[GW_FIRED_BY_MATCH] >> gw_game_special_kind (game, from) & 1
                  ? gw_firing_worth (game, rater->appraisal, &rater->scan, from, to)
                  : 0;
  return worth < MOST_FOR_A_SPECIAL ? worth : MOST_FOR_A_SPECIAL;
}

GW_INLINE int
earning_worth (const Rater *rater, unsigned shapes)
{
  int kind = (int) rater->game->plan->specials.earned_by[shapes];
  return kind == GW_NO_SPECIAL ? 0 : rater->appraisal->keep_worth[kind];
}

GW_INLINE GwDirection
way_of (int from, int to)
{
  int sideways = (from ^ to) & 1;
  return sideways | (sideways ^ (to < from)) << 1;
}

/* What one half of a swap is worth for its color, and for the flood that it starts. */
GW_INLINE int
tint_and_flood_worth (const GwAppraisal *appraisal, int from, int to)
{
  int at = gw_grid_index (to), color = appraisal->colors[gw_grid_index (from)] - 1, worth = 0;
  GwCrossMatch match = gw_cross_match (appraisal->colors + at, (int16_t) (color + 1), way_of (from, to));
  if (color < 0 || match.shape == 0)
    return 0;
  if (appraisal->tinted >> color & 1)
    worth = appraisal->tints[color][at] + gw_cross_sum (&match, appraisal->tints[color] + at);
  int flood = appraisal->flooding ? appraisal->flood[at] + gw_cross_sum (&match, appraisal->flood + at) : 0;
  return worth + (flood % GW_FLOOD_UNIT ? flood / GW_FLOOD_UNIT * GW_WORTH_FLOODED_CELL : 0);
}

/* The match that the piece at grid index `from` makes at `to`, or 0. `arriving` is added if it makes one.
 * It has a color, since a piece that is hidden cannot be swapped. */
GW_INLINE int
match_worth (const GwAppraisal *appraisal, ptrdiff_t from, ptrdiff_t to, size_t way, int arriving)
{
  ptrdiff_t color = appraisal->colors[from];
  GwCrossMatch match = gw_cross_match (appraisal->colors + to, (int16_t) color, way);
  int worth = gw_cross_sum (&match, appraisal->match + to) + appraisal->match[to] + arriving
              + appraisal->keep_worth[appraisal->shapes[match.shape].earns]
              + appraisal->shapes[match.shape].size * appraisal->color_worth[color - 1];
  return worth & -(match.shape != 0);
}

static int
rainbow_worth (const Rater *rater, GwThing partner)
{
  const GwGame *game = rater->game;
  GwCells alike = gw_scan_equal (game->board.things, game->plan->level->height, GW_FLAG_PIECE | GW_COLOR_BITS,
                                 partner & (GW_FLAG_PIECE | GW_COLOR_BITS));
  GwCells cells = alike;
  if (gw_thing_special (partner) == GW_BOMB)
    cells = gw_cells_grow (alike);
  else if (gw_thing_special (partner) != GW_PLAIN)
    gw_cells_foreach (cell, alike)
      cells |= line_from (GW_ROW_LINE + ((gw_cell_column (cell) + gw_cell_row (cell)) & 1), cell);
  return blast_worth (rater, cells);
}

/* Returns false if the two make no blast of their own. It may turn the move round, to center the blast better. */
static bool
rate_combination (const Rater *rater, GwMove *move, int *worth)
{
  const GwBrief *things = rater->game->board.things;
  GwThing moved = things[move->from], displaced = things[move->to];
  GwSpecial one = gw_thing_special (moved), other = gw_thing_special (displaced);

  if (one == GW_RAINBOW && other == GW_RAINBOW) {
    *worth = blast_worth (rater, ~GW_NO_CELLS);
  } else if ((one == GW_RAINBOW && gw_thing_is_piece (displaced))
             || (other == GW_RAINBOW && gw_thing_is_piece (moved))) {
    *worth = rainbow_worth (rater, one == GW_RAINBOW ? displaced : moved);
  } else if (one != GW_PLAIN && other != GW_PLAIN) {
    int there = blast_worth (rater, combined_shape (one, other, move->to)),
        here = blast_worth (rater, combined_shape (one, other, move->from));
    *worth = here > there ? here : there;
    if (here > there)
      *move = (GwMove){ move->to, move->from };
  } else {
    return false;
  }

  if (one != GW_PLAIN)
    *worth += rater->appraisal->fire_worth[gw_special_kind (one)];
  if (other != GW_PLAIN)
    *worth += rater->appraisal->fire_worth[gw_special_kind (other)];
  if (one != GW_PLAIN && other != GW_PLAIN)
    *worth += gw_pair_worth (rater->appraisal, gw_special_kind (one), gw_special_kind (other));
  return true;
}

/* One half of a swap that moves a special, a mark or an item. */
static int
carry_worth (const Rater *rater, int from, int to)
{
  const GwAppraisal *appraisal = rater->appraisal;
  const GwBrief *things = rater->game->board.things;
  if (things[from] & GW_FLAG_ITEM)
    return (appraisal->exit_distance[from] - appraisal->exit_distance[to]) * appraisal->item_worth;
  if (!(things[from] & GW_FLAG_PIECE))
    return 0;

  /* The grid has the worth of the special that stood there, and that one is leaving. */
  int arriving = things[from] & GW_FLAG_SPECIAL ? matched_special_worth (rater, from, to) : 0;
  if (things[to] & GW_FLAG_SPECIAL)
    arriving -= rater->firing[to];
  if ((things[from] | things[to]) & GW_FLAG_LADEN)
    arriving += appraisal->carried[from] - appraisal->carried[to];
  return match_worth (appraisal, gw_grid_index (from), gw_grid_index (to), way_of (from, to), arriving);
}

/* Swaps of two plain things, given by their earlier cells and the way to the later ones. */
GW_INLINE int
rate_plain (const Rater *rater, const GwCells *swaps, size_t way, GwMove *moves, int *worth)
{
  const GwAppraisal *appraisal = rater->appraisal;
  const GwCells *onward = &rater->game->matching[way], *back = &rater->game->matching[way ^ 2];
  const size_t step = way == GW_RIGHT ? 1 : GW_GRID_STRIDE;
  size_t count = 0;
  for (unsigned words = gw_cells_words (*swaps); words; words &= words - 1) {
    size_t word = __builtin_ctz (words);
    uint64_t turned = ~(*onward)[word], both = (*onward)[word] & (*back)[word];
    for (uint64_t bits = (*swaps)[word]; bits; bits &= bits - 1) {
      /* Seldom do both pieces match, so one is picked without a branch. */
      size_t bit = __builtin_ctzll (bits), cell = word * 64 + bit, turn = turned >> bit & 1;
      size_t index = GW_GRID_ORIGIN + cell + (cell & -GW_SIDE);
      moves[count] = (GwMove){ cell, cell + (way == GW_RIGHT ? 1 : GW_SIDE) };
      int sum = match_worth (appraisal, index + turn * step, index + step - turn * step, way ^ 2 * turn, 0);
      if (GW_UNLIKELY (both >> bit & 1))
        sum += match_worth (appraisal, index + step, index, way ^ 2, 0);
      worth[count++] = sum;
    }
  }
  return count;
}

static __attribute__ ((noinline)) int
rate_plain_right (const Rater *rater, const GwCells *swaps, GwMove *moves, int *worth)
{
  return rate_plain (rater, swaps, GW_RIGHT, moves, worth);
}

static __attribute__ ((noinline)) int
rate_plain_down (const Rater *rater, const GwCells *swaps, GwMove *moves, int *worth)
{
  return rate_plain (rater, swaps, GW_DOWN, moves, worth);
}

/* One half of a swap under any set of specials. */
static int
half_worth (const Rater *rater, int from, int to)
{
  const GwGame *game = rater->game;
  if (!gw_is_fired_by_swap (game->plan, game->board.things[from], game->board.things[to]))
    return carry_worth (rater, from, to);
  return gw_firing_worth (game, rater->appraisal, &rater->scan, from, to) - rater->holding[from];
}

static __attribute__ ((noinline)) int
any_swap_worth (const Rater *rater, GwMove *move)
{
  const GwGame *game = rater->game;
  if (!gw_game_can_combine (game, move->from, move->to))
    return half_worth (rater, move->from, move->to) + half_worth (rater, move->to, move->from);
  int there = gw_combining_worth (game, rater->appraisal, &rater->scan, move->from, move->to, move->to),
      here = gw_combining_worth (game, rater->appraisal, &rater->scan, move->to, move->from, move->from);
  *move = here > there ? gw_move_reversed (*move) : *move;
  return here > there ? here : there;
}

/* Swaps that move a special, a mark or an item. */
static int
rate_others (const Rater *rater, const GwCells *swaps, int step, GwMove *moves, int *worth)
{
  int count = 0;
  gw_cells_foreach (cell, *swaps) {
    moves[count] = (GwMove){ cell, cell + step };
    if (GW_UNLIKELY (!rater->game->plan->specials.classic))
      worth[count] = any_swap_worth (rater, &moves[count]);
    else if (!rate_combination (rater, &moves[count], &worth[count]))
      worth[count] = carry_worth (rater, cell, cell + step) + carry_worth (rater, cell + step, cell);
    count++;
  }
  return count;
}

/* The square that the piece in `from` completes in `to`, or 0. */
static int
square_worth (const Rater *rater, int from, int to)
{
  const GwAppraisal *appraisal = rater->appraisal;
  int step = gw_grid_index (to) - gw_grid_index (from), across = step == 1 || step == -1 ? GW_GRID_STRIDE : 1;
  const int16_t *colors = appraisal->colors + gw_grid_index (to), *match = appraisal->match + gw_grid_index (to);
  int color = colors[-step];
  bool before = (colors[-across] == color) & (colors[step - across] == color),
       after = (colors[across] == color) & (colors[step + across] == color);
  /* One branch, which is seldom taken. */
  if (!((color != 0) & (colors[step] == color) & (before | after)))
    return 0;
  int side = before ? -across : across;
  return match[0] + match[step] + match[side] + match[step + side] + 4 * appraisal->color_worth[color - 1]
         + earning_worth (rater, GW_MATCH_SQUARE);
}

static __attribute__ ((noinline)) void
add_square_worth (const Rater *rater, const GwMove *moves, int *worth, int count)
{
  /* Only a move into the fourth corner of three alike can make one. */
  GwScan scan = gw_game_scan (rater->game, rater->game->board.things);
  GwCells across = gw_scan_alike (&scan, 1, 0), down = gw_scan_alike (&scan, 0, 1);
  GwCells top = across, bottom = gw_cells_at (across, 0, 1), left = down, right = gw_cells_at (down, 1, 0);
  GwCells corners = (bottom & right) | gw_cells_at (bottom & left, -1, 0) | gw_cells_at (top & right, 0, -1)
                    | gw_cells_at (top & left, -1, -1);
  for (int i = 0; i < count; i++)
    if (gw_cells_has (&corners, moves[i].from) | gw_cells_has (&corners, moves[i].to))
      worth[i] += square_worth (rater, moves[i].from, moves[i].to) + square_worth (rater, moves[i].to, moves[i].from);
}

/* The kind of special that the piece in `from` earns in `to`, or GW_NO_SPECIAL. */
static int
kind_earned (const Rater *rater, int from, int to)
{
  int step = gw_grid_index (to) - gw_grid_index (from), side = step == 1 || step == -1 ? GW_GRID_STRIDE : 1, run = 1;
  const int16_t *colors = rater->appraisal->colors + gw_grid_index (to);
  int color = colors[-step];
  if (color == 0)
    return GW_NO_SPECIAL;
  for (int way = -side; way <= side; way += 2 * side)
    run += colors[way] == color ? 1 + (colors[2 * way] == color) : 0;
  bool ahead = colors[step] == color && colors[2 * step] == color;
  return rater->game->plan->specials.earned_by[gw_match_shapes (
      run, 3 * ahead, rater->game->plan->squares_match && square_worth (rater, from, to) != 0)];
}

/* Of earning a special beside one that an objective wants it combined with. */
static int
pairing_worth (const Rater *rater, int from, int to)
{
  const GwGame *game = rater->game;
  GwCells beside = gw_game_neighbors (game, gw_cells_of (to)) & game->specials & ~gw_cells_of (from);
  int kind = gw_cells_any (beside) ? kind_earned (rater, from, to) : GW_NO_SPECIAL, best = 0;
  gw_cells_foreach (cell, kind == GW_NO_SPECIAL ? GW_NO_CELLS : beside) {
    int other = gw_game_special_kind (game, cell);
    int worth = gw_pair_worth (rater->appraisal, kind, other) / 2;
    best = worth > best ? worth : best;
  }
  return best;
}

int
gw_swap_rate_moves (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES])
{
  Rater rater;
  rater.game = game;
  rater.appraisal = appraisal;
  gw_appraisal_update (appraisal, game);
  if (GW_UNLIKELY (!game->plan->specials.classic)) {
    rater.scan = gw_game_scan (game, game->board.things);
    gw_cells_foreach (cell, gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_SPECIAL))
      rater.holding[cell] = gw_holding_worth (game, appraisal, cell);
  }

  gw_cells_foreach (cell, game->specials & (~game->census.shielded | ~game->census.pinned)) {
    rater.firing[cell] = gw_cells_has (&game->census.shielded, cell) ? 0 : matched_special_worth (&rater, cell, cell);
    appraisal->match[gw_grid_index (cell)] += rater.firing[cell];
  }

  GwCells others = game->specials;
  if (game->census.items > 0)
    others |= gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_ITEM);
  if (GW_UNLIKELY (game->plan->extended))
    others |= gw_game_flagged (game, GW_LAYER_MARKS, GW_FLAG_OBSTACLE);
  GwCells right = game->swaps_right & (others | gw_cells_left (others)),
          down = game->swaps_down & (others | gw_cells_up (others));

  GwCells plain[] = { game->swaps_right & ~right, game->swaps_down & ~down };
  int count = rate_plain_right (&rater, &plain[0], moves, worth);
  count += rate_plain_down (&rater, &plain[1], moves + count, worth + count);
  if (gw_cells_any (right | down)) {
    count += rate_others (&rater, &right, 1, moves + count, worth + count);
    count += rate_others (&rater, &down, GW_SIDE, moves + count, worth + count);
  }
  if (GW_UNLIKELY (appraisal->tinted || appraisal->flooding))
    for (int i = 0; i < count; i++)
      worth[i] += tint_and_flood_worth (appraisal, moves[i].from, moves[i].to)
                  + tint_and_flood_worth (appraisal, moves[i].to, moves[i].from);
  if (GW_UNLIKELY (game->plan->level->n_conveyors > 0) && appraisal->values_rules)
    gw_add_conveyed_worth (game, appraisal, moves, worth, count);
  if (GW_UNLIKELY (game->plan->squares_match))
    add_square_worth (&rater, moves, worth, count);
  if (GW_UNLIKELY (appraisal->wants_pairs) && gw_cells_any (game->specials))
    for (int i = 0; i < count; i++)
      worth[i]
          += pairing_worth (&rater, moves[i].from, moves[i].to) + pairing_worth (&rater, moves[i].to, moves[i].from);
  return GW_UNLIKELY (game->plan->moves.taps) ? count + gw_rate_taps (game, appraisal, moves + count, worth + count)
                                              : count;
}
