/* Obstacles, and the other things that a studio can name, as rows of data. The built-in rows come from
 * data/obstacles.json; a library adds to them. */
#pragma once

#include "base/cells.h"
#include "model/rule.h"
#include "model/thing.h"

enum {
  GW_MAX_KINDS = 64,
  GW_MAX_HITS = 99,
  GW_MAX_CHAIN_TIERS = 9,
  GW_MAX_TIERS = 128, /* of all chains together */
  GW_ART_SIZE = 128,
  GW_NO_KIND = -1
};

typedef enum {
  GW_LAYER_TERRAIN,
  GW_LAYER_PIECES,
  GW_LAYER_UNDER,
  GW_LAYER_OVER,
  GW_LAYER_MARKS, /* each rides on the piece in its cell */
  GW_LAYER_BURIED,
  GW_LAYER_EDGES, /* on the right side of the cell; as the layer of a kind, it stands for the next one too */
  GW_LAYER_EDGES_BELOW,
  GW_LAYER_GRAVITY,
  GW_N_LAYERS
} GwLayer;

/* NOLINTBEGIN(bugprone-macro-parentheses): `layer` is declared here */
#define gw_thing_layers_foreach(layer) for (GwLayer layer = GW_LAYER_PIECES; layer < GW_LAYER_GRAVITY; layer++)

/* The one or two layers that hold the kinds whose `layer` is `home`. */
#define gw_home_layers_foreach(layer, home)                                                                            \
  for (GwLayer layer = (home); layer <= ((home) == GW_LAYER_EDGES ? GW_LAYER_EDGES_BELOW : (home)); layer++)

/* The kinds in a set with a bit for each, in the catalog's order. The body cannot `break`. */
#define gw_kinds_foreach(kind, kinds)                                                                                  \
  for (uint64_t kind##_left = (kinds); kind##_left; kind##_left &= kind##_left - 1)                                    \
    for (int kind = __builtin_ctzll (kind##_left); kind >= 0; kind = GW_NO_KIND)

/* NOLINTEND(bugprone-macro-parentheses) */

static inline GwLayer
gw_layer_home (GwLayer layer)
{
  return layer == GW_LAYER_EDGES_BELOW ? GW_LAYER_EDGES : layer;
}

/* The cells across the edges that these cells have in a layer; none unless it is a layer of edges. */
static inline GwCells
gw_layer_far_side (GwLayer layer, GwCells cells)
{
  return layer == GW_LAYER_EDGES         ? gw_cells_right (cells)
         : layer == GW_LAYER_EDGES_BELOW ? gw_cells_down (cells)
                                         : GW_NO_CELLS;
}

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
  GW_BY_BLAST = 1 << 2,
  GW_BY_SPECIAL = 1 << 3, /* shifted by a GwSpecialKind: only that one's blast */
  GW_BY_ANY_BLAST = 0x1f * GW_BY_BLAST
} GwCause;

typedef enum {
  GW_BLOCKS_SWAPPING = 1 << 0,
  GW_BLOCKS_FALLING = 1 << 1,
  GW_BLOCKS_MATCHING = 1 << 2,
  GW_BLOCKS_CLEARING = 1 << 3,
  GW_BLOCKS_SPECIAL = 1 << 4, /* shifted by a GwSpecialKind: that one's blast */
  GW_BLOCKS_ANY_SPECIAL = 15 * GW_BLOCKS_SPECIAL,
  GW_BLOCKS_AS_COVER = GW_BLOCKS_SWAPPING | GW_BLOCKS_FALLING | GW_BLOCKS_CLEARING
} GwBlocking;

/* What is set for each placed thing of a kind. */
typedef enum {
  GW_TAKES_SIZE = 1 << 0,
  GW_TAKES_COLORS = 1 << 1,
  GW_TAKES_COUNT = 1 << 2,
  GW_TAKES_DIRECTION = 1 << 3,
  GW_TAKES_STAGE = 1 << 4,
  GW_TAKES_GROUP = 1 << 5,
} GwParameter;

typedef struct {
  char name[GW_MAX_OBSTACLE_NAME + 1];
  int at_hits; /* it begins by itself once no more hits than these are left; -1: only rules lead to it */
  bool has_hit_by;
  unsigned hit_by, hit_colors;
  char color[8], art[GW_ART_SIZE];
  int origin;
} GwStage;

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
  char art[GW_ART_SIZE];                  /* a picture inside the library, or empty */

  char *description; /* or NULL. This and the two lists are on the heap, so copy a catalog with gw_catalog_copy */
  bool has_blocks;
  unsigned blocks;     /* GwBlocking, as the file has it; see gw_kind_blocks */
  unsigned parameters; /* GwParameter */
  int count;           /* what a new one has, as is the next */
  GwDirection direction;
  bool hits_by_cell;
  int n_stages, n_rules;
  GwStage *stages;
  GwRule *rules;
} GwObstacle;

typedef struct {
  char name[2 * GW_MAX_OBSTACLE_NAME + 1];
  char art[GW_ART_SIZE];
} GwTier;

typedef struct GwLook GwLook;

typedef struct {
  int n_kinds, n_tiers;
  GwObstacle kinds[GW_MAX_KINDS];
  GwTier tiers[GW_MAX_TIERS];
  int n_own_specials;
  char own_specials[GW_MAX_OWN_SPECIALS][GW_MAX_OBSTACLE_NAME + 1]; /* of all of the library's sets */
  int n_looks;
  GwLook *looks; /* on the heap; see look.h */
} GwCatalog;

/* Its GwBlocking bits, with those that go without saying. */
static inline unsigned
gw_kind_blocks (const GwObstacle *kind)
{
  unsigned blocks = kind->has_blocks ? kind->blocks : kind->layer == GW_LAYER_OVER ? GW_BLOCKS_AS_COVER : 0;
  return blocks | (blocks & GW_BLOCKS_MATCHING ? GW_BLOCKS_CLEARING : 0)
         | (blocks & (GW_BLOCKS_FALLING | GW_BLOCKS_MATCHING) ? GW_BLOCKS_SWAPPING : 0);
}

/* The GwBlocking bits that mean something in a layer. */
unsigned gw_layer_can_block (GwLayer layer);

/* A new thing of a kind, with the kind's count and direction. An item has no hits. */
GwThing gw_catalog_thing (const GwCatalog *catalog, int kind, int hits);

/* The thing that an effect puts. */
static inline GwThing
gw_effect_thing (const GwCatalog *catalog, const GwEffect *effect, int kind)
{
  const GwObstacle *row = &catalog->kinds[kind];
  int hits = effect->hits ? effect->hits : row->countdown ? row->most_hits : 1;
  return gw_catalog_thing (catalog, kind, hits < row->most_hits ? hits : row->most_hits);
}

/* The stage that a thing is in, counting from 0. */
static inline int
gw_thing_stage (const GwObstacle *kind, GwThing thing)
{
  int stage = gw_thing_own (thing, GW_OWN_STAGE);
  for (int later = stage + 1; later < kind->n_stages; later++)
    stage = gw_thing_hits (thing) <= kind->stages[later].at_hits ? later : stage;
  return stage;
}

/* What hits a thing as it is now: GwCause bits, and a bit for each color whose matches count, or 0 if all do. */
typedef struct {
  unsigned causes, colors;
} GwWeakness;

static inline GwWeakness
gw_thing_weakness (const GwObstacle *kind, GwThing thing)
{
  int index = gw_thing_stage (kind, thing);
  const GwStage *stage = index < kind->n_stages ? &kind->stages[index] : 0;
  unsigned own = gw_thing_own (thing, GW_OWN_COLORS);
  unsigned usual = stage && stage->hit_colors ? stage->hit_colors : kind->hit_colors;
  return (GwWeakness){ stage && stage->has_hit_by ? stage->hit_by : kind->hit_by, own ? own : usual };
}

/* The causes that hit a kind in any of its stages. */
unsigned gw_kind_causes (const GwObstacle *kind);

/* The columns and rows that a thing fills. Each of its cells holds its token. */
static inline int
gw_thing_width (const GwCatalog *catalog, GwThing thing)
{
  return !gw_thing_is_obstacle (thing)                 ? 1
         : catalog->kinds[gw_thing_kind (thing)].large ? 2
                                                       : 1 + gw_thing_own (thing, GW_OWN_WIDTH);
}

static inline int
gw_thing_height (const GwCatalog *catalog, GwThing thing)
{
  return !gw_thing_is_obstacle (thing)                 ? 1
         : catalog->kinds[gw_thing_kind (thing)].large ? 2
                                                       : 1 + gw_thing_own (thing, GW_OWN_HEIGHT);
}

static inline bool
gw_thing_is_large (const GwCatalog *catalog, GwThing thing)
{
  return gw_thing_width (catalog, thing) * gw_thing_height (catalog, thing) > 1;
}

/* The cells of a thing whose top left one is `corner`. */
static inline GwCells
gw_thing_block (const GwCatalog *catalog, GwThing thing, int corner)
{
  return gw_cells_rectangle (corner, gw_thing_width (catalog, thing), gw_thing_height (catalog, thing));
}

/* Settings of one obstacle that cannot go together. */
typedef enum {
  GW_NO_CLASH,
  GW_CLASH_MOVES_IN_LAYER, /* it falls or spreads, and is not in `pieces` */
  GW_CLASH_LARGE,          /* it falls, spreads or counts down, or is not in `pieces` */
  GW_CLASH_COUNTDOWN,      /* it spreads, or is permanent */
  GW_CLASH_SIZE,           /* it takes a size, and is `large`, a mark or an edge, or spreads or counts down */
  GW_CLASH_BLOCKS,         /* it blocks what nothing in its layer can */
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
