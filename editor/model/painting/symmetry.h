/* Painting on both sides of the board at once. */
#pragma once

#include "keys/transform.h"

typedef enum {
  GW_SYMMETRY_NONE = 0,
  GW_SYMMETRY_LEFT_RIGHT = 1 << 0,
  GW_SYMMETRY_TOP_BOTTOM = 1 << 1,
  GW_SYMMETRY_BOTH = GW_SYMMETRY_LEFT_RIGHT | GW_SYMMETRY_TOP_BOTTOM
} GwSymmetry;

/* The last is the identity, so that what was really painted wins on an axis. */
typedef struct {
  int count;
  GwTransform each[4];
} GwMirrors;

GwMirrors gw_symmetry_mirrors (GwSymmetry symmetry, const GwLevel *level);
