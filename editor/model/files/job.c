#include "editor/model/files/job.h"

struct GwJob {
  GSource source;
  GwJob **slot;
  GThread *thread;
  GwJobFunc work, done;
  gpointer data;
};

static gpointer
run (gpointer data)
{
  GwJob *job = data;
  job->work (job->data);
  g_source_set_ready_time (&job->source, 0);
  return NULL;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer unused)
{
  /* The main loop holds the source until this returns. */
  GwJob *job = (GwJob *) source;
  gw_job_join (job->slot);
  job->done (job->data);
  return G_SOURCE_REMOVE;
}

void
gw_job_start (GwJob **slot, GwJobFunc work, GwJobFunc done, gpointer data)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  g_return_if_fail (*slot == NULL);
  GwJob *job = *slot = (GwJob *) g_source_new (&functions, sizeof (GwJob));
  job->slot = slot;
  job->work = work;
  job->done = done;
  job->data = data;
  g_source_attach (&job->source, NULL);
  job->thread = g_thread_new ("job", run, job);
}

gboolean
gw_job_join (GwJob **slot)
{
  GwJob *job = g_steal_pointer (slot);
  if (job == NULL)
    return FALSE;
  g_thread_join (job->thread);
  g_source_destroy (&job->source);
  g_source_unref (&job->source);
  return TRUE;
}
