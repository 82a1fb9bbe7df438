/* What is behind the installed API's handles. */
#pragma once

/* All else is compiled as hidden. */
#pragma GCC visibility push(default)
#include "api/include/gemwright.h"
#pragma GCC visibility pop

#include "engine/attempt.h"
#include "resolved/resolved.h"

struct GemwrightLevels {
  GwResolved *file; /* NULL after an error */
  char error[GW_CODEC_ERROR_SIZE];
  char *property; /* the last one that was asked for */
};

struct GemwrightGame {
  GwPlan *plan;
  GwGame game;
  GwScript script;
  char *moves;
  char token[GW_TOKEN_SIZE];
  char colors[GW_N_COLORS * sizeof "purple"];
  GwCatalog lenient; /* see gw_api_learn_tokens; its lists are the plan's */
};

/* NULL if the index is out of range. */
const GwResolvedLevel *gw_api_level (const GemwrightLevels *levels, int index);

/* A thing's token in the game's own buffer, or "" for nothing. */
const char *gw_api_token (GemwrightGame *game, GwLayer layer, GwThing thing);

/* Readies a new game to read back every token that it gives out. */
void gw_api_learn_tokens (GemwrightGame *game);
