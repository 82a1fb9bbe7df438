/* What a rule set does, as a table of functions. The tables are in rulesets/, and model/rules.h describes them. */
#pragma once

#include "engine/game.h"

typedef struct GwAppraisal GwAppraisal;

struct GwRuleSet {
  /* Each of these may be NULL. The first bends a plan's own copy of the level before it is compiled, the second adds to
   * the compiled plan, and the third stands in for the settling of the drawn board. */
  void (*adapt) (GwLevel *level, const GwCatalog *catalog);
  void (*prepare) (GwPlan *plan);
  void (*lay_out) (GwGame *game);

  /* gw_deal_open, as compiled for the same instruction set as the rest. */
  GwDeal (*deal) (GwGame *game, const GwPlan *plan, uint32_t seed);

  /* Stores the legal moves in the game. Returns false instead if a match stands. */
  bool (*find_moves) (GwGame *game);

  /* This and the next are asked only about moves of a form that the rules have. */
  bool (*is_legal) (const GwGame *game, GwMove move);

  /* Why a move is not legal. */
  GwRefusal (*refusal) (const GwGame *game, GwMove move);

  /* The GwChance bits of the draws that it makes itself; NULL if it makes none. */
  unsigned (*chances) (const GwPlan *plan);

  /* Whether a move is another way to make a legal one; NULL if there is only one way. */
  bool (*is_same_move) (const GwGame *game, GwMove move, GwMove legal);

  /* Of moves that give the same game, one is enough. */
  int (*list_moves) (const GwGame *game, GwMove moves[GW_MAX_MOVES]);

  /* The other legal moves that may give another game than a listed one does; NULL if there are none. */
  int (*list_variants) (const GwGame *game, GwMove moves[GW_MAX_MOVES]);

  /* Legal move number n, in whichever order is fastest; NULL if there is no faster way than to list them. */
  GwMove (*nth_move) (const GwGame *game, int n);

  /* What a legal tap takes in. Returns the special that it earns, or GW_NOTHING. NULL if a tap takes in only its cell.
   */
  GwThing (*preview) (const GwGame *game, GwMove move, GwCells *cells);

  /* Makes a legal move, runs its beats and surveys the still board. Returns false if the beats ran away. */
  bool (*resolve) (GwGame *game, GwMove move, GwScript *script);

  /* Lists the legal moves, each with what it looks to be worth. Returns how many. */
  int (*rate_moves) (const GwGame *game, GwAppraisal *appraisal, GwMove moves[GW_MAX_MOVES], int worth[GW_MAX_MOVES]);

  /* gw_evaluate, as compiled for the same instruction set as the rest. */
  int64_t (*evaluate) (const GwAppraisal *appraisal, const GwGame *game);
};
