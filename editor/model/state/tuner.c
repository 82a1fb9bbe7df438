#include "editor/model/state/tuner.h"

typedef struct {
  GwDocument *document;
  GwTuneGoal goal;
  GwBatchOptions options; /* the command's own, however long, so that the proposals are the same */
  GwProgress progress;
} Job;

static void
free_job (gpointer data)
{
  gw_document_free (((Job *) data)->document);
  g_free (data);
}

static void
on_canceled (GCancellable *cancellable, GwProgress *progress)
{
  g_atomic_int_set (&progress->canceled, TRUE);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  gulong handler = g_cancellable_connect (cancellable, G_CALLBACK (on_canceled), &job->progress, NULL);
  job->options.progress = &job->progress;
  GwTuning *tuning = gw_tune (job->document->level, job->document->settings, &job->goal, &job->options);
  g_cancellable_disconnect (cancellable, handler);
  g_task_return_pointer (task, tuning, (GDestroyNotify) gw_tuning_free);
}

void
gw_tuner_run (GwEditor *editor, GwTuneAim aim, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data)
{
  Job *job = g_new (Job, 1);
  *job = (Job){ gw_level_file_parse (gw_editor_get_file (editor)), { .slack = aim.slack } };
  job->options
      = gw_shelf_batch_options (gw_level_file_get_entry (gw_editor_get_file (editor))->shelf, &GW_RUN_OPTIONS_INIT);
  if (aim.rating != GW_NO_RATING)
    job->goal.band = job->document->settings->bands[aim.rating];
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, work);
}

GwTuning *
gw_tuner_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
gw_tuner_apply (GwEditor *editor, GwTuneAim aim, const GwProposal *proposal, gboolean keep_stars)
{
  gw_editor_end_stroke (editor);
  g_autoptr (GwLevel) level = gw_level_copy (gw_editor_get_level (editor));
  GwStars stars = level->stars;
  gw_proposal_apply (proposal, level);
  level->expected = aim.rating;
  if (keep_stars)
    level->stars = stars;
  gw_level_file_apply (gw_editor_get_file (editor), level, NULL);
}
