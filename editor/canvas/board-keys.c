/* The keys that work while the board has the focus. Those that work anywhere in the view are in paint-actions.c. */
#include "editor/canvas/board-input.h"
#include "editor/model/state/board-edits.h"

static GwEditor *
editor_of (GwBoardView *view)
{
  return gw_panel_get_editor (GW_PANEL (view));
}

static void
end_stroke (GwBoardView *view)
{
  if (editor_of (view) != NULL)
    gw_editor_end_stroke (editor_of (view));
}

/* The corner of the selection that stays while the cursor stretches it. */
static GwPoint
far_corner (GwEditor *editor, int cursor)
{
  GwArea area = gw_editor_get_selection (editor);
  GwPoint corner = gw_cell_center (cursor);
  if (!gw_area_contains (area, corner))
    return corner;
  return (GwPoint){ gw_cell_column (cursor) == area.column ? area.column + area.width - 1 : area.column,
                    gw_cell_row (cursor) == area.row ? area.row + area.height - 1 : area.row };
}

static void
on_arrow (GwBoardView *view, GwDirection direction, GdkModifierType modifiers)
{
  GwEditor *editor = editor_of (view);
  GwPointer pointer = gw_board_view_get_pointer (view);
  pointer.present = FALSE;
  gw_board_view_set_pointer (view, pointer);
  if (modifiers & GDK_CONTROL_MASK)
    gw_editor_shift_selection (editor, (direction == GW_RIGHT) - (direction == GW_LEFT),
                               (direction == GW_DOWN) - (direction == GW_UP));

  int cursor = gw_editor_get_cursor (editor);
  int cell = cursor != GW_NO_CELL ? gw_cell_step (cursor, direction) : 0;
  if (!gw_level_contains (gw_editor_get_level (editor), cell))
    return;
  if (modifiers & GDK_SHIFT_MASK && cursor != GW_NO_CELL)
    gw_editor_select (editor, gw_area_between (far_corner (editor, cursor), gw_cell_center (cell)));
  gw_editor_set_cursor (editor, cell);
  gw_editor_extend_stroke (editor, gw_cell_center (cell));
  gw_board_view_reveal (view, cell);
}

static void
begin_at_cursor (GwEditor *editor, const GwTool *tool)
{
  int cursor = gw_editor_get_cursor (editor);
  if (cursor != GW_NO_CELL && !gw_editor_is_stroking (editor))
    gw_editor_begin_stroke (editor, tool, gw_cell_center (cursor));
}

static gboolean
is_delete (guint key)
{
  return key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace;
}

static void
follow_shift (GwBoardView *view, guint key, gboolean held)
{
  GwPointer pointer = gw_board_view_get_pointer (view);
  pointer.line = held;
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    gw_board_view_set_pointer (view, pointer);
}

/* Space and Delete hold the button down for as long as they are held, and Return until it is pressed again. */
static gboolean
on_key_pressed (GwBoardView *view, guint key, guint code, GdkModifierType modifiers)
{
  static const guint arrows[][2] = { { GDK_KEY_Down, GDK_KEY_KP_Down },
                                     { GDK_KEY_Left, GDK_KEY_KP_Left },
                                     { GDK_KEY_Up, GDK_KEY_KP_Up },
                                     { GDK_KEY_Right, GDK_KEY_KP_Right } };
  GwEditor *editor = editor_of (view);
  if (gw_editor_get_board (editor) == NULL || modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  follow_shift (view, key, TRUE);
  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++) {
    if (key == arrows[direction][0] || key == arrows[direction][1]) {
      on_arrow (view, direction, modifiers);
      return GDK_EVENT_STOP;
    }
  }

  gboolean is_return = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  if (modifiers & GDK_CONTROL_MASK || !(is_return || key == GDK_KEY_space || is_delete (key)))
    return GDK_EVENT_PROPAGATE;
  if (is_return && gw_editor_is_stroking (editor))
    gw_editor_end_stroke (editor);
  else if (!is_delete (key))
    begin_at_cursor (editor, NULL);
  else if (gw_editor_get_selection (editor).width > 0)
    gw_board_clear (editor);
  else
    begin_at_cursor (editor, &gw_eraser_tool);
  return GDK_EVENT_STOP;
}

static void
on_key_released (GwBoardView *view, guint key)
{
  follow_shift (view, key, FALSE);
  if (key == GDK_KEY_space || is_delete (key))
    end_stroke (view);
}

static void
on_focus_enter (GwBoardView *view)
{
  GwEditor *editor = editor_of (view);
  gboolean by_keys = gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (view))));
  if (by_keys && gw_editor_get_board (editor) != NULL && gw_editor_get_cursor (editor) == GW_NO_CELL)
    gw_editor_set_cursor (editor, 0);
}

void
gw_board_keys_attach (GwBoardView *view)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), view);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), view);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);

  GtkEventController *focus = gtk_event_controller_focus_new ();
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_enter), view);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (end_stroke), view);
  gtk_widget_add_controller (GTK_WIDGET (view), focus);
}
