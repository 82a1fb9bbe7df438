/* What a search found, in the user's language. Every result that is not const is the caller's to free. */
#pragma once

#include "sim/openings.h"

/* A sentence each: the answer, and which attempts it holds for. */
char *gw_phrase_verdict (const GwSolution *solution, const GwLevel *level);
char *gw_phrase_search_scope (const GwSolution *solution, const GwPlan *plan, uint32_t seed);

/* Empty for an opening that is none. */
const char *gw_phrase_trap (const GwOpening *opening);

/* Whose figures those of the openings are. */
const char *gw_phrase_opening_method (void);
