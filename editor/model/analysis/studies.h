/* `gemwright simulate --luck` and `gemwright report` in the editor. Each is begun on the main thread, where it copies
 * what it needs, and then run on another; see job.h. Its `progress` cancels it. */
#pragma once

#include "editor/model/files/workspace.h"
#include "sim/luck.h"

typedef struct {
  GwDocument *document;
  GwBatchOptions options;
  GwProgress progress;
  gboolean measured;
  GwSkill bot; /* whose luck it is */
  GwLuck luck;
} GwLuckStudy;

void gw_luck_study_begin (GwLuckStudy *study, GwLevelFile *file);
void gw_luck_study_run (GwLuckStudy *study);
void gw_luck_study_clear (GwLuckStudy *study);

/* A copy of the level that gives every player the opening of that seed. With `dealt`, that is drawn in its layers. */
GwLevel *gw_luck_study_fix_opening (const GwLuckStudy *study, uint32_t seed, gboolean dealt);

typedef enum {
  GW_REPORT_READS,
  GW_REPORT_PLAYS,
  GW_REPORT_COMPARES
} GwReportStage;

/* It is of the levels as they are in the editor, saved or not. */
typedef struct {
  GwLibrary *library;
  char *folder;
  GwProgress progress; /* of the stage */
  int stage;           /* a GwReportStage, for g_atomic_int_get */
  GString *page;       /* NULL if it was canceled */
  char *summary;
} GwReportStudy;

void gw_report_study_begin (GwReportStudy *study, GwWorkspace *workspace);
void gw_report_study_run (GwReportStudy *study);
void gw_report_study_clear (GwReportStudy *study);
