/* Where on a board the pictures of its things and conveyors go. */
#pragma once

#include "picture/sprites.h"

enum {
  GW_N_DRAWN_LAYERS = GW_LAYER_GRAVITY
};

extern const GwLayer gw_layers_bottom_up[GW_N_DRAWN_LAYERS];

/* Gets each picture, from the bottom up, with its top left corner in cells from that of A1. */
typedef struct {
  void (*draw) (gconstpointer data, const GwSprite *sprite, double x, double y);
  gconstpointer data;
} GwPlacer;

/* One thing whose cell, or with GW_WHOLE whose top left cell, is at that place. An edge goes to its side of that. */
void gw_place_thing (GwPlacer placer, const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing thing,
                     int part, double x, double y);

/* What these cells hold of `values`, which is one layer of a level or of a game's board. */
void gw_place_layer (GwPlacer placer, const GwLevel *level, const GwCatalog *catalog, GwLayer layer,
                     const GwThing *values, const GwCells *cells);

/* The outline of each buried thing, to be drawn over what hides it. */
void gw_place_buried_outlines (GwPlacer placer, const GwCatalog *catalog, const GwThing *values);

/* The top left cell of the large thing that fills a cell, or GW_NO_CELL if the cell is part of no whole rectangle. */
int gw_find_corner (const GwCatalog *catalog, const GwThing *values, int cell);

/* The belt of one conveyor, which lies on the floor; and its arrows and the ends of its jumps, which lie on top. */
void gw_place_belt (GwPlacer placer, const GwLevel *level, int conveyor);
void gw_place_belt_marks (GwPlacer placer, const GwLevel *level, int conveyor);

/* How things pass the cell at one place of a path. */
typedef struct {
  int cell, next;
  GwDirection in, out; /* the ways that they travel */
  gboolean jumps_in, jumps_out;
} GwBeltStep;

GwBeltStep gw_belt_step (const GwPath *path, int place);

/* "#rrggbb": the color of the jumps of the level's conveyor of that number. */
const char *gw_conveyor_color (int conveyor);

/* The first spawn rule that a spawner in this cell asks, or NULL. */
const GwSpawnRule *gw_spawn_rule_at (const GwLevel *level, int cell);
