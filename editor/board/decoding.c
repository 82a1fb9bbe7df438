#include "editor/board/decoding.h"

#include <librsvg/rsvg.h>
#include <math.h>

#include "picture/studio-art.h"

enum {
  LARGEST_PIXEL_ART = 32,
  SAMPLE_PIXELS = 24
};

static GObject *
svg_handle_new (GBytes *svg)
{
  return G_OBJECT (rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), NULL));
}

gboolean
gw_paint_svg (cairo_t *cr, GBytes *svg, int width, int height)
{
  g_autoptr (GObject) handle = svg_handle_new (svg);
  return handle != NULL
         && rsvg_handle_render_document (RSVG_HANDLE (handle), cr, &(RsvgRectangle){ 0, 0, width, height }, NULL);
}

void
gw_paint_fitted (cairo_t *cr, cairo_surface_t *image, int width, int height, GwImageFit fitting)
{
  int own_width = cairo_image_surface_get_width (image), own_height = cairo_image_surface_get_height (image);
  double across = (double) width / own_width, down = (double) height / own_height;
  if (fitting != GW_FIT_STRETCH)
    across = down = fitting == GW_FIT_INSIDE ? MIN (across, down) : MAX (across, down);
  cairo_save (cr);
  cairo_translate (cr, (width - across * own_width) / 2, (height - down * own_height) / 2);
  cairo_scale (cr, across, down);
  cairo_set_source_surface (cr, image, 0, 0);
  /* Tiles that touch must not fade toward their edges. */
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), MAX (own_width, own_height) <= LARGEST_PIXEL_ART && across >= 2
                                                       ? CAIRO_FILTER_NEAREST
                                                   : MIN (across, down) >= 0.5 ? CAIRO_FILTER_BILINEAR
                                                                               : CAIRO_FILTER_GOOD);
  cairo_rectangle (cr, 0, 0, own_width, own_height);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Takes the image. Cairo's good filter is several times slower than this on a picture of many millions of pixels. */
static cairo_surface_t *
halve (cairo_surface_t *image)
{
  int width = (cairo_image_surface_get_width (image) + 1) / 2,
      height = (cairo_image_surface_get_height (image) + 1) / 2;
  cairo_surface_t *half = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (half);
  gw_paint_fitted (cr, image, width, height, GW_FIT_STRETCH);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return half;
}

static cairo_surface_t *
decode_png (GBytes *png, int most)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (png, NULL);
  if (texture == NULL)
    return NULL;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gdk_texture_get_width (texture),
                                                       gdk_texture_get_height (texture));
  gdk_texture_download (texture, cairo_image_surface_get_data (image), cairo_image_surface_get_stride (image));
  cairo_surface_mark_dirty (image);
  while (MAX (cairo_image_surface_get_width (image), cairo_image_surface_get_height (image)) > most)
    image = halve (image);
  return image;
}

static cairo_surface_t *
decode_svg (GBytes *svg, int most)
{
  g_autoptr (GObject) handle = svg_handle_new (svg);
  RsvgRectangle box = { 0, 0, 1, 1 };
  gboolean has_box = FALSE;
  if (handle == NULL)
    return NULL;
  rsvg_handle_get_intrinsic_dimensions (RSVG_HANDLE (handle), NULL, NULL, NULL, NULL, &has_box, &box);
  if (!has_box)
    rsvg_handle_get_intrinsic_size_in_pixels (RSVG_HANDLE (handle), &box.width, &box.height);
  double shape = box.width > 0 && box.height > 0 ? CLAMP (box.width / box.height, 1.0 / most, most) : 1;
  box = (RsvgRectangle){ 0, 0, ceil (most * MIN (shape, 1)), ceil (most / MAX (shape, 1)) };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) box.width, (int) box.height);
  cairo_t *cr = cairo_create (image);
  rsvg_handle_render_document (RSVG_HANDLE (handle), cr, &box, NULL);
  cairo_destroy (cr);
  return image;
}

cairo_surface_t *
gw_decode_picture (GBytes *picture, int most)
{
  return gw_picture_is_png (picture) ? decode_png (picture, most) : decode_svg (picture, most);
}

guint32
gw_picture_main_color (GBytes *picture)
{
  cairo_surface_t *image = gw_decode_picture (picture, SAMPLE_PIXELS);
  double sums[3] = { 0 }, total = 0;
  cairo_surface_flush (image != NULL ? image : (image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1)));
  for (int y = 0; y < cairo_image_surface_get_height (image); y++) {
    const guint32 *row
        = (gconstpointer) (cairo_image_surface_get_data (image) + (gsize) y * cairo_image_surface_get_stride (image));
    for (int x = 0; x < cairo_image_surface_get_width (image); x++) {
      int channels[] = { (int) (row[x] >> 16 & 255), (int) (row[x] >> 8 & 255), (int) (row[x] & 255) };
      double weight
          = 8 + MAX (MAX (channels[0], channels[1]), channels[2]) - MIN (MIN (channels[0], channels[1]), channels[2]);
      for (int i = 0; i < 3; i++)
        sums[i] += weight * channels[i];
      total += weight * (row[x] >> 24) / 255;
    }
  }
  cairo_surface_destroy (image);
  guint32 color = 0;
  for (int i = 0; i < 3; i++)
    color = color << 8 | (guint32) MIN (sums[i] / MAX (total, 1), 255);
  return color;
}
