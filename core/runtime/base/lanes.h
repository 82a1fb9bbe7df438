/* A stretch of a row with 16 bits for each cell, as wide as the processor's vectors. */
#pragma once

#include <stddef.h>

#include "base/cells.h"
#include "base/variant.h"

#ifdef __AVX2__
enum {
  GW_LANES = 16
};
#else
enum {
  GW_LANES = 8
};
#endif

typedef int16_t GwLanes __attribute__ ((vector_size (2 * GW_LANES), aligned (2)));

/* The stretch of an array of 16-bit values that starts at an index; it can be assigned to. */
#define GW_LANES_AT(values, index) (*(GwLanes *) &(values)[index])

/* All ones for the cells of the set, in the stretch of a row that starts at a multiple of GW_LANES. */
GW_INLINE GwLanes
gw_lanes_in_row (const GwCells *cells, size_t row, size_t column)
{
  static const uint16_t bits[GW_SIDE] = { 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768 };
  int16_t members;
  __builtin_memcpy (&members, (const char *) cells + 2 * (row ^ (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 3 : 0)),
                    sizeof members);
  GwLanes columns = GW_LANES_AT (bits, column);
  return (columns & members) == columns;
}

/* The same for the stretch that starts at a cell. */
GW_INLINE GwLanes
gw_lanes_in (const GwCells *cells, size_t first)
{
  return gw_lanes_in_row (cells, first / GW_SIDE, first & (GW_SIDE - GW_LANES));
}

GW_INLINE bool
gw_lanes_any (GwLanes lanes)
{
#ifdef __AVX2__
  return gw_cells_any ((GwCells) lanes);
#else
  typedef uint64_t Halves __attribute__ ((vector_size (sizeof lanes)));
  return (((Halves) lanes)[0] | ((Halves) lanes)[1]) != 0;
#endif
}

GW_INLINE int
gw_lanes_total (GwLanes lanes)
{
#ifdef __AVX2__
  __m256i pairs = _mm256_madd_epi16 ((__m256i) lanes, _mm256_set1_epi16 (1));
  __m128i sums = _mm_add_epi32 (_mm256_castsi256_si128 (pairs), _mm256_extracti128_si256 (pairs, 1));
  sums = _mm_add_epi32 (sums, _mm_shuffle_epi32 (sums, 0x4e));
  return _mm_cvtsi128_si32 (_mm_add_epi32 (sums, _mm_shuffle_epi32 (sums, 0xb1)));
#else
  int sum = 0;
  for (int lane = 0; lane < GW_LANES; lane++)
    sum += lanes[lane];
  return sum;
#endif
}

/* The sum of the values of a set of cells, each rounded down to a multiple of 4 so that the lanes cannot overflow.
 * No value may be beyond ±4000. */
GW_INLINE int
gw_lanes_sum (const int16_t *values, GwCells cells, int height)
{
  GwLanes quarters = { 0 };
  for (size_t row = 0; row < (size_t) height; row++)
    for (size_t column = 0; column < GW_SIDE; column += GW_LANES)
      quarters += GW_LANES_AT (values, row * GW_SIDE + column) >> 2 & gw_lanes_in_row (&cells, row, column);
  return 4 * gw_lanes_total (quarters);
}
