/* Draws a level. The board, its overlays and the thumbnails share this; the origin is the top left corner of A1. */
#pragma once

#include "editor/board/raster.h"
#include "engine/plan.h"
#include "picture/placing.h"

typedef struct {
  GtkSnapshot *snapshot;
  const GwLevel *level;
  const GwCatalog *catalog;
  const char *folder; /* the library's */
  int cell_size;      /* in the snapshot's units */
  int scale;          /* pixels to a unit */
  GwRaster *raster;   /* if not NULL, it takes sprites, glyphs and fills in the snapshot's place */
  const GwPlan *plan; /* of a game, whose large obstacles stay whole while they break; else NULL */
} GwScene;

/* How far the frame reaches past the cells, in cells. */
#define GW_SCENE_FRAME 0.11

graphene_rect_t gw_scene_cell_rect (const GwScene *scene, int cell);

/* Draws in units of one cell, so that cell A1 spans 0 to 1. The caller destroys the result. */
cairo_t *gw_scene_begin_cairo (const GwScene *scene);

/* Moves cairo's origin to a cell's center, turned so that `direction` is straight down. */
void gw_cairo_enter_cell (cairo_t *cr, int cell, GwDirection direction);
void gw_cairo_rounded_rect (cairo_t *cr, double x, double y, double width, double height, double radius);

/* `direction` turns a sprite that is drawn for things falling down. */
void gw_scene_draw_sprite (const GwScene *scene, const GwSprite *sprite, int cell, GwDirection direction);

/* As much of a value as lies in that cell of the scene's level; an edge goes on its side of the cell. */
void gw_scene_draw_value (const GwScene *scene, GwLayer layer, GwThing value, int cell);

/* One thing of any layer, with its cell at any place, given in cells from A1. Of a large thing, `part` is GW_WHOLE,
 * which puts its top left cell there, or else `cell - gw_find_corner (…, cell)` for that cell's share of it. */
void gw_scene_draw_thing (const GwScene *scene, GwLayer layer, GwThing thing, int part, double x, double y);

/* A thing at a fraction of its size, around a place given in cells. */
void gw_scene_draw_small (const GwScene *scene, GwThing thing, graphene_point_t center, double size);

/* A glyph in the middle of a cell, on one of its sides, and at a place given in cells. */
void gw_scene_draw_glyph (const GwScene *scene, GwGlyph glyph, int cell);
void gw_scene_draw_glyph_on_side (const GwScene *scene, GwGlyph glyph, int cell, GwDirection side, double distance);
void gw_scene_draw_glyph_at (const GwScene *scene, GwGlyph glyph, double x, double y);

/* A glyph again and again from one place to another. */
void gw_scene_draw_trail (const GwScene *scene, GwGlyph glyph, graphene_point_t from, graphene_point_t to);

/* Along the inside of the edge of a set of cells, with a glyph that is drawn for a cell's lower side. */
void gw_scene_draw_contour (const GwScene *scene, GwGlyph glyph, const GwCells *cells);

void gw_scene_fill_cell (const GwScene *scene, int cell, guint32 color);

/* The place that lies `distance` cells from a cell's center. */
graphene_point_t gw_scene_place (int cell, GwDirection side, double distance);

guint32 gw_scene_floor_color (int cell); /* of the stock floor */
void gw_scene_draw_floor (const GwScene *scene, int cell);

/* The parts of a board, from the bottom up. `pieces` replaces the level's layer of that name if it is not NULL. */
void gw_scene_draw_ground (const GwScene *scene); /* with the belts of conveyors */
void gw_scene_draw_belt (const GwScene *scene, int conveyor);
void gw_scene_draw_things (const GwScene *scene, const GwThing *pieces);
void gw_scene_draw_buried_outlines (const GwScene *scene, const GwThing *values);
void gw_scene_draw_layer (const GwScene *scene, GwLayer layer, const GwThing *values); /* one layer of the things */
void gw_scene_draw_belt_marks (const GwScene *scene); /* the arrows and jumps of all conveyors */
void gw_scene_draw_fence (const GwScene *scene, int cell, GwDirection side);
void gw_scene_draw_fences (const GwScene *scene);
void gw_scene_draw_portal (const GwScene *scene, int index);
void gw_scene_draw_portals (const GwScene *scene);
void gw_scene_draw_spawner (const GwScene *scene, int cell);
void gw_scene_draw_exit (const GwScene *scene, int cell);
void gw_scene_draw_spawners (const GwScene *scene, const GwPlan *plan);
void gw_scene_draw_exits (const GwScene *scene, const GwPlan *plan);

GwDirection gw_scene_gravity (const GwScene *scene, int cell);

/* "#rrggbb": the color that both ends of the level's portal number `index` share. */
const char *gw_portal_color (int index);
