/* What a search found, in the user's language. Every result that is not const is the caller's to free. */
#pragma once

#include "sim/batch.h"
#include "sim/first-moves.h"

/* A sentence each: the answer, and which attempts it holds for. */
char *gw_phrase_verdict (const GwSolution *solution, const GwLevel *level);
char *gw_phrase_search_scope (const GwSolution *solution, const GwPlan *plan, uint32_t seed);

/* Empty for a first move that is none. */
const char *gw_phrase_trap (const GwFirstMove *beginning);

/* Whose figures those of the first moves are. */
const char *gw_phrase_first_move_method (void);

/* The budget that a level needs, as a bare number: "18.4", "~240" for an estimate, or a dash. */
char *gw_phrase_needed (const GwFigures *figures);
