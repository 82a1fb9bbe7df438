/* Obstacles as rows of data. The built-in rows come from data/obstacles.json; a library adds to them. */
#pragma once

#include <stdbool.h>

enum {
  GW_MAX_KINDS = 64,
  GW_MAX_HITS = 9,
  GW_MAX_OBSTACLE_NAME = 32,
  GW_NO_KIND = -1
};

typedef enum {
  GW_LAYER_TERRAIN,
  GW_LAYER_PIECES,
  GW_LAYER_UNDER,
  GW_LAYER_OVER,
  GW_LAYER_GRAVITY,
  GW_N_LAYERS
} GwLayer;

typedef enum {
  GW_BLOCKER,
  GW_ABSORBER,
  GW_SPREADER
} GwObstacleClass;

typedef enum {
  GW_BY_MATCH = 1 << 0,
  GW_BY_BESIDE = 1 << 1,
  GW_BY_BLAST = 1 << 2
} GwCause;

typedef struct {
  char name[GW_MAX_OBSTACLE_NAME + 1];
  char symbol[3];
  GwObstacleClass class;
  GwLayer layer;
  int most_hits;
  unsigned hit_by; /* GwCause */
  bool falls;
  int every, rest; /* a spreader's defaults */
  char color[8];   /* "#rrggbb", or empty */
  char art[128];   /* an SVG file inside the library, or empty */
} GwObstacle;

typedef struct {
  int n_kinds;
  GwObstacle kinds[GW_MAX_KINDS];
} GwCatalog;

/* Both give GW_NO_KIND if there is none. */
int gw_catalog_find_name (const GwCatalog *catalog, const char *name);
int gw_catalog_find_symbol (const GwCatalog *catalog, const char *symbol);
