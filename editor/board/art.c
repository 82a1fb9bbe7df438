#include "editor/board/art.h"

#include <librsvg/rsvg.h>

enum {
  /* Dragging a window's edge asks for every size on the way. */
  MOST_TEXTURES = 600,
  /* Icons are drawn at twice their size, which stays sharp when a window moves to a denser screen. */
  ICON_SCALE = 2
};

static GHashTable *cache;

GdkTexture *
gw_texture_take_surface (cairo_surface_t *surface)
{
  cairo_surface_flush (surface);
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                                         (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static gboolean
render_svg (cairo_t *cr, const GwSprite *sprite, const char *folder, int pixels)
{
  g_autofree char *svg = gw_sprite_svg (sprite, folder);
  g_autoptr (GObject) handle = G_OBJECT (rsvg_handle_new_from_data ((const guint8 *) svg, strlen (svg), NULL));
  return handle != NULL
         && rsvg_handle_render_document (RSVG_HANDLE (handle), cr, &(RsvgRectangle){ 0, 0, pixels, pixels }, NULL);
}

GdkTexture *
gw_art_texture (const GwSprite *sprite, const char *folder, int pixels)
{
  if (*sprite->art == '\0')
    folder = NULL;
  if (cache == NULL)
    cache = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  g_autofree char *look = gw_sprite_key (sprite);
  g_autofree char *key = g_strdup_printf ("%d %s %s", pixels, look, folder != NULL ? folder : "");
  GdkTexture *texture = g_hash_table_lookup (cache, key);
  if (texture != NULL)
    return texture;

  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (surface);
  /* A studio's file that is no SVG gives way to the built-in sprite. */
  if (!render_svg (cr, sprite, folder, pixels))
    render_svg (cr, sprite, NULL, pixels);
  cairo_destroy (cr);

  if (g_hash_table_size (cache) >= MOST_TEXTURES)
    g_hash_table_remove_all (cache);
  texture = gw_texture_take_surface (surface);
  g_hash_table_insert (cache, g_steal_pointer (&key), texture);
  return texture;
}

GdkPaintable *
gw_art_paintable (GwSprites sprites, const char *folder, int size)
{
  if (sprites.count == 0)
    return gdk_paintable_new_empty (size, size);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  for (int i = 0; i < sprites.count; i++)
    gtk_snapshot_append_texture (snapshot, gw_art_texture (&sprites.sprites[i], folder, size * ICON_SCALE),
                                 &GRAPHENE_RECT_INIT (0, 0, size, size));
  return gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (size, size));
}

void
gw_art_clear_cache (void)
{
  g_clear_pointer (&cache, g_hash_table_unref);
}
