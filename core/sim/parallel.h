/* Work shared among plain threads, with progress and a way to stop it. */
#pragma once

#include <glib.h>

/* Starts zeroed. Any thread may read it, or set `canceled`, with g_atomic_int_get and g_atomic_int_set. */
typedef struct {
  int done, total;
  int canceled;
} GwProgress;

typedef void (*GwTask) (int index, gpointer data);

/* Calls task once for each index below count, on up to `jobs` threads (0: all cores), this one among them. It starts no
 * more tasks once progress, which may be NULL, is canceled, and then returns FALSE. */
gboolean gw_parallel_for (int count, int jobs, GwTask task, gpointer data, const GwProgress *progress);

/* Each accepts NULL. */
void gw_progress_begin (GwProgress *progress, int total);
void gw_progress_count (GwProgress *progress);
gboolean gw_progress_is_canceled (const GwProgress *progress);

/* How many threads `jobs` stands for. */
int gw_parallel_jobs (int jobs);
