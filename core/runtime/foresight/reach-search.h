/* The fixed point of reach.h while it is being found. reach.c has the moves and hits, reach-specials.c the blasts, and
 * reach-rules.c the rules. */
#pragma once

#include "board/scan.h"
#include "foresight/reach.h"

typedef struct {
  const GwPlan *plan;
  GwReach *reach;
  GwCells covers_left, fixed_left, under_left; /* not yet known to go */
  GwCells drawn_empty;
  GwCells fed_from;                       /* the spawners that have been seen to work */
  int supply[GW_N_SPECIAL_KINDS];         /* 2 or more: two of the kind can meet */
  GwCells secondhand[GW_N_SPECIAL_KINDS]; /* where another special can make one of the kind fire */
  bool lights;                            /* a special can be left lit */

  GwCells ruled[3];              /* hit by rules, by the number of a GwCause's bit */
  GwCells altered[GW_MAX_KINDS]; /* where a rule can change its own values */
  uint64_t newcomers;            /* the kinds of which a cell may hold another than the one drawn there */
  unsigned own_colors;           /* that any obstacle can have */
  uint8_t facings[GW_MAX_KINDS]; /* a bit for each way that one can face */
} GwReachSearch;

void gw_search_admit (GwReachSearch *search, int cell, GwThing thing, int how_many);

/* The obstacles of a kind in these cells can go; if `broken`, they are collected and leave what they become. */
void gw_search_take_away (GwReachSearch *search, int kind, const GwCells *cells, bool broken);

/* Widens some cells of a kind to all the cells of the things that may be in them. */
void gw_search_whole_things (const GwReachSearch *search, int kind, GwCells *cells);

/* The obstacle of a kind in a cell, if it can only be the one drawn there and no rule changes it; else GW_NOTHING. */
GwThing gw_search_known (const GwReachSearch *search, int kind, int cell);

void gw_search_earn_by_runs (GwReachSearch *search, const GwRuns *runs);

/* Under rules with groups, what can be matched and earned. */
void gw_search_match_groups (GwReachSearch *search);

void gw_search_blast (GwReachSearch *search);
void gw_search_fire_rules (GwReachSearch *search);

/* The cells in which a piece or a special can be cleared. */
static inline GwCells
gw_reach_cleared (const GwReach *reach)
{
  GwCells things = reach->pieces;
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
    things |= reach->specials[special];
  return (reach->matched | reach->blasted) & reach->open & things;
}
