/* The eight cells in line with one cell, two on each side of it, which are all that a piece can match with there. */
#pragma once

#include <string.h>

#include "foresight/appraisal.h"

/* Those of the row from the left, and then those of the column from the top. */
typedef int16_t GwCross __attribute__ ((vector_size (16)));

/* The match that a piece makes in the middle of a cross. */
typedef struct {
  GwCross partners; /* all ones for those in it */
  size_t shape;     /* and a bit for each */
} GwCrossMatch;

/* Of a place in one of an appraisal's grids. */
GW_INLINE GwCross
gw_cross_around (const int16_t *middle)
{
  typedef int32_t Pairs __attribute__ ((vector_size (16)));
  int32_t left, right;
  memcpy (&left, middle - 2, sizeof left);
  memcpy (&right, middle + 1, sizeof right);
  Pairs row = { left };
  row[1] = right;
  GwCross cross = (GwCross) row;
  cross[4] = middle[-2 * GW_GRID_STRIDE];
  cross[5] = middle[-GW_GRID_STRIDE];
  cross[6] = middle[GW_GRID_STRIDE];
  cross[7] = middle[2 * GW_GRID_STRIDE];
  return cross;
}

/* `middle` is in the grid of colors, and the piece has come there by one step that way. */
GW_INLINE GwCrossMatch
gw_cross_match (const int16_t *middle, int16_t color, size_t way)
{
  typedef uint64_t Lines __attribute__ ((vector_size (16)));
  /* All but the cell that it has left. */
  static const GwCross others[GW_N_DIRECTIONS] = {
    [GW_RIGHT] = { -1, 0, -1, -1, -1, -1, -1, -1 },
    [GW_LEFT] = { -1, -1, 0, -1, -1, -1, -1, -1 },
    [GW_DOWN] = { -1, -1, -1, -1, -1, 0, -1, -1 },
    [GW_UP] = { -1, -1, -1, -1, -1, -1, 0, -1 },
  };

  /* Any two that follow each other in a line make three with the middle. */
  Lines alike = (Lines) ((gw_cross_around (middle) == color) & others[way]), pairs = alike & alike >> 16;
  GwCross partners = (GwCross) (pairs | pairs << 16);
#ifdef __AVX2__
  return (GwCrossMatch){ partners,
                         (unsigned) _mm_movemask_epi8 (_mm_packs_epi16 ((__m128i) partners, _mm_setzero_si128 ())) };
#else
  /* The product adds up the lanes. */
  Lines bits = (Lines) (partners & (GwCross){ 1, 2, 4, 8, 16, 32, 64, 128 });
  return (GwCrossMatch){ partners, (bits[0] | bits[1]) * 0x0001000100010001U >> 48 };
#endif
}

/* The sum of a grid over the partners. */
GW_INLINE int
gw_cross_sum (const GwCrossMatch *match, const int16_t *middle)
{
  GwCross values = gw_cross_around (middle);
#ifdef __AVX2__
  __m128i sums = _mm_madd_epi16 ((__m128i) values, (__m128i) match->partners);
  sums = _mm_add_epi32 (sums, _mm_shuffle_epi32 (sums, 0x4e));
  return -_mm_cvtsi128_si32 (_mm_add_epi32 (sums, _mm_shuffle_epi32 (sums, 0xb1)));
#else
  int sum = 0;
  for (int lane = 0; lane < 8; lane++)
    sum += (values & match->partners)[lane];
  return sum;
#endif
}
