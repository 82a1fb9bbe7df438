/* The first step of an appraisal: what each kind is worth, wherever it is. */
#pragma once

#include "foresight/appraisal.h"

#define gw_wish_by_rules GW_VARIANT (gw_wish_by_rules)
#define gw_appraise_extended GW_VARIANT (gw_appraise_extended)

typedef struct {
  int16_t hit[GW_MAX_KINDS];    /* of one hit, as something in the way */
  int16_t wanted[GW_MAX_KINDS]; /* of one hit, for an objective */
  uint64_t more_wanted;         /* the kinds of which an objective would like more on the board */
  uint64_t spared;              /* the spreaders that have to grow */
  bool needs_blasts;
  int16_t piece;
  int wanted_colors;
  int16_t route[GW_N_CELLS]; /* of clearing a cell, for what then comes down: an item, or pieces past a spreader */
} GwWishes;

/* Adds what things are worth for the rules that they set off. */
void gw_wish_by_rules (GwAppraisal *appraisal, const GwGame *game, GwWishes *wishes);

/* Adds the obstacles of an extended plan to the grids. */
void gw_appraise_extended (GwAppraisal *appraisal, const GwGame *game, const GwWishes *wishes);
