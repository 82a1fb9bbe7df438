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
  MARGIN = 2
};

/* What a piece would match in the still lines on one side of its own. */
typedef struct {
  int16_t color[GW_SIDE], paired[GW_SIDE], worth[GW_SIDE]; /* of the nearer one; the further is alike; of them both */
} Arms;

/* Lines of the board side by side: its columns, and from `first_row` on its rows. Both fit on one sheet if the board
 * is small, with a blank line between them. The arrays are by the place along the lines, and then by the line. */
typedef struct {
  int16_t things[GW_SIDE][GW_SIDE]; /* 1 + the color of a piece, and above that its worth wherever it is matched */
  int16_t cells[GW_SIDE][GW_SIDE];  /* the worth of a cell without its piece */
  Arms arms[GW_SIDE][2];
  int16_t joined[GW_SIDE], cargo[GW_SIDE]; /* a bit for each place */
  int places, lines, first_row;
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

GW_INLINE void
lay_columns (Sheet *sheet, const GwGame *game, const GwAppraisal *appraisal, const GwSlideCells *cells)
{
  GwScan scan = gw_game_scan (game, game->board.things);
  sheet->places = game->plan->level->height;
  sheet->lines = sheet->first_row = game->plan->level->width;
  memset (sheet->joined, 0, sizeof sheet->joined);
  memset (sheet->cargo, 0, sizeof sheet->cargo);
  unsigned worthy = 0;
  for (int color = 0; appraisal && color < GW_N_COLORS; color++)
    worthy |= (unsigned) (appraisal->color_worth[color] != 0) << color;
  for (int cell = 0; cell < sheet->places * GW_SIDE; cell += GW_LANES) {
    int row = gw_cell_row (cell), column = gw_cell_column (cell);
    GwLanes color = GW_LANES_AT (game->board.things, cell) >> GW_COLOR_SHIFT & 7, own = { 0 }, here = { 0 };
    if (appraisal) {
      for (unsigned colors = worthy; colors; colors &= colors - 1)
        own += (color == (int16_t) __builtin_ctz (colors)) & (int16_t) appraisal->color_worth[__builtin_ctz (colors)];
      here = GW_LANES_AT (appraisal->match, gw_grid_index (cell));
      if (GW_UNLIKELY (appraisal->tinted || appraisal->flooding))
        here += unusual_worth (appraisal, cell);
      GW_LANES_AT (sheet->cargo, column) |= gw_lanes_in (&cells->cargo, cell) & (int16_t) (1 << row);
    }
    GW_LANES_AT (sheet->things[row], column)
        = (color + 1 + capped (own >> QUARTER, MOST_QUARTERS) * (1 << OWN_SHIFT)) & gw_lanes_in (&scan.pieces, cell);
    GW_LANES_AT (sheet->cells[row], column) = capped (here >> QUARTER, MOST_QUARTERS);
    GW_LANES_AT (sheet->joined, column) |= gw_lanes_in (&cells->joined_below, cell) & (int16_t) (1 << row);
  }

  if (!appraisal)
    return;
  gw_cells_foreach (cell, scan.specials & scan.pieces & ~game->census.shielded) {
    int blast = gw_lanes_sum (appraisal->blast, gw_cells_grow (gw_cells_of (cell)), sheet->places) >> QUARTER;
    blast = blast < 0 ? 0 : blast < MOST_QUARTERS ? blast : MOST_QUARTERS;
    sheet->things[gw_cell_row (cell)][gw_cell_column (cell)] += blast * (1 << OWN_SHIFT);
  }
}

/* Copies from the sheet of the columns, which may be the same one. */
GW_INLINE void
lay_rows (Sheet *sheet, const Sheet *columns, const GwSlideCells *cells, bool rating)
{
  int width = columns->lines, height = columns->places, first = sheet == columns ? width + 1 : 0;
  if (sheet != columns) {
    sheet->places = 0;
    memset (sheet->joined, 0, sizeof sheet->joined);
  }
  for (; sheet->places < width; sheet->places++) {
    memset (sheet->things[sheet->places], 0, sizeof *sheet->things);
    memset (sheet->cells[sheet->places], 0, sizeof *sheet->cells);
  }
  sheet->first_row = first;
  sheet->lines = first + height;
  for (int row = 0; row < height; row++) {
    sheet->joined[first + row] = (int16_t) (cells->joined_right[row / 4] >> row % 4 * GW_SIDE);
    sheet->cargo[first + row] = (int16_t) (cells->cargo[row / 4] >> row % 4 * GW_SIDE);
    for (int place = 0; place < width; place++) {
      /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): lay_columns has stored whole rows, as vectors */
      sheet->things[place][first + row] = columns->things[row][place];
      if (rating)
        sheet->cells[place][first + row] = columns->cells[row][place];
    }
  }
}

GW_INLINE void
add_arms (Sheet *sheet, bool rating)
{
  /* A blank is all ones here, so that it equals nothing that moves. */
  int16_t colors[GW_SIDE][GW_SIDE + 2 * MARGIN], wholes[GW_SIDE][GW_SIDE + 2 * MARGIN];
  for (int place = 0; place < sheet->places; place++) {
    for (int side = 0; side <= GW_SIDE + MARGIN; side += GW_SIDE + MARGIN) {
      memset (colors[place] + side, 0xff, MARGIN * sizeof (int16_t));
      memset (wholes[place] + side, 0, MARGIN * sizeof (int16_t));
    }
    for (int line = 0; line < GW_SIDE; line += GW_LANES) {
      GwLanes things = GW_LANES_AT (sheet->things[place], line);
      GW_LANES_AT (colors[place], MARGIN + line) = (things & COLOR_BITS) | (things == 0);
      GW_LANES_AT (wholes[place], MARGIN + line)
          = capped (GW_LANES_AT (sheet->cells[place], line) + (things >> OWN_SHIFT), MOST_QUARTERS);
    }
  }

  for (int place = 0; place < sheet->places; place++)
    for (int line = 0; line < GW_SIDE; line += GW_LANES)
      for (int side = 0; side < 2; side++) {
        Arms *arms = &sheet->arms[place][side];
        int near = MARGIN + line + (side ? 1 : -1), far = MARGIN + line + (side ? 2 : -2);
        GwLanes paired = GW_LANES_AT (colors[place], near) == GW_LANES_AT (colors[place], far);
        GW_LANES_AT (arms->color, line) = GW_LANES_AT (colors[place], near);
        GW_LANES_AT (arms->paired, line) = paired;
        if (rating)
          GW_LANES_AT (arms->worth, line)
              = GW_LANES_AT (wholes[place], near) + (paired & GW_LANES_AT (wholes[place], far));
      }
}

/* Returns how many it took. */
GW_INLINE int
fill_sheets (Sheet sheets[2], const GwGame *game, const GwAppraisal *appraisal, const GwSlideCells *cells)
{
  int count = game->plan->level->width + game->plan->level->height < GW_SIDE ? 1 : 2;
  lay_columns (sheets, game, appraisal, cells);
  lay_rows (&sheets[count - 1], sheets, cells, appraisal != NULL);
  for (int i = 0; i < count; i++)
    add_arms (&sheets[i], appraisal != NULL);
  return count;
}

/* For each lane, all ones or all zeros; and two sums. */
typedef struct {
  GwLanes matches, earns;
  GwLanes worth, pairs;
} Verdict;

/* Whether two things are pieces of one color. */
GW_INLINE GwLanes
are_alike (GwLanes one, GwLanes other)
{
  return ((one & COLOR_BITS) == (other & COLOR_BITS)) & (one != 0);
}

/* What each of the lines makes with the still lines beside it. Two blanks follow the last place of `moved`. */
GW_INLINE Verdict
judge (const Sheet *sheet, const GwLanes *moved, int line, bool squares, bool rating)
{
  Verdict verdict = { 0 };
  GwLanes last_left = { 0 }, last_right = { 0 };
  /* Whether the piece is like the one before it, that one like its own, and so on ahead. */
  GwLanes far_before = { 0 }, before = { 0 }, after = are_alike (moved[0], moved[1]);
  for (int place = 0; place < sheet->places; place++) {
    const Arms *arms = sheet->arms[place];
    GwLanes color = moved[place] & COLOR_BITS, far_after = are_alike (moved[place + 1], moved[place + 2]);
    GwLanes left = GW_LANES_AT (arms[0].color, line) == color, far_left = left & GW_LANES_AT (arms[0].paired, line);
    GwLanes right = GW_LANES_AT (arms[1].color, line) == color, far_right = right & GW_LANES_AT (arms[1].paired, line);
    GwLanes between = left & right, far = far_left | far_right, across = between | far;
    GwLanes along = (before & (far_before | after)) | (after & far_after);
    if (squares) {
      GwLanes square = before & ((left & last_left) | (right & last_right));
      verdict.matches |= square;
      verdict.earns |= square;
      last_left = left;
      last_right = right;
    }
    verdict.matches |= across | along;
    if (rating) {
      verdict.earns |= (between & far) | (across & along) | (before & after & far_after);
      verdict.pairs -= left + right + after;
      verdict.worth
          += ((across | along) & (GW_LANES_AT (sheet->cells[place], line) + (moved[place] >> OWN_SHIFT)))
             + (across & ((left & GW_LANES_AT (arms[0].worth, line)) + (right & GW_LANES_AT (arms[1].worth, line))));
      /* Half of the longest line cannot overflow a lane. */
      if (GW_UNLIKELY (place == GW_SIDE / 2 - 1))
        verdict.worth = capped (verdict.worth, MOST_IN_ALL);
    }
    far_before = before;
    before = after;
    after = far_after;
  }
  return verdict;
}

typedef uint16_t Bits __attribute__ ((vector_size (sizeof (GwLanes))));

/* One stretch of each line, or none; two of one line could meet, so they turn apart. Places are bits. */
typedef struct {
  Bits first, last, inside;
  GwLanes moved[GW_SIDE + 2];
  int longest;
} Stretches;

/* Takes the first stretch of each of these lines out of the sheet. Returns false if none has one. */
GW_INLINE bool
take_stretches (Stretches *stretches, Sheet *sheet, int line)
{
  Bits joined = (Bits) GW_LANES_AT (sheet->joined, line), first = joined & -joined, last = (joined + first) & ~joined;
  Bits inside = (last - first) | last;
  if (!gw_lanes_any ((GwLanes) joined))
    return false;
  GW_LANES_AT (sheet->joined, line) = (GwLanes) (joined & ~inside);
  stretches->first = first;
  stretches->last = last;
  stretches->inside = inside;
  stretches->longest = 0;
  for (Bits left = inside; gw_lanes_any ((GwLanes) left); left &= left - 1)
    stretches->longest++;
  for (int place = 0; place < sheet->places; place++)
    stretches->moved[place] = GW_LANES_AT (sheet->things[place], line);
  stretches->moved[sheet->places] = stretches->moved[sheet->places + 1] = (GwLanes){ 0 };
  return true;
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
cell_at (const Sheet *sheet, int line, int place)
{
  return line < sheet->first_row ? gw_cell (line, place) : gw_cell (place, line - sheet->first_row);
}

void
gw_find_matching_slides (const GwGame *game, const GwSlideCells *cells, GwCells *right, GwCells *down)
{
  Sheet sheets[2];
  Stretches stretches;
  *right = *down = GW_NO_CELLS;
  for (Sheet *sheet = sheets, *end = sheets + fill_sheets (sheets, game, NULL, cells); sheet < end; sheet++)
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
        for (unsigned places = (uint16_t) found[lane]; places; places &= places - 1)
          gw_cells_add (line + lane < sheet->first_row ? down : right,
                        cell_at (sheet, line + lane, __builtin_ctz (places)));
    }
}

/* By the distance, and then by the lane. */
GW_INLINE void
rate_stretches (const GwGame *game, const GwAppraisal *appraisal, const Sheet *sheet, Stretches *stretches, int line,
                int16_t worths[GW_SIDE * GW_LANES])
{
  int16_t earning = (int16_t) (game->plan->level->options.specials ? appraisal->keep_worth[GW_KIND_LINE] : 0);
  GwLanes pairs = judge (sheet, stretches->moved, line, false, true).pairs;
  for (int distance = 1; distance < stretches->longest; distance++) {
    turn (stretches, sheet->places);
    Verdict verdict = judge (sheet, stretches->moved, line, game->plan->squares_match, true);
    GW_LANES_AT (worths, distance * GW_LANES) = capped (verdict.worth, MOST_IN_ALL) * (1 << QUARTER)
                                                + (verdict.matches & WORTH_OF_A_MATCH) + (verdict.earns & earning)
                                                + (verdict.pairs - pairs) * WORTH_OF_A_PAIR;
  }
}

/* Adds what is gained by moving items, and specials that then fire; `cargo` has a bit for each from the first cell. */
GW_INLINE void
add_cargo_worth (const GwGame *game, const GwAppraisal *appraisal, int first, int step, int length, unsigned cargo,
                 int *worths)
{
  const int16_t *way = appraisal->exit_distance + first;
  int fired = 0;
  for (; cargo; cargo &= cargo - 1) {
    int from = __builtin_ctz (cargo);
    if (!gw_thing_is_item (game->board.things[first + from * step])) {
      fired = appraisal->keep_worth[GW_KIND_BOMB];
      continue;
    }
    for (int distance = 1, to = from; distance < length; distance++) {
      to = to + 1 < length ? to + 1 : 0;
      worths[distance - 1] += (way[from * step] - way[to * step]) * appraisal->item_worth;
    }
  }
  for (int distance = 1; fired && distance < length; distance++)
    worths[distance - 1] += fired;
}

/* Lists the slides of the stretch in a lane, legal or not. Returns how many there are. */
GW_INLINE int
list_slides (const GwGame *game, const GwAppraisal *appraisal, const Sheet *sheet, int line, unsigned inside,
             const int16_t *lane_worths, GwMove *moves, int *worths)
{
  int place = __builtin_ctz (inside), length = gw_count_bits (inside), first = cell_at (sheet, line, place);
  int step = line < sheet->first_row ? GW_SIDE : 1;
  GwMove move = { first, first };
  for (int distance = 1; distance < length; distance++) {
    move.to += step;
    moves[distance - 1] = move;
    worths[distance - 1] = lane_worths[distance * GW_LANES];
  }
  if (inside & sheet->cargo[line])
    add_cargo_worth (game, appraisal, first, step, length, (inside & sheet->cargo[line]) >> place, worths);
  return length - 1;
}

GW_INLINE int
keep_legal (const GwGame *game, GwMove *moves, int *worths, int count)
{
  int kept = 0;
  for (int i = 0; i < count; i++) {
    GwMove move = moves[i];
    moves[kept] = move;
    worths[kept] = worths[i];
    kept += gw_cells_has (move.to - move.from < GW_SIDE ? &game->swaps_right : &game->swaps_down, move.to);
  }
  return kept;
}

int
gw_rate_slides (const GwGame *game, const GwAppraisal *appraisal, const GwSlideCells *cells, GwMove *moves, int *worth)
{
  Sheet sheets[2];
  Stretches stretches;
  int16_t worths[GW_SIDE * GW_LANES] = { 0 };
  int count = 0;
  /* All first stretches come before any second, so that the order is the same however wide a vector is. */
  for (Sheet *sheet = sheets, *end = sheets + fill_sheets (sheets, game, appraisal, cells); sheet < end; sheet++)
    for (int before = -1; count > before;) {
      before = count;
      for (int line = 0; line < sheet->lines; line += GW_LANES) {
        if (!take_stretches (&stretches, sheet, line))
          continue;
        rate_stretches (game, appraisal, sheet, &stretches, line, worths);
        for (int lane = 0; lane < GW_LANES && line + lane < sheet->lines; lane++)
          if (stretches.inside[lane])
            count += list_slides (game, appraisal, sheet, line + lane, stretches.inside[lane], worths + lane,
                                  moves + count, worth + count);
      }
    }
  return game->plan->level->options.must_match ? keep_legal (game, moves, worth, count) : count;
}
