#include "editor/board/board-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/board/board-input.h"
#include "editor/board/board-picture.h"
#include "editor/model/phrases.h"

enum {
  MARGIN = 34, /* holds the labels and the spawners */
  SMALLEST_CELL = 8,
  LARGEST_CELL = 80
};

struct _GwBoardView {
  GwPanel parent_instance;
  /* Covers exactly the cells and takes the focus, so that assistive tools know where the board is. */
  GtkWidget *grid;
  int left, top, cell_size;
  GskRenderNode *picture; /* all that does not follow the pointer */
  GwRaster *raster;
  gboolean has_pointer;
  GwPoint pointer;
};

G_DEFINE_FINAL_TYPE (GwBoardView, gw_board_view, GW_TYPE_PANEL)

static GwEditor *
editor_of (GwBoardView *self)
{
  return gw_panel_get_editor (GW_PANEL (self));
}

static const GwLevel *
level_of (GwBoardView *self)
{
  const GwLevel *level = editor_of (self) != NULL ? gw_editor_get_level (editor_of (self)) : NULL;
  return level != NULL && level->width > 0 ? level : NULL;
}

static void
forget_picture (GwBoardView *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GwPoint
gw_board_view_locate (GwBoardView *self, double x, double y)
{
  return (GwPoint){ (x - self->left) / self->cell_size, (y - self->top) / self->cell_size };
}

void
gw_board_view_set_pointer (GwBoardView *self, const GwPoint *point)
{
  const GwLevel *level = level_of (self);
  gboolean same = point != NULL && self->has_pointer && level != NULL
                  && gw_point_cell (*point, level) == gw_point_cell (self->pointer, level)
                  && gw_point_side (*point) == gw_point_side (self->pointer);
  self->has_pointer = point != NULL;
  if (point != NULL)
    self->pointer = *point;
  if (!same)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_label (GwBoardView *self, GtkSnapshot *snapshot, const char *text, float x, float y)
{
  static const GdkRGBA inks[] = { { 0.27F, 0.27F, 0.47F, 1 }, { 0.66F, 0.68F, 0.84F, 1 } };
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width;
  int height;
  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (x - width / 2.0F), roundf (y - height / 2.0F)));
  gtk_snapshot_append_layout (snapshot, layout, &inks[adw_style_manager_get_dark (adw_style_manager_get_default ())]);
  gtk_snapshot_restore (snapshot);
}

static void
draw_labels (GwBoardView *self, const GwScene *scene)
{
  float size = scene->cell_size;
  float outside = -(0.18F * size + 10);
  for (int column = 0; column < scene->level->width; column++)
    draw_label (self, scene->snapshot, (char[]){ 'A' + column, '\0' }, (column + 0.5F) * size, outside);
  for (int row = 0; row < scene->level->height; row++) {
    g_autofree char *number = g_strdup_printf ("%d", row + 1);
    draw_label (self, scene->snapshot, number, outside, (row + 0.5F) * size);
  }
}

static void
outline_cell (const GwScene *scene, int cell, float inset, float width, GdkRGBA color)
{
  GskRoundedRect outline;
  graphene_rect_t rect = gw_scene_cell_rect (scene, cell);
  gsk_rounded_rect_init_from_rect (&outline, graphene_rect_inset (&rect, inset, inset), scene->cell_size / 8.0F);
  gtk_snapshot_append_border (scene->snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
draw_fence_ghost (const GwScene *scene, int cell, GwDirection side)
{
  cairo_t *cr = gw_scene_begin_cairo (scene);
  gw_cairo_enter_cell (cr, cell, side);
  cairo_move_to (cr, -0.5, 0.5);
  cairo_line_to (cr, 0.5, 0.5);
  cairo_set_source_rgba (cr, 1, 0.9, 0.7, 0.7);
  cairo_set_line_width (cr, 0.12);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
draw_hover (GwBoardView *self, const GwScene *scene, int cell)
{
  GwEditor *editor = editor_of (self);
  GwOverlayFacts facts = gw_overlay_facts_of (editor);
  gw_overlays_draw_hover (gw_editor_get_overlays (editor), scene, &facts, cell);

  GwBrush brush = gw_editor_get_brush (editor);
  if (brush.kind == GW_BRUSH_FENCE) {
    draw_fence_ghost (scene, cell, gw_point_side (self->pointer));
    return;
  }
  gboolean fits = brush.layer == GW_LAYER_TERRAIN || gw_level_is_floor (scene->level, cell);
  if (brush.kind == GW_BRUSH_LAYER && fits && gw_editor_get_tool (editor)->paints && !gw_editor_is_stroking (editor)) {
    gtk_snapshot_push_opacity (scene->snapshot, 0.6);
    gw_scene_draw_value (scene, brush.layer, brush.value, cell);
    gtk_snapshot_pop (scene->snapshot);
  }
  outline_cell (scene, cell, 0, 2, (GdkRGBA){ 1, 1, 1, 0.8F });
}

static void
gw_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwBoardView *self = GW_BOARD_VIEW (widget);
  GwEditor *editor = editor_of (self);
  const GwLevel *level = level_of (self);
  if (level == NULL)
    return;

  GwScene scene = { .snapshot = snapshot,
                    .level = level,
                    .catalog = gw_editor_get_catalog (editor),
                    .folder = gw_panel_get_folder (GW_PANEL (self)),
                    .cell_size = self->cell_size,
                    .scale = gtk_widget_get_scale_factor (widget) };
  if (self->picture == NULL) {
    GwScene still = scene;
    still.snapshot = gtk_snapshot_new ();
    still.raster = self->raster;
    draw_labels (self, &still);
    gw_raster_begin (self->raster, scene.cell_size, scene.scale);
    gw_board_draw_picture (&still, editor);
    gw_raster_append (
        self->raster, still.snapshot, widget,
        &GRAPHENE_RECT_INIT (-self->left, -self->top, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
    self->picture = gtk_snapshot_free_to_node (still.snapshot);
  }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->left, self->top));
  gtk_snapshot_append_node (snapshot, self->picture);
  int hovered = self->has_pointer ? gw_point_cell (self->pointer, level) : GW_NO_CELL;
  if (hovered != GW_NO_CELL)
    draw_hover (self, &scene, hovered);
  if (gw_editor_get_cursor (editor) != GW_NO_CELL)
    outline_cell (&scene, gw_editor_get_cursor (editor), 0, gtk_widget_has_visible_focus (self->grid) ? 3 : 2,
                  (GdkRGBA){ 0.47F, 0.72F, 1, 1 });
  gtk_snapshot_restore (snapshot);
}

static void
gw_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                       int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 2 * MARGIN + GW_SIDE * SMALLEST_CELL;
}

static void
gw_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwBoardView *self = GW_BOARD_VIEW (widget);
  const GwLevel *level = level_of (self);
  int columns = level != NULL ? level->width : 1;
  int rows = level != NULL ? level->height : 1;
  int fitting = MIN ((width - 2 * MARGIN) / columns, (height - 3 * MARGIN / 2) / rows);
  int size = CLAMP (fitting, SMALLEST_CELL, LARGEST_CELL);
  if (size != self->cell_size)
    forget_picture (self);
  self->cell_size = size;
  self->left = (width - columns * size) / 2;
  self->top = (height - rows * size + MARGIN / 2) / 2;
  gtk_widget_measure (self->grid, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->grid, &(GtkAllocation){ self->left, self->top, columns * size, rows * size }, -1);
}

static void
describe (GwBoardView *self, const GwLevel *level)
{
  GwEditor *editor = editor_of (self);
  int cursor = gw_editor_get_cursor (editor);
  g_autofree char *contents
      = cursor != GW_NO_CELL ? gw_phrase_cell_contents (level, gw_editor_get_catalog (editor), cursor) : g_strdup ("");
  /* Translators: the board's columns and rows, and then what the selected cell holds. */
  g_autofree char *description = g_strdup_printf (_("%d by %d. %s"), level->width, level->height, contents);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
gw_board_view_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwBoardView *self = GW_BOARD_VIEW (panel);
  if (changes & ~(GW_CHANGE_CURSOR | GW_CHANGE_STATUS))
    forget_picture (self);
  if (changes & GW_CHANGE_CONTENT)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  if (level_of (self) != NULL)
    describe (self, level_of (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gw_board_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (gw_board_view_parent_class)->constructed (object);
  /* A panel's child fills it; this one's is placed by gw_board_view_size_allocate. */
  gtk_widget_set_layout_manager (GTK_WIDGET (object), NULL);
}

static void
gw_board_view_dispose (GObject *object)
{
  g_clear_pointer (&GW_BOARD_VIEW (object)->picture, gsk_render_node_unref);
  g_clear_pointer (&GW_BOARD_VIEW (object)->raster, gw_raster_free);
  G_OBJECT_CLASS (gw_board_view_parent_class)->dispose (object);
}

static void
gw_board_view_class_init (GwBoardViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->constructed = gw_board_view_constructed;
  G_OBJECT_CLASS (class)->dispose = gw_board_view_dispose;
  widget_class->snapshot = gw_board_view_snapshot;
  widget_class->measure = gw_board_view_measure;
  widget_class->size_allocate = gw_board_view_size_allocate;
  GW_PANEL_CLASS (class)->refresh = gw_board_view_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_ALL & ~GW_CHANGE_STATUS;
  gtk_widget_class_set_css_name (widget_class, "board");
}

static void
gw_board_view_init (GwBoardView *self)
{
  self->cell_size = SMALLEST_CELL;
  self->raster = gw_raster_new ();
  self->grid = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID, "focusable", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"), -1);
  adw_bin_set_child (ADW_BIN (self), self->grid);
  gw_board_input_attach (self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_picture), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (forget_picture), self,
                           G_CONNECT_SWAPPED);
}
