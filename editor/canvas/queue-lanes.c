#include "editor/canvas/queue-lanes.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/forms/cell-values.h"
#include "editor/model/painting/queue-edits.h"
#include "editor/model/state/board-edits.h"
#include "editor/widgets/controls.h"

enum {
  SLOT = 22,
  SLOTS = 5,
  CAPTION = 16
};

struct _GwQueueLanes {
  GwPanel parent_instance;
  GwBoardView *board;
  int first;   /* the place at the foot of the lanes */
  int strokes; /* so far; each is a step of its own */
};

G_DEFINE_FINAL_TYPE (GwQueueLanes, gw_queue_lanes, GW_TYPE_PANEL)

typedef struct {
  int count, cells[GW_N_CELLS];
  double middles[GW_N_CELLS], width;
} Lanes;

/* Spawners that share a column cannot each stand over it, so then all are spread evenly. */
static Lanes
place_lanes (GwQueueLanes *self, GwEditor *editor)
{
  GwBoardLayout layout = gw_board_view_get_layout (self->board);
  GwCells spawning;
  gw_find_spawning_cells (editor, &spawning);
  unsigned columns = 0;
  gw_cells_foreach (cell, spawning)
    columns |= 1U << gw_cell_column (cell);
  int total = gw_cells_count (spawning);
  gboolean aligned = __builtin_popcount (columns) == total;

  Lanes lanes = { .width = aligned ? layout.cell_size : (double) gtk_widget_get_width (GTK_WIDGET (self)) / total };
  gw_cells_foreach (cell, spawning) {
    lanes.middles[lanes.count]
        = aligned ? layout.left + (gw_cell_column (cell) + 0.5) * lanes.width : (lanes.count + 0.5) * lanes.width;
    lanes.cells[lanes.count++] = cell;
  }
  return lanes;
}

static void
draw_text (GtkWidget *widget, GtkSnapshot *snapshot, const char *text, double middle, double top)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width = 0;
  pango_layout_get_pixel_size (layout, &width, NULL);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (middle - width / 2.0), top));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 0.82F, 0.84F, 1, 1 });
  gtk_snapshot_restore (snapshot);
}

static void
draw_lane (GwQueueLanes *self, const GwScene *scene, int cell, double middle, double width)
{
  const GwSpawner *spawner = gw_level_find_spawner (scene->level, cell);
  int length = spawner != NULL ? spawner->queue_length : 0;
  char name[GW_CELL_NAME_SIZE];
  GdkRGBA ground = gw_rgba (gw_scene_floor_color (cell));
  gtk_snapshot_append_color (scene->snapshot, &ground,
                             &GRAPHENE_RECT_INIT (middle - width / 2 + 1, 0, width - 2, SLOTS * SLOT + CAPTION));
  for (int slot = 0, place = self->first; slot < SLOTS && place <= length; slot++, place++) {
    double row = SLOTS - 1 - slot;
    if (spawner != NULL && place < length)
      gw_scene_draw_small (scene, spawner->queue[place], GRAPHENE_POINT_INIT (middle / SLOT, row + 0.5), 1);
    else
      draw_text (GTK_WIDGET (self), scene->snapshot, length > 0 && spawner->repeat ? "↻" : "+", middle, row * SLOT + 3);
  }

  /* How many more there are than the lane shows. */
  int later = length - self->first - SLOTS;
  g_autofree char *caption = later > 0 && width > 2 * SLOT
                                 ? g_strdup_printf ("%s +%d", gw_cell_name (cell, name), later)
                                 : g_strdup (gw_cell_name (cell, name));
  draw_text (GTK_WIDGET (self), scene->snapshot, caption, middle, SLOTS * SLOT);
}

static void
gw_queue_lanes_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwQueueLanes *self = GW_QUEUE_LANES (widget);
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (gw_editor_get_board (editor) == NULL)
    return;
  GwScene scene = { snapshot,
                    gw_editor_get_board (editor),
                    gw_editor_get_catalog (editor),
                    gw_panel_get_folder (GW_PANEL (self)),
                    SLOT,
                    gtk_widget_get_scale_factor (widget) };
  Lanes lanes = place_lanes (self, editor);
  for (int i = 0; i < lanes.count; i++)
    draw_lane (self, &scene, lanes.cells[i], lanes.middles[i], lanes.width);
}

static void
touch (GwQueueLanes *self, GtkGestureDrag *drag, gboolean pressed)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  double x = 0, y = 0;
  if (level == NULL || !gtk_gesture_get_point (GTK_GESTURE (drag), NULL, &x, &y) || y < 0 || y >= SLOTS * SLOT)
    return;
  gboolean removes = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) == GDK_BUTTON_SECONDARY
                     || gw_editor_get_tool (editor) == &gw_eraser_tool;
  GwBrush brush = gw_editor_get_brush (editor);
  Lanes lanes = place_lanes (self, editor);
  int lane = 0, place = self->first + SLOTS - 1 - (int) (y / SLOT);
  while (lane < lanes.count && fabs (x - lanes.middles[lane]) > lanes.width / 2)
    lane++;
  if (lane == lanes.count)
    return;

  if (removes && pressed)
    gw_queue_remove (level, lanes.cells[lane], place);
  else if (!removes && gw_queue_takes (brush, gw_editor_get_catalog (editor)))
    gw_queue_paint (level, lanes.cells[lane], place, brush.value);
  self->strokes += pressed;
  g_autofree char *step = g_strdup_printf ("queue %d", self->strokes);
  gw_panel_apply (GW_PANEL (self), level, step);
  gw_editor_set_cursor (editor, lanes.cells[lane]);
}

static void
on_drag_begin (GtkGestureDrag *drag, double x, double y, GwQueueLanes *self)
{
  touch (self, drag, TRUE);
}

static void
on_drag_update (GtkGestureDrag *drag, double across, double down, GwQueueLanes *self)
{
  touch (self, drag, FALSE);
}

static void
scroll_to (GwQueueLanes *self, const GwLevel *level, int first)
{
  int longest = 0;
  for (int i = 0; level != NULL && i < level->n_spawners; i++)
    longest = MAX (longest, level->spawners[i].queue_length);
  self->first = CLAMP (first, 0, MAX (longest + 1 - SLOTS, 0));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_scroll (GwQueueLanes *self, double across, double down)
{
  scroll_to (self, gw_editor_get_level (gw_panel_get_editor (GW_PANEL (self))), self->first - (int) down);
  return GDK_EVENT_STOP;
}

static void
gw_queue_lanes_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwQueueLanes *self = GW_QUEUE_LANES (panel);
  scroll_to (self, gw_editor_get_level (editor), changes & GW_CHANGE_LEVEL ? 0 : self->first);
}

void
gw_queue_lanes_follow (GwQueueLanes *self, GwBoardView *board)
{
  self->board = board;
  g_signal_connect_object (board, "placed", G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
gw_queue_lanes_class_init (GwQueueLanesClass *class)
{
  GTK_WIDGET_CLASS (class)->snapshot = gw_queue_lanes_snapshot;
  GW_PANEL_CLASS (class)->refresh = gw_queue_lanes_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "queues");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gw_queue_lanes_init (GwQueueLanes *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *wheel
      = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_set_size_request (widget, -1, SLOTS * SLOT + CAPTION);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (widget, "caption");
  gw_field_set_label (widget, _ ("Queues"));
  gtk_widget_set_tooltip_text (widget, _ ("What drops next is at the bottom. Paint here with a piece, right-click to "
                                          "take one out, and scroll to see more"));
}
