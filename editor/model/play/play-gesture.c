#include "editor/model/play/play-gesture.h"

#include <math.h>

#include "engine/ruleset.h"

/* In cells. A shorter drag is a tap. */
#define SHORTEST_DRAG 0.35

static const GwMoveForms *
forms_of (const GwGame *game)
{
  return gw_level_moves (game->plan->level);
}

static GwDirection
main_direction (GwPoint offset)
{
  GwDirection sideways = offset.x > 0 ? GW_RIGHT : GW_LEFT, upright = offset.y > 0 ? GW_DOWN : GW_UP;
  return fabs (offset.x) > fabs (offset.y) ? sideways : upright;
}

/* The furthest cell that way to which the rules let a thing be slid, match or no match. */
static int
end_of_stretch (const GwGame *game, int cell, GwDirection way)
{
  int end = cell;
  for (int next; (next = gw_cell_step (end, way)) != GW_NO_CELL; end = next) {
    GwRefusal reason = game->plan->rules->refusal (game, (GwMove){ cell, next });
    if (reason != GW_ACCEPTED && reason != GW_REFUSED_NO_MATCH)
      break;
  }
  return end;
}

GwShift
gw_gesture_shift (const GwGame *game, const GwDrag *drag)
{
  if (forms_of (game)->drag != GW_DRAG_ALONG_LINE || drag->cell == GW_NO_CELL)
    return (GwShift){ 0 };
  gboolean across = fabs (drag->offset.x) > fabs (drag->offset.y);
  int first = end_of_stretch (game, drag->cell, across ? GW_LEFT : GW_UP), step = across ? 1 : GW_SIDE;
  int length = (end_of_stretch (game, drag->cell, across ? GW_RIGHT : GW_DOWN) - first) / step + 1;
  return (GwShift){ first, step, length > 1 ? length : 0, across ? drag->offset.x : drag->offset.y };
}

static int
drop_cell (const GwGame *game, const GwDrag *drag)
{
  GwShift shift = gw_gesture_shift (game, drag);
  if (shift.length > 0) {
    int place = (drag->cell - shift.first) / shift.step + (int) lround (shift.distance);
    return shift.first + (place % shift.length + shift.length) % shift.length * shift.step;
  }
  return gw_point_cell ((GwPoint){ drag->start.x + drag->offset.x, drag->start.y + drag->offset.y }, game->plan->level);
}

gboolean
gw_gesture_drag (const GwGame *game, const GwDrag *drag, gboolean released, GwMove *move)
{
  if (MAX (fabs (drag->offset.x), fabs (drag->offset.y)) < SHORTEST_DRAG)
    return FALSE;
  if (forms_of (game)->drag == GW_DRAG_TO_NEIGHBOR || forms_of (game)->tilts)
    return gw_gesture_arrow (game, drag->cell, TRUE, main_direction (drag->offset), move);

  int to = released && drag->cell != GW_NO_CELL ? drop_cell (game, drag) : GW_NO_CELL;
  if (to == GW_NO_CELL || to == drag->cell)
    return FALSE;
  *move = (GwMove){ drag->cell, to };
  return forms_of (game)->drag != GW_NO_DRAG;
}

gboolean
gw_gesture_tap (const GwGame *game, int selected, int cell, GwMove *move)
{
  *move = gw_move_between (selected != GW_NO_CELL ? selected : cell, cell);
  if (!gw_move_fits (*move, forms_of (game)))
    return FALSE;
  if (selected != GW_NO_CELL)
    return cell != selected;
  /* Where things are also dragged, a tap on anything but a generator picks it up. */
  return forms_of (game)->drag == GW_NO_DRAG || gw_cells_has (&game->plan->spawner_cells, cell);
}

gboolean
gw_gesture_arrow (const GwGame *game, int selected, gboolean grabbed, GwDirection direction, GwMove *move)
{
  *move = gw_move_tilt (direction);
  if (forms_of (game)->tilts)
    return TRUE;
  int to = selected != GW_NO_CELL ? gw_cell_step (selected, direction) : GW_NO_CELL;
  *move = (GwMove){ .from = selected, .to = to };
  return to != GW_NO_CELL && gw_move_fits (*move, forms_of (game))
         && (grabbed || forms_of (game)->drag == GW_DRAG_TO_NEIGHBOR);
}
