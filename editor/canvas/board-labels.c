#include "editor/canvas/board-labels.h"

#include <adwaita.h>
#include <math.h>

enum {
  HALF_BAND = 10,
  CROWDED_CELL = 14
};

void
gw_board_labels_clear (GwBoardLabels *labels)
{
  g_clear_pointer (&labels->columns, gsk_render_node_unref);
  g_clear_pointer (&labels->rows, gsk_render_node_unref);
}

static gboolean
is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

/* Centered on the x axis, or for rows on the y axis. */
static GskRenderNode *
lay_out (GtkWidget *widget, gboolean rows, int count, int cell_size)
{
  GdkRGBA ink = gw_rgba (is_dark () ? 0xb8bce6ff : 0x454578ff);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  for (int i = 0; i < count; i += cell_size < CROWDED_CELL ? 2 : 1) {
    g_autofree char *text = rows ? g_strdup_printf ("%d", i + 1) : g_strdup_printf ("%c", 'A' + i);
    g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
    int width, height;
    float along = (i + 0.5F) * cell_size;
    pango_layout_get_pixel_size (layout, &width, &height);
    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf ((rows ? 0 : along) - width / 2.0F),
                                                            roundf ((rows ? along : 0) - height / 2.0F)));
    gtk_snapshot_append_layout (snapshot, layout, &ink);
    gtk_snapshot_restore (snapshot);
  }
  return gtk_snapshot_free_to_node (snapshot);
}

static void
draw_patch (GtkSnapshot *snapshot, gboolean rows, float start, float length, float radius, guint32 color)
{
  GskRoundedRect patch;
  GdkRGBA rgba = gw_rgba (color);
  gsk_rounded_rect_init_from_rect (&patch,
                                   rows ? &GRAPHENE_RECT_INIT (-HALF_BAND, start, 2 * HALF_BAND, length)
                                        : &GRAPHENE_RECT_INIT (start, -HALF_BAND, length, 2 * HALF_BAND),
                                   radius);
  gtk_snapshot_push_rounded_clip (snapshot, &patch);
  gtk_snapshot_append_color (snapshot, &rgba, &patch.bounds);
  gtk_snapshot_pop (snapshot);
}

/* `room` is how far the view reaches beyond that side of the board. */
static void
draw_band (const GwScene *scene, GskRenderNode *labels, gboolean rows, int room, int lit, gboolean on_picture)
{
  int size = scene->cell_size;
  int outside = (int) (0.18 * size) + HALF_BAND;
  float offset = -MIN (outside, room - HALF_BAND);
  gtk_snapshot_save (scene->snapshot);
  gtk_snapshot_translate (scene->snapshot, &GRAPHENE_POINT_INIT (rows ? offset : 0, rows ? 0 : offset));
  if (offset > -outside || on_picture)
    draw_patch (scene->snapshot, rows, 0, (rows ? scene->level->height : scene->level->width) * size,
                on_picture ? HALF_BAND : 0, is_dark () ? 0x2b2a42f0 : 0xebeafff0);
  if (lit >= 0)
    draw_patch (scene->snapshot, rows, floorf ((lit + 0.5F) * size) - HALF_BAND, 2 * HALF_BAND, HALF_BAND, 0x62a0ea58);
  gtk_snapshot_append_node (scene->snapshot, labels);
  gtk_snapshot_restore (scene->snapshot);
}

void
gw_board_labels_draw (GwBoardLabels *labels, const GwScene *scene, GtkWidget *widget, GwBoardLayout layout, int lit)
{
  const GwLevel *level = scene->level;
  int size = scene->cell_size;
  if (labels->columns == NULL || labels->width != level->width || labels->height != level->height
      || labels->cell_size != size) {
    gw_board_labels_clear (labels);
    *labels = (GwBoardLabels){ lay_out (widget, FALSE, level->width, size),
                               lay_out (widget, TRUE, level->height, size),
                               level->width,
                               level->height,
                               size,
                               labels->on_picture };
  }
  if (labels->columns == NULL || labels->rows == NULL)
    return;
  draw_band (scene, labels->rows, TRUE, layout.left, lit != GW_NO_CELL ? gw_cell_row (lit) : -1, labels->on_picture);
  draw_band (scene, labels->columns, FALSE, layout.top, lit != GW_NO_CELL ? gw_cell_column (lit) : -1,
             labels->on_picture);
}
