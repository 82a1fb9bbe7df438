#include "editor/model/state/touch.h"

#include <math.h>

#include "editor/model/state/board-edits.h"

enum {
  TREMBLE_PIXELS = 8
};

static double
distance (GwPoint one, GwPoint other)
{
  return hypot (one.x - other.x, one.y - other.y);
}

static GwPoint
halfway (GwPoint one, GwPoint other)
{
  return (GwPoint){ (one.x + other.x) / 2, (one.y + other.y) / 2 };
}

static double
spread (const GwTouch *touch)
{
  return fmax (distance (touch->fingers[0].pixel, touch->fingers[1].pixel), TREMBLE_PIXELS);
}

GwPoint
gw_touch_middle (const GwTouch *touch)
{
  return halfway (touch->fingers[0].pixel, touch->fingers[1].pixel);
}

void
gw_touch_press (GwTouch *touch, GwEditor *editor, GwFinger finger, const GwTool *tool)
{
  if (touch->n_down++ == 0) {
    *touch = (GwTouch){ GW_TOUCH_WAITS, 1, { finger }, tool, finger.point };
  } else if (touch->state != GW_TOUCH_VIEWS && touch->state != GW_TOUCH_SPENT) {
    /* The first finger of a pinch often slides a little before the second lands. */
    if (touch->state == GW_TOUCH_PAINTS)
      gw_editor_cancel_stroke (editor);
    touch->state = GW_TOUCH_VIEWS;
    touch->fingers[1] = finger;
    touch->anchor = halfway (touch->fingers[0].point, finger.point);
    touch->zoom_per_pixel = gw_editor_get_zoom (editor) / spread (touch);
  }
}

static GwFinger *
find_finger (GwTouch *touch, gconstpointer id)
{
  for (int i = 0; i < (touch->state == GW_TOUCH_VIEWS ? 2 : 1); i++)
    if (touch->fingers[i].id == id)
      return &touch->fingers[i];
  return NULL;
}

void
gw_touch_move (GwTouch *touch, GwEditor *editor, GwFinger finger)
{
  GwFinger *known = find_finger (touch, finger.id);
  if (known == NULL || (touch->state == GW_TOUCH_WAITS && distance (known->pixel, finger.pixel) < TREMBLE_PIXELS))
    return;
  *known = finger;
  if (touch->state == GW_TOUCH_WAITS) {
    touch->state = GW_TOUCH_PAINTS;
    gw_editor_begin_stroke (editor, touch->tool, touch->anchor);
  }
  if (touch->state == GW_TOUCH_PAINTS)
    gw_editor_extend_stroke (editor, finger.point);
  else if (touch->state == GW_TOUCH_VIEWS)
    gw_editor_set_zoom (editor, touch->zoom_per_pixel * spread (touch));
}

void
gw_touch_rest (GwTouch *touch)
{
  if (touch->state == GW_TOUCH_WAITS && touch->tool == NULL)
    touch->state = GW_TOUCH_PICKS;
}

static void
finish (const GwTouch *touch, GwEditor *editor)
{
  if (touch->state == GW_TOUCH_WAITS)
    gw_editor_begin_stroke (editor, touch->tool, touch->anchor);
  if (touch->state == GW_TOUCH_PICKS)
    gw_board_pick (editor, gw_area_between (touch->anchor, touch->fingers[0].point));
  gw_editor_end_stroke (editor);
}

void
gw_touch_lift (GwTouch *touch, GwEditor *editor, GwFinger finger, gboolean canceled)
{
  if (touch->n_down > 0 && find_finger (touch, finger.id) != NULL) {
    if (!canceled) {
      gw_touch_move (touch, editor, finger);
      finish (touch, editor);
    } else if (touch->state == GW_TOUCH_PAINTS) {
      gw_editor_cancel_stroke (editor);
    }
    touch->state = GW_TOUCH_SPENT;
  }
  if (--touch->n_down <= 0)
    *touch = (GwTouch){ 0 };
}
