/* Sprites and glyphs as textures, rendered once for each size. For the main thread only. */
#pragma once

#include <gtk/gtk.h>

#include "picture/sprites.h"

/* A small drawing made by code. `paint` draws around the origin in units of one cell, for things that fall down, with
 * `color` (0xRRGGBBAA) as cairo's source; `direction` then turns it. */
typedef struct GwGlyph GwGlyph;

struct GwGlyph {
  void (*paint) (cairo_t *cr, const GwGlyph *glyph);
  guint32 color;
  int variant;
  GwDirection direction;
};

/* The same pixels for GTK and for cairo, and where they lie from the top left corner of their cell. */
typedef struct {
  GdkTexture *texture;
  cairo_surface_t *surface;
  GdkRectangle box;
} GwImage;

/* What the cache gives lasts until the main loop runs again, unless it is held. `pixels` is the side of a cell, and
 * `folder` the library's, for a studio's own art, or NULL. */
GwImage *gw_art_sprite (const GwSprite *sprite, const char *folder, int pixels, GwDirection direction);
GwImage *gw_art_glyph (const GwGlyph *glyph, int pixels);
GwImage *gw_art_background (const GwCatalog *catalog, const char *folder, int pixels); /* a square of it, or NULL */
GwImage *gw_image_hold (GwImage *image);
void gw_image_release (GwImage *image);

GdkRGBA gw_rgba (guint32 color);
void gw_cairo_set_color (cairo_t *cr, guint32 color);

GdkTexture *gw_art_texture (const GwSprite *sprite, const char *folder, int pixels);

/* For a GtkImage of that size. */
GdkPaintable *gw_art_paintable (GwSprites sprites, const char *folder, int size);

/* A new image that a studio's file covers, or NULL if that cannot be used. */
cairo_surface_t *gw_art_cover (const char *art, const char *folder, int width, int height);

/* Takes an ARGB32 image surface. */
GdkTexture *gw_texture_take_surface (cairo_surface_t *surface);

void gw_art_clear_cache (void);
