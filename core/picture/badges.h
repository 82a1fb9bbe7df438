/* The numbers, colors and arrows that say what is particular to one thing, drawn over its picture. */
#pragma once

#include <glib.h>

#include "model/catalog.h"

/* Each is left out where it is 0. There is no padding, so that they can be compared as bytes. */
typedef struct {
  guint16 count; /* plus one */
  guint8 hits;   /* plus one, since a countdown shows 0 */
  guint8 colors, direction, group, place;
  guint8 stage;     /* counting from 1 */
  guint8 layer;     /* which decides the corner for the hits, so that those of a whole stack can be read */
  guint8 hits_cell; /* the cell of the rectangle that shows them */
} GwBadges;

static inline gboolean
gw_badges_any (const GwBadges *badges)
{
  return badges->count || badges->hits || badges->colors || badges->direction || badges->group || badges->place
         || badges->stage;
}

/* A whole SVG document for a rectangle of that many cells. */
char *gw_badges_svg (const GwBadges *badges, int columns, int rows);

/* "#rrggbb": the color of those pieces. */
const char *gw_color_tint (GwColor color);
