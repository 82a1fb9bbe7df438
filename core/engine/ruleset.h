/* What differs from one kind of game to the next, as a table of functions. The tables are in rulesets/. */
#pragma once

#include "engine/game.h"

typedef struct GwAppraisal GwAppraisal;

struct GwRuleSet {
  /* Stores the legal moves in the game. Returns false instead if a match stands. */
  bool (*survey) (GwGame *game);

  bool (*is_legal) (const GwGame *game, GwMove move);
  int (*list_moves) (const GwGame *game, GwMove moves[GW_MAX_MOVES]);

  /* Legal move number n, in whichever order is fastest. */
  GwMove (*nth_move) (const GwGame *game, int n);

  /* Makes a legal move, runs its beats and surveys the still board. Returns false if the beats ran away. */
  bool (*resolve) (GwGame *game, GwMove move, GwScript *script);

  /* Lists the legal moves, each with what it looks to be worth. Returns how many. */
  int (*rate_moves) (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES]);
};

/* The fastest table that this processor runs, or NULL if this version cannot play the level. */
const GwRuleSet *gw_rule_set_for (const GwLevel *level);

/* The same without vector code beyond the platform's baseline. */
const GwRuleSet *gw_plain_rule_set_for (const GwLevel *level);

/* The file's word for what keeps this version from playing a level ("tilt", "homing"), or NULL. */
const char *gw_level_unsupported (const GwLevel *level);
