#include "editor/model/painting/symmetry.h"

GwMirrors
gw_symmetry_mirrors (GwSymmetry symmetry, const GwLevel *level)
{
  GwTransform across = gw_transform_turn (GW_FLIP_HORIZONTAL, gw_level_area (level));
  GwTransform down = gw_transform_turn (GW_FLIP_VERTICAL, gw_level_area (level));
  GwMirrors mirrors = { 0 };
  if (symmetry == GW_SYMMETRY_BOTH)
    mirrors.each[mirrors.count++] = gw_transform_then (across, down);
  if (symmetry & GW_SYMMETRY_TOP_BOTTOM)
    mirrors.each[mirrors.count++] = down;
  if (symmetry & GW_SYMMETRY_LEFT_RIGHT)
    mirrors.each[mirrors.count++] = across;
  mirrors.each[mirrors.count++] = gw_transform_shift (0, 0);
  return mirrors;
}
