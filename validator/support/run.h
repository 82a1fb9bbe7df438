/* The steps that the commands on many levels share. Whatever returns NULL has already told the user why. */
#pragma once

#include "command.h"

/* The call's arguments, or the current folder. */
const char *const *gw_run_paths (const GwCall *call);

/* Finds, reads and orders the levels, and runs every check that needs no simulation. Finding none is a failure. */
GwLibrary *gw_run_read (const GwCall *call, const char *const *paths);

/* The same, but finding none is not. */
GwLibrary *gw_run_read_any (const GwCall *call, const char *const *paths);

/* Says that the paths hold no level, and returns GW_EXIT_TROUBLE. */
int gw_run_fail_empty (const char *const *paths);

/* Simulates the call's share of the levels that are not marked to be skipped. A whole run is then cross-checked with
 * the figures; for a shard, that is left to `merge`. */
void gw_run_simulate (const GwCall *call, GwLibrary *library);

/* Calls task for each index below count, behind a progress bar, and tells it how many threads it may use itself. */
typedef void (*GwLevelTask) (guint index, int jobs, gpointer data);
void gw_run_each (const GwCall *call, const char *label, guint count, GwLevelTask task, gpointer data);

/* Says on standard error why each level of the call's share that cannot be measured cannot. Returns the exit status. */
int gw_run_report_unsound (const GwCall *call, const GwLibrary *library);

/* Whether the level at this place in the library is the call's to simulate and report. */
gboolean gw_run_owns (const GwCall *call, guint index);

/* A fresh analysis of an entry that has text, for what needs more of a level than its summary. */
GwAnalysis *gw_run_analyze (const GwCall *call, const GwEntry *entry);

/* One level by itself, under the call's seed. */
GwAnalysis *gw_run_load_playable (const GwCall *call, const char *path);
