/* What the pickers of a rule offer. Each choice holds the rule as it would then be, with all else that it needs. */
#pragma once

#include "editor/model/obstacles/clause.h"

typedef struct {
  char *title;
  GwClause result;
  const char *slot; /* of the result: the picker to go on with */
  gboolean is_current;
  int target; /* for a picture, or GW_NO_TARGET */
} GwChoice;

/* Each gives an array of GwChoice. This one is empty for a number or a pattern, which are not chosen from a list. */
GArray *gw_choices_for_slot (const GwClause *clause, const char *slot);

/* Switching each refinement of a clause on or off, and moving and removing the clause. */
GArray *gw_choices_for_clause (const GwClause *clause);

/* A new clause at the end of its sort; a trigger begins a new rule. Empty if there is no room. */
GArray *gw_choices_for_adding (const GwClause *rule, GwClauseSort sort);
