/* A layer read as sets of cells, and the runs in it. */
#pragma once

#include <string.h>

#include "base/lanes.h"
#include "engine/board.h"

/* The color is sliced over three sets, so that comparing colors costs the same however many there are. */
typedef struct {
  GwCells pieces, specials;
  GwCells color_bits[3];
} GwScan;

/* The cells at which three in a row start, and the top left cells of 2×2 squares where those match. */
typedef struct {
  GwCells across, down, squares;
} GwRuns;

/* The high bytes of the things in four rows. */
#ifdef __AVX2__
typedef struct {
  __m256i halves[2];
} GwBandFlags;

GW_INLINE GwBandFlags
gw_band_flags (const GwBrief *layer, int band)
{
  GwBandFlags flags;
#pragma GCC unroll 2
  for (int half = 0; half < 2; half++) {
    const __m256i *rows = (const __m256i *) (layer + band * 64 + half * 32);
    __m256i packed = _mm256_packus_epi16 (_mm256_srli_epi16 (_mm256_loadu_si256 (rows), 8),
                                          _mm256_srli_epi16 (_mm256_loadu_si256 (rows + 1), 8));
    flags.halves[half] = _mm256_permute4x64_epi64 (packed, 0xd8);
  }
  return flags;
}

GW_INLINE uint64_t
gw_band_word (const GwBandFlags *flags, GwBrief flag)
{
  int to_top = __builtin_clz (flag) - 16;
  return (uint32_t) _mm256_movemask_epi8 (_mm256_slli_epi16 (flags->halves[0], to_top))
         | (uint64_t) (uint32_t) _mm256_movemask_epi8 (_mm256_slli_epi16 (flags->halves[1], to_top)) << 32;
}
#else
typedef struct {
  uint64_t eighths[8];
} GwBandFlags;

GW_INLINE GwBandFlags
gw_band_flags (const GwBrief *layer, int band)
{
  uint8_t bytes[64];
  for (int i = 0; i < 64; i++)
    bytes[i] = layer[band * 64 + i] >> 8;
  GwBandFlags flags;
  memcpy (&flags, bytes, sizeof flags);
  return flags;
}

GW_INLINE uint64_t
gw_band_word (const GwBandFlags *flags, GwBrief flag)
{
  /* The product gathers the low bit of each byte into the top byte. */
  const uint64_t gather = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0x0102040810204080U : 0x8040201008040201U;
  uint64_t word = 0;
#pragma GCC unroll 8
  for (int i = 0; i < 8; i++)
    word |= (flags->eighths[i] >> (__builtin_ctz (flag) - 8) & 0x0101010101010101U) * gather >> 56 << 8 * i;
  return word;
}
#endif

/* The cells whose thing has one GW_FLAG_ of the high byte. */
GW_INLINE GwCells
gw_scan_flag (const GwBrief *layer, int height, GwBrief flag)
{
  uint64_t words[4] = { 0 };
#pragma GCC unroll 4
  for (int band = 0; band < 4; band++)
    if (band * 4 < height) {
      GwBandFlags flags = gw_band_flags (layer, band);
      words[band] = gw_band_word (&flags, flag);
    }
  return (GwCells){ words[0], words[1], words[2], words[3] };
}

/* The cells whose thing equals `value` in the bits of `mask`. */
GW_INLINE GwCells
gw_scan_equal (const GwBrief *layer, int height, GwBrief mask, GwBrief value)
{
#ifdef __AVX2__
  uint64_t words[4] = { 0 };
#pragma GCC unroll 8
  for (int pair = 0; pair < 8; pair++)
    if (pair / 2 * 4 < height) {
      GwLanes upper = (GW_LANES_AT (layer, pair * 32) & (int16_t) mask) == (int16_t) value,
              lower = (GW_LANES_AT (layer, pair * 32 + 16) & (int16_t) mask) == (int16_t) value;
      __m256i packed = _mm256_permute4x64_epi64 (_mm256_packs_epi16 ((__m256i) upper, (__m256i) lower), 0xd8);
      words[pair / 2] |= (uint64_t) (uint32_t) _mm256_movemask_epi8 (packed) << pair % 2 * 32;
    }
  return (GwCells){ words[0], words[1], words[2], words[3] };
#else
  GwBrief marks[GW_N_CELLS];
  for (int band = 0; band * 4 < height; band++)
    for (int cell = band * 64; cell < band * 64 + 64; cell += GW_LANES)
      GW_LANES_AT (marks, cell) = (GW_LANES_AT (layer, cell) & (int16_t) mask) == (int16_t) value;
  return gw_scan_flag (marks, height, GW_FLAG_PIECE);
#endif
}

/* Every piece must have been dealt. */
GW_INLINE GwScan
gw_scan (const GwBrief *things, int height, bool has_specials)
{
  GwScan scan = { 0 };
#pragma GCC unroll 4
  for (int band = 0; band < 4; band++)
    if (band * 4 < height) {
      GwBandFlags flags = gw_band_flags (things, band);
      scan.pieces[band] = gw_band_word (&flags, GW_FLAG_PIECE);
      scan.color_bits[0][band] = gw_band_word (&flags, 1 << GW_COLOR_SHIFT);
      scan.color_bits[1][band] = gw_band_word (&flags, 2 << GW_COLOR_SHIFT);
      scan.color_bits[2][band] = gw_band_word (&flags, 4 << GW_COLOR_SHIFT);
      if (has_specials)
        scan.specials[band] = gw_band_word (&flags, GW_FLAG_SPECIAL);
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
