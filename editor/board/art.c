#include "editor/board/art.h"

#include <math.h>

#include "editor/board/decoding.h"
#include "picture/studio-art.h"

enum {
  /* Dragging a window's edge asks for every size on the way. */
  MOST_IMAGES = 600,
  /* The picture of a rectangle can be as large as the board, and changes with its count. */
  MOST_PIXELS = 48 << 20,
  /* Icons are drawn at twice their size, which stays sharp when a window moves to a denser screen. */
  ICON_SCALE = 2,
  /* What is kept of a larger file. */
  SPRITE_PIXELS = 768,
  BACKGROUND_PIXELS = 2048
};

/* Compared as bytes, so every key starts as zeros. */
typedef struct {
  GwSprite sprite;
  GQuark folder;
  int epoch;
  GwGlyph glyph;
  int pixels;
} Key;

static GHashTable *cache;
static GHashTable *originals; /* of studios' files, decoded; NULL for one that cannot be */
static int originals_epoch;
static gsize cached_pixels;
static guint flush_source;

GdkRGBA
gw_rgba (guint32 color)
{
  return (GdkRGBA){ (color >> 24) / 255.0F, (color >> 16 & 255) / 255.0F, (color >> 8 & 255) / 255.0F,
                    (color & 255) / 255.0F };
}

void
gw_cairo_set_color (cairo_t *cr, guint32 color)
{
  GdkRGBA rgba = gw_rgba (color);
  gdk_cairo_set_source_rgba (cr, &rgba);
}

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

/* Of a PNG, or with `most` above SPRITE_PIXELS of an SVG too. Else NULL. */
static cairo_surface_t *
original_of (const char *art, const char *folder, int most)
{
  if (*art == '\0' || folder == NULL)
    return NULL;
  if (originals_epoch != gw_studio_art_epoch ())
    g_clear_pointer (&originals, g_hash_table_unref);
  originals_epoch = gw_studio_art_epoch ();
  if (originals == NULL)
    originals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) cairo_surface_destroy);

  g_autofree char *key = g_strdup_printf ("%d %s\n%s", most, folder, art);
  gpointer image = NULL;
  if (g_hash_table_lookup_extended (originals, key, NULL, &image))
    return image;
  g_autoptr (GBytes) picture = gw_studio_art_read (art, folder);
  if (picture != NULL && (most > SPRITE_PIXELS || gw_picture_is_png (picture)))
    image = gw_decode_picture (picture, most);
  g_hash_table_insert (originals, g_steal_pointer (&key), image);
  return image;
}

static gboolean
render (cairo_t *cr, const GwSprite *sprite, const char *folder, int pixels)
{
  int width = MAX (sprite->columns, 1) * pixels, height = MAX (sprite->rows, 1) * pixels;
  cairo_surface_t *png = original_of (sprite->art, folder, SPRITE_PIXELS);
  if (png != NULL) {
    gw_paint_fitted (cr, png, width, height, width == height ? GW_FIT_INSIDE : GW_FIT_STRETCH);
    return TRUE;
  }
  g_autoptr (GBytes) picture = gw_sprite_picture (sprite, folder);
  return !gw_picture_is_png (picture) && gw_paint_svg (cr, picture, width, height);
}

cairo_surface_t *
gw_art_cover (const char *art, const char *folder, int width, int height)
{
  cairo_surface_t *original = original_of (art, folder, BACKGROUND_PIXELS);
  if (original == NULL)
    return NULL;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  gw_paint_fitted (cr, original, width, height, GW_FIT_COVER);
  cairo_destroy (cr);
  return surface;
}

static void
clear_image (gpointer image)
{
  g_object_unref (((GwImage *) image)->texture);
}

GwImage *
gw_image_hold (GwImage *image)
{
  return g_rc_box_acquire (image);
}

void
gw_image_release (GwImage *image)
{
  g_rc_box_release_full (image, clear_image);
}

static guint
hash_key (gconstpointer data)
{
  const Key *key = data;
  return g_str_hash (key->sprite.name) + g_str_hash (key->sprite.art) + key->sprite.part
         + 257U * key->sprite.badges.hits + key->glyph.color + 31U * key->glyph.variant + 1021U * key->glyph.direction
         + 4099U * key->pixels;
}

static gboolean
keys_equal (gconstpointer one, gconstpointer other)
{
  return memcmp (one, other, sizeof (Key)) == 0;
}

static GwImage *
look_up (const Key *key)
{
  if (cache == NULL)
    cache = g_hash_table_new_full (hash_key, keys_equal, g_free, (GDestroyNotify) gw_image_release);
  return g_hash_table_lookup (cache, key);
}

static gboolean
flush (gpointer unused)
{
  flush_source = 0;
  cached_pixels = 0;
  g_clear_pointer (&cache, g_hash_table_unref);
  return G_SOURCE_REMOVE;
}

/* Takes the context, and the image surface that it has drawn on. */
static GwImage *
keep (const Key *key, cairo_t *cr, GdkRectangle box)
{
  GwImage *image = g_rc_box_new (GwImage);
  image->surface = cairo_get_target (cr);
  cairo_destroy (cr);
  image->texture = gw_texture_take_surface (image->surface);
  image->box = box;
  g_hash_table_insert (cache, g_memdup2 (key, sizeof *key), image);
  cached_pixels += (gsize) box.width * box.height;
  if ((g_hash_table_size (cache) > MOST_IMAGES || cached_pixels > MOST_PIXELS) && flush_source == 0)
    flush_source = g_idle_add (flush, NULL);
  return image;
}

/* Takes the context of a picture of one cell. Some versions of librsvg lose translucent parts if they turn it. */
static cairo_t *
turned (cairo_t *upright, GwDirection direction, int pixels)
{
  if (direction == GW_DOWN)
    return upright;
  cairo_surface_t *surface = cairo_get_target (upright);
  cairo_t *cr = cairo_create (cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels));
  cairo_translate (cr, pixels / 2.0, pixels / 2.0);
  cairo_rotate (cr, direction * G_PI_2);
  cairo_set_source_surface (cr, surface, -pixels / 2.0, -pixels / 2.0);
  cairo_paint (cr);
  cairo_destroy (upright);
  cairo_surface_destroy (surface);
  return cr;
}

GwImage *
gw_art_sprite (const GwSprite *sprite, const char *folder, int pixels, GwDirection direction)
{
  Key key;
  memset (&key, 0, sizeof key);
  g_strlcpy (key.sprite.name, sprite->name, sizeof key.sprite.name);
  g_strlcpy (key.sprite.tint, sprite->tint, sizeof key.sprite.tint);
  g_strlcpy (key.sprite.art, sprite->art, sizeof key.sprite.art);
  /* All that follows the texts. */
  memcpy ((char *) &key.sprite + offsetof (GwSprite, badges), (const char *) sprite + offsetof (GwSprite, badges),
          sizeof *sprite - offsetof (GwSprite, badges));
  key.folder = *sprite->art != '\0' ? g_quark_from_string (folder) : 0;
  key.epoch = *sprite->art != '\0' ? gw_studio_art_epoch () : 0;
  key.glyph.direction = direction;
  key.pixels = pixels;
  GwImage *image = look_up (&key);
  if (image != NULL)
    return image;

  GdkRectangle box = { 0, 0, pixels * (sprite->cropped ? 1 : MAX (sprite->columns, 1)),
                       pixels * (sprite->cropped ? 1 : MAX (sprite->rows, 1)) };
  cairo_t *cr = cairo_create (cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width, box.height));
  cairo_translate (cr, -pixels * gw_cell_column (sprite->part), -pixels * gw_cell_row (sprite->part));
  if (sprite->inset) {
    cairo_translate (cr, pixels * gw_inset_offset (sprite->inset), pixels * gw_inset_offset (sprite->inset));
    cairo_scale (cr, GW_INSET_SCALE, GW_INSET_SCALE);
  }
  /* A studio's file that cannot be drawn gives way to the built-in sprite. */
  if (!render (cr, sprite, folder, pixels))
    render (cr, sprite, NULL, pixels);
  return keep (&key, turned (cr, gw_direction_turn (direction, sprite->turn), pixels), box);
}

GwImage *
gw_art_background (const GwCatalog *catalog, const char *folder, int pixels)
{
  Key key;
  memset (&key, 0, sizeof key);
  g_strlcpy (key.sprite.art, gw_look (catalog, GW_LOOK_BACKGROUND, 0)->art, sizeof key.sprite.art);
  if (*key.sprite.art == '\0')
    return NULL;
  key.folder = g_quark_from_string (folder);
  key.epoch = gw_studio_art_epoch ();
  key.pixels = pixels;
  GwImage *image = look_up (&key);
  cairo_surface_t *surface = image == NULL ? gw_art_cover (key.sprite.art, folder, pixels, pixels) : NULL;
  return surface != NULL ? keep (&key, cairo_create (surface), (GdkRectangle){ 0, 0, pixels, pixels }) : image;
}

static cairo_t *
paint_glyph (cairo_surface_t *surface, const GwGlyph *glyph, int pixels, int left, int top)
{
  cairo_t *cr = cairo_create (surface);
  cairo_translate (cr, pixels / 2.0 - left, pixels / 2.0 - top);
  cairo_scale (cr, pixels, pixels);
  cairo_rotate (cr, glyph->direction * G_PI_2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  gw_cairo_set_color (cr, glyph->color);
  glyph->paint (cr, glyph);
  return cr;
}

static GdkRectangle
measure_glyph (const GwGlyph *glyph, int pixels)
{
  double x, y, width, height;
  cairo_surface_t *trial = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_destroy (paint_glyph (trial, glyph, pixels, 0, 0));
  cairo_recording_surface_ink_extents (trial, &x, &y, &width, &height);
  cairo_surface_destroy (trial);
  return (GdkRectangle){ (int) floor (x), (int) floor (y), MAX ((int) ceil (width), 1), MAX ((int) ceil (height), 1) };
}

GwImage *
gw_art_glyph (const GwGlyph *glyph, int pixels)
{
  Key key;
  memset (&key, 0, sizeof key);
  key.glyph.paint = glyph->paint;
  key.glyph.color = glyph->color;
  key.glyph.variant = glyph->variant;
  key.glyph.direction = glyph->direction;
  key.pixels = pixels;
  GwImage *image = look_up (&key);
  if (image != NULL)
    return image;

  GdkRectangle box = measure_glyph (glyph, pixels);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width, box.height);
  return keep (&key, paint_glyph (surface, glyph, pixels, box.x, box.y), box);
}

GdkTexture *
gw_art_texture (const GwSprite *sprite, const char *folder, int pixels)
{
  return gw_art_sprite (sprite, folder, pixels, GW_DOWN)->texture;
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
  g_clear_handle_id (&flush_source, g_source_remove);
  flush (NULL);
  g_clear_pointer (&originals, g_hash_table_unref);
}
