#include "editor/board/raster.h"

enum {
  PATCH_CELLS = 2,
  /* In units. Without a GPU, a smaller patch takes longer to set up than to paint. */
  SMALLEST_PATCH = 96,
  /* A patch of margin on every side holds the frame and the spawners. */
  PATCHES = GW_SIDE / PATCH_CELLS + 2
};

typedef struct {
  GdkRectangle box;
  GwImage *image;
  guint64 color; /* wide, so that there is no padding to compare */
} Blit;

typedef struct {
  GArray *wanted, *drawn;   /* of Blit */
  cairo_surface_t *surface; /* of `drawn` */
  GskRenderNode *node;
} Patch;

struct GwRaster {
  int patch_pixels, scale;
  Patch patches[PATCHES * PATCHES];
  GskRenderNode *whole;
  GdkRectangle whole_area;
};

static void
clear_blit (gpointer blit)
{
  g_clear_pointer (&((Blit *) blit)->image, gw_image_release);
}

static GArray *
new_blits (void)
{
  GArray *blits = g_array_new (FALSE, FALSE, sizeof (Blit));
  g_array_set_clear_func (blits, clear_blit);
  return blits;
}

static void
add_blit (GArray *blits, Blit blit)
{
  if (blit.image != NULL)
    gw_image_hold (blit.image);
  g_array_append_val (blits, blit);
}

static void
forget_patch (Patch *patch)
{
  g_array_set_size (patch->drawn, 0);
  g_clear_pointer (&patch->node, gsk_render_node_unref);
  g_clear_pointer (&patch->surface, cairo_surface_destroy);
}

GwRaster *
gw_raster_new (void)
{
  GwRaster *raster = g_new0 (GwRaster, 1);
  for (int i = 0; i < PATCHES * PATCHES; i++)
    raster->patches[i] = (Patch){ new_blits (), new_blits () };
  return raster;
}

void
gw_raster_free (GwRaster *raster)
{
  for (Patch *patch = raster->patches; patch < raster->patches + PATCHES * PATCHES; patch++) {
    forget_patch (patch);
    g_array_unref (patch->wanted);
    g_array_unref (patch->drawn);
  }
  g_clear_pointer (&raster->whole, gsk_render_node_unref);
  g_free (raster);
}

void
gw_raster_begin (GwRaster *raster, int cell_size, int scale)
{
  int patch_pixels = MAX (PATCH_CELLS, SMALLEST_PATCH / cell_size + 1) * cell_size * scale;
  for (Patch *patch = raster->patches; patch < raster->patches + PATCHES * PATCHES; patch++) {
    g_array_set_size (patch->wanted, 0);
    if (patch_pixels != raster->patch_pixels || scale != raster->scale)
      forget_patch (patch);
  }
  raster->patch_pixels = patch_pixels;
  raster->scale = scale;
}

static int
patch_at (const GwRaster *raster, int pixel)
{
  return CLAMP ((pixel + raster->patch_pixels) / raster->patch_pixels, 0, PATCHES - 1);
}

void
gw_raster_add (GwRaster *raster, GdkRectangle box, GwImage *image, guint32 color)
{
  for (int row = patch_at (raster, box.y); row <= patch_at (raster, box.y + box.height - 1); row++)
    for (int column = patch_at (raster, box.x); column <= patch_at (raster, box.x + box.width - 1); column++)
      add_blit (raster->patches[row * PATCHES + column].wanted, (Blit){ box, image, color });
}

/* Porter and Duff's "over", on premultiplied pixels, two channels at a time. */
static inline guint32
over (guint32 top, guint32 below)
{
  guint32 rest = 255 - (top >> 24);
  guint32 even = (below & 0xff00ff) * rest + 0x800080, odd = (below >> 8 & 0xff00ff) * rest + 0x800080;
  return top + ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) + ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}

typedef guint32 Pixels __attribute__ ((vector_size (16)));
typedef guint16 Channels __attribute__ ((vector_size (16)));

/* The same for four pixels. Compilers do not see that its products fit in 16 bits, where they are much cheaper. */
static inline void
over_four (Pixels top, guint32 *to)
{
  Pixels below, rest = 255 - (top >> 24);
  memcpy (&below, to, sizeof below);
  Channels factors = (Channels) (rest | rest << 16);
  Channels even = ((Channels) below & 255) * factors + 128, odd = ((Channels) below >> 8) * factors + 128;
  below = top + (Pixels) ((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00));
  memcpy (to, &below, sizeof below);
}

/* Without `from`, it lays the color over the row. */
static inline void
paint_row (guint32 *to, const guint32 *from, guint32 color, int width)
{
  Pixels top = { color, color, color, color };
  int x = 0;
  for (; x + 4 <= width; x += 4) {
    if (from != NULL)
      memcpy (&top, from + x, sizeof top);
    over_four (top, to + x);
  }
  for (; x < width; x++)
    to[x] = over (from != NULL ? from[x] : color, to[x]);
}

static guint32
premultiply (guint32 rgba)
{
  return over ((255 - (rgba & 255)) << 24, rgba >> 8) % (1U << 24) | rgba << 24;
}

static guint32 *
pixel_at (cairo_surface_t *surface, int x, int y)
{
  return (guint32 *) (gpointer) (cairo_image_surface_get_data (surface)
                                 + (gsize) y * cairo_image_surface_get_stride (surface))
         + x;
}

/* A stroke can take thousands of tiny blits, and cairo spends longer preparing one than this takes to make it: with
 * cairo, the editor's benchmark of strokes misses its frame. */
static void
paint_blit (cairo_surface_t *surface, const GdkRectangle *area, const Blit *blit)
{
  GdkRectangle part;
  if (!gdk_rectangle_intersect (area, &blit->box, &part))
    return;
  guint32 color = premultiply (blit->color);
  cairo_surface_t *image = blit->image != NULL ? blit->image->surface : NULL;
  guint32 *to = pixel_at (surface, part.x - area->x, part.y - area->y);
  const guint32 *from = image != NULL ? pixel_at (image, part.x - blit->box.x, part.y - blit->box.y) : NULL;
  gsize to_step = cairo_image_surface_get_stride (surface) / sizeof *to;
  gsize from_step = image != NULL ? cairo_image_surface_get_stride (image) / sizeof *from : 0;
  for (int y = 0; y < part.height; y++, to += to_step)
    paint_row (to, from != NULL ? from + y * from_step : NULL, color, part.width);
}

static GdkRectangle
patch_area (const GwRaster *raster, int index)
{
  int side = raster->patch_pixels;
  return (GdkRectangle){ (index % PATCHES - 1) * side, (index / PATCHES - 1) * side, side, side };
}

static graphene_rect_t
in_units (const GwRaster *raster, GdkRectangle area)
{
  float unit = 1.0F / raster->scale;
  return GRAPHENE_RECT_INIT (area.x * unit, area.y * unit, area.width * unit, area.height * unit);
}

static void
update_patch (GwRaster *raster, int index)
{
  Patch *patch = &raster->patches[index];
  if (patch->surface != NULL && patch->wanted->len == patch->drawn->len
      && memcmp (patch->wanted->data, patch->drawn->data, patch->wanted->len * sizeof (Blit)) == 0)
    return;
  GdkRectangle area = patch_area (raster, index);
  forget_patch (patch);
  g_clear_pointer (&raster->whole, gsk_render_node_unref);
  patch->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  for (guint i = 0; i < patch->wanted->len; i++) {
    add_blit (patch->drawn, g_array_index (patch->wanted, Blit, i));
    paint_blit (patch->surface, &area, &g_array_index (patch->wanted, Blit, i));
  }
  cairo_surface_mark_dirty (patch->surface);
}

/* With hard edges, so that at any scale a pixel belongs to one patch alone. */
static void
paint_patch (GwRaster *raster, int index, cairo_t *cr)
{
  GdkRectangle area = patch_area (raster, index);
  cairo_set_source_surface (cr, raster->patches[index].surface, area.x, area.y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  gdk_cairo_rectangle (cr, &area);
  cairo_fill (cr);
}

/* Without a GPU, GTK copies every texture for every frame, but leaves a cairo node outside the damage alone. */
static GskRenderNode *
patch_node (GwRaster *raster, int index)
{
  Patch *patch = &raster->patches[index];
  if (patch->node == NULL) {
    graphene_rect_t bounds = in_units (raster, patch_area (raster, index));
    /* GTK clips to the bounds, and with a soft edge. */
    graphene_rect_inset (&bounds, -1, -1);
    patch->node = gsk_cairo_node_new (&bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context (patch->node);
    cairo_scale (cr, 1.0 / raster->scale, 1.0 / raster->scale);
    paint_patch (raster, index, cr);
    /* Cairo would copy the pixels if their surface went before the node. */
    static const cairo_user_data_key_t key;
    cairo_surface_set_user_data (cairo_get_target (cr), &key, cairo_surface_reference (patch->surface),
                                 (cairo_destroy_func_t) cairo_surface_destroy);
    cairo_destroy (cr);
  }
  return patch->node;
}

/* A GPU gets one texture, since at a fractional scale the background shows between two that touch. */
static GskRenderNode *
whole_node (GwRaster *raster, GdkRectangle area)
{
  graphene_rect_t bounds = in_units (raster, area);
  if (raster->whole != NULL && gdk_rectangle_equal (&area, &raster->whole_area))
    return raster->whole;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  cairo_t *cr = cairo_create (surface);
  cairo_translate (cr, -area.x, -area.y);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  for (int i = 0; i < PATCHES * PATCHES; i++)
    if (raster->patches[i].surface != NULL)
      paint_patch (raster, i, cr);
  cairo_destroy (cr);
  g_autoptr (GdkTexture) texture = gw_texture_take_surface (surface);
  g_clear_pointer (&raster->whole, gsk_render_node_unref);
  raster->whole = gsk_texture_node_new (texture, &bounds);
  raster->whole_area = area;
  return raster->whole;
}

void
gw_raster_append (GwRaster *raster, GtkSnapshot *snapshot, GtkWidget *widget, const graphene_rect_t *visible)
{
  gboolean has_gpu = !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)));
  GdkRectangle shown = { 0 };
  for (int i = 0; i < PATCHES * PATCHES; i++) {
    Patch *patch = &raster->patches[i];
    GdkRectangle area = patch_area (raster, i);
    graphene_rect_t bounds = in_units (raster, area);
    if (patch->wanted->len == 0 && patch->surface != NULL) {
      forget_patch (patch);
      g_clear_pointer (&raster->whole, gsk_render_node_unref);
    }
    if (patch->wanted->len == 0 || !graphene_rect_intersection (&bounds, visible, NULL))
      continue;
    update_patch (raster, i);
    gdk_rectangle_union (shown.width > 0 ? &shown : &area, &area, &shown);
    if (!has_gpu)
      gtk_snapshot_append_node (snapshot, patch_node (raster, i));
  }
  if (has_gpu && shown.width > 0)
    gtk_snapshot_append_node (snapshot, whole_node (raster, shown));
}
