#include "sim/parallel.h"

#include <pthread.h>

enum {
  MAX_JOBS = 256
};

typedef struct {
  GwTask task;
  gpointer data;
  const GwProgress *progress;
  int count, next;
} Work;

void
gw_progress_begin (GwProgress *progress, int total)
{
  if (progress == NULL)
    return;
  g_atomic_int_set (&progress->done, 0);
  g_atomic_int_set (&progress->total, total);
}

void
gw_progress_count (GwProgress *progress)
{
  if (progress)
    g_atomic_int_inc (&progress->done);
}

gboolean
gw_progress_is_canceled (const GwProgress *progress)
{
  return progress != NULL && g_atomic_int_get (&progress->canceled);
}

int
gw_parallel_jobs (int jobs)
{
  return MIN (jobs > 0 ? jobs : (int) g_get_num_processors (), MAX_JOBS);
}

static void *
work_through (void *data)
{
  Work *work = data;
  while (!gw_progress_is_canceled (work->progress)) {
    int index = g_atomic_int_add (&work->next, 1);
    if (index >= work->count)
      break;
    work->task (index, work->data);
  }
  return NULL;
}

/* POSIX threads, not GLib's: ThreadSanitizer cannot see the locks inside those, and reports races that are none. */
gboolean
gw_parallel_for (int count, int jobs, GwTask task, gpointer data, const GwProgress *progress)
{
  Work work = { .task = task, .data = data, .progress = progress, .count = count };
  pthread_t threads[MAX_JOBS];
  int wanted = MIN (gw_parallel_jobs (jobs), count) - 1, started = 0;

  /* If the system refuses a thread, the others do its share. */
  while (started < wanted && pthread_create (&threads[started], NULL, work_through, &work) == 0)
    started++;
  work_through (&work);
  for (int i = 0; i < started; i++)
    pthread_join (threads[i], NULL);
  return !gw_progress_is_canceled (progress);
}
