/* Whether one sketch makes a level that meets its brief. */
#pragma once

#include "design/drafts.h"

/* From the furthest from a level to the nearest. */
typedef enum {
  GW_SKETCH_CRAMPED, /* the board has no room for it */
  GW_SKETCH_FAULTY,
  GW_SKETCH_CHOKED,
  GW_SKETCH_OFF_TARGET,
  GW_SKETCH_IDLE,    /* a mechanic makes no difference */
  GW_SKETCH_BLIND,   /* it is hard only for the bot */
  GW_SKETCH_SPOILED, /* it fails a check only at the setting that meets the target */
  GW_SKETCH_ALIKE,
  GW_SKETCH_GOOD,
  GW_N_SKETCH_VERDICTS
} GwSketchVerdict;

typedef struct {
  GwSketchVerdict verdict;
  char *detail;  /* the finding, or the idle mechanic */
  GwDraft draft; /* as near as it came; the level is NULL if it was never played */
  gint64 work;   /* in moves of the greedy bot */
} GwAudition;

/* For sketch number `index` of the brief's seed. It uses one thread. */
GwAudition gw_audition (const GwDraftBrief *brief, GwSettings *settings, const GwBatchOptions *options, int index);
void gw_audition_clear (GwAudition *audition);
