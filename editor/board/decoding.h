/* Pictures as pixels. For the main thread only. */
#pragma once

#include <gtk/gtk.h>

/* A PNG or an SVG in its own shape, as an image of at most that many pixels a side; NULL if it cannot be drawn. */
cairo_surface_t *gw_decode_picture (GBytes *picture, int most);

typedef enum {
  GW_FIT_INSIDE,
  GW_FIT_STRETCH,
  GW_FIT_COVER
} GwImageFit;

/* Draws an image in a rectangle at the origin. */
void gw_paint_fitted (cairo_t *cr, cairo_surface_t *image, int width, int height, GwImageFit fitting);

gboolean gw_paint_svg (cairo_t *cr, GBytes *svg, int width, int height);

/* The color that a picture gives the impression of, as 0xRRGGBB: its mean, in which vivid pixels count most. */
guint32 gw_picture_main_color (GBytes *picture);
