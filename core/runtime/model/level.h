/* A level as a plain value. It may be invalid: the editor holds whatever a designer has painted so far. Its keys are
 * described in keys/level-keys.c, and keys/tables.h makes, copies and frees one. */
#pragma once

#include "base/cells.h"
#include "model/move.h"
#include "model/options.h"
#include "model/playthrough.h"
#include "model/rules.h"
#include "model/specials.h"
#include "model/token.h"

enum {
  GW_MAX_ID = 64,
  GW_MAX_OBJECTIVES = 8,
  GW_MAX_STARS = 3,
  GW_MAX_STEPS = 16, /* of a tutorial */
  GW_MAX_CONVEYORS = 32,
  GW_MAX_SPAWN_RULES = 16,
  GW_MAX_QUEUE = 10000,
  GW_MAX_BUDGET_MOVES = 999,
  GW_MAX_BUDGET_SECONDS = 3600,
  GW_MAX_COUNT = INT32_MAX,
  GW_MAX_PAUSE = 9999, /* for a spreader's `every` and `rest` */
  GW_UNSET = -1,
  /* What can drop: the colors, then GW_N_COLORS + kind for each obstacle. */
  GW_N_DROPS = GW_N_COLORS + GW_MAX_KINDS,
};

typedef enum {
  GW_NO_ROLE = GW_UNSET,
  GW_TEACH,
  GW_RHYTHM,
  GW_MILESTONE,
  GW_EXAM,
  GW_BREATHER
} GwRole;

typedef enum {
  GW_FRESH,
  GW_FIXED_OPENING,
  GW_FIXED
} GwRandomness;

typedef enum {
  GW_ENDS_ON_OBJECTIVES,
  GW_ENDS_ON_BUDGET
} GwEnds;

typedef enum {
  GW_NO_RATING = GW_UNSET,
  GW_TUTORIAL,
  GW_EASY,
  GW_NORMAL,
  GW_HARD,
  GW_PEAK,
  GW_N_RATINGS
} GwRating;

typedef enum {
  GW_BUDGET_MOVES,
  GW_BUDGET_SECONDS
} GwBudgetUnit;

typedef enum {
  GW_NO_OBJECTIVE = GW_UNSET,
  GW_COLLECT,
  GW_CLEAR,
  GW_TRANSPORT,
  GW_SCORE,
  GW_ORDER,
  GW_COVER,
  GW_COMBINE
} GwObjectiveType;

typedef enum {
  GW_STARS_BY_SCORE,
  GW_STARS_BY_MOVES_LEFT
} GwStarsBy;

/* What an objective can name: a color, or one of these plus a GwSpecialKind or a kind of the catalog. */
enum {
  GW_NO_TARGET = GW_UNSET,
  GW_TARGET_SPECIAL = GW_N_COLORS,
  GW_TARGET_OBSTACLE = GW_TARGET_SPECIAL + GW_N_SPECIAL_KINDS,
  GW_N_TARGETS = GW_TARGET_OBSTACLE + GW_MAX_KINDS,
};

typedef struct {
  GwBudgetUnit unit;
  int amount; /* 0: missing or invalid */
} GwBudget;

/* `origin`, here and below, is the entry's place in the file that it was read from, counting from 1, and 0 for a new
 * one. It keeps the entry's unknown keys with it wherever it moves. */
typedef struct {
  GwObjectiveType type;
  int target; /* under `transport`, the plain item unless it is a kind */
  int count;  /* 0: none */
  int origin;
  int tier;                               /* of an order */
  char pair[2][GW_MAX_OBSTACLE_NAME + 1]; /* the specials to combine; an empty name is any */
} GwObjective;

/* A move that a tutorial forces, with the key of the text that the game shows for it. */
typedef struct {
  GwMove move;
  char text[GW_MAX_ID + 1];
  int origin;
} GwTutorialStep;

typedef struct {
  double weight[GW_N_DROPS];
} GwDrops;

typedef struct {
  GwStarsBy by;
  int n_thresholds; /* 0: the level has no stars */
  int at[GW_MAX_STARS];
} GwStars;

/* Edges between cells, as the cells that have one on that side. */
typedef struct {
  GwCells right, below;
} GwEdges;

typedef struct {
  int from, to;
  int origin;
} GwPortal;

/* One enters every `every` moves while fewer than `max` are on the board. Both 0: none does. */
typedef struct {
  int every, max;
} GwRate;

typedef struct {
  int cell;
  bool has_drops;
  GwDrops drops;
  GwThing *queue; /* set with gw_spawner_set_queue */
  int queue_length;
  bool repeat;
  bool items;
  GwThing special; /* or GW_NOTHING */
  GwRate special_rate;
  int origin;
  int every, tier; /* of a generator; 0: it is tapped, and its things start at tier 1 */
} GwSpawner;

/* Cells in an order, each once. */
typedef struct {
  int length;
  uint8_t cells[GW_N_CELLS];
} GwPath;

/* What is in its last cell goes to its first. */
typedef struct {
  GwPath path;
  bool falls;
  int origin;
} GwConveyor;

/* Each number is 0 if it sets no limit. */
typedef struct {
  GwThing what; /* GW_NOTHING: a piece of the spawner's colors */
  GwThing mark;
  GwCells cells; /* none: every spawner */
  int least, most, total;
  int every, pieces, percent;
  int origin;
} GwSpawnRule;

/* Cells on which a game's own file has something that the level cannot say. That stays in the level's file. */
typedef struct {
  GwCells cells;
  int origin;
} GwSourceCells;

/* What a cell gives to the properties that its library declares. */
typedef struct {
  int cell;
  char *values; /* an object, as JSON */
  int origin;
} GwCellProperties;

/* Both are empty unless the level is a variant of another. */
typedef struct {
  char of[GW_MAX_ID + 1], name[GW_MAX_ID + 1];
} GwLevelVariant;

/* Each is GW_UNSET if the level does not give it. */
typedef struct {
  int cap, every, rest;
} GwSpread;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the members are in the order of a level's file */
typedef struct {
  char id[GW_MAX_ID + 1];
  char *name, *notes; /* NULL if absent; set with gw_level_set_name and gw_level_set_notes */
  GwRuleSetId rules;
  GwLevelVariant variant;
  bool draft, locked;
  GwRole role;
  uint32_t seed;
  GwRandomness randomness;
  GwBudget budget;
  GwEnds ends;
  int n_objectives;
  GwObjective objectives[GW_MAX_OBJECTIVES];
  GwDrops drops;
  GwRating expected;
  double expected_pass_rate; /* below 0: none */
  GwStars stars;
  int n_steps;
  GwTutorialStep steps[GW_MAX_STEPS];

  int width, height;                       /* 0 if the board could not be read */
  GwThing layers[GW_N_LAYERS][GW_N_CELLS]; /* see gw_token_parse; the layer's default outside the board */
  int n_portals;
  GwPortal portals[GW_N_CELLS];
  GwEdges fences;
  bool auto_spawn;
  bool has_exits; /* if not, every open column foot is one */
  int n_spawners;
  GwSpawner *spawners;
  GwCells exits, pinned;
  GwRate items;
  int n_conveyors, n_spawn_rules;
  GwConveyor *conveyors;
  GwSpawnRule *spawn_rules;
  GwSpread spread[GW_MAX_KINDS];
  int n_cell_properties, n_source_cells;
  GwCellProperties *cell_properties;
  GwSourceCells *source_cells;
  GwOptions options;     /* those in force: the library's, then the level's own */
  GwSpecialSet specials; /* a copy of the lists of the set that the options name; empty if that is the classic one */
  GwPlaythrough *proof;  /* a game that was won, or NULL; set with gw_level_set_proof */
} GwLevel;

void gw_level_set_name (GwLevel *level, const char *name);
void gw_level_set_notes (GwLevel *level, const char *notes);
void gw_level_set_proof (GwLevel *level, const GwPlaythrough *proof);
bool gw_id_is_valid (const char *id);

/* Whether its rules have any of these GwFeature bits. */
static inline bool
gw_level_has (const GwLevel *level, unsigned features)
{
  return gw_rules_descriptions[level->rules].features & features;
}

static inline bool
gw_level_allows_idle_moves (const GwLevel *level)
{
  return gw_level_has (level, GW_HAS_IDLE_MOVES) && !level->options.must_match;
}

static inline const GwMoveForms *
gw_level_moves (const GwLevel *level)
{
  return &gw_rules_descriptions[level->rules].moves;
}

/* Whether its rules have a use for a row of the catalog, a target, or a type of objective. */
bool gw_level_uses_kind (const GwLevel *level, const GwObstacle *kind);
bool gw_level_uses_target (const GwLevel *level, const GwCatalog *catalog, int target);
bool gw_level_uses_objective (const GwLevel *level, GwObjectiveType type);

/* Whether it has neither budget nor objectives, and is played for as long as the player lasts. */
bool gw_level_is_endless (const GwLevel *level);

/* Both accept GW_NO_CELL. */
bool gw_level_contains (const GwLevel *level, int cell);
bool gw_level_is_floor (const GwLevel *level, int cell);

/* Two cells that do not lie side by side have no edge, and cannot be given one. */
bool gw_edges_has (const GwEdges *edges, int one, int other);
void gw_edges_set (GwEdges *edges, int one, int other, bool present);

/* GW_NO_CELL for none; setting that removes the portal. */
int gw_level_portal_to (const GwLevel *level, int from);
void gw_level_set_portal (GwLevel *level, int from, int to);

/* The listed spawner at a cell, or NULL. Adding and removing move the others in memory. */
GwSpawner *gw_level_find_spawner (const GwLevel *level, int cell);
GwSpawner *gw_level_ensure_spawner (GwLevel *level, int cell);
void gw_level_remove_spawner (GwLevel *level, int cell);
void gw_spawner_set_queue (GwSpawner *spawner, const GwThing *queue, int length);

/* The cells that generators take up; none under rules whose spawners are no generators. */
GwCells gw_level_generators (const GwLevel *level);

/* A bit for each color of a piece that is placed or queued. */
unsigned gw_level_fixed_colors (const GwLevel *level);

/* A bit for each kind of obstacle that is queued or dropped; and the same with those that are placed. */
uint64_t gw_level_spawned_obstacles (const GwLevel *level);
uint64_t gw_level_obstacles (const GwLevel *level);

/* The obstacles that the rules of a kind put, or else all the kinds that they name. */
uint64_t gw_kinds_in_rules (const GwCatalog *catalog, int kind, bool all_named);

/* The obstacles of a level, with all that those become or put. */
uint64_t gw_level_possible_obstacles (const GwLevel *level, const GwCatalog *catalog);

/* Every row of the catalog that a game of the level has to know: those, what they yield or their rules name, its
 * items and its targets. */
uint64_t gw_level_named_kinds (const GwLevel *level, const GwCatalog *catalog);

/* Divides the large things of a layer into their rectangles: `corners` gets the top left cell of each, and `strays` the
 * cells that make up none. */
void gw_level_find_blocks (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwCells *corners,
                           GwCells *strays);

/* The cells of the thing that is drawn in a layer of a cell; a stray is alone. */
void gw_level_block_at (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell, GwCells *block);

/* How many of a target are drawn, where a large one counts once. */
int gw_level_count_things (const GwLevel *level, const GwCatalog *catalog, int target);

/* What it drops fills one cell, and if it has a mark, that is a piece. */
static inline bool
gw_spawn_rule_is_valid (const GwSpawnRule *rule, const GwCatalog *catalog)
{
  return !gw_thing_is_large (catalog, rule->what) && (!rule->mark || !rule->what || gw_thing_is_piece (rule->what));
}

static inline GwCells
gw_path_cells (const GwPath *path)
{
  GwCells cells = GW_NO_CELLS;
  for (int i = 0; i < path->length; i++)
    gw_cells_add (&cells, path->cells[i]);
  return cells;
}

static inline GwCells
gw_level_conveyed (const GwLevel *level)
{
  GwCells cells = GW_NO_CELLS;
  for (int i = 0; i < level->n_conveyors; i++)
    cells |= gw_path_cells (&level->conveyors[i].path);
  return cells;
}

/* How many cells of the board are drawn with a target. */
int gw_level_count_target (const GwLevel *level, int target);
void gw_level_find_target (const GwLevel *level, int target, GwCells *cells);

/* A cap that lets a spreader be felt, and leaves most of the board to play on. */
int gw_level_sensible_cap (const GwLevel *level, int kind);

bool gw_thing_is_target (GwThing thing, int target);

/* The file's word for a target, and back; GW_NO_TARGET if there is none. */
const char *gw_target_word (const GwCatalog *catalog, int target);
int gw_target_find (const GwCatalog *catalog, const char *word);

static inline GwLayer
gw_target_layer (const GwCatalog *catalog, int target)
{
  return target >= GW_TARGET_OBSTACLE ? catalog->kinds[target - GW_TARGET_OBSTACLE].layer : GW_LAYER_PIECES;
}

/* One thing that is that target. */
static inline GwThing
gw_target_thing (const GwCatalog *catalog, int target)
{
  if (target >= GW_TARGET_OBSTACLE)
    return gw_catalog_thing (catalog, target - GW_TARGET_OBSTACLE, 1);
  if (target < GW_TARGET_SPECIAL)
    return gw_piece (target, GW_PLAIN);
  GwSpecial special = gw_special_of_kind (target - GW_TARGET_SPECIAL, 0);
  return special == GW_RAINBOW ? GW_THING_RAINBOW : gw_piece (GW_ANY_COLOR, special);
}

/* Whether an objective of that type can name the target. */
bool gw_objective_suits (const GwCatalog *catalog, GwObjectiveType type, int target);

static inline int
gw_largest_budget (GwBudgetUnit unit)
{
  return unit == GW_BUDGET_MOVES ? GW_MAX_BUDGET_MOVES : GW_MAX_BUDGET_SECONDS;
}

/* The item that a `transport` objective asks for. */
static inline GwThing
gw_objective_item (const GwObjective *objective)
{
  return gw_item (objective->target - GW_TARGET_OBSTACLE);
}

static inline int
gw_drop_target (int drop)
{
  return drop < GW_N_COLORS ? drop : drop - GW_N_COLORS + GW_TARGET_OBSTACLE;
}
