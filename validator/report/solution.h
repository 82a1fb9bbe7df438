/* What `solve` found. */
#pragma once

#include "report/builder.h"
#include "report/terminal.h"
#include "sim/openings.h"

typedef struct {
  const GwPlan *plan;
  uint32_t seed;
  const GwSolveOptions *bounds;
  const GwSolution *solution;
  const GwOpenings *openings;
} GwSolved;

void gw_write_solved (GwTerminal *terminal, const GwSolved *solved);
void gw_build_solved (JsonBuilder *json, const GwSolved *solved);
