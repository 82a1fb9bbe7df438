/* What is painted, and what painting it does to one cell. Nothing here leaves a conflict behind. */
#pragma once

#include <glib.h>

#include "keys/transform.h"

typedef enum {
  GW_BRUSH_LAYER,   /* `value` in `layer` */
  GW_BRUSH_CURRENT, /* gravity that follows the stroke */
  GW_BRUSH_FENCE,
  GW_BRUSH_PORTAL,
  GW_BRUSH_SPAWNER,
  GW_BRUSH_EXIT
} GwBrushKind;

typedef struct {
  GwBrushKind kind;
  GwLayer layer;
  GwThing value;
  gboolean leftward, upward; /* which way a large obstacle reaches from the painted cell */
} GwBrush;

static inline GwBrush
gw_layer_brush (GwLayer layer, GwThing value)
{
  return (GwBrush){ GW_BRUSH_LAYER, layer, value };
}

gboolean gw_brush_is_obstacle (GwBrush brush);

/* Whether the level's rules have a use for what it paints. */
gboolean gw_brush_suits (GwBrush brush, const GwLevel *level, const GwCatalog *catalog);

/* Equal but for an obstacle's hits and a special's color. */
gboolean gw_brush_is_like (GwBrush one, GwBrush other);

/* An obstacle with as near that many hits as it can have; any other brush as it is. */
GwBrush gw_brush_with_hits (GwBrush brush, const GwCatalog *catalog, int hits);

/* Only terrain is painted on holes and walls. A special of any color keeps the color of the piece that it replaces.
 * Fences, portals and currents need more than one cell: see stroke.h. */
void gw_brush_paint (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell);

/* Takes out of a cell whatever it has of the brush's layer or kind. */
void gw_brush_erase (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell);

/* The brush that paints the topmost thing in a cell. */
GwBrush gw_brush_pick (const GwLevel *level, int cell);

/* Gravity and line specials turn; any other brush stays as it is. */
GwBrush gw_brush_transform (GwBrush brush, GwTransform transform);

/* After painting: a spreader that has been added to gets a sensible cap if it has none, or now exceeds it. */
void gw_cap_new_spreaders (GwLevel *level, const GwLevel *before, const GwCatalog *catalog);
