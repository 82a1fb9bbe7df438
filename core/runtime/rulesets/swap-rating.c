#include "rulesets/swap-rating.h"

#include "base/lanes.h"
#include "foresight/conveyed.h"
#include "foresight/special-worth.h"
#include "foresight/worth.h"

enum {
  MOST_FOR_A_SPECIAL = 4000
};

typedef struct {
  const GwGame *game;
  GwAppraisal *appraisal;
  int shape_worth[5][2];      /* by the partners across the move, and whether two lie straight ahead */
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

static void
rate_shapes (Rater *rater)
{
  memset (rater->shape_worth, 0, sizeof rater->shape_worth);
  rater->shape_worth[2][1] = earning_worth (rater, gw_match_shapes (3, 3, false));
  rater->shape_worth[3][0] = earning_worth (rater, gw_match_shapes (4, 0, false));
  rater->shape_worth[3][1] = earning_worth (rater, gw_match_shapes (4, 3, false));
  rater->shape_worth[4][0] = earning_worth (rater, gw_match_shapes (5, 0, false));
  rater->shape_worth[4][1] = earning_worth (rater, gw_match_shapes (5, 3, false));
}

/* The sum of a grid over the match that the piece at grid index `from` makes one `step` on. */
GW_INLINE int
sum_over_match (const int16_t *colors, const int16_t *grid, int from, int step, int side)
{
  int color = colors[from], to = from + step;
  int left = -(colors[to - side] == color), far_left = left & -(colors[to - 2 * side] == color);
  int right = -(colors[to + side] == color), far_right = right & -(colors[to + 2 * side] == color);
  int ahead = -(colors[to + step] == color) & -(colors[to + 2 * step] == color),
      across = -(left + far_left + right + far_right <= -2);
  int beside = (grid[to - side] & left) + (grid[to - 2 * side] & far_left) + (grid[to + side] & right)
               + (grid[to + 2 * side] & far_right);
  return ((beside & across) + ((grid[to + step] + grid[to + 2 * step]) & ahead) + grid[to]) & (across | ahead);
}

/* What one half of a swap is worth for its color, and for the flood that it starts. */
GW_INLINE int
tint_and_flood_worth (const GwAppraisal *appraisal, int from, int to)
{
  int at = gw_grid_index (from), step = gw_grid_index (to) - at, side = step == 1 || step == -1 ? GW_GRID_STRIDE : 1;
  int color = appraisal->colors[at] - 1, worth = 0;
  if (color >= 0 && appraisal->tinted >> color & 1)
    worth = sum_over_match (appraisal->colors, appraisal->tints[color], at, step, side);
  int flood
      = color >= 0 && appraisal->flooding ? sum_over_match (appraisal->colors, appraisal->flood, at, step, side) : 0;
  return worth + (flood % GW_FLOOD_UNIT ? flood / GW_FLOOD_UNIT * GW_WORTH_FLOODED_CELL : 0);
}

/* The match that the thing at grid index `from` makes one `step` on, or 0. `arriving` is added if it makes one. */
GW_INLINE int
match_worth (const Rater *rater, ptrdiff_t from, ptrdiff_t step, ptrdiff_t side, int arriving)
{
  const int16_t *colors = rater->appraisal->colors + from + step, *match = rater->appraisal->match + from + step;
  int color = colors[-step];

  /* All ones or all zeros, so that nothing here branches. */
  int left = -(colors[-side] == color), far_left = left & -(colors[-2 * side] == color);
  int right = -(colors[side] == color), far_right = right & -(colors[2 * side] == color);
  int ahead = -(colors[step] == color) & -(colors[2 * step] == color);
  int partners = -(left + far_left + right + far_right), across = -(partners >= 2);

  int worth
      = (((match[-side] & left) + (match[-2 * side] & far_left) + (match[side] & right) + (match[2 * side] & far_right))
         & across)
        + ((match[step] + match[2 * step]) & ahead) + match[0] + arriving + rater->shape_worth[partners][ahead & 1];
  worth += (1 + (partners & across) + (2 & ahead)) * rater->appraisal->color_worth[(color - 1) & 7];
  return worth & (across | ahead) & -(color != 0);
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
  int step = gw_grid_index (to) - gw_grid_index (from);
  return match_worth (rater, gw_grid_index (from), step, step == 1 || step == -1 ? GW_GRID_STRIDE : 1, arriving);
}

/* `onward` and `back` hold the earlier cell of each swap in which that cell's piece matches, or the later one's. */
GW_INLINE int
rate_plain (const Rater *rater, GwCells swaps, const GwCells *onward, const GwCells *back, int step, int side,
            GwMove *moves, int *worth)
{
  size_t count = 0;
  /* Word by word, so that the bits of all three sets stay in registers. */
  for (unsigned words = gw_cells_words (swaps); words; words &= words - 1) {
    size_t word = __builtin_ctz (words);
    uint64_t turned = ~(*onward)[word], both = (*onward)[word] & (*back)[word];
    for (uint64_t bits = swaps[word]; bits; bits &= bits - 1) {
      /* Seldom do both match, so one is picked without a branch. */
      size_t bit = __builtin_ctzll (bits), cell = word * 64 + bit;
      ptrdiff_t index = gw_grid_index ((int) cell), turn = -(turned >> bit & 1) & step;
      moves[count] = (GwMove){ cell, cell + (step == 1 ? 1 : GW_SIDE) };
      int sum = match_worth (rater, index + turn, step - 2 * turn, side, 0);
      if (GW_UNLIKELY (both >> bit & 1))
        sum += match_worth (rater, index + step, -step, side, 0);
      worth[count++] = sum;
    }
  }
  return count;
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
  rate_shapes (&rater);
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

  int count = rate_plain (&rater, game->swaps_right & ~right, &game->matching[GW_RIGHT], &game->matching[GW_LEFT], 1,
                          GW_GRID_STRIDE, moves, worth);
  count += rate_plain (&rater, game->swaps_down & ~down, &game->matching[GW_DOWN], &game->matching[GW_UP],
                       GW_GRID_STRIDE, 1, moves + count, worth + count);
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
