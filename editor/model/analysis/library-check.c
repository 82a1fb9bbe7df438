#include "editor/model/analysis/library-check.h"

#include "editor/model/files/job.h"

enum {
  REPORT_MS = 250
};

typedef struct {
  GwLevelFile *file; /* never followed on a thread */
  guint revision;
  char *text;
  GwSettings *settings;
  GwBatchOptions batch;
  GwAnalysis *analysis;
} Task;

struct GwLibraryCheck {
  GwWorkspace *workspace;
  GwLibraryCheckProgress report;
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
  GwLibraryCheck *check = data;
  Task *task = &g_array_index (check->tasks, Task, index);
  GwBatchOptions batch = task->batch;
  batch.jobs = 1;
  batch.progress = &check->progress;
  task->analysis = gw_analysis_new (gw_document_parse (task->text, task->settings), NULL);
  if (gw_analysis_simulate (task->analysis, &batch))
    gw_analysis_check_balance (task->analysis, &batch);
  /* A check that was cut short may have missed a win. */
  if (!gw_progress_is_canceled (&check->progress))
    g_async_queue_push (check->results, task);
}

static void
run_tasks (gpointer data)
{
  GwLibraryCheck *check = data;
  gw_parallel_for ((int) check->tasks->len, check->whole ? 0 : 1, run_task, check, &check->progress);
}

static void
take_results (GwLibraryCheck *check)
{
  for (Task *task; (task = g_async_queue_try_pop (check->results)) != NULL; check->done++) {
    gw_level_file_take_figures (task->file, task->revision, task->analysis);
    g_clear_pointer (&task->analysis, gw_analysis_free);
  }
}

static void
report (GwLibraryCheck *check, gboolean finished)
{
  take_results (check);
  guint total = gw_workspace_get_n_levels (check->workspace);
  guint left = check->tasks != NULL ? MIN (check->tasks->len - check->done, total) : total;
  check->report (check->data, total - left, total, finished);
}

static void
on_finished (gpointer data)
{
  GwLibraryCheck *check = data;
  g_clear_handle_id (&check->timer, g_source_remove);
  take_results (check);
  if (check->whole && !gw_progress_is_canceled (&check->progress))
    gw_workspace_settle (check->workspace);
  report (check, TRUE);
}

static void
add_task (GwLibraryCheck *check, GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  if (!gw_library_check_wants (file))
    return;
  Task task = { file, gw_level_file_get_revision (file), g_strdup (entry->text),
                gw_settings_ref (entry->shelf->settings), gw_shelf_batch_options (entry->shelf, &GW_RUN_OPTIONS_INIT) };
  g_array_append_val (check->tasks, task);
}

static void
start (GwLibraryCheck *check, const GPtrArray *files)
{
  check->tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  g_array_set_clear_func (check->tasks, task_clear);
  guint count = files != NULL ? files->len : gw_workspace_get_n_levels (check->workspace);
  for (guint i = 0; i < count; i++)
    add_task (check, files != NULL ? files->pdata[i] : gw_workspace_get_level (check->workspace, i));
  gw_job_start (&check->job, run_tasks, on_finished, check);
}

static gboolean
on_tick (gpointer data)
{
  GwLibraryCheck *check = data;
  if (check->tasks == NULL && !gw_workspace_is_reading (check->workspace))
    start (check, NULL);
  report (check, FALSE);
  return G_SOURCE_CONTINUE;
}

gboolean
gw_library_check_wants (GwLevelFile *file)
{
  return gw_level_file_get_entry (file)->sound && !gw_level_file_is_balanced (file);
}

GwLibraryCheck *
gw_library_check_start (GwWorkspace *workspace, const GPtrArray *files, GwLibraryCheckProgress progress, gpointer data)
{
  GwLibraryCheck *check = g_new (GwLibraryCheck, 1);
  *check = (GwLibraryCheck){ g_object_ref (workspace), progress, data, files == NULL, .results = g_async_queue_new () };
  check->timer = g_timeout_add (REPORT_MS, on_tick, check);
  if (files != NULL)
    start (check, files);
  on_tick (check);
  return check;
}

void
gw_library_check_cancel (GwLibraryCheck *check)
{
  g_atomic_int_set (&check->progress.canceled, TRUE);
  if (check->tasks == NULL)
    start (check, NULL);
}

void
gw_library_check_free (GwLibraryCheck *check)
{
  g_atomic_int_set (&check->progress.canceled, TRUE);
  gw_job_join (&check->job);
  g_clear_handle_id (&check->timer, g_source_remove);
  g_async_queue_unref (check->results);
  g_clear_pointer (&check->tasks, g_array_unref);
  g_object_unref (check->workspace);
  g_free (check);
}
