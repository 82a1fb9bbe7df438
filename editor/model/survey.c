#include "editor/model/survey.h"

#include "editor/model/job.h"

enum {
  REPORT_MS = 250
};

typedef struct {
  GwLevelFile *file; /* never followed on a thread */
  guint revision;
  char *text;
  GwSettings *settings;
  GwAnalysis *analysis;
} Task;

struct GwSurvey {
  GwWorkspace *workspace;
  GwSurveyProgress report;
  gpointer data;
  gboolean whole;
  GArray *tasks; /* NULL until the library is read */
  GAsyncQueue *results;
  GwProgress progress;
  GwJob *job;
  guint timer, done;
};

static void
task_clear (gpointer data)
{
  Task *task = data;
  g_free (task->text);
  gw_settings_unref (task->settings);
  gw_analysis_free (task->analysis);
}

static void
run_task (int index, gpointer data)
{
  GwSurvey *survey = data;
  Task *task = &g_array_index (survey->tasks, Task, index);
  GwBatchOptions batch = gw_run_batch_options (&GW_RUN_OPTIONS_INIT, task->settings);
  batch.jobs = 1;
  batch.progress = &survey->progress;
  task->analysis = gw_analysis_new (gw_document_parse (task->text, task->settings), NULL);
  if (gw_analysis_simulate (task->analysis, &batch))
    gw_analysis_check_balance (task->analysis, &batch);
  /* A check that was cut short may have missed a win. */
  if (!gw_progress_is_canceled (&survey->progress))
    g_async_queue_push (survey->results, task);
}

static void
run_tasks (gpointer data)
{
  GwSurvey *survey = data;
  gw_parallel_for ((int) survey->tasks->len, survey->whole ? 0 : 1, run_task, survey, &survey->progress);
}

static void
take_results (GwSurvey *survey)
{
  for (Task *task; (task = g_async_queue_try_pop (survey->results)) != NULL; survey->done++) {
    gw_level_file_take_figures (task->file, task->revision, task->analysis);
    g_clear_pointer (&task->analysis, gw_analysis_free);
  }
}

static void
report (GwSurvey *survey, gboolean finished)
{
  take_results (survey);
  guint total = gw_workspace_get_n_levels (survey->workspace);
  guint left = survey->tasks != NULL ? MIN (survey->tasks->len - survey->done, total) : total;
  survey->report (survey->data, total - left, total, finished);
}

static void
on_finished (gpointer data)
{
  GwSurvey *survey = data;
  g_clear_handle_id (&survey->timer, g_source_remove);
  take_results (survey);
  if (survey->whole && !gw_progress_is_canceled (&survey->progress))
    gw_workspace_settle (survey->workspace);
  report (survey, TRUE);
}

static void
add_task (GwSurvey *survey, GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  if (!gw_survey_wants (file))
    return;
  Task task
      = { file, gw_level_file_get_revision (file), g_strdup (entry->text), gw_settings_ref (entry->shelf->settings) };
  g_array_append_val (survey->tasks, task);
}

static void
start (GwSurvey *survey, const GPtrArray *files)
{
  survey->tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  g_array_set_clear_func (survey->tasks, task_clear);
  guint count = files != NULL ? files->len : gw_workspace_get_n_levels (survey->workspace);
  for (guint i = 0; i < count; i++)
    add_task (survey, files != NULL ? files->pdata[i] : gw_workspace_get_level (survey->workspace, i));
  gw_job_start (&survey->job, run_tasks, on_finished, survey);
}

static gboolean
on_tick (gpointer data)
{
  GwSurvey *survey = data;
  if (survey->tasks == NULL && !gw_workspace_is_reading (survey->workspace))
    start (survey, NULL);
  report (survey, FALSE);
  return G_SOURCE_CONTINUE;
}

gboolean
gw_survey_wants (GwLevelFile *file)
{
  return gw_level_file_get_entry (file)->sound && !gw_level_file_is_balanced (file);
}

GwSurvey *
gw_survey_start (GwWorkspace *workspace, const GPtrArray *files, GwSurveyProgress progress, gpointer data)
{
  GwSurvey *survey = g_new (GwSurvey, 1);
  *survey = (GwSurvey){ g_object_ref (workspace), progress, data, files == NULL, .results = g_async_queue_new () };
  survey->timer = g_timeout_add (REPORT_MS, on_tick, survey);
  if (files != NULL)
    start (survey, files);
  on_tick (survey);
  return survey;
}

void
gw_survey_cancel (GwSurvey *survey)
{
  g_atomic_int_set (&survey->progress.canceled, TRUE);
  if (survey->tasks == NULL)
    start (survey, NULL);
}

void
gw_survey_free (GwSurvey *survey)
{
  g_atomic_int_set (&survey->progress.canceled, TRUE);
  gw_job_join (&survey->job);
  g_clear_handle_id (&survey->timer, g_source_remove);
  g_async_queue_unref (survey->results);
  g_clear_pointer (&survey->tasks, g_array_unref);
  g_object_unref (survey->workspace);
  g_free (survey);
}
