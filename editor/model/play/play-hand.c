#include "editor/model/play/play-hand.h"

#include <math.h>

#include "editor/model/play/play-preview.h"

static const GwLevel *
level_of (GwPlay *play)
{
  return gw_play_get_game (play)->plan->level;
}

static GwMoveForms
forms_of (GwPlay *play)
{
  return gw_gesture_forms (gw_play_get_game (play), gw_play_get_booster (play));
}

static void
offer (GwPlayHand *hand, GwPlay *play, GwMove move)
{
  hand->selected = GW_NO_CELL;
  hand->pressed = FALSE;
  gw_play_offer (play, move);
}

static void
tap (GwPlayHand *hand, GwPlay *play, int cell)
{
  GwMove move;
  if (!gw_level_is_floor (level_of (play), cell) || forms_of (play).tilts)
    hand->selected = GW_NO_CELL;
  else if (gw_gesture_tap (gw_play_get_game (play), gw_play_get_booster (play), hand->selected, cell, &move))
    offer (hand, play, move);
  else
    hand->selected = hand->selected != cell ? cell : GW_NO_CELL;
}

static gboolean
is_carrying (const GwPlayHand *hand, GwPlay *play)
{
  const GwGame *game = gw_play_get_game (play);
  GwDragReach reach = forms_of (play).drag;
  return hand->pressed && hand->drag.cell != GW_NO_CELL && (reach == GW_DRAG_ALONG_LINE || reach == GW_DRAG_ANYWHERE)
         && gw_play_is_still (play) && game->status == GW_PLAYING
         && gw_game_why_immovable (game, hand->drag.cell) == GW_ACCEPTED;
}

void
gw_hand_press (GwPlayHand *hand, GwPlay *play, double x, double y)
{
  const GwLevel *level = level_of (play);
  gboolean inside = x >= 0 && y >= 0 && x < level->width && y < level->height;
  int cell = inside ? gw_cell ((int) x, (int) y) : GW_NO_CELL;
  hand->pressed = TRUE;
  hand->drag = (GwDrag){ gw_level_is_floor (level, cell) ? cell : GW_NO_CELL, { x, y } };
  if (hand->drag.cell != GW_NO_CELL)
    hand->cursor = cell;
  else
    hand->selected = GW_NO_CELL;
}

void
gw_hand_drag (GwPlayHand *hand, GwPlay *play, double across, double down, gboolean released)
{
  GwMove move;
  if (!hand->pressed)
    return;
  hand->drag.offset = (GwPoint){ across, down };
  gboolean carried = is_carrying (hand, play);
  if (gw_gesture_drag (gw_play_get_game (play), gw_play_get_booster (play), &hand->drag, released, &move)) {
    offer (hand, play, move);
    if (carried)
      gw_play_skip_travel (play);
  } else if (released && hypot (across, down) < 0.5) {
    tap (hand, play, hand->drag.cell);
  }
  hand->pressed = hand->pressed && !released;
}

void
gw_hand_carry (const GwPlayHand *hand, GwPlay *play, GArray *poses)
{
  if (!is_carrying (hand, play))
    return;
  GwShift shift = gw_gesture_shift (gw_play_get_game (play), &hand->drag);
  gboolean alone = forms_of (play).drag == GW_DRAG_ANYWHERE;
  /* What is carried goes last, so that it is drawn on top. */
  for (guint i = poses->len; i-- > 0;) {
    GwPose pose = g_array_index (poses, GwPose, i);
    int cell = gw_cell ((int) pose.x, (int) pose.y);
    if (!gw_layer_is_carried (pose.layer) || !(alone ? cell == hand->drag.cell : gw_shift_holds (&shift, cell)))
      continue;
    g_array_remove_index (poses, i);
    if (alone) {
      pose.x += hand->drag.offset.x;
      pose.y += hand->drag.offset.y;
    } else {
      gw_shift_pose (&shift, cell, &pose, poses);
    }
    g_array_append_val (poses, pose);
  }
}

GwCells
gw_hand_reach (const GwPlayHand *hand, GwPlay *play, int cell)
{
  const GwGame *game = gw_play_get_game (play);
  GwMove move;
  if (!gw_play_is_still (play) || !gw_level_is_floor (level_of (play), cell)
      || !gw_gesture_tap (game, gw_play_get_booster (play), hand->selected, cell, &move) || move.from != move.to)
    return GW_NO_CELLS;
  return gw_preview_reach (game, move);
}

/* The first key shows the cursor in the middle, from where no cell is far. */
static gboolean
place_cursor (GwPlayHand *hand, const GwLevel *level)
{
  if (hand->cursor != GW_NO_CELL)
    return FALSE;
  hand->cursor = gw_cell (level->width / 2, level->height / 2);
  return TRUE;
}

void
gw_hand_tap_cursor (GwPlayHand *hand, GwPlay *play)
{
  place_cursor (hand, level_of (play));
  tap (hand, play, hand->cursor);
}

void
gw_hand_arrow (GwPlayHand *hand, GwPlay *play, GwDirection direction, gboolean grab)
{
  GwMove move;
  /* Where an arrow alone is a move, a cursor would have nothing to point at. */
  if (gw_gesture_arrow (gw_play_get_game (play), gw_play_get_booster (play), GW_NO_CELL, FALSE, direction, &move)) {
    offer (hand, play, move);
    return;
  }

  gboolean placed = place_cursor (hand, level_of (play));
  if (grab && forms_of (play).drag != GW_NO_DRAG && gw_level_is_floor (level_of (play), hand->cursor))
    hand->selected = hand->cursor;
  int next = gw_cell_step (hand->cursor, direction);
  if (gw_level_contains (level_of (play), next) && (!placed || grab))
    hand->cursor = next;
  if (gw_gesture_arrow (gw_play_get_game (play), gw_play_get_booster (play), hand->selected, grab, direction, &move))
    offer (hand, play, move);
}
