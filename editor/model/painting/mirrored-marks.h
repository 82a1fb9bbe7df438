/* The marks that tools make on a level. Each is also made in every mirror of the stroke's symmetry. */
#pragma once

#include "editor/model/painting/stroke.h"

void gw_mirrored_paint (const GwStroke *stroke, GwLevel *level, GwBrush brush, int cell);

/* Takes out the layer of the brush in hand; with floor in hand the topmost thing, and with a stamp everything. */
void gw_mirrored_erase (const GwStroke *stroke, GwLevel *level, int cell);

/* With the edge in hand. cell may be GW_NO_CELL. */
void gw_mirrored_set_edge (const GwStroke *stroke, GwLevel *level, int cell, GwDirection side, gboolean present);

/* See gw_stroke_block. */
void gw_mirrored_place_block (const GwStroke *stroke, GwLevel *level);

/* `cells` is of int; see gw_conveyor_draw. */
void gw_mirrored_draw_conveyor (const GwStroke *stroke, GwLevel *level, const GArray *cells);

/* From the first point of the stroke to the last. */
void gw_mirrored_link_portal (const GwStroke *stroke, GwLevel *level);

/* Where a stamp lies that is held by its middle over a point. */
GwArea gw_mirrored_stamp_area (const GwStamp *stamp, GwPoint point);

/* Repeats the stamp in all directions from a copy at `origin`, and paints all of it that lies on the cells; or, if
 * `whole`, every copy that touches them. */
void gw_mirrored_tile (const GwStroke *stroke, GwLevel *level, GwArea origin, const GwCells *cells, gboolean whole);
