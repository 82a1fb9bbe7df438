#include "editor/board/thumbnail.h"

#include "editor/board/scene.h"

/* A few screens of levels. Those of a large library together would take hundreds of megabytes. */
enum {
  MOST_KEPT = 256
};

typedef struct {
  GwLevelFile *file;
  guint revision;
  int pixels;
  GdkTexture *texture;
} Thumbnail;

/* The oldest first. Each belongs to its file, under a key for its size. */
static GQueue kept = G_QUEUE_INIT;

static GQuark
key_for (int pixels)
{
  g_autofree char *key = g_strdup_printf ("thumbnail-%d", pixels);
  return g_quark_from_string (key);
}

static void
thumbnail_free (gpointer data)
{
  Thumbnail *thumbnail = data;
  g_queue_remove (&kept, thumbnail);
  g_clear_object (&thumbnail->texture);
  g_free (thumbnail);
}

GdkTexture *
gw_thumbnail_draw (const GwLevel *level, const GwCatalog *catalog, const char *folder, int pixels)
{
  return gw_thumbnail_draw_marked (level, catalog, folder, pixels, &GW_NO_CELLS);
}

GdkTexture *
gw_thumbnail_draw_marked (const GwLevel *level, const GwCatalog *catalog, const char *folder, int pixels,
                          const GwCells *marked)
{
  int side = MAX (level->width, level->height);
  GwScene scene = { .snapshot = gtk_snapshot_new (),
                    .level = level,
                    .catalog = catalog,
                    .folder = folder,
                    .cell_size = MAX ((int) (pixels / (side + 4 * GW_SCENE_FRAME)), 1),
                    .scale = 1 };
  gw_scene_draw_ground (&scene);
  gw_scene_draw_things (&scene, NULL);
  gw_scene_draw_belt_marks (&scene);
  gw_scene_draw_portals (&scene);
  gw_scene_draw_fences (&scene);
  GskRenderNode *node = gtk_snapshot_free_to_node (scene.snapshot);

  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (surface);
  const GwImage *background = gw_art_background (catalog, folder, pixels);
  if (background != NULL) {
    cairo_set_source_surface (cr, background->surface, 0, 0);
    gw_cairo_rounded_rect (cr, 0, 0, pixels, pixels, pixels / 12.0);
    cairo_fill (cr);
  }
  int left = (pixels - level->width * scene.cell_size) / 2;
  int top = (pixels - level->height * scene.cell_size) / 2;
  cairo_translate (cr, left, top);
  if (node != NULL) {
    gsk_render_node_draw (node, cr);
    gsk_render_node_unref (node);
  }
  gw_cells_foreach (cell, *marked)
    cairo_rectangle (cr, gw_cell_column (cell) * scene.cell_size, gw_cell_row (cell) * scene.cell_size, scene.cell_size,
                     scene.cell_size);
  /* Two colors, so that it shows on any art. */
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, MAX (scene.cell_size / 4.0, 2));
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 0.9, 0.1);
  cairo_set_line_width (cr, MAX (scene.cell_size / 8.0, 1));
  cairo_stroke (cr);
  cairo_destroy (cr);
  return gw_texture_take_surface (surface);
}

static Thumbnail *
find_current (GwLevelFile *file, int pixels)
{
  Thumbnail *thumbnail = g_object_get_qdata (G_OBJECT (file), key_for (pixels));
  return thumbnail != NULL && thumbnail->revision == gw_level_file_get_revision (file) ? thumbnail : NULL;
}

gboolean
gw_thumbnail_is_ready (GwLevelFile *file, int pixels)
{
  return find_current (file, pixels) != NULL;
}

GdkTexture *
gw_thumbnail_for (GwLevelFile *file, int pixels)
{
  Thumbnail *thumbnail = find_current (file, pixels);
  if (thumbnail != NULL)
    return thumbnail->texture;

  const Thumbnail *oldest = g_queue_peek_head (&kept);
  if (kept.length == MOST_KEPT)
    g_object_set_qdata (G_OBJECT (oldest->file), key_for (oldest->pixels), NULL);
  thumbnail = g_new (Thumbnail, 1);
  *thumbnail = (Thumbnail){ file, gw_level_file_get_revision (file), pixels };
  g_queue_push_tail (&kept, thumbnail);
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  if (document->level != NULL && document->level->width > 0)
    thumbnail->texture = gw_thumbnail_draw (document->level, &document->settings->catalog,
                                            gw_level_file_get_entry (file)->shelf->folder, pixels);
  g_object_set_qdata_full (G_OBJECT (file), key_for (pixels), thumbnail, thumbnail_free);
  return thumbnail->texture;
}
