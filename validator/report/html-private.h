/* The parts of the HTML report. A level is known by its place in the report, which is also its anchor. */
#pragma once

#include "library/review.h"
#include "picture/board.h"
#include "report/findings.h"

typedef struct {
  const GwCall *call;
  const GwReport *report;
  GwSheet *sheet;
  GString *out;
} GwPage;

/* The level's name, id or path, whichever it has first; not escaped for HTML, but on one line. */
char *gw_page_title (const GwReportedFile *file);

/* How far the pass rate is from the band of its rating, as gw_band_distance; 0 without a rating or figures. */
double gw_entry_distance (const GwEntry *entry);

/* Pass rates in the library's order, each over its band. */
void gw_page_curve (const GwPage *page);

/* The pass rate that each budget would give. */
void gw_page_budget_chart (const GwPage *page, const GwEntry *entry);

/* One level, or a library file with findings. */
void gw_page_card (const GwPage *page, guint index);
