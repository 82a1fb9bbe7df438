/* What `solve` found. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"
#include "sim/first-moves.h"

typedef struct {
  const GwPlan *plan;
  uint32_t seed;
  const GwSolveOptions *bounds;
  const GwSolution *solution;
  const GwFirstMoves *first_moves;
} GwSolved;

void gw_write_solved (GwTerminal *terminal, const GwSolved *solved);
void gw_build_solved (JsonBuilder *json, const GwSolved *solved);
