/* What makes a rule one that no game can play. A plan leaves such a rule out, and a reader refuses it. */
#pragma once

#include "model/level.h"

typedef enum {
  GW_NO_FAULT,
  GW_FAULT_NAME,    /* it names nothing of the catalog */
  GW_FAULT_PUT,     /* that cannot be put: it is large, an edge, or never on a board of pieces */
  GW_FAULT_PATTERN, /* the area is a pattern, and has none */
  GW_FAULT_AT_DEAL, /* the effect needs a game that has begun */
  GW_FAULT_MOVE,    /* an edge moves, or several things do as one */
  GW_FAULT_EDGES,   /* several edges share one firing, or one waits for a piece to be cleared in it */
} GwFaultType;

typedef struct {
  GwFaultType type;
  const GwCondition *condition; /* it lies in this, or in the next, or else in the rule itself */
  const GwEffect *effect;
  const char *key;
} GwRuleFault;

GwRuleFault gw_rule_fault (const GwCatalog *catalog, int kind, const GwRule *rule);
