/* What differs from one kind of game to the next, as a table. The tables are in rulesets/. Other code asks what a rule
 * set has, never which one it is. */
#pragma once

#include "engine/game.h"

typedef struct GwAppraisal GwAppraisal;

typedef enum {
  GW_HAS_MATCHES = 1 << 0,    /* colors, specials, obstacles, items and exits */
  GW_HAS_GRAVITY = 1 << 1,    /* that the level paints; portals; spawners that fill the board; items that drop in */
  GW_HAS_SPAWNERS = 1 << 2,   /* that the level lists, with drops and queues */
  GW_HAS_SHUFFLES = 1 << 3,   /* without them, a board with no move is an ordinary way to lose */
  GW_HAS_SWAPS = 1 << 4,      /* a move is the same from either end, and two specials combine */
  GW_HAS_SLIDES = 1 << 5,     /* a move drags a stretch; the option `must_match` */
  GW_HAS_TILTS = 1 << 6,      /* a move is a direction; waiting pieces; the option `waiting` */
  GW_HAS_TIERS = 1 << 7,      /* chains, orders and locks; spawners are generators; `tier_skip` and `critical` */
  GW_HAS_NO_END = 1 << 8,     /* a level needs no budget and no objectives */
  GW_HAS_OWN_COLORS = 1 << 9, /* a level needs no `drops`: the colors that it shows then weigh the same */
} GwFeature;

struct GwRuleSet {
  unsigned features;

  /* Each of these may be NULL. The first bends a plan's own copy of the level before it is compiled, the second adds to
   * the compiled plan, and the third stands in for the settling of the drawn board. */
  void (*adapt) (GwLevel *level, const GwCatalog *catalog);
  void (*prepare) (GwPlan *plan);
  void (*lay_out) (GwGame *game);

  /* Stores the legal moves in the game. Returns false instead if a match stands. */
  bool (*survey) (GwGame *game);

  bool (*is_legal) (const GwGame *game, GwMove move);

  /* Why a move is not legal. */
  GwRefusal (*refusal) (const GwGame *game, GwMove move);

  /* Whether a move is another way to make a legal one; NULL if there is only one way. */
  bool (*is_same_move) (const GwGame *game, GwMove move, GwMove legal);

  /* Of moves that give the same game, one is enough. */
  int (*list_moves) (const GwGame *game, GwMove moves[GW_MAX_MOVES]);

  /* Legal move number n, in whichever order is fastest; NULL if there is no faster way than to list them. */
  GwMove (*nth_move) (const GwGame *game, int n);

  /* Makes a legal move, runs its beats and surveys the still board. Returns false if the beats ran away. */
  bool (*resolve) (GwGame *game, GwMove move, GwScript *script);

  /* Lists the legal moves, each with what it looks to be worth. Returns how many. */
  int (*rate_moves) (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES]);
};

/* The fastest table that this processor runs. */
const GwRuleSet *gw_rule_set_for (const GwLevel *level);

/* The same without vector code beyond the platform's baseline. */
const GwRuleSet *gw_plain_rule_set_for (const GwLevel *level);

/* Whether a level's rules have any of these GwFeature bits. */
bool gw_level_has (const GwLevel *level, unsigned features);

/* Whether a level's rules have a use for a row of the catalog, a target, or a type of objective. */
bool gw_level_uses_kind (const GwLevel *level, const GwObstacle *kind);
bool gw_level_uses_target (const GwLevel *level, const GwCatalog *catalog, int target);
bool gw_level_uses_objective (const GwLevel *level, GwObjectiveType type);

/* Whether it has neither budget nor objectives, and is played for as long as the player lasts. */
bool gw_level_is_endless (const GwLevel *level);
