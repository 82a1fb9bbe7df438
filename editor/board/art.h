/* Sprites as textures, rendered once for each size. For the main thread only. */
#pragma once

#include <gtk/gtk.h>

#include "picture/sprites.h"

/* Owned by the cache. `folder` is the library's, for a studio's own art, or NULL. */
GdkTexture *gw_art_texture (const GwSprite *sprite, const char *folder, int pixels);

/* For a GtkImage of that size. */
GdkPaintable *gw_art_paintable (GwSprites sprites, const char *folder, int size);

/* Takes an ARGB32 image surface. */
GdkTexture *gw_texture_take_surface (cairo_surface_t *surface);

void gw_art_clear_cache (void);
