#include "editor/model/play/play-gesture.h"

#include <math.h>

#include "engine/ruleset.h"

/* In cells. A shorter drag is a tap. */
#define SHORTEST_DRAG 0.35

GwMoveForms
gw_gesture_forms (const GwGame *game, GwMoveKind booster)
{
  if (booster == GW_NO_BOOSTER)
    return game->plan->moves;
  return booster == GW_MOVE_FREE_SWAP ? (GwMoveForms){ GW_DRAG_TO_NEIGHBOR } : (GwMoveForms){ .taps = TRUE };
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
  if (game->plan->moves.drag != GW_DRAG_ALONG_LINE || drag->cell == GW_NO_CELL)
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
gw_gesture_drag (const GwGame *game, GwMoveKind booster, const GwDrag *drag, gboolean released, GwMove *move)
{
  GwMoveForms forms = gw_gesture_forms (game, booster);
  if (MAX (fabs (drag->offset.x), fabs (drag->offset.y)) < SHORTEST_DRAG)
    return FALSE;
  if (forms.drag == GW_DRAG_TO_NEIGHBOR || forms.tilts)
    return gw_gesture_arrow (game, booster, drag->cell, TRUE, main_direction (drag->offset), move);

  int to = released && drag->cell != GW_NO_CELL ? drop_cell (game, drag) : GW_NO_CELL;
  if (to == GW_NO_CELL || to == drag->cell)
    return FALSE;
  *move = (GwMove){ drag->cell, to };
  return forms.drag != GW_NO_DRAG;
}

/* Where things are also dragged, a tap picks up all but generators and the specials that it fires. Even those are
 * picked up while a tutorial asks for a drag. */
static gboolean
answers_a_tap (const GwGame *game, int cell)
{
  const GwPlan *plan = game->plan;
  const GwTutorialStep *forced = gw_game_forced_step (game);
  GwSpecial special = gw_thing_special (game->board.things[cell]);
  if (gw_level_has (plan->level, GW_HAS_GENERATORS))
    return gw_cells_has (&plan->spawner_cells, cell);
  return special != GW_PLAIN && plan->specials.fired_by[GW_FIRED_BY_TAP] >> gw_special_kind (special) & 1
         && (forced == NULL || forced->move.kind == GW_MOVE_TAP);
}

static GwMove
with_booster (GwMove move, GwMoveKind booster)
{
  move.kind = booster != GW_NO_BOOSTER ? booster : move.kind;
  return move;
}

gboolean
gw_gesture_tap (const GwGame *game, GwMoveKind booster, int selected, int cell, GwMove *move)
{
  GwMoveForms forms = gw_gesture_forms (game, booster);
  gboolean drags = selected != GW_NO_CELL && gw_move_fits ((GwMove){ selected, cell }, &forms);
  *move = with_booster (gw_move_between (drags ? selected : cell, cell), booster);
  return drags || (forms.taps && (forms.drag == GW_NO_DRAG || (cell != selected && answers_a_tap (game, cell))));
}

gboolean
gw_gesture_arrow (const GwGame *game, GwMoveKind booster, int selected, gboolean grabbed, GwDirection direction,
                  GwMove *move)
{
  GwMoveForms forms = gw_gesture_forms (game, booster);
  *move = gw_move_tilt (direction);
  if (forms.tilts)
    return TRUE;
  int to = selected != GW_NO_CELL ? gw_cell_step (selected, direction) : GW_NO_CELL;
  GwMove drag = { .from = selected, .to = to };
  *move = with_booster (drag, booster);
  return to != GW_NO_CELL && gw_move_fits (drag, &forms) && (grabbed || forms.drag == GW_DRAG_TO_NEIGHBOR);
}
