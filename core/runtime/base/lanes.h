/* A stretch of a row with 16 bits for each cell, as wide as the processor's vectors. */
#pragma once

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

/* All ones for the cells of the set, in the stretch that starts at `first`, a multiple of GW_LANES. */
GW_INLINE GwLanes
gw_lanes_in (const GwCells *cells, int first)
{
  static const uint16_t bits[GW_SIDE] = { 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768 };
  int16_t row;
  __builtin_memcpy (&row,
                    (const char *) cells + 2 * (gw_cell_row (first) ^ (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 3 : 0)),
                    sizeof row);
  GwLanes columns = GW_LANES_AT (bits, first & (GW_SIDE - GW_LANES));
  return (columns & row) == columns;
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

/* The sum of the values of a set of cells, each rounded down to a multiple of 4 so that the lanes cannot overflow.
 * No value may be beyond ±4000. */
GW_INLINE int
gw_lanes_sum (const int16_t *values, GwCells cells, int height)
{
  GwLanes quarters = { 0 };
  for (int first = 0; first < height * GW_SIDE; first += GW_LANES)
    quarters += GW_LANES_AT (values, first) >> 2 & gw_lanes_in (&cells, first);
  int sum = 0;
  for (int lane = 0; lane < GW_LANES; lane++)
    sum += quarters[lane];
  return 4 * sum;
}
