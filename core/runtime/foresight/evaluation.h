/* How near a game is to being won, for whoever looks ahead. */
#pragma once

#include "foresight/appraisal.h"

#define gw_evaluate GW_VARIANT (gw_evaluate)
#define gw_order_needs GW_VARIANT (gw_order_needs)

/* In the unit of worth.h. */
enum {
  GW_WORTH_MOVE = 600,
  GW_COST_OF_A_LOSS = 20000,
  GW_MOST_WORTH = 1000000
};

/* Only differences mean anything. It uses the part of the appraisal that is fixed for a plan. */
int64_t gw_evaluate (const GwAppraisal *appraisal, const GwGame *game);

/* What the open orders ask for beyond what is on the board, by chain, and roughly. */
typedef struct {
  int highest[GW_MAX_KINDS];     /* tier */
  int64_t lacking[GW_MAX_KINDS]; /* in things of tier 1 */
  int64_t merges;
  bool for_points; /* any merge helps */
} GwOrderNeeds;

void gw_order_needs (const GwGame *game, GwOrderNeeds *needs);
