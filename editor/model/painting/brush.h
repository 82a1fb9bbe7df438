/* What is painted, and what painting it does to one cell. Nothing here leaves a conflict behind. */
#pragma once

#include <glib.h>

#include "keys/transform.h"
#include "model/level-specials.h"
#include "model/look.h"

typedef enum {
  GW_BRUSH_LAYER,   /* `value` in `layer`, which for any edge is GW_LAYER_EDGES */
  GW_BRUSH_CURRENT, /* gravity that follows the stroke */
  GW_BRUSH_FENCE,
  GW_BRUSH_PORTAL,
  GW_BRUSH_SPAWNER,
  GW_BRUSH_EXIT,
  GW_BRUSH_CONVEYOR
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

/* A new thing of a kind, as the palette first offers it. */
GwBrush gw_kind_brush (const GwCatalog *catalog, int kind);

/* A special as the palette offers it. Its token is the one that the classic set has too, wherever that plays the same.
 */
GwBrush gw_special_brush (const GwLevel *level, const GwCatalog *catalog, GwSpecial special);

/* Whether the level's set lists a GwSpecialKind. */
gboolean gw_level_offers_special (const GwLevel *level, const GwCatalog *catalog, int kind);

gboolean gw_brush_is_obstacle (GwBrush brush);

/* A fence, or an obstacle that lies between two cells. */
gboolean gw_brush_is_edge (GwBrush brush);

/* Whether each one that is placed has a size of its own, and the brush with another. */
gboolean gw_brush_takes_size (GwBrush brush, const GwCatalog *catalog);
GwBrush gw_brush_with_size (GwBrush brush, int width, int height);

/* Whether a file could hold what it paints, which a change to the library may have put an end to. */
gboolean gw_brush_is_valid (GwBrush brush, const GwCatalog *catalog);

/* Whether the level's rules have a use for what it paints. */
gboolean gw_brush_suits (GwBrush brush, const GwLevel *level, const GwCatalog *catalog);

/* What it paints, as a subject of the library's look, or GW_NO_TARGET. */
int gw_brush_subject (GwBrush brush);

/* Whether the library has a kind in a layer for which they have. */
gboolean gw_catalog_offers (const GwCatalog *catalog, const GwLevel *level, GwLayer layer);

/* Equal but for an obstacle's hits and parameters, and a special's color. */
gboolean gw_brush_is_like (GwBrush one, GwBrush other);

/* An obstacle with as near that many hits as it can have; any other brush as it is. */
GwBrush gw_brush_with_hits (GwBrush brush, const GwCatalog *catalog, int hits);

/* Only terrain is painted on holes and walls. A special of any color keeps the color of the piece that it replaces.
 * Edges, portals, conveyors and currents need more than one cell: see stroke.h. */
void gw_brush_paint (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell);

/* Puts an obstacle with its top left cell there, in the place of all that it touches in its layer. FALSE if it cannot
 * lie there. */
gboolean gw_brush_place (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int corner);

/* Paints or erases the edge on a side of a cell. An edge has floor on both sides, and is a fence or an obstacle. */
void gw_brush_set_edge (GwBrush brush, GwLevel *level, int cell, GwDirection side, gboolean present);

/* The layer that has the obstacle on a side of a cell, and in `cell` its place there, or GW_NO_CELL. */
GwLayer gw_edge_locate (int *cell, GwDirection side);
GwThing gw_edge_thing (const GwLevel *level, int cell, GwDirection side);

/* Takes out of a cell whatever it has of the brush's layer or kind. */
void gw_brush_erase (GwBrush brush, GwLevel *level, const GwCatalog *catalog, int cell);

/* The brush that paints the topmost thing in a cell. */
GwBrush gw_brush_pick (const GwLevel *level, int cell);

/* Gravity, line specials and an obstacle's size and direction turn; any other brush stays as it is. */
GwBrush gw_brush_transform (GwBrush brush, GwTransform transform);

/* After painting: a spreader that has been added to gets a sensible cap if it has none, or now exceeds it. */
void gw_cap_new_spreaders (GwLevel *level, const GwLevel *before, const GwCatalog *catalog);
