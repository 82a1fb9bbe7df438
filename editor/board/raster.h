/* Flattens the thousands of small images of a board into one picture. From one picture to the next, only the patches
 * whose images differ are drawn again. */
#pragma once

#include "editor/board/art.h"

typedef struct GwRaster GwRaster;

GwRaster *gw_raster_new (void);
void gw_raster_free (GwRaster *raster);

/* Starts a new picture, of a board with cells of that many units. */
void gw_raster_begin (GwRaster *raster, int cell_size, int scale);

/* The box is in pixels. Without an image, it is filled with the color. */
void gw_raster_add (GwRaster *raster, GdkRectangle box, GwImage *image, guint32 color);

/* Shows as much of the latest picture as lies in `visible`. `widget` is the one that it is drawn in. */
void gw_raster_append (GwRaster *raster, GtkSnapshot *snapshot, GtkWidget *widget, const graphene_rect_t *visible);
