/* The shapes that the board and its overlays are marked with; see GwGlyph. Each has a dark edge or is translucent, so
 * that it reads over any piece. */
#pragma once

#include "editor/board/art.h"

void gw_paint_chevron (cairo_t *cr, const GwGlyph *glyph);
void gw_paint_bar (cairo_t *cr, const GwGlyph *glyph);
void gw_paint_dot (cairo_t *cr, const GwGlyph *glyph);
void gw_paint_disc (cairo_t *cr, const GwGlyph *glyph);
void gw_paint_fence (cairo_t *cr, const GwGlyph *glyph);
void gw_paint_square (cairo_t *cr, const GwGlyph *glyph);

/* Points down and to the right. */
void gw_paint_slide (cairo_t *cr, const GwGlyph *glyph);

/* Points up and down. */
void gw_paint_swap (cairo_t *cr, const GwGlyph *glyph);

/* `variant` in a disc, and on a flag. */
void gw_paint_count (cairo_t *cr, const GwGlyph *glyph);
void gw_paint_flag (cairo_t *cr, const GwGlyph *glyph);

/* A ring that is filled clockwise for `variant` tenths. */
void gw_paint_gauge (cairo_t *cr, const GwGlyph *glyph);

/* A broad band from the middle of the cell to its lower side. */
void gw_paint_lane (cairo_t *cr, const GwGlyph *glyph);

/* Stripes over the cell. `variant` has a bit for each way that they run. */
enum {
  GW_HATCH_RISING = 1 << 0,
  GW_HATCH_FALLING = 1 << 1,
  GW_HATCH_LEVEL = 1 << 2
};

void gw_paint_hatch (cairo_t *cr, const GwGlyph *glyph);

/* For gw_scene_draw_contour: a line along the cell's lower side, which a `variant` of 1 dashes. */
void gw_paint_edge (cairo_t *cr, const GwGlyph *glyph);

/* A thin rounded square, `variant` hundredths inside the cell. */
void gw_paint_outline (cairo_t *cr, const GwGlyph *glyph);
