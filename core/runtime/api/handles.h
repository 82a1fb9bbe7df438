/* What is behind the installed API's handles. */
#pragma once

/* All else is compiled as hidden. */
#pragma GCC visibility push(default)
#include "api/include/gemwright.h"
#pragma GCC visibility pop

#include "engine/attempt.h"
#include "resolved/resolved-hash.h"
#include "resolved/resolved.h"

/* A level is kept as its text, which is far smaller than what is read from it, and read again for each game. */
typedef struct {
  char *source;
  char *id, *name, *chapter, *properties;
  GwCellProperties *cell_properties; /* their cells are numbered as in the API */
  int n_cell_properties;
  GwRuleSetId rules;
  char hash[GW_HASH_SIZE];
} GwStoredLevel;

struct GemwrightLevels {
  int count, capacity;
  GwStoredLevel *stored;
  char error[GW_CODEC_ERROR_SIZE];
  char *answer; /* the last text that had to be made */
};

/* What the copies of a game share. Only `users` ever changes. */
typedef struct {
  int users;
  int index;
  char hash[GW_HASH_SIZE];
  GwCatalog lenient; /* see gw_catalog_lenient; its lists are the plan's */
} GwSharedLevel;

/* What is worked out for an event by following the game. */
typedef struct {
  uint32_t piece, other;
  int to_go[GW_MAX_OBJECTIVES];
} GwEventFacts;

/* How a game stood after a move. */
typedef struct {
  int64_t score;
  GwStatus status;
} GwStanding;

struct GemwrightGame {
  GwPlan *plan; /* it goes with `shared` */
  GwSharedLevel *shared;
  GwGame game;
  GwPlaythrough *playthrough;
  GwStanding *standings; /* one for each move */
  GwScript script;
  GwEventFacts *facts; /* one for each event */
  GwLabels pieces;
  uint32_t last_piece;
  char *answer; /* the last text that had to be made */
  char token[GW_TOKEN_SIZE];
  char colors[GW_N_COLORS * sizeof "purple"];
};

/* NULL if there is no such level. */
const GwStoredLevel *gw_api_level (const GemwrightLevels *levels, int index);

/* Frees the last answer, and keeps this one in its place. */
const char *gw_api_answer (char **answer, char *text);

/* A game of a level that exists, which has yet to be dealt. */
GemwrightGame *gw_api_game_prepare (const GemwrightLevels *levels, int index);

/* Readies one that has just been dealt with these seeds. */
void gw_api_game_begin (GemwrightGame *game, GwSeeds seeds);

/* How a game stands before a move, and then, as gw_api_follow_script goes through that, at each event. */
typedef struct {
  GwBoard board;
  int to_go[GW_MAX_OBJECTIVES];
  int cells_owed[GW_MAX_OBJECTIVES]; /* of a large obstacle that has been counted already */
} GwFollower;

/* Works out the facts of the move that was just made, and moves the numbers of the pieces. */
void gw_api_follow_script (GemwrightGame *game, GwFollower *follower);

/* A thing's token in the game's own buffer, or "" for nothing. */
const char *gw_api_token (GemwrightGame *game, GwLayer layer, GwThing thing);
