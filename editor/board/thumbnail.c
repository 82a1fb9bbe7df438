#include "editor/board/thumbnail.h"

#include "editor/board/scene.h"

typedef struct {
  guint revision;
  int pixels;
  GdkTexture *texture;
} Thumbnail;

static void
thumbnail_free (gpointer data)
{
  Thumbnail *thumbnail = data;
  g_clear_object (&thumbnail->texture);
  g_free (thumbnail);
}

GdkTexture *
gw_thumbnail_draw (const GwLevel *level, const GwCatalog *catalog, const char *folder, int pixels)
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
  gw_scene_draw_portals (&scene);
  gw_scene_draw_fences (&scene);
  GskRenderNode *node = gtk_snapshot_free_to_node (scene.snapshot);

  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (surface);
  int left = (pixels - level->width * scene.cell_size) / 2;
  int top = (pixels - level->height * scene.cell_size) / 2;
  cairo_translate (cr, left, top);
  if (node != NULL) {
    gsk_render_node_draw (node, cr);
    gsk_render_node_unref (node);
  }
  cairo_destroy (cr);
  return gw_texture_take_surface (surface);
}

GdkTexture *
gw_thumbnail_for (GwLevelFile *file, int pixels)
{
  Thumbnail *thumbnail = g_object_get_data (G_OBJECT (file), "thumbnail");
  guint revision = gw_level_file_get_revision (file);
  if (thumbnail != NULL && thumbnail->revision == revision && thumbnail->pixels == pixels)
    return thumbnail->texture;

  thumbnail = g_new0 (Thumbnail, 1);
  thumbnail->revision = revision;
  thumbnail->pixels = pixels;
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  if (document->level != NULL && document->level->width > 0)
    thumbnail->texture = gw_thumbnail_draw (document->level, &document->settings->catalog,
                                            gw_level_file_get_entry (file)->shelf->folder, pixels);
  g_object_set_data_full (G_OBJECT (file), "thumbnail", thumbnail, thumbnail_free);
  return thumbnail->texture;
}
