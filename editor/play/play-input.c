/* Gives the pointer and the keys to the player's hand. */
#include "editor/play/play-view.h"

static void
on_drag_begin (GwPlayView *view, double x, double y)
{
  GwPlay *play = gw_play_view_get_play (view);
  GwPoint point = gw_play_view_locate (view, x, y);
  gtk_widget_grab_focus (GTK_WIDGET (view));
  if (play == NULL)
    return;
  gw_hand_press (gw_play_view_take_hand (view), play, point.x, point.y);
  gw_play_view_show_hand (view, FALSE);
}

static void
drag (GwPlayView *view, double across, double down, gboolean released)
{
  GwPlay *play = gw_play_view_get_play (view);
  GwPoint from = gw_play_view_locate (view, 0, 0), to = gw_play_view_locate (view, across, down);
  if (play == NULL)
    return;
  gw_hand_drag (gw_play_view_take_hand (view), play, to.x - from.x, to.y - from.y, released);
  gw_play_view_show_hand (view, FALSE);
}

static void
on_drag_update (GwPlayView *view, double across, double down)
{
  drag (view, across, down, FALSE);
}

static void
on_drag_end (GwPlayView *view, double across, double down)
{
  drag (view, across, down, TRUE);
}

static void
on_motion (GwPlayView *view, double x, double y)
{
  GwPlay *play = gw_play_view_get_play (view);
  if (play != NULL)
    gw_play_view_hover (view, gw_point_cell (gw_play_view_locate (view, x, y), gw_play_get_shown (play)));
}

static void
on_leave (GwPlayView *view)
{
  gw_play_view_hover (view, GW_NO_CELL);
}

static gboolean
on_key_pressed (GwPlayView *view, guint key, guint code, GdkModifierType modifiers)
{
  static const guint arrows[GW_N_DIRECTIONS] = { GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Up, GDK_KEY_Right };
  GwPlay *play = gw_play_view_get_play (view);
  if (play == NULL || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  int direction = 0;
  while (direction < GW_N_DIRECTIONS && key != arrows[direction])
    direction++;
  if (direction < GW_N_DIRECTIONS)
    gw_hand_arrow (gw_play_view_take_hand (view), play, direction, (modifiers & GDK_SHIFT_MASK) != 0);
  else if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    gw_hand_tap_cursor (gw_play_view_take_hand (view), play);
  else
    return GDK_EVENT_PROPAGATE;
  gw_play_view_show_hand (view, TRUE);
  return GDK_EVENT_STOP;
}

void
gw_play_input_attach (GwPlayView *view)
{
  GtkEventController *drags = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  g_signal_connect_swapped (drags, "drag-begin", G_CALLBACK (on_drag_begin), view);
  g_signal_connect_swapped (drags, "drag-update", G_CALLBACK (on_drag_update), view);
  g_signal_connect_swapped (drags, "drag-end", G_CALLBACK (on_drag_end), view);
  gtk_widget_add_controller (GTK_WIDGET (view), drags);

  GtkEventController *motion = gtk_event_controller_motion_new ();
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), view);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), view);
  gtk_widget_add_controller (GTK_WIDGET (view), motion);

  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), view);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
}
