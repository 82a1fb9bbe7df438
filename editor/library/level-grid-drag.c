/* Dragging a level to another place or chapter. */
#include "editor/library/level-grid-private.h"
#include "editor/library/library-actions.h"

/* Within this many pixels of an edge the grid scrolls, by up to this many a frame. */
enum {
  EDGE = 48,
  FASTEST = 24
};

static GwWorkspace *
workspace_of (GwLevelGrid *self)
{
  return gw_editor_get_workspace (gw_panel_get_editor (GW_PANEL (self)));
}

static GdkContentProvider *
on_prepare (GtkDragSource *source, double x, double y, GwLevelGrid *self)
{
  GwLevelRow *tile = gw_level_grid_pick (self, x, y);
  if (tile == NULL || self->look == GW_LOOK_REVIEW || !gw_workspace_is_whole_folder (workspace_of (self)))
    return NULL;
  self->dragged = gw_level_row_get_file (tile);
  return gdk_content_provider_new_typed (GW_TYPE_LEVEL_FILE, self->dragged);
}

static void
on_begin (GwLevelGrid *self, GdkDrag *drag)
{
  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), gw_level_picture_new (self->dragged));
  gdk_drag_set_hotspot (drag, -8, -8);
}

static void
on_end (GwLevelGrid *self)
{
  self->dragged = NULL;
}

/* The section under the pointer, if the level may go there. A level stays with its own library file. */
static const GwSection *
find_target (GwLevelGrid *self, GwGap *gap, graphene_rect_t *mark)
{
  if (self->dragged == NULL || self->layout.sections->len == 0)
    return NULL;
  *gap
      = gw_grid_layout_gap_at (&self->layout, self->pointer.x, self->pointer.y + gw_level_grid_get_offset (self), mark);
  const GwSection *section = gw_grid_layout_section (&self->layout, gap->section);
  return section->shelf == gw_level_file_get_entry (self->dragged)->shelf ? section : NULL;
}

void
gw_level_grid_draw_drop_mark (GwLevelGrid *self, GtkSnapshot *snapshot)
{
  static const GdkRGBA blue = { 0.21F, 0.52F, 0.89F, 1 };
  GwGap gap;
  graphene_rect_t mark;
  if (self->drag_tick == 0 || find_target (self, &gap, &mark) == NULL)
    return;
  mark.origin.y -= (float) gw_level_grid_get_offset (self);
  gtk_snapshot_append_color (snapshot, &blue, &mark);
}

static gboolean
scroll_at_edges (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GwLevelGrid *self = GW_LEVEL_GRID (widget);
  double y = self->pointer.y, depth = y < EDGE ? y - EDGE : MAX (y + EDGE - gtk_widget_get_height (widget), 0);
  gtk_adjustment_set_value (self->vertical, gtk_adjustment_get_value (self->vertical) + FASTEST * depth / EDGE);
  return G_SOURCE_CONTINUE;
}

static GdkDragAction
on_motion (GwLevelGrid *self, double x, double y)
{
  GwGap gap;
  graphene_rect_t mark;
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  if (self->drag_tick == 0)
    self->drag_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edges, NULL, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return find_target (self, &gap, &mark) != NULL ? GDK_ACTION_MOVE : 0;
}

static void
on_leave (GwLevelGrid *self)
{
  if (self->drag_tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->drag_tick);
  self->drag_tick = 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_drop (GwLevelGrid *self, const GValue *value, double x, double y)
{
  GwGap gap;
  graphene_rect_t mark;
  on_leave (self);
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  const GwSection *section = find_target (self, &gap, &mark);
  if (section == NULL || gw_workspace_get_position (workspace_of (self), self->dragged) < 0)
    return FALSE;
  GwLevelFile *before = gap.offset < section->count ? self->layout.files->pdata[section->first + gap.offset] : NULL;
  int chapter = section->chapter;
  gw_level_grid_take_hold (self, self->dragged);
  gw_library_move_chosen (GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), chapter, before);
  return TRUE;
}

void
gw_level_grid_attach_drag (GwLevelGrid *self)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (GW_TYPE_LEVEL_FILE, GDK_ACTION_MOVE);
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect (source, "prepare", G_CALLBACK (on_prepare), self);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect_swapped (target, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (target, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (target, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
