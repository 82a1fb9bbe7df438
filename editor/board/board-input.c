#include "editor/board/board-input.h"

static GwEditor *
editor_of (GwBoardView *view)
{
  return gw_panel_get_editor (GW_PANEL (view));
}

static void
on_drag_begin (GwBoardView *view, double x, double y)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (view)));
  gw_editor_begin_stroke (editor_of (view), NULL, gw_board_view_locate (view, x, y));
}

static void
on_drag_update (GwBoardView *view, double across, double down, GtkGestureDrag *drag)
{
  double x;
  double y;
  if (editor_of (view) != NULL && gtk_gesture_drag_get_start_point (drag, &x, &y))
    gw_editor_extend_stroke (editor_of (view), gw_board_view_locate (view, x + across, y + down));
}

static void
end_stroke (GwBoardView *view)
{
  if (editor_of (view) != NULL)
    gw_editor_end_stroke (editor_of (view));
}

static void
on_pick (GwBoardView *view, int presses, double x, double y)
{
  GwEditor *editor = editor_of (view);
  const GwLevel *level = gw_editor_get_level (editor);
  int cell = level != NULL ? gw_point_cell (gw_board_view_locate (view, x, y), level) : GW_NO_CELL;
  if (cell == GW_NO_CELL)
    return;
  gw_editor_set_cursor (editor, cell);
  gw_editor_set_brush (editor, gw_brush_pick (level, cell));
}

static void
on_motion (GwBoardView *view, double x, double y)
{
  GwPoint point = gw_board_view_locate (view, x, y);
  gw_board_view_set_pointer (view, &point);
}

static void
on_leave (GwBoardView *view)
{
  gw_board_view_set_pointer (view, NULL);
}

/* While Space or Delete is held, the arrows drag. */
static void
move_cursor (GwEditor *editor, GwDirection direction)
{
  int cursor = gw_editor_get_cursor (editor);
  int cell = cursor != GW_NO_CELL ? gw_cell_step (cursor, direction) : 0;
  if (!gw_level_contains (gw_editor_get_level (editor), cell))
    return;
  gw_editor_set_cursor (editor, cell);
  gw_editor_extend_stroke (editor, gw_cell_center (cell));
}

static gboolean
is_stroke_key (guint key)
{
  return key == GDK_KEY_space || key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;
}

static gboolean
on_key_pressed (GwBoardView *view, guint key, guint code, GdkModifierType modifiers)
{
  static const guint arrows[] = { GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Up, GDK_KEY_Right };
  GwEditor *editor = editor_of (view);
  if (editor == NULL || gw_editor_get_level (editor) == NULL || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    if (key == arrows[direction]) {
      move_cursor (editor, direction);
      return GDK_EVENT_STOP;
    }
  }
  if (is_stroke_key (key)) {
    int cursor = gw_editor_get_cursor (editor);
    if (cursor != GW_NO_CELL && !gw_editor_is_stroking (editor))
      gw_editor_begin_stroke (editor, key == GDK_KEY_space ? NULL : &gw_eraser_tool, gw_cell_center (cursor));
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

static void
on_key_released (GwBoardView *view, guint key)
{
  if (is_stroke_key (key))
    end_stroke (view);
}

static void
on_focus_enter (GwBoardView *view)
{
  GwEditor *editor = editor_of (view);
  const GwLevel *level = editor != NULL ? gw_editor_get_level (editor) : NULL;
  gboolean by_keys = gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (view))));
  if (by_keys && level != NULL && level->width > 0 && gw_editor_get_cursor (editor) == GW_NO_CELL)
    gw_editor_set_cursor (editor, 0);
}

static gpointer
add_controller (GwBoardView *view, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (view), controller);
  return controller;
}

void
gw_board_input_attach (GwBoardView *view)
{
  GtkGesture *drag = add_controller (view, gtk_gesture_drag_new ());
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), view);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), view);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (end_stroke), view);

  GtkGestureSingle *pick = add_controller (view, gtk_gesture_click_new ());
  gtk_gesture_single_set_button (pick, GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (pick, "pressed", G_CALLBACK (on_pick), view);

  GtkEventController *motion = add_controller (view, gtk_event_controller_motion_new ());
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), view);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), view);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), view);

  GtkEventController *keys = add_controller (view, gtk_event_controller_key_new ());
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), view);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), view);

  GtkEventController *focus = add_controller (view, gtk_event_controller_focus_new ());
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_enter), view);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (end_stroke), view);
}
