/* Cells, and sets of them. A cell is row * 16 + column on every board, so ascending order is reading order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

enum {
  GW_SIDE = 16,
  GW_N_CELLS = GW_SIDE * GW_SIDE,
  GW_NO_CELL = -1,
  GW_CELL_NAME_SIZE = 4
};

/* Clockwise, so that adding one turns a quarter. */
typedef enum {
  GW_DOWN,
  GW_LEFT,
  GW_UP,
  GW_RIGHT,
  GW_N_DIRECTIONS
} GwDirection;

static inline int
gw_cell (int column, int row)
{
  return row * GW_SIDE + column;
}

static inline int
gw_cell_column (int cell)
{
  return cell & (GW_SIDE - 1);
}

static inline int
gw_cell_row (int cell)
{
  return cell >> 4;
}

static inline GwDirection
gw_direction_turn (GwDirection direction, int quarters)
{
  return (GwDirection) ((direction + quarters) & 3);
}

/* GW_NO_CELL past the edge of the 16×16 grid. */
int gw_cell_step (int cell, GwDirection direction);

/* Writes "C2" into name and returns it. */
const char *gw_cell_name (int cell, char name[GW_CELL_NAME_SIZE]);

/* Reads a name in either case from the start of text. Returns the rest, or NULL if no cell of the grid is named. */
const char *gw_cell_parse (const char *text, int *cell);

/* Combine sets with & | ^ ~. Only inline functions may take or return one by value: the hot files are compiled for
 * two instruction sets, which pass vectors differently. */
typedef uint64_t GwCells __attribute__ ((vector_size (32), aligned (8)));

typedef uint16_t GwRows __attribute__ ((vector_size (32)));

#define GW_NO_CELLS ((GwCells){ 0 })

/* Visits the cells that the set holds when the loop starts, in reading order. The body cannot `break`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `cell` is declared here */
#define gw_cells_foreach(cell, cells)                                                                                  \
  for (GwCellsWalk cell##_walk = gw_cells_walk (cells); cell##_walk.words; cell##_walk.words &= cell##_walk.words - 1) \
    for (int cell = gw_cells_walk_begin (&cell##_walk); cell##_walk.bits; (cell) = gw_cells_walk_next (&cell##_walk))

/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool
gw_cells_has (const GwCells *cells, int cell)
{
  return ((const uint64_t *) cells)[(unsigned) cell >> 6] >> (cell & 63) & 1;
}

static inline void
gw_cells_add (GwCells *cells, int cell)
{
  ((uint64_t *) cells)[(unsigned) cell >> 6] |= UINT64_C (1) << (cell & 63);
}

static inline void
gw_cells_remove (GwCells *cells, int cell)
{
  ((uint64_t *) cells)[(unsigned) cell >> 6] &= ~(UINT64_C (1) << (cell & 63));
}

static inline GwCells
gw_cells_of (int cell)
{
  const GwCells word = { 0, 1, 2, 3 };
  return (GwCells) (word == (uint64_t) (cell >> 6)) & UINT64_C (1) << (cell & 63);
}

static inline bool
gw_cells_any (GwCells cells)
{
#ifdef __AVX2__
  return !_mm256_testz_si256 ((__m256i) cells, (__m256i) cells);
#else
  return (cells[0] | cells[1] | cells[2] | cells[3]) != 0;
#endif
}

static inline int
gw_count_bits (uint64_t bits)
{
#if defined(__x86_64__) && !defined(__POPCNT__)
  /* The builtin would be a library call here. */
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return (int) (((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
#else
  return __builtin_popcountll (bits);
#endif
}

static inline int
gw_cells_count (GwCells cells)
{
  return gw_count_bits (cells[0]) + gw_count_bits (cells[1]) + gw_count_bits (cells[2]) + gw_count_bits (cells[3]);
}

/* Which of the set's four words hold a cell, one bit each. */
static inline unsigned
gw_cells_words (GwCells cells)
{
#ifdef __AVX2__
  return 15U ^ (unsigned) _mm256_movemask_pd ((__m256d) (cells == 0));
#else
  return (cells[0] != 0) | (cells[1] != 0) << 1 | (cells[2] != 0) << 2 | (cells[3] != 0) << 3;
#endif
}

/* The first in reading order, or GW_NO_CELL. */
static inline int
gw_cells_first (GwCells cells)
{
  unsigned words = gw_cells_words (cells);
  if (words == 0)
    return GW_NO_CELL;
  int word = __builtin_ctz (words);
  return word * 64 + __builtin_ctzll (cells[word]);
}

/* Counts from 0 in reading order; the set must hold more than n cells. */
static inline int
gw_cells_nth (GwCells cells, int n)
{
  int before[4] = { 0, gw_count_bits (cells[0]) };
  before[2] = before[1] + gw_count_bits (cells[1]);
  before[3] = before[2] + gw_count_bits (cells[2]);
  int word = (n >= before[1]) + (n >= before[2]) + (n >= before[3]);
  uint64_t bits = cells[word];
#ifdef __BMI2__
  bits = _pdep_u64 (UINT64_C (1) << (n - before[word]), bits);
#else
  for (int skipped = before[word]; skipped < n; skipped++)
    bits &= bits - 1;
#endif
  return word * 64 + __builtin_ctzll (bits);
}

/* The set moved by one cell; what leaves the grid is dropped. */
static inline GwCells
gw_cells_left (GwCells cells)
{
  return (GwCells) ((GwRows) cells >> 1);
}

static inline GwCells
gw_cells_right (GwCells cells)
{
  return (GwCells) ((GwRows) cells << 1);
}

/* The same by 1 to 4 rows. */
static inline __attribute__ ((always_inline)) GwCells
gw_cells_up_by (GwCells cells, int rows)
{
#ifdef __AVX2__
  __m256i all = (__m256i) cells, lower = _mm256_permute2x128_si256 (all, all, 0x81);
  return (GwCells) (rows == 1   ? _mm256_alignr_epi8 (lower, all, 2)
                    : rows == 2 ? _mm256_alignr_epi8 (lower, all, 4)
                    : rows == 3 ? _mm256_alignr_epi8 (lower, all, 6)
                                : _mm256_alignr_epi8 (lower, all, 8));
#else
  GwCells lower = { cells[1], cells[2], cells[3], 0 };
  return rows == 4 ? lower : cells >> 16 * (rows & 3) | lower << 16 * (-rows & 3);
#endif
}

static inline __attribute__ ((always_inline)) GwCells
gw_cells_down_by (GwCells cells, int rows)
{
#ifdef __AVX2__
  __m256i all = (__m256i) cells, upper = _mm256_permute2x128_si256 (all, all, 0x08);
  return (GwCells) (rows == 1   ? _mm256_alignr_epi8 (all, upper, 14)
                    : rows == 2 ? _mm256_alignr_epi8 (all, upper, 12)
                    : rows == 3 ? _mm256_alignr_epi8 (all, upper, 10)
                                : _mm256_alignr_epi8 (all, upper, 8));
#else
  GwCells upper = { 0, cells[0], cells[1], cells[2] };
  return rows == 4 ? upper : cells << 16 * (rows & 3) | upper >> 16 * (-rows & 3);
#endif
}

static inline GwCells
gw_cells_up (GwCells cells)
{
  return gw_cells_up_by (cells, 1);
}

static inline GwCells
gw_cells_down (GwCells cells)
{
  return gw_cells_down_by (cells, 1);
}

/* The cells that have one of the set so many columns to their right and rows below them. */
static inline __attribute__ ((always_inline)) GwCells
gw_cells_at (GwCells cells, int columns, int rows)
{
#pragma GCC unroll 4
  for (int left = rows; left > 0; left -= 4)
    cells = gw_cells_up_by (cells, left < 4 ? left : 4);
#pragma GCC unroll 4
  for (int left = -rows; left > 0; left -= 4)
    cells = gw_cells_down_by (cells, left < 4 ? left : 4);
  return (GwCells) (columns >= 0 ? (GwRows) cells >> columns : (GwRows) cells << -columns);
}

/* The set with the cells of `open` that lie in an unbroken line below one of its own. */
static inline __attribute__ ((always_inline)) GwCells
gw_cells_fill_down (GwCells cells, GwCells open)
{
#pragma GCC unroll 4
  for (int rows = 1; rows < GW_SIDE; rows *= 2) {
    cells |= gw_cells_at (cells, 0, -rows) & open;
    open &= gw_cells_at (open, 0, -rows);
  }
  return cells;
}

/* The set widened by one cell on all eight sides. */
static inline GwCells
gw_cells_grow (GwCells cells)
{
  cells |= gw_cells_left (cells) | gw_cells_right (cells);
  return cells | gw_cells_up (cells) | gw_cells_down (cells);
}

/* The 2×2 squares that have these cells at their top left. */
static inline GwCells
gw_cells_squares (GwCells corners)
{
  corners |= gw_cells_right (corners);
  return corners | gw_cells_down (corners);
}

static inline GwCells
gw_cells_row (int row)
{
  const GwCells word = { 0, 1, 2, 3 };
  return (GwCells) (word == (uint64_t) (row >> 2)) & UINT64_C (0xffff) << (row & 3) * GW_SIDE;
}

static inline GwCells
gw_cells_column (int column)
{
  return GW_NO_CELLS | UINT64_C (0x0001000100010001) << column;
}

/* As much of it as lies on the grid. */
static inline GwCells
gw_cells_rectangle (int corner, int width, int height)
{
  GwCells cells = GW_NO_CELLS;
  uint64_t columns = ((UINT64_C (1) << width) - 1) << gw_cell_column (corner) & 0xffff;
  for (int row = gw_cell_row (corner); row < gw_cell_row (corner) + height && row < GW_SIDE; row++)
    cells |= gw_cells_row (row);
  return cells & columns * UINT64_C (0x0001000100010001);
}

/* The neighbors of a set, given the cells that are joined to the one on their right and to the one below them. */
static inline GwCells
gw_cells_joined (GwCells cells, GwCells right, GwCells below)
{
  return (gw_cells_left (cells) & right) | gw_cells_right (cells & right) | (gw_cells_up (cells) & below)
         | gw_cells_down (cells & below);
}

/* The set moved by one cell. */
static inline GwCells
gw_cells_step (GwCells cells, GwDirection direction)
{
  return direction == GW_DOWN   ? gw_cells_down (cells)
         : direction == GW_LEFT ? gw_cells_left (cells)
         : direction == GW_UP   ? gw_cells_up (cells)
                                : gw_cells_right (cells);
}

/* The state of gw_cells_foreach. */
typedef struct {
  GwCells cells;
  unsigned words;
  int base;
  uint64_t bits;
} GwCellsWalk;

static inline GwCellsWalk
gw_cells_walk (GwCells cells)
{
  return (GwCellsWalk){ .cells = cells, .words = gw_cells_words (cells) };
}

/* Of no use if no bit is set, but no fault either. */
static inline int
gw_lowest_bit (uint64_t bits)
{
#ifdef __BMI__
  return (int) _tzcnt_u64 (bits);
#else
  return __builtin_ctzll (bits | UINT64_C (1) << 63);
#endif
}

static inline int
gw_cells_walk_begin (GwCellsWalk *walk)
{
  int word = __builtin_ctz (walk->words);
  walk->base = word * 64;
  walk->bits = walk->cells[word];
  return walk->base + gw_lowest_bit (walk->bits);
}

static inline int
gw_cells_walk_next (GwCellsWalk *walk)
{
  walk->bits &= walk->bits - 1;
  return walk->base + gw_lowest_bit (walk->bits);
}
