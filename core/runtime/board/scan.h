/* A layer read as sets of cells, and the runs in it. */
#pragma once

#include <string.h>

#include "base/lanes.h"
#include "board/board.h"

/* The color is sliced over three sets, so that comparing colors costs the same however many there are. */
typedef struct {
  GwCells pieces, specials;
  GwCells color_bits[3];
} GwScan;

/* The cells at which three in a row start, and the top left cells of 2×2 squares where those match. */
typedef struct {
  GwCells across, down, squares;
} GwRuns;

/* Layers are read two rows at a time, and as far as one of two fixed heights, so that no loop is left. */
enum {
  GW_USUAL_PAIRS = 5,
  GW_ALL_PAIRS = GW_SIDE / 2
};

/* The high bytes of the things in two rows. */
#ifdef __AVX2__
typedef __m256i GwPairFlags;

GW_INLINE GwPairFlags
gw_pair_flags (const GwBrief *layer, int pair)
{
  const __m256i *rows = (const __m256i *) (layer + pair * 32);
  __m256i packed = _mm256_packus_epi16 (_mm256_srli_epi16 (_mm256_loadu_si256 (rows), 8),
                                        _mm256_srli_epi16 (_mm256_loadu_si256 (rows + 1), 8));
  return _mm256_permute4x64_epi64 (packed, 0xd8);
}

GW_INLINE uint64_t
gw_pair_bits (GwPairFlags flags, GwBrief flag)
{
  return (uint32_t) _mm256_movemask_epi8 (_mm256_slli_epi16 (flags, __builtin_clz (flag) - 16));
}
#else
typedef struct {
  uint64_t eighths[4];
} GwPairFlags;

GW_INLINE GwPairFlags
gw_pair_flags (const GwBrief *layer, int pair)
{
  uint8_t bytes[32];
  for (int i = 0; i < 32; i++)
    bytes[i] = layer[pair * 32 + i] >> 8;
  GwPairFlags flags;
  memcpy (&flags, bytes, sizeof flags);
  return flags;
}

GW_INLINE uint64_t
gw_pair_bits (GwPairFlags flags, GwBrief flag)
{
  /* The product gathers the low bit of each byte into the top byte. */
  const uint64_t gather = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0x0102040810204080U : 0x8040201008040201U;
  uint64_t bits = 0;
#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    bits |= (flags.eighths[i] >> (__builtin_ctz (flag) - 8) & 0x0101010101010101U) * gather >> 56 << 8 * i;
  return bits;
}
#endif

/* The cells of two rows whose thing equals `value` in the bits of `mask`. */
GW_INLINE uint64_t
gw_pair_equal (const GwBrief *layer, int pair, GwBrief mask, GwBrief value)
{
#ifdef __AVX2__
  GwLanes upper = (GW_LANES_AT (layer, pair * 32) & (int16_t) mask) == (int16_t) value,
          lower = (GW_LANES_AT (layer, pair * 32 + 16) & (int16_t) mask) == (int16_t) value;
  return gw_pair_bits (_mm256_permute4x64_epi64 (_mm256_packs_epi16 ((__m256i) upper, (__m256i) lower), 0xd8),
                       GW_FLAG_PIECE);
#else
  GwBrief marks[32];
  for (int cell = 0; cell < 32; cell += GW_LANES)
    GW_LANES_AT (marks, cell) = (GW_LANES_AT (layer, pair * 32 + cell) & (int16_t) mask) == (int16_t) value;
  return gw_pair_bits (gw_pair_flags (marks, 0), GW_FLAG_PIECE);
#endif
}

/* Evaluates an expression for each pair of rows that a board of this height may have. */
#define GW_FOR_PAIRS(height, expression)                                                                               \
  do {                                                                                                                 \
    _Pragma ("GCC unroll 8") for (int pair = 0; pair < GW_USUAL_PAIRS; pair++) (expression);                           \
    if (GW_UNLIKELY ((height) > 2 * GW_USUAL_PAIRS))                                                                   \
      _Pragma ("GCC unroll 8") for (int pair = GW_USUAL_PAIRS; pair < GW_ALL_PAIRS; pair++) (expression);              \
  } while (0)

GW_INLINE GwCells
gw_cells_from_words (const uint64_t words[4])
{
  return (GwCells){ words[0], words[1], words[2], words[3] };
}

/* The cells whose thing has one GW_FLAG_ of the high byte. */
GW_INLINE GwCells
gw_scan_flag (const GwBrief *layer, int height, GwBrief flag)
{
  uint64_t words[4] = { 0 };
  GW_FOR_PAIRS (height, words[pair / 2] |= gw_pair_bits (gw_pair_flags (layer, pair), flag) << pair % 2 * 32);
  return gw_cells_from_words (words);
}

/* The cells whose thing equals `value` in the bits of `mask`. Those below the board may be among them. */
GW_INLINE GwCells
gw_scan_equal (const GwBrief *layer, int height, GwBrief mask, GwBrief value)
{
  uint64_t words[4] = { 0 };
  GW_FOR_PAIRS (height, words[pair / 2] |= gw_pair_equal (layer, pair, mask, value) << pair % 2 * 32);
  return gw_cells_from_words (words);
}

/* The scan of some pairs of rows alone. */
GW_INLINE GwScan
gw_scan_pairs (const GwBrief *things, int first, int end)
{
  GwPairFlags flags[GW_ALL_PAIRS];
  GwCells sets[5];
  static const GwBrief wanted[]
      = { GW_FLAG_PIECE, GW_FLAG_SPECIAL, 1 << GW_COLOR_SHIFT, 2 << GW_COLOR_SHIFT, 4 << GW_COLOR_SHIFT };
#pragma GCC unroll 8
  for (int pair = first; pair < end; pair++)
    flags[pair] = gw_pair_flags (things, pair);
#pragma GCC unroll 5
  for (int set = 0; set < 5; set++) {
    uint64_t words[4] = { 0 };
#pragma GCC unroll 8
    for (int pair = first; pair < end; pair++)
      words[pair / 2] |= gw_pair_bits (flags[pair], wanted[set]) << pair % 2 * 32;
    sets[set] = gw_cells_from_words (words);
  }
  return (GwScan){ sets[0], sets[1], { sets[2], sets[3], sets[4] } };
}

/* Every piece must have been dealt. */
GW_INLINE GwScan
gw_scan (const GwBrief *things, int height)
{
  GwScan scan = gw_scan_pairs (things, 0, GW_USUAL_PAIRS);
  if (GW_UNLIKELY (height > 2 * GW_USUAL_PAIRS)) {
    GwScan rest = gw_scan_pairs (things, GW_USUAL_PAIRS, GW_ALL_PAIRS);
    scan.pieces |= rest.pieces;
    scan.specials |= rest.specials;
    for (int bit = 0; bit < 3; bit++)
      scan.color_bits[bit] |= rest.color_bits[bit];
  }
  return scan;
}

GW_INLINE GwCells
gw_scan_color (const GwScan *scan, GwColor color)
{
  GwCells cells = scan->pieces;
#pragma GCC unroll 3
  for (int bit = 0; bit < 3; bit++)
    cells &= scan->color_bits[bit] ^ ((uint64_t) (color >> bit & 1) - 1);
  return cells;
}

/* The pieces that have one of their color so many columns to the right and rows below. */
GW_INLINE GwCells
gw_scan_alike (const GwScan *scan, int columns, int rows)
{
  GwCells differs = GW_NO_CELLS;
#pragma GCC unroll 3
  for (int bit = 0; bit < 3; bit++)
    differs |= scan->color_bits[bit] ^ gw_cells_at (scan->color_bits[bit], columns, rows);
  return scan->pieces & gw_cells_at (scan->pieces, columns, rows) & ~differs;
}

GW_INLINE GwRuns
gw_scan_runs (const GwScan *scan, bool squares_match)
{
  GwCells across = gw_scan_alike (scan, 1, 0), down = gw_scan_alike (scan, 0, 1);
  GwRuns runs = { across & gw_cells_left (across), down & gw_cells_up (down) };
  if (GW_UNLIKELY (squares_match))
    runs.squares = across & down & gw_cells_up (across);
  return runs;
}

GW_INLINE bool
gw_runs_any (const GwRuns *runs)
{
  return gw_cells_any (runs->across | runs->down | runs->squares);
}

GW_INLINE GwCells
gw_runs_across (const GwRuns *runs)
{
  return runs->across | gw_cells_at (runs->across, -1, 0) | gw_cells_at (runs->across, -2, 0);
}

GW_INLINE GwCells
gw_runs_down (const GwRuns *runs)
{
  return runs->down | gw_cells_at (runs->down, 0, -1) | gw_cells_at (runs->down, 0, -2);
}

GW_INLINE GwCells
gw_runs_cells (const GwRuns *runs)
{
  return gw_runs_across (runs) | gw_runs_down (runs) | gw_cells_squares (runs->squares);
}

/* A cell of each group that is more than a plain three. */
GW_INLINE GwCells
gw_runs_beyond_three (const GwRuns *runs)
{
  return (runs->across & gw_cells_left (runs->across)) | (runs->down & gw_cells_up (runs->down))
         | (gw_runs_across (runs) & gw_runs_down (runs)) | runs->squares;
}

/* Uncovered and no special: those that shuffles move. */
GW_INLINE GwCells
gw_scan_plain_pieces (const GwBrief *things, int height)
{
  return gw_scan_equal (things, height, GW_FLAG_PIECE | GW_FLAG_SPECIAL | GW_FLAG_HELD, GW_FLAG_PIECE);
}

GW_INLINE GwCells
gw_scan_obstacle (const GwBrief *layer, int height, int kind)
{
  return gw_scan_equal (layer, height, GW_KIND_BITS, gw_obstacle (kind, 0));
}
