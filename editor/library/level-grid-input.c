/* The grid's clicks and keys. */
#include "editor/library/level-grid-private.h"
#include "editor/library/menus.h"

static void
open_current (GwLevelGrid *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-level", NULL);
}

/* A menu belongs to the panel around the grid, since a tile may be put to other use while it is open. */
static GtkWidget *
menu_owner (GwLevelGrid *self)
{
  return gtk_widget_get_ancestor (gtk_widget_get_parent (GTK_WIDGET (self)), GW_TYPE_PANEL);
}

static void
pop_up_menu (GwLevelGrid *self, double x, double y)
{
  GwLevelRow *tile = gw_level_grid_pick (self, x, y);
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (tile == NULL)
    return;
  gw_level_grid_take_hold (self, gw_level_row_get_file (tile));
  gw_level_menu_pop_up (editor, menu_owner (self), GTK_WIDGET (self), x, y);
}

static GdkModifierType
held_keys (GtkGestureClick *click)
{
  return gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (click))
         & (GDK_CONTROL_MASK | GDK_SHIFT_MASK);
}

static void
on_pressed (GtkGestureClick *click, int presses, double x, double y, GwLevelGrid *self)
{
  GwLevelRow *tile = gw_level_grid_pick (self, x, y);
  if (gdk_event_triggers_context_menu (gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (click))))
    pop_up_menu (self, x, y);
  else if (tile != NULL && presses == 2 && held_keys (click) == 0 && gw_level_row_get_file (tile) == self->current)
    open_current (self);
}

/* Not on the press, which may be the start of a drag, or of scrolling by touch. */
static void
on_released (GtkGestureClick *click, int presses, double x, double y, GwLevelGrid *self)
{
  GwLevelRow *tile = gw_level_grid_pick (self, x, y);
  if (tile == NULL || gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (click)) != GDK_BUTTON_PRIMARY)
    return;
  gw_level_grid_select (self, gw_level_row_get_file (tile), held_keys (click));
  if (self->look == GW_LOOK_REVIEW && held_keys (click) == 0)
    open_current (self);
}

/* The level that a key moves to, or -1. */
static int
index_for_key (GwLevelGrid *self, guint key)
{
  const GwGridLayout *layout = &self->layout;
  int page = MAX (gtk_widget_get_height (GTK_WIDGET (self)) / layout->tile_height, 1),
      last = (int) layout->files->len - 1;
  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    return layout->columns > 1 ? CLAMP (self->current_index + (key == GDK_KEY_Left ? -1 : 1), 0, last) : -1;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    return (int) gw_grid_layout_step_rows (layout, self->current_index, key == GDK_KEY_Up ? -1 : 1);
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    return (int) gw_grid_layout_step_rows (layout, self->current_index, key == GDK_KEY_Page_Up ? -page : page);
  case GDK_KEY_Home:
    return 0;
  case GDK_KEY_End:
    return last;
  case GDK_KEY_space:
    return self->current_index;
  default:
    return -1;
  }
}

static gboolean
choose_by_key (GwLevelGrid *self, guint key, GdkModifierType modifiers)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  gboolean on_a = gdk_keyval_to_lower (key) == GDK_KEY_a && modifiers & GDK_CONTROL_MASK;
  if (on_a && !(modifiers & GDK_SHIFT_MASK))
    gw_editor_choose (editor, self->layout.files, NULL);
  else if (on_a || (key == GDK_KEY_Escape && gw_editor_count_chosen (editor) > 1))
    gw_editor_show (editor, gw_editor_get_file (editor));
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key (GwLevelGrid *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *tile = gtk_widget_get_focus_child (GTK_WIDGET (self));
  if (!GW_IS_LEVEL_ROW (tile) || self->current == NULL || modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (choose_by_key (self, key, modifiers))
    return GDK_EVENT_STOP;
  gboolean menu = key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK));
  gboolean open = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  gboolean acts = menu || open || key == GDK_KEY_Delete;
  int index = acts ? self->current_index : index_for_key (self, key);
  if (index < 0)
    return GDK_EVENT_PROPAGATE;

  self->reveal_current = TRUE;
  if (acts)
    gw_level_grid_take_hold (self, self->current);
  else if (modifiers & GDK_CONTROL_MASK && !(modifiers & GDK_SHIFT_MASK) && key != GDK_KEY_space)
    gw_level_grid_roam (self, index);
  else
    gw_level_grid_select (self, self->layout.files->pdata[index], modifiers);
  if (menu)
    gw_level_menu_pop_up (gw_panel_get_editor (GW_PANEL (self)), menu_owner (self), tile,
                          gtk_widget_get_width (tile) / 2.0, gtk_widget_get_height (tile) / 2.0);
  else if (open)
    open_current (self);
  else if (key == GDK_KEY_Delete)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.delete-level", NULL);
  return GDK_EVENT_STOP;
}

void
gw_level_grid_attach_input (GwLevelGrid *self)
{
  GtkGesture *click = gtk_gesture_click_new (), *hold = gtk_gesture_long_press_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (pop_up_menu), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (hold));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
