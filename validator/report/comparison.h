/* What `diff` found, and the formats that it is written in. */
#pragma once

#include "diff/changes.h"
#include "library/analysis.h"
#include "report/builder.h"
#include "report/terminal.h"

typedef struct {
  char *path;
  GwAnalysis *analysis; /* NULL if the level is not on this side */
} GwSide;

typedef struct {
  GwSide before, after;
  GArray *changes; /* of GwChange; NULL unless both sides have a level */
} GwComparison;

typedef struct {
  GPtrArray *levels; /* of GwComparison: those that differ */
  int unchanged;
  gboolean reordered; /* the levels that both sides have are in another order */
} GwDiff;

/* The level's id, or else its path. */
const char *gw_comparison_name (const GwComparison *comparison);

/* "added", "removed" or "changed", and the same translated. */
const char *gw_comparison_word (const GwComparison *comparison);
const char *gw_comparison_label (const GwComparison *comparison);

/* NULL for a side that is absent or was not measured. */
const GwFigures *gw_side_figures (const GwSide *side);

/* Whether both sides were measured, and differ by more than chance. */
gboolean gw_comparison_is_significant (const GwComparison *comparison);

/* Sentences, or NULL if there is nothing to say: the pass rates, and that too many dials moved. */
char *gw_comparison_rates (const GwComparison *comparison);
char *gw_comparison_remark (const GwComparison *comparison);

/* The new version's errors, as an array of borrowed GwFinding. */
GPtrArray *gw_comparison_errors (const GwComparison *comparison);

/* The layers that differ, before beside after; all of a level that was added. */
void gw_write_boards (GwTerminal *terminal, const GwComparison *comparison);

char *gw_diff_summary (const GwDiff *diff);

void gw_write_diff (GwTerminal *terminal, const GwDiff *diff);
void gw_write_diff_markdown (GString *out, const GwDiff *diff);
void gw_write_diff_json (GString *out, const GwDiff *diff);
