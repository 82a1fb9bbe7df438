#include "editor/canvas/board-input.h"

#include <math.h>

#include "editor/model/state/board-edits.h"
#include "editor/model/state/touch.h"

typedef struct {
  GwBoardView *view;
  /* Resizing changes the layout under the pointer, so that drag is measured in the one that it began with. */
  gboolean resizing;
  GwBoardLayout layout_at_press;
  GwPoint panned;
  GwTouch touch;
  guint rest_source;
  double zoom_at_pinch;
} Input;

static GwEditor *
editor_of (const Input *input)
{
  return gw_panel_get_editor (GW_PANEL (input->view));
}

static GwPoint
locate (const Input *input, double x, double y)
{
  return gw_board_layout_locate (gw_board_view_get_layout (input->view), x, y);
}

static gboolean
is_held (gpointer controller, GdkModifierType modifier)
{
  return (gtk_event_controller_get_current_event_state (controller) & modifier) != 0;
}

static gboolean
is_on_grip (const Input *input, GwPoint point)
{
  const GwLevel *level = gw_editor_get_board (editor_of (input));
  return level != NULL && gw_guides_is_on_grip (level, gw_board_view_get_layout (input->view).cell_size, point);
}

static void
take_focus (const Input *input)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (input->view)));
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, Input *input)
{
  GwPoint point = locate (input, x, y);
  take_focus (input);
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  input->resizing = is_on_grip (input, point);
  input->layout_at_press = gw_board_view_get_layout (input->view);
  if (!input->resizing && is_held (drag, GDK_SHIFT_MASK))
    gw_editor_begin_line (editor_of (input), point);
  else
    gw_editor_begin_stroke (editor_of (input), input->resizing ? &gw_resize_tool : NULL, point);
}

static void
on_drag_update (GtkGestureDrag *drag, double across, double down, Input *input)
{
  double x, y;
  GwBoardLayout layout = input->resizing ? input->layout_at_press : gw_board_view_get_layout (input->view);
  if (editor_of (input) != NULL && gtk_gesture_drag_get_start_point (drag, &x, &y))
    gw_editor_extend_stroke (editor_of (input), gw_board_layout_locate (layout, x + across, y + down));
}

static void
on_drag_end (GtkGestureDrag *drag, double across, double down, Input *input)
{
  on_drag_update (drag, across, down, input);
  input->resizing = FALSE;
  if (editor_of (input) != NULL)
    gw_editor_end_stroke (editor_of (input));
}

static void
on_capture_begin (GtkGestureDrag *drag, double x, double y, Input *input)
{
  GwPoint point = locate (input, x, y);
  take_focus (input);
  gw_board_view_set_pointer (input->view,
                             (GwPointer){ .present = TRUE, .point = point, .capturing = TRUE, .anchor = point });
}

static void
on_capture_end (GtkGestureDrag *drag, double across, double down, Input *input)
{
  GwPointer pointer = gw_board_view_get_pointer (input->view);
  double size = gw_board_view_get_layout (input->view).cell_size;
  GwPoint end = { pointer.anchor.x + across / size, pointer.anchor.y + down / size };
  pointer.capturing = FALSE;
  gw_board_view_set_pointer (input->view, pointer);
  if (editor_of (input) != NULL)
    gw_board_pick (editor_of (input), gw_area_between (pointer.anchor, end));
}

static void
on_pan_begin (GtkGestureDrag *drag, double x, double y, Input *input)
{
  input->panned = (GwPoint){ 0, 0 };
}

static void
on_pan_update (GtkGestureDrag *drag, double across, double down, Input *input)
{
  gw_board_view_scroll_by (input->view, input->panned.x - across, input->panned.y - down);
  input->panned = (GwPoint){ across, down };
}

static gboolean
on_scroll (GtkEventControllerScroll *scroll, double across, double down, Input *input)
{
  GwEditor *editor = editor_of (input);
  if (editor == NULL || !is_held (scroll, GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  /* A touchpad reports distances, and a wheel notches. */
  double steps = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? down : down / 40;
  gw_editor_set_zoom (editor, gw_editor_get_zoom (editor) * pow (GW_ZOOM_STEP, -steps));
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (GtkGesture *pinch, GdkEventSequence *sequence, Input *input)
{
  input->zoom_at_pinch = gw_editor_get_zoom (editor_of (input));
}

static void
on_pinch (GtkGestureZoom *pinch, double scale, Input *input)
{
  if (editor_of (input) != NULL)
    gw_editor_set_zoom (editor_of (input), input->zoom_at_pinch * scale);
}

static void
show_touch (const Input *input)
{
  const GwTouch *touch = &input->touch;
  gboolean picks = touch->state == GW_TOUCH_PICKS;
  gw_board_view_set_pointer (
      input->view,
      (GwPointer){ .present = picks, .point = touch->fingers[0].point, .capturing = picks, .anchor = touch->anchor });
  if (touch->state == GW_TOUCH_VIEWS)
    gw_board_view_hold (input->view, touch->anchor, gw_touch_middle (touch));
}

static void
on_rest (gpointer data)
{
  Input *input = data;
  input->rest_source = 0;
  gw_touch_rest (&input->touch);
  show_touch (input);
}

/* No finger is heard of again once the board has left the screen. */
static void
forget_touch (Input *input)
{
  g_clear_handle_id (&input->rest_source, g_source_remove);
  input->touch = (GwTouch){ 0 };
}

static GwFinger
finger_of (const Input *input, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (input->view));
  double x = 0, y = 0, left = 0, top = 0;
  graphene_point_t at;
  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  if (!gtk_widget_compute_point (GTK_WIDGET (native), GTK_WIDGET (input->view),
                                 &GRAPHENE_POINT_INIT (x - left, y - top), &at))
    at = GRAPHENE_POINT_INIT (0, 0);
  GwBoardLayout layout = input->touch.tool != NULL ? input->layout_at_press : gw_board_view_get_layout (input->view);
  return (
      GwFinger){ gdk_event_get_event_sequence (event), { at.x, at.y }, gw_board_layout_locate (layout, at.x, at.y) };
}

static void
press_finger (Input *input, GwFinger finger)
{
  if (input->touch.n_down == 0) {
    guint wait = 0;
    g_object_get (gtk_widget_get_settings (GTK_WIDGET (input->view)), "gtk-long-press-time", &wait, NULL);
    forget_touch (input);
    take_focus (input);
    input->rest_source = g_timeout_add_once (wait, on_rest, input);
    input->layout_at_press = gw_board_view_get_layout (input->view);
  }
  gw_touch_press (&input->touch, editor_of (input), finger, is_on_grip (input, finger.point) ? &gw_resize_tool : NULL);
}

/* GTK's gestures would each claim a finger at once, and what the first means is known only later. */
static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, Input *input)
{
  GdkEventType type = gdk_event_get_event_type (event);
  if (type < GDK_TOUCH_BEGIN || type > GDK_TOUCH_CANCEL || editor_of (input) == NULL)
    return GDK_EVENT_PROPAGATE;
  GwFinger finger = finger_of (input, event);
  if (type == GDK_TOUCH_BEGIN)
    press_finger (input, finger);
  else if (type == GDK_TOUCH_UPDATE)
    gw_touch_move (&input->touch, editor_of (input), finger);
  else
    gw_touch_lift (&input->touch, editor_of (input), finger, type == GDK_TOUCH_CANCEL);
  show_touch (input);
  return GDK_EVENT_STOP;
}

static const char *
cursor_name (const Input *input, GwPoint point)
{
  GwEditor *editor = editor_of (input);
  if (is_on_grip (input, point))
    return gw_point_board_side (point, gw_editor_get_board (editor)) % 2 ? "ew-resize" : "ns-resize";
  if (gw_editor_get_tool (editor) == &gw_move_tool || gw_area_contains (gw_editor_get_selection (editor), point))
    return "move";
  return gw_editor_get_tool (editor) == &gw_select_tool ? "crosshair" : NULL;
}

static void
on_motion (GtkEventController *motion, double x, double y, Input *input)
{
  GtkWidget *widget = GTK_WIDGET (input->view);
  GwPointer pointer = gw_board_view_get_pointer (input->view);
  GwPoint point = locate (input, x, y);
  /* GTK repeats the last motion after each layout, which must not take the ghost away from the keys. */
  if (editor_of (input) == NULL || hypot (point.x - pointer.point.x, point.y - pointer.point.y) < 1e-3)
    return;
  pointer.present = TRUE;
  pointer.point = point;
  pointer.line = is_held (motion, GDK_SHIFT_MASK);
  gw_board_view_set_pointer (input->view, pointer);

  GdkCursor *cursor = gtk_widget_get_cursor (widget);
  const char *name = cursor_name (input, point);
  if (!gw_editor_is_stroking (editor_of (input))
      && g_strcmp0 (name, cursor != NULL ? gdk_cursor_get_name (cursor) : NULL) != 0)
    gtk_widget_set_cursor_from_name (widget, name);
}

static void
on_leave (GtkEventController *motion, Input *input)
{
  GwPointer pointer = gw_board_view_get_pointer (input->view);
  pointer.present = FALSE;
  gw_board_view_set_pointer (input->view, pointer);
}

static gpointer
add_controller (GwBoardView *view, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (view), controller);
  return controller;
}

static gpointer
add_drag (GwBoardView *view, guint button)
{
  GtkGestureSingle *drag = add_controller (view, gtk_gesture_drag_new ());
  gtk_gesture_single_set_button (drag, button);
  return drag;
}

void
gw_board_input_attach (GwBoardView *view)
{
  Input *input = g_new0 (Input, 1);
  input->view = view;
  g_object_set_data_full (G_OBJECT (view), "input", input, g_free);

  gpointer paint = add_drag (view, GDK_BUTTON_PRIMARY);
  g_signal_connect (paint, "drag-begin", G_CALLBACK (on_drag_begin), input);
  g_signal_connect (paint, "drag-update", G_CALLBACK (on_drag_update), input);
  g_signal_connect (paint, "drag-end", G_CALLBACK (on_drag_end), input);

  gpointer capture = add_drag (view, GDK_BUTTON_SECONDARY);
  g_signal_connect (capture, "drag-begin", G_CALLBACK (on_capture_begin), input);
  g_signal_connect (capture, "drag-end", G_CALLBACK (on_capture_end), input);

  gpointer pan = add_drag (view, GDK_BUTTON_MIDDLE);
  g_signal_connect (pan, "drag-begin", G_CALLBACK (on_pan_begin), input);
  g_signal_connect (pan, "drag-update", G_CALLBACK (on_pan_update), input);

  gpointer scroll = add_controller (view, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), input);

  /* This one gets only a touchpad's pinches. */
  gpointer pinch = add_controller (view, gtk_gesture_zoom_new ());
  g_signal_connect (pinch, "begin", G_CALLBACK (on_pinch_begin), input);
  g_signal_connect (pinch, "scale-changed", G_CALLBACK (on_pinch), input);

  gpointer fingers = add_controller (view, gtk_event_controller_legacy_new ());
  gtk_event_controller_set_propagation_phase (fingers, GTK_PHASE_CAPTURE);
  g_signal_connect (fingers, "event", G_CALLBACK (on_event), input);
  g_signal_connect_swapped (view, "unmap", G_CALLBACK (forget_touch), input);

  gpointer motion = add_controller (view, gtk_event_controller_motion_new ());
  g_signal_connect (motion, "enter", G_CALLBACK (on_motion), input);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), input);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), input);
  gw_board_keys_attach (view);
}
