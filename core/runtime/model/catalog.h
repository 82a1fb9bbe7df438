/* Obstacles, and the other things that a studio can name, as rows of data. The built-in rows come from
 * data/obstacles.json; a library adds to them. */
#pragma once

#include <stdbool.h>

enum {
  GW_MAX_KINDS = 64,
  GW_MAX_HITS = 9,
  GW_MAX_OBSTACLE_NAME = 32,
  GW_MAX_TIERS = 128, /* of all chains together */
  GW_ART_SIZE = 128,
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
  GW_SORT_OBSTACLE,
  GW_SORT_ITEM,
  GW_SORT_COLLECTIBLE, /* what hits yield; it is never on the board */
  GW_SORT_CHAIN,
  GW_SORT_LOCK
} GwSort;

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
  GwSort sort;
  GwObstacleClass class;
  GwLayer layer;
  int most_hits;       /* of a chain, its top tier */
  unsigned hit_by;     /* GwCause */
  unsigned hit_colors; /* a bit for each color whose matches count; 0: all do */
  bool falls;          /* and so can have a drop weight, as chains do */
  bool permanent;      /* hits do not wear it */
  bool large;          /* it fills 2×2 cells, which share their hits */
  bool countdown;      /* its number falls every `every` moves and loses the game at 0; one hit removes it */
  int every, rest;     /* a spreader's defaults */
  char becomes[GW_MAX_OBSTACLE_NAME + 1]; /* the obstacle that it leaves behind, or empty */
  char yields[GW_MAX_OBSTACLE_NAME + 1];  /* the collectible that each hit gives, or empty */
  int rarity, first_tier;                 /* of a chain: an index of gw_rarity_words, and one of the catalog's tiers */
  char color[8];                          /* "#rrggbb", or empty */
  char art[GW_ART_SIZE];                  /* an SVG file inside the library, or empty */
} GwObstacle;

typedef struct {
  char name[2 * GW_MAX_OBSTACLE_NAME + 1];
  char art[GW_ART_SIZE];
} GwTier;

typedef struct {
  int n_kinds, n_tiers;
  GwObstacle kinds[GW_MAX_KINDS];
  GwTier tiers[GW_MAX_TIERS];
} GwCatalog;

/* Settings of one obstacle that cannot go together. */
typedef enum {
  GW_NO_CLASH,
  GW_CLASH_MOVES_IN_LAYER, /* it falls or spreads, and is not in `pieces` */
  GW_CLASH_LARGE,          /* it falls, spreads or counts down, or is not in `pieces` */
  GW_CLASH_COUNTDOWN,      /* it spreads, or is permanent */
  GW_CLASH_YIELDS,         /* that is no collectible */
  GW_CLASH_BECOMES,        /* that is no small obstacle of its layer */
  GW_CLASH_CIRCLE,         /* it becomes itself again */
} GwClash;

GwClash gw_catalog_clash (const GwCatalog *catalog, int kind);

/* A chain's tier, counting from 1, or NULL if it has no such. */
const GwTier *gw_catalog_tier (const GwCatalog *catalog, int kind, int tier);

/* Both give GW_NO_KIND if there is none. */
int gw_catalog_find_name (const GwCatalog *catalog, const char *name);
int gw_catalog_find_symbol (const GwCatalog *catalog, const char *symbol);
