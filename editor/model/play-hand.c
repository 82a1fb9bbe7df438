#include "editor/model/play-hand.h"

#include <math.h>

#include "editor/model/play-gesture.h"

static const GwLevel *
level_of (GwPlay *play)
{
  return gw_play_get_game (play)->plan->level;
}

static void
offer (GwPlayHand *hand, GwPlay *play, GwMove move)
{
  hand->selected = hand->pressed = GW_NO_CELL;
  gw_play_offer (play, move);
}

static void
tap (GwPlayHand *hand, GwPlay *play, int cell)
{
  GwMove move;
  if (!gw_level_is_floor (level_of (play), cell))
    hand->selected = GW_NO_CELL;
  else if (gw_gesture_tap (gw_play_get_game (play), hand->selected, cell, &move))
    offer (hand, play, move);
  else
    hand->selected = hand->selected != cell ? cell : GW_NO_CELL;
}

void
gw_hand_press (GwPlayHand *hand, GwPlay *play, double x, double y)
{
  const GwLevel *level = level_of (play);
  gboolean inside = x >= 0 && y >= 0 && x < level->width && y < level->height;
  int cell = inside ? gw_cell ((int) x, (int) y) : GW_NO_CELL;
  hand->pressed = gw_level_is_floor (level, cell) ? cell : GW_NO_CELL;
  if (hand->pressed != GW_NO_CELL)
    hand->cursor = cell;
  else
    hand->selected = GW_NO_CELL;
}

void
gw_hand_drag (GwPlayHand *hand, GwPlay *play, double across, double down, gboolean released)
{
  GwMove move;
  int cell = hand->pressed;
  if (cell == GW_NO_CELL)
    return;
  if (gw_gesture_drag (gw_play_get_game (play), cell, across, down, released, &move))
    offer (hand, play, move);
  else if (released && hypot (across, down) < 0.5)
    tap (hand, play, cell);
  if (released)
    hand->pressed = GW_NO_CELL;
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
  gboolean placed = place_cursor (hand, level_of (play));
  if (grab && gw_level_is_floor (level_of (play), hand->cursor))
    hand->selected = hand->cursor;
  int next = gw_cell_step (hand->cursor, direction);
  if (gw_level_contains (level_of (play), next) && (!placed || grab))
    hand->cursor = next;
  if (gw_gesture_arrow (gw_play_get_game (play), hand->selected, direction, &move))
    offer (hand, play, move);
}
