#include "rulesets/slide-trials.h"

#include "base/lanes.h"
#include "engine/beat.h"

/* Worths are kept in quarters and capped, so that a lane's sum cannot overflow. */
enum {
  QUARTER = 2,
  MOST_QUARTERS = 500,
  MOST_IN_ALL = 6000,
  WORTH_OF_A_PAIR = 3,
  WORTH_OF_A_MATCH = 40,
  COLOR_BITS = 15,
  OWN_SHIFT = 4,
  MARGIN = 2,
  LANES = GW_SIDE + 2 * MARGIN
};

/* By the place along the lines, and then by the line. */
typedef struct {
  int16_t things[GW_SIDE]
                [GW_SIDE]; /* 1 + the color of a piece, and above that what it is worth wherever it is matched */
  int16_t cells[GW_SIDE][GW_SIDE];                        /* the worth of a cell without its piece */
  int16_t colors[GW_SIDE][LANES], wholes[GW_SIDE][LANES]; /* the same, as still neighbors see them */
  int16_t joined[GW_SIDE];                                /* a bit for each place */
  int places, lines;
} __attribute__ ((aligned (32))) Sheet;

GW_INLINE GwLanes
capped (GwLanes worth, int16_t most)
{
  GwLanes above = worth > most, below = worth < (int16_t) -most;
  return (worth & ~(above | below)) | (above & most) | (below & (int16_t) -most);
}

/* What depends on the color or the spread of a match counts for any match there, at half its worth. */
static __attribute__ ((noinline)) GwLanes
unusual_worth (const GwAppraisal *appraisal, int cell)
{
  GwCells flooded = gw_cells_grow (appraisal->flood_from) & appraisal->flood_into;
  GwLanes worth = appraisal->flooding ? gw_lanes_in (&flooded, cell) & (2 * GW_WORTH_FLOODED_CELL) : (GwLanes){ 0 };
  for (unsigned colors = appraisal->tinted; colors; colors &= colors - 1)
    worth += GW_LANES_AT (appraisal->tints[__builtin_ctz (colors)], gw_grid_index (cell)) >> 1;
  return worth;
}

/* Its lines are the columns. */
GW_INLINE void
fill_upright (Sheet *sheet, const GwGame *game, const GwAppraisal *appraisal, const GwCells *joined)
{
  GwScan scan = gw_game_scan (game, game->board.things);
  sheet->places = game->plan->level->height;
  sheet->lines = game->plan->level->width;
  memset (sheet->joined, 0, sizeof sheet->joined);
  for (int cell = 0; cell < sheet->places * GW_SIDE; cell += GW_LANES) {
    int row = gw_cell_row (cell), column = gw_cell_column (cell);
    GwLanes color = GW_LANES_AT (game->board.things, cell) >> GW_COLOR_SHIFT & 7, own = { 0 }, here = { 0 };
    if (appraisal) {
      for (int each = 0; each < GW_N_COLORS; each++)
        own += (color == (int16_t) each) & (int16_t) appraisal->color_worth[each];
      here = GW_LANES_AT (appraisal->match, gw_grid_index (cell));
      if (GW_UNLIKELY (appraisal->tinted || appraisal->flooding))
        here += unusual_worth (appraisal, cell);
    }
    GW_LANES_AT (sheet->things[row], column)
        = (color + 1 + capped (own >> QUARTER, MOST_QUARTERS) * (1 << OWN_SHIFT)) & gw_lanes_in (&scan.pieces, cell);
    GW_LANES_AT (sheet->cells[row], column) = capped (here >> QUARTER, MOST_QUARTERS);
    GW_LANES_AT (sheet->joined, column) |= gw_lanes_in (joined, cell) & (int16_t) (1 << row);
  }

  if (!appraisal)
    return;
  gw_cells_foreach (cell, scan.specials & scan.pieces & ~game->census.shielded) {
    int blast = gw_lanes_sum (appraisal->blast, gw_cells_grow (gw_cells_of (cell)), sheet->places) >> QUARTER;
    sheet->things[gw_cell_row (cell)][gw_cell_column (cell)] += (blast < 0               ? 0
                                                                 : blast < MOST_QUARTERS ? blast
                                                                                         : MOST_QUARTERS)
                                                                * (1 << OWN_SHIFT);
  }
}

/* The same board with the rows as its lines. */
GW_INLINE void
fill_sideways (Sheet *sheet, const Sheet *upright, const GwCells *joined, bool rating)
{
  sheet->places = upright->lines;
  sheet->lines = upright->places;
  for (int place = 0; place < sheet->places; place++) {
    memset (sheet->things[place], 0, sizeof *sheet->things);
    memset (sheet->cells[place], 0, sizeof *sheet->cells);
  }
  for (int row = 0; row < GW_SIDE; row++)
    sheet->joined[row] = (int16_t) ((*joined)[row / 4] >> row % 4 * GW_SIDE);
  for (int row = 0; row < sheet->lines; row++)
    for (int place = 0; place < sheet->places; place++) {
      sheet->things[place][row] = upright->things[row][place];
      if (rating)
        sheet->cells[place][row] = upright->cells[row][place];
    }
}

GW_INLINE void
add_neighbors (Sheet *sheet)
{
  /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): fill_upright or fill_sideways has set it */
  for (int place = 0; place < sheet->places; place++) {
    for (int side = 0; side < LANES; side += LANES - MARGIN) {
      memset (sheet->colors[place] + side, 0, MARGIN * sizeof (int16_t));
      memset (sheet->wholes[place] + side, 0, MARGIN * sizeof (int16_t));
    }
    for (int line = 0; line < GW_SIDE; line += GW_LANES) {
      GwLanes things = GW_LANES_AT (sheet->things[place], line);
      GW_LANES_AT (sheet->colors[place], MARGIN + line) = things & COLOR_BITS;
      GW_LANES_AT (sheet->wholes[place], MARGIN + line)
          = capped (GW_LANES_AT (sheet->cells[place], line) + (things >> OWN_SHIFT), MOST_QUARTERS);
    }
  }
}

GW_INLINE void
fill_sheets (Sheet sheets[2], const GwGame *game, const GwAppraisal *appraisal, const GwCells joined[2])
{
  fill_upright (&sheets[1], game, appraisal, &joined[1]);
  add_neighbors (&sheets[1]);
  fill_sideways (&sheets[0], &sheets[1], &joined[0], appraisal != NULL);
  add_neighbors (&sheets[0]);
}

/* For each lane, all ones or all zeros; and two sums. */
typedef struct {
  GwLanes matches, earns;
  GwLanes worth, pairs;
} Verdict;

/* What each of the lines makes with the still lines beside it. */
GW_INLINE Verdict
judge (const Sheet *sheet, const GwLanes *moved, int lane, bool squares, bool rating)
{
  Verdict verdict = { 0 };
  GwLanes same[GW_SIDE + 4], last_left = { 0 }, last_right = { 0 };
  same[0] = same[1] = same[sheet->places + 1] = same[sheet->places + 2] = (GwLanes){ 0 };
  for (int place = 0; place + 1 < sheet->places; place++)
    same[place + 2] = (((moved[place] ^ moved[place + 1]) & COLOR_BITS) == 0) & (moved[place] != 0);

  for (int place = 0; place < sheet->places; place++) {
    const int16_t *colors = sheet->colors[place] + MARGIN + lane, *wholes = sheet->wholes[place] + MARGIN + lane;
    const GwLanes *onward = same + place + 2;
    GwLanes color = (moved[place] & COLOR_BITS) | (moved[place] == 0);
    GwLanes left = GW_LANES_AT (colors, -1) == color, far_left = left & (GW_LANES_AT (colors, -2) == color);
    GwLanes right = GW_LANES_AT (colors, 1) == color, far_right = right & (GW_LANES_AT (colors, 2) == color);
    GwLanes across = (left & right) | far_left | far_right;
    GwLanes along = (onward[-1] & (onward[-2] | onward[0])) | (onward[0] & onward[1]);
    if (squares) {
      GwLanes square = onward[-1] & ((left & last_left) | (right & last_right));
      verdict.matches |= square;
      verdict.earns |= square;
      last_left = left;
      last_right = right;
    }
    verdict.matches |= across | along;
    if (!rating)
      continue;

    verdict.earns |= (far_left & right) | (left & far_right) | (across & along) | (onward[-1] & onward[0] & onward[1]);
    verdict.pairs -= left + right + onward[0];
    verdict.worth += ((across | along) & (GW_LANES_AT (sheet->cells[place], lane) + (moved[place] >> OWN_SHIFT)))
                     + (across
                        & ((left & GW_LANES_AT (wholes, -1)) + (far_left & GW_LANES_AT (wholes, -2))
                           + (right & GW_LANES_AT (wholes, 1)) + (far_right & GW_LANES_AT (wholes, 2))));
    /* Half of the longest line cannot overflow a lane. */
    if (place == GW_SIDE / 2 - 1)
      verdict.worth = capped (verdict.worth, MOST_IN_ALL);
  }
  return verdict;
}

typedef uint16_t Bits __attribute__ ((vector_size (sizeof (GwLanes))));

/* One stretch of each line, or none; two of one line could meet, so they turn apart. Places are bits. */
typedef struct {
  Bits first, last, inside;
  GwLanes moved[GW_SIDE];
  int longest;
} Stretches;

/* Takes the first stretch of each of these lines out of the sheet. Returns false if none has one. */
GW_INLINE bool
take_stretches (Stretches *stretches, Sheet *sheet, int line)
{
  Bits joined = (Bits) GW_LANES_AT (sheet->joined, line), first = joined & -joined, last = (joined + first) & ~joined;
  Bits inside = (last - first) | last;
  GW_LANES_AT (sheet->joined, line) = (GwLanes) (joined & ~inside);
  stretches->first = first;
  stretches->last = last;
  stretches->inside = inside;
  stretches->longest = 0;
  for (int lane = 0; lane < GW_LANES && line + lane < sheet->lines; lane++)
    stretches->longest
        = gw_count_bits (inside[lane]) > stretches->longest ? gw_count_bits (inside[lane]) : stretches->longest;
  for (int place = 0; place < sheet->places; place++)
    stretches->moved[place] = GW_LANES_AT (sheet->things[place], line);
  return stretches->longest > 0;
}

/* Moves each stretch on by one place. */
GW_INLINE void
turn (Stretches *stretches, int places)
{
  GwLanes coming = { 0 }, *moved = stretches->moved;
  Bits bit = (Bits){ 0 } + 1;
  for (int place = 0; place < places; place++, bit += bit)
    coming |= moved[place] & (stretches->last == bit);
  bit = (Bits){ 0 } + 1;
  for (int place = 0; place < places; place++, bit += bit) {
    GwLanes change = (coming ^ moved[place]) & ((stretches->inside & bit) == bit);
    moved[place] ^= change;
    coming ^= change;
  }
}

GW_INLINE int
cell_at (bool upright, int line, int place)
{
  return upright ? gw_cell (line, place) : gw_cell (place, line);
}

void
gw_find_matching_slides (const GwGame *game, const GwCells joined[2], GwCells matching[2])
{
  Sheet sheets[2];
  Stretches stretches;
  fill_sheets (sheets, game, NULL, joined);
  for (int upright = 0; upright < 2; upright++) {
    Sheet *sheet = &sheets[upright];
    uint64_t words[4] = { 0 };
    for (int line = 0; line < sheet->lines; line += GW_LANES) {
      GwLanes found = { 0 };
      while (take_stretches (&stretches, sheet, line)) {
        Bits reached = stretches.first;
        for (int distance = 1; distance < stretches.longest; distance++) {
          turn (&stretches, sheet->places);
          reached += reached;
          found |= (GwLanes) (reached & stretches.inside)
                   & judge (sheet, stretches.moved, line, game->plan->squares_match, false).matches;
        }
      }
      for (int lane = 0; lane < GW_LANES && line + lane < sheet->lines; lane++)
        for (unsigned places = (uint16_t) found[lane]; places; places &= places - 1) {
          int cell = cell_at (upright, line + lane, __builtin_ctz (places));
          words[cell / 64] |= UINT64_C (1) << cell % 64;
        }
    }
    matching[upright] = (GwCells){ words[0], words[1], words[2], words[3] };
  }
}

/* By the distance. */
GW_INLINE void
rate_stretches (const GwGame *game, const GwAppraisal *appraisal, const Sheet *sheet, Stretches *stretches, int line,
                int16_t worths[GW_SIDE][GW_LANES])
{
  int16_t earning = (int16_t) (game->plan->level->options.specials ? appraisal->keep_worth[GW_KIND_LINE] : 0);
  GwLanes pairs = judge (sheet, stretches->moved, line, false, true).pairs;
  for (int distance = 1; distance < stretches->longest; distance++) {
    turn (stretches, sheet->places);
    Verdict verdict = judge (sheet, stretches->moved, line, game->plan->squares_match, true);
    GW_LANES_AT (worths[distance], 0) = capped (verdict.worth, MOST_IN_ALL) * (1 << QUARTER)
                                        + (verdict.matches & WORTH_OF_A_MATCH) + (verdict.earns & earning)
                                        + (verdict.pairs - pairs) * WORTH_OF_A_PAIR;
  }
}

int
gw_rate_slides (const GwGame *game, const GwAppraisal *appraisal, const GwCells joined[2], GwMove *moves, int *worth)
{
  Sheet sheets[2];
  Stretches stretches;
  int16_t worths[GW_SIDE][GW_LANES] = { 0 };
  int count = 0;
  fill_sheets (sheets, game, appraisal, joined);
  for (int upright = 0; upright < 2; upright++) {
    const GwCells *legal = upright ? &game->swaps_down : &game->swaps_right;
    for (int line = 0; line < sheets[upright].lines; line += GW_LANES)
      while (take_stretches (&stretches, &sheets[upright], line)) {
        rate_stretches (game, appraisal, &sheets[upright], &stretches, line, worths);
        for (int lane = 0; lane < GW_LANES && line + lane < sheets[upright].lines; lane++) {
          int length = gw_count_bits (stretches.inside[lane]), step = upright ? GW_SIDE : 1;
          int first = cell_at (upright, line + lane, __builtin_ctz (stretches.first[lane] | 1U << GW_SIDE));
          for (int distance = 1; distance < length; distance++) {
            moves[count] = (GwMove){ first, first + distance * step };
            worth[count] = worths[distance][lane];
            count += gw_cells_has (legal, first + distance * step);
          }
        }
      }
  }
  return count;
}
