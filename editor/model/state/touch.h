/* What fingers on the board mean. One paints, or after a long press picks as the right button does. Two zoom and pan.
 */
#pragma once

#include "editor/model/state/editor.h"

typedef enum {
  GW_TOUCH_NONE,
  GW_TOUCH_WAITS, /* a finger is down, and may yet tap, paint, rest or be joined */
  GW_TOUCH_PAINTS,
  GW_TOUCH_PICKS, /* from `anchor` */
  GW_TOUCH_VIEWS, /* `anchor` belongs between the two fingers */
  GW_TOUCH_SPENT  /* nothing counts until every finger has lifted */
} GwTouchState;

typedef struct {
  gconstpointer id;
  GwPoint pixel; /* in the view */
  GwPoint point; /* on the board */
} GwFinger;

/* Starts zeroed. */
typedef struct {
  GwTouchState state;
  int n_down;
  GwFinger fingers[2];
  const GwTool *tool;
  GwPoint anchor;
  double zoom_per_pixel; /* of the distance between the fingers */
} GwTouch;

/* `tool` is as for gw_editor_begin_stroke. */
void gw_touch_press (GwTouch *touch, GwEditor *editor, GwFinger finger, const GwTool *tool);
void gw_touch_move (GwTouch *touch, GwEditor *editor, GwFinger finger);
void gw_touch_lift (GwTouch *touch, GwEditor *editor, GwFinger finger, gboolean canceled);

/* The time of a long press has passed since the first finger came down. */
void gw_touch_rest (GwTouch *touch);

/* In pixels. */
GwPoint gw_touch_middle (const GwTouch *touch);
