/* The parts of the HTML report. A level is known by its place in the report, which is also its anchor. */
#pragma once

#include "library/review.h"
#include "picture/board-svg.h"
#include "report/report.h"
#include "sim/ladder.h"

typedef struct {
  const GwRunOptions *options;
  const GwReport *report;
  GwSpriteSheet *sheet;
  GString *out;
  GwLadder *ladders; /* by place in the report; one that was not measured has no rungs */
} GwPage;

/* The level's name, id or path, whichever it has first; not escaped for HTML, but on one line. */
char *gw_page_title (const GwReportedFile *file);

/* Pass rates in the library's order, each over its band. */
void gw_page_curve (const GwPage *page);

/* The pass rate that each budget would give. */
void gw_page_budget_chart (const GwPage *page, const GwEntry *entry);

void gw_page_ladder (const GwPage *page, const GwLadder *ladder);

/* One level, or a library file with findings. */
void gw_page_card (const GwPage *page, guint index);

/* A file's number on the curve, which a variant shares with its level. */
int gw_page_number (const GwPage *page, guint index);
