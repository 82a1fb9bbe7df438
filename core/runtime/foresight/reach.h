/* What can ever happen on a level. It reasons optimistically, so whatever it leaves out happens in no game. */
#pragma once

#include "engine/plan.h"

typedef struct {
  GwCells open;                       /* never held, or its cover and fixed obstacle can be broken */
  GwCells vacated;                    /* can be empty */
  GwCells pieces;                     /* can hold a piece */
  GwCells matched, beside, blasted;   /* can be affected by that cause */
  GwCells starved;                    /* open, but nothing from a spawner can fall or slide in */
  GwCells items;                      /* can hold an item */
  GwCells specials[GW_N_SPECIALS];    /* can hold that special */
  unsigned colors;                    /* a bit for each that a piece can have */
  unsigned earned;                    /* a bit for each GwSpecialKind that a match can earn */
  uint16_t pairs[GW_N_SPECIAL_KINDS]; /* a bit for each second special that a first one can combine with */
  GwCells obstacles[GW_MAX_KINDS];    /* can hold that obstacle */
  GwCells hit[GW_MAX_KINDS];          /* it can be hit there */
  GwCells hit_without_blast[GW_MAX_KINDS];
  GwCells broken[GW_MAX_KINDS]; /* it can be collected there */
  GwCells gone[GW_MAX_KINDS];   /* that, or a rule can remove it */
  GwCells undone[GW_MAX_KINDS]; /* it can go there without a hit: by a rule, or with its piece */

  /* Rules and conveyors. */
  uint64_t wanderers;                             /* the kinds that can be moved though they do not fall */
  GwCells mixes[1 + GW_MAX_CONVEYORS];            /* things can get from any cell of one of these to any other */
  bool made[GW_N_TARGETS], granted[GW_N_TARGETS]; /* a rule can put, or collect, any number of it */
} GwReach;

/* The plan must have no flow loop. */
void gw_reach_init (GwReach *reach, const GwPlan *plan);

/* Widens cells to all that a movable thing in one of them can be carried or swapped to. */
void gw_reach_follow (const GwReach *reach, const GwPlan *plan, GwCells *cells);

/* Widens cells to all from which a movable thing can get to one of them. */
void gw_reach_trace_back (const GwReach *reach, const GwPlan *plan, GwCells *cells);
