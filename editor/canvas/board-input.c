#include "editor/canvas/board-input.h"

#include <math.h>

#include "editor/model/state/board-edits.h"

typedef struct {
  GwBoardView *view;
  /* Resizing changes the layout under the pointer, so that drag is measured in the one that it began with. */
  gboolean resizing;
  GwBoardLayout layout_at_press;
  GwPoint panned;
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
  /* Or else a finger would scroll the board as it paints. */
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

  gpointer motion = add_controller (view, gtk_event_controller_motion_new ());
  g_signal_connect (motion, "enter", G_CALLBACK (on_motion), input);
  g_signal_connect (motion, "motion", G_CALLBACK (on_motion), input);
  g_signal_connect (motion, "leave", G_CALLBACK (on_leave), input);
  gw_board_keys_attach (view);
}
