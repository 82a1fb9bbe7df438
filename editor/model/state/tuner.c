#include "editor/model/state/tuner.h"

#include "design/fit.h"
#include "design/mend.h"
#include "design/why.h"
#include "sim/aim.h"

typedef struct {
  GwDocument *document;
  GwTuneAim aim;
  gboolean asks_why;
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

gulong
gw_progress_follow (GwProgress *progress, GCancellable *cancellable)
{
  return g_cancellable_connect (cancellable, G_CALLBACK (on_canceled), progress, NULL);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  gulong handler = gw_progress_follow (&job->progress, cancellable);
  job->options.progress = &job->progress;
  const GwDocument *document = job->document;
  GwTuneGoal goal
      = { gw_aim (document->settings, job->aim.rating, job->aim.target > 0 ? job->aim.target : GW_UNSET).band,
          job->aim.slack };
  gpointer result = job->asks_why ? (gpointer) gw_part_costs (document, &job->options)
                                  : gw_fit (document, &goal, job->aim.keeps_budget, GW_USUAL_MENDS, &job->options);
  g_cancellable_disconnect (cancellable, handler);
  g_task_return_pointer (task, result,
                         result == NULL  ? NULL
                         : job->asks_why ? (GDestroyNotify) g_array_unref
                                         : (GDestroyNotify) gw_tuning_free);
}

static void
start (GwEditor *editor, Job *job, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data)
{
  GwLevelFile *file = gw_editor_get_file (editor);
  job->document = gw_level_file_parse (file);
  job->options = gw_shelf_batch_options (gw_level_file_get_entry (file)->shelf, &GW_RUN_OPTIONS_INIT);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);
  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), free_job);
  g_task_run_in_thread (task, work);
}

void
gw_tuner_run (GwEditor *editor, GwTuneAim aim, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data)
{
  start (editor, &(Job){ .aim = aim }, cancellable, done, data);
}

void
gw_tuner_ask_why (GwEditor *editor, GCancellable *cancellable, GAsyncReadyCallback done, gpointer data)
{
  start (editor, &(Job){ .asks_why = TRUE }, cancellable, done, data);
}

gpointer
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
  if (aim.target > 0)
    gw_level_follow_target (level, gw_editor_get_analysis (editor)->document->settings, aim.target);
  else if (aim.slack == 0)
    level->expected_pass_rate = GW_UNSET;
  if (keep_stars)
    level->stars = stars;
  gw_level_file_apply (gw_editor_get_file (editor), level, NULL);
}
