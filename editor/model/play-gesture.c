#include "editor/model/play-gesture.h"

#include <math.h>

/* In cells. A shorter drag is a tap. */
#define SHORTEST_DRAG 0.35

gboolean
gw_gesture_drag (const GwGame *game, int cell, double across, double down, gboolean released, GwMove *move)
{
  if (MAX (fabs (across), fabs (down)) < SHORTEST_DRAG)
    return FALSE;
  GwDirection sideways = across > 0 ? GW_RIGHT : GW_LEFT, upright = down > 0 ? GW_DOWN : GW_UP;
  return gw_gesture_arrow (game, cell, fabs (across) > fabs (down) ? sideways : upright, move);
}

gboolean
gw_gesture_tap (const GwGame *game, int selected, int cell, GwMove *move)
{
  for (int direction = 0; selected != GW_NO_CELL && direction < GW_N_DIRECTIONS; direction++)
    if (gw_cell_step (selected, direction) == cell)
      return gw_gesture_arrow (game, selected, direction, move);
  return FALSE;
}

gboolean
gw_gesture_arrow (const GwGame *game, int selected, GwDirection direction, GwMove *move)
{
  int to = selected != GW_NO_CELL ? gw_cell_step (selected, direction) : GW_NO_CELL;
  if (to == GW_NO_CELL)
    return FALSE;
  *move = (GwMove){ .from = selected, .to = to };
  return TRUE;
}
