/* What `diff` found, and the formats that it is written in. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"
#include "diff/changes.h"
#include "library/analysis.h"

typedef struct {
  char *path;
  GwAnalysis *analysis; /* NULL if the level is not on this side */
} GwSide;

typedef struct {
  GwSide before, after;
  GArray *changes; /* of GwDifference; NULL unless both sides have a level */
} GwComparison;

/* Each comparison is written as soon as it is made, and only the text is kept. */
typedef struct {
  GwTerminal out;
  GString *table; /* the rows that Markdown has above the levels */
  int changed, added, removed, unchanged;
  int unlisted, undescribed; /* for lack of room in Markdown */
  gboolean reordered;        /* the levels that both sides have are in another order */
} GwDiff;

typedef struct {
  void (*add) (GwDiff *diff, const GwComparison *comparison);
  void (*finish) (GwDiff *diff);
} GwDiffFormat;

extern const GwDiffFormat gw_diff_as_text, gw_diff_as_json, gw_diff_as_markdown;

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
