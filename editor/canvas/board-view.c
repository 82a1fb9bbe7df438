#include "editor/canvas/board-view.h"

#include <glib/gi18n.h>

#include "editor/board/backdrop.h"
#include "editor/canvas/board-guides.h"
#include "editor/canvas/board-input.h"
#include "editor/canvas/board-labels.h"
#include "editor/canvas/board-picture.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/model/state/board-edits.h"

enum {
  /* Around the board: for the frame and a grip, and for the labels too. */
  MARGIN = 24,
  LABELED_MARGIN = 41,
  SMALLEST_CELL = 8,
  LARGEST_FITTED_CELL = 192,
  LARGEST_CELL = 256
};

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

struct _GwBoardView {
  GwPanel parent_instance;
  /* Covers exactly the cells and takes the focus, so that assistive tools know where the board is. */
  GtkWidget *grid;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  GwBoardLayout layout;
  double zoom;  /* of the layout */
  GwArea board; /* and what it was made for */
  GwPointer pointer;
  gboolean holds;
  GwPoint held_point, held_pixel;

  GwRaster *picture, *ghost;
  gboolean picture_is_current, ghost_is_current;
  GwBoardLabels labels;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GwBoardView, gw_board_view, GW_TYPE_PANEL,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint placed_signal;

static GwEditor *
editor_of (GwBoardView *self)
{
  return gw_panel_get_editor (GW_PANEL (self));
}

static void
redraw_ghost (GwBoardView *self)
{
  self->ghost_is_current = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw (GwBoardView *self)
{
  self->picture_is_current = FALSE;
  redraw_ghost (self);
}

static void
restyle (GwBoardView *self)
{
  gw_board_labels_clear (&self->labels);
  redraw (self);
}

GwBoardLayout
gw_board_view_get_layout (GwBoardView *self)
{
  return self->layout;
}

GwPointer
gw_board_view_get_pointer (GwBoardView *self)
{
  return self->pointer;
}

void
gw_board_view_set_pointer (GwBoardView *self, GwPointer pointer)
{
  const GwLevel *level = gw_editor_get_board (editor_of (self));
  GwPointer old = self->pointer;
  self->pointer = pointer;
  int cell = level != NULL ? gw_point_cell (pointer.point, level) : GW_NO_CELL;
  if (cell == GW_NO_CELL || cell != gw_point_cell (old.point, level) || pointer.present != old.present
      || pointer.line != old.line || pointer.capturing != old.capturing
      || gw_point_side (pointer.point) != gw_point_side (old.point))
    redraw_ghost (self);
}

void
gw_board_view_scroll_by (GwBoardView *self, double across, double down)
{
  for (int i = 0; i < 2; i++)
    gtk_adjustment_set_value (self->adjustments[i],
                              gtk_adjustment_get_value (self->adjustments[i]) + (i ? down : across));
}

void
gw_board_view_hold (GwBoardView *self, GwPoint point, GwPoint pixel)
{
  self->holds = TRUE;
  self->held_point = point;
  self->held_pixel = pixel;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
gw_board_view_reveal (GwBoardView *self, int cell)
{
  for (int i = 0; i < 2; i++) {
    int start = (i ? gw_cell_row (cell) : gw_cell_column (cell)) * self->layout.cell_size;
    gtk_adjustment_clamp_page (self->adjustments[i], start, start + self->layout.cell_size + LABELED_MARGIN + MARGIN);
  }
}

/* Someone who paints with the keys sees the ghost at the cursor. */
static GwPointer
shown_pointer (GwBoardView *self)
{
  int cursor = gw_editor_get_cursor (editor_of (self));
  if (self->pointer.present || cursor == GW_NO_CELL || !gtk_widget_has_visible_focus (self->grid))
    return self->pointer;
  return (GwPointer){ .present = TRUE, .point = gw_cell_center (cursor) };
}

static void
update_rasters (GwBoardView *self, GwScene scene)
{
  if (!self->picture_is_current) {
    scene.raster = self->picture;
    gw_raster_begin (scene.raster, scene.cell_size, scene.scale);
    gw_board_draw_picture (&scene, editor_of (self));
  }
  if (!self->ghost_is_current) {
    scene.raster = self->ghost;
    gw_raster_begin (scene.raster, scene.cell_size, scene.scale);
    gw_guides_draw_ghost (&scene, editor_of (self), shown_pointer (self));
  }
  self->picture_is_current = self->ghost_is_current = TRUE;
}

static void
gw_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwBoardView *self = GW_BOARD_VIEW (widget);
  GwEditor *editor = editor_of (self);
  const GwLevel *level = gw_editor_get_board (editor);
  if (level == NULL)
    return;

  GwBoardLayout layout = self->layout;
  GwPointer pointer = shown_pointer (self);
  graphene_rect_t visible
      = GRAPHENE_RECT_INIT (-layout.left, -layout.top, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  GwScene scene = { .snapshot = snapshot,
                    .level = level,
                    .catalog = gw_editor_get_catalog (editor),
                    .folder = gw_panel_get_folder (GW_PANEL (self)),
                    .cell_size = layout.cell_size,
                    .scale = gtk_widget_get_scale_factor (widget) };
  update_rasters (self, scene);
  self->labels.on_picture = gw_backdrop_append (widget, snapshot, scene.catalog, scene.folder);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (layout.left, layout.top));
  gw_raster_append (self->picture, snapshot, widget, &visible);
  gtk_snapshot_push_opacity (snapshot, 0.72);
  gw_raster_append (self->ghost, snapshot, widget, &visible);
  gtk_snapshot_pop (snapshot);
  gw_guides_draw_outlines (&scene, editor, pointer, gtk_widget_has_visible_focus (self->grid));
  gw_guides_draw_grips (&scene, pointer);
  int pointed = pointer.present ? gw_point_cell (pointer.point, level) : GW_NO_CELL;
  gw_board_labels_draw (&self->labels, &scene, widget, layout, pointed);
  GwOverlayFacts facts = gw_overlay_facts_of (editor);
  if (!gw_editor_is_stroking (editor))
    gw_overlays_draw_words (gw_editor_get_overlays (editor), &scene, &facts, pointed, widget, &visible);
  gtk_snapshot_restore (snapshot);
}

static void
gw_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                       int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = LABELED_MARGIN + MARGIN + GW_SIDE * SMALLEST_CELL;
}

/* The frame grows with the cells, and around large ones it would push the grips out of the margins. */
static int
largest_cell (int room, int cells)
{
  return MIN ((room - LABELED_MARGIN - MARGIN) / cells, (int) ((room - LABELED_MARGIN) / (cells + 2 * GW_FRAME_CELLS)));
}

/* Returns where the board starts. `value` is how far it is to be scrolled. */
static int
place_board (GwBoardView *self, GtkAdjustment *adjustment, int board, int room, double value)
{
  int whole = LABELED_MARGIN + board + MARGIN;
  g_signal_handlers_block_by_func (adjustment, gtk_widget_queue_allocate, self);
  gtk_adjustment_configure (adjustment, value, 0, MAX (whole, room), room / 10.0, room * 0.9, room);
  g_signal_handlers_unblock_by_func (adjustment, gtk_widget_queue_allocate, self);
  return LABELED_MARGIN + MAX (room - whole, 0) / 2 - (int) gtk_adjustment_get_value (adjustment);
}

static void
gw_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwBoardView *self = GW_BOARD_VIEW (widget);
  const GwLevel *level = gw_editor_get_board (editor_of (self));
  GwArea board = level != NULL ? gw_level_area (level) : (GwArea){ 0, 0, 1, 1 };
  double zoom = level != NULL ? gw_editor_get_zoom (editor_of (self)) : self->zoom;
  int fitting = MIN (largest_cell (width, board.width), largest_cell (height, board.height));
  int size = CLAMP ((int) (MIN (fitting, LARGEST_FITTED_CELL) * zoom + 0.01), SMALLEST_CELL, LARGEST_CELL);

  GwBoardLayout old = self->layout;
  GwPoint scroll = { gtk_adjustment_get_value (self->adjustments[0]), gtk_adjustment_get_value (self->adjustments[1]) };
  /* Zooming keeps in place what is under the pointer, or else in the middle. */
  if (zoom != self->zoom) {
    GwPoint fixed
        = self->pointer.present ? self->pointer.point : gw_board_layout_locate (old, width / 2.0, height / 2.0);
    scroll = (GwPoint){ LABELED_MARGIN - old.left + fixed.x * (size - old.cell_size),
                        LABELED_MARGIN - old.top + fixed.y * (size - old.cell_size) };
  }
  if (self->holds)
    scroll = (GwPoint){ LABELED_MARGIN + self->held_point.x * size - self->held_pixel.x,
                        LABELED_MARGIN + self->held_point.y * size - self->held_pixel.y };
  self->holds = FALSE;
  self->zoom = zoom;
  self->board = board;
  self->layout
      = (GwBoardLayout){ place_board (self, self->adjustments[0], board.width * size, width, scroll.x),
                         place_board (self, self->adjustments[1], board.height * size, height, scroll.y), size };
  self->pointer.point = gw_board_layout_locate (self->layout, old.left + self->pointer.point.x * old.cell_size,
                                                old.top + self->pointer.point.y * old.cell_size);
  if (size != old.cell_size)
    redraw (self);
  else if (self->layout.left != old.left || self->layout.top != old.top)
    redraw_ghost (self);

  g_signal_emit (self, placed_signal, 0);

  gtk_widget_measure (self->grid, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (
      self->grid, &(GtkAllocation){ self->layout.left, self->layout.top, board.width * size, board.height * size }, -1);
}

static void
describe (GwBoardView *self, const GwLevel *level)
{
  GwEditor *editor = editor_of (self);
  int cursor = gw_editor_get_cursor (editor);
  GwArea selected = gw_area_clip (gw_editor_get_selection (editor), level);
  g_autofree char *contents
      = cursor != GW_NO_CELL ? gw_phrase_cell_contents (level, gw_editor_get_catalog (editor), cursor) : g_strdup ("");
  g_autoptr (GString) description = g_string_new (NULL);
  /* Translators: the board's columns and rows, and then what the selected cell holds. */
  g_string_printf (description, _ ("%d by %d. %s"), level->width, level->height, contents);
  GwOverlayFacts facts = gw_overlay_facts_of (editor);
  g_autofree char *words = gw_overlays_describe (gw_editor_get_overlays (editor), &facts, cursor);
  if (words != NULL)
    g_string_append_printf (description, ". %s", words);
  if (selected.width > 0) {
    char first[GW_CELL_NAME_SIZE], last[GW_CELL_NAME_SIZE];
    gw_cell_name (gw_cell (selected.column, selected.row), first);
    gw_cell_name (gw_cell (selected.column + selected.width - 1, selected.row + selected.height - 1), last);
    g_string_append_printf (g_string_append (description, ". "), _ ("Selected from %s to %s"), first, last);
  }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description->str,
                                  -1);
}

static void
gw_board_view_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwBoardView *self = GW_BOARD_VIEW (panel);
  if (changes & ~(GW_CHANGE_CURSOR | GW_CHANGE_STATUS))
    redraw (self);
  const GwLevel *level = gw_editor_get_board (editor);
  /* Any layout makes GTK ask the display for the room on the monitor. */
  gboolean keeps_layout = gw_editor_is_stroking (editor) && !(changes & GW_CHANGE_OVERLAYS) && level != NULL
                          && level->width == self->board.width && level->height == self->board.height;
  if (changes & (GW_CHANGE_CONTENT | GW_CHANGE_OVERLAYS) && !keeps_layout)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  if (changes & (GW_CHANGE_FIGURES | GW_CHANGE_OVERLAYS | GW_CHANGE_CURSOR) && level != NULL)
    describe (self, level);
  redraw_ghost (self);
}

static void
set_adjustment (GwBoardView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **own = &self->adjustments[orientation];
  if (*own != NULL)
    g_signal_handlers_disconnect_by_data (*own, self);
  g_clear_object (own);
  *own = g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*own, "value-changed", G_CALLBACK (gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
}

static void
gw_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (GW_BOARD_VIEW (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
gw_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, GW_BOARD_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
gw_board_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (gw_board_view_parent_class)->constructed (object);
  /* A panel's child fills it; this one's is placed by gw_board_view_size_allocate. */
  gtk_widget_set_layout_manager (GTK_WIDGET (object), NULL);
}

static void
gw_board_view_finalize (GObject *object)
{
  GwBoardView *self = GW_BOARD_VIEW (object);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  gw_raster_free (self->picture);
  gw_raster_free (self->ghost);
  gw_board_labels_clear (&self->labels);
  G_OBJECT_CLASS (gw_board_view_parent_class)->finalize (object);
}

static void
gw_board_view_class_init (GwBoardViewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  object_class->constructed = gw_board_view_constructed;
  object_class->finalize = gw_board_view_finalize;
  object_class->get_property = gw_board_view_get_property;
  object_class->set_property = gw_board_view_set_property;
  widget_class->snapshot = gw_board_view_snapshot;
  widget_class->measure = gw_board_view_measure;
  widget_class->size_allocate = gw_board_view_size_allocate;
  GW_PANEL_CLASS (class)->refresh = gw_board_view_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_ALL & ~GW_CHANGE_STATUS;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "board");
  placed_signal = g_signal_new ("placed", GW_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_board_view_init (GwBoardView *self)
{
  self->layout.cell_size = SMALLEST_CELL;
  self->zoom = 1;
  self->picture = gw_raster_new ();
  self->ghost = gw_raster_new ();
  self->grid = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID, "focusable", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"), -1);
  adw_bin_set_child (ADW_BIN (self), self->grid);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gw_board_input_attach (self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (restyle), NULL);
  g_signal_connect_swapped (self->grid, "state-flags-changed", G_CALLBACK (redraw_ghost), self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (restyle), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi", G_CALLBACK (restyle), self,
                           G_CONNECT_SWAPPED);
}
