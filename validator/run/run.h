/* The steps that the commands on many levels share. Whatever returns NULL has already told the user why. */
#pragma once

#include "cli/command.h"

/* The invocation's arguments, or the current folder. */
const char *const *gw_run_paths (const GwInvocation *invocation);

/* Finds, reads and orders the levels, and runs every check that needs no simulation. Finding none is a failure. */
GwLibrary *gw_run_read (const GwInvocation *invocation, const char *const *paths);

/* The same, but finding none is not. */
GwLibrary *gw_run_read_any (const GwInvocation *invocation, const char *const *paths);

/* Says that the paths hold no level, and returns GW_EXIT_TROUBLE. */
int gw_run_fail_empty (const char *const *paths);

/* Simulates the invocation's share of the levels that are not marked to be skipped. A whole run is then cross-checked
 * with the figures; for a shard, that is left to `merge`. */
void gw_run_simulate (const GwInvocation *invocation, GwLibrary *library);

/* Another step of a run, behind a progress bar. */
void gw_run_step (const GwInvocation *invocation, GwLibrary *library, const char *label,
                  gboolean (*step) (GwLibrary *, const GwRunOptions *));

/* For a level that was not read as part of a library: whether the invocation's bot can play it, and its batch. */
gboolean gw_run_bot_can_play (const GwInvocation *invocation, const GwSettings *settings);
GwBatchOptions gw_run_lone_batch (const GwInvocation *invocation, const GwSettings *settings);

/* Calls task for each index below count, behind a progress bar, and tells it how many threads it may use itself. */
typedef void (*GwLevelTask) (guint index, int jobs, gpointer data);
void gw_run_each (const GwInvocation *invocation, const char *label, guint count, GwLevelTask task, gpointer data);

/* Says on standard error why each level of the invocation's share that cannot be measured cannot. Returns the exit
 * status. */
int gw_run_report_unsound (const GwInvocation *invocation, const GwLibrary *library);

/* One level by itself, under the invocation's seed. */
GwAnalysis *gw_run_load_playable (const GwInvocation *invocation, const char *path);
