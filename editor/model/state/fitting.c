#include "editor/model/state/fitting.h"

#include <glib/gi18n.h>
#include <math.h>

#include "design/fit.h"
#include "editor/model/files/job.h"
#include "editor/model/files/level-filter.h"

enum {
  REPORT_MS = 100
};

/* A thread writes only `answer` and `tuning`, and never follows the file. */
typedef struct {
  GwFittedLevel level, answer;
  double suggested;
  char *text;
  GwSettings *settings;
  GwBatchOptions batch;
  GwTuning *tuning;
} Task;

struct GwFitting {
  GwEditor *editor;
  int curve;
  gboolean keeps_budgets;
  GwFitted fitted;
  gpointer data;
  GArray *tasks;
  GHashTable *by_file;
  GAsyncQueue *answers;
  GwProgress progress;
  GwJob *job;
  guint timer;
};

static void
task_clear (gpointer data)
{
  Task *task = data;
  g_free (task->answer.change);
  g_free (task->text);
  gw_settings_unref (task->settings);
  gw_tuning_free (task->tuning);
}

static GwFitState
propose (const GwFitting *fitting, Task *task)
{
  GwFittedLevel *answer = &task->answer;
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (gw_document_parse (task->text, task->settings), NULL);
  const GwLevel *level = analysis->document->level;
  if (level == NULL || !analysis->tunable)
    return GW_FIT_FAULTY;
  if (analysis->plan->unbudgeted)
    return GW_FIT_NO_BUDGET;
  answer->budget = level->budget;
  if (gw_analysis_simulate (analysis, &task->batch))
    answer->pass_rate = analysis->figures->pass_rate;
  if (level->locked || !answer->aim.known)
    return level->locked ? GW_FIT_LOCKED : GW_FIT_NO_AIM;
  if (answer->pass_rate > 0 && gw_band_distance (answer->aim.band, answer->pass_rate) == 0)
    return GW_FIT_ON_AIM;

  task->tuning
      = gw_fit (analysis->document, &(GwTuneGoal){ answer->aim.band }, fitting->keeps_budgets, 1, &task->batch);
  if (task->tuning == NULL || task->tuning->proposals->len == 0)
    return GW_FIT_HOPELESS;
  if (isnan (answer->pass_rate))
    answer->pass_rate = task->tuning->pass_rate;
  answer->proposal = &g_array_index (task->tuning->proposals, GwProposal, 0);
  answer->change = gw_proposal_phrase (answer->proposal, level, &task->settings->catalog);
  if (answer->change != NULL || answer->proposal->budget.amount != level->budget.amount)
    return answer->proposal->fits ? GW_FIT_PROPOSED : GW_FIT_NEAREST;
  return ((const GwProposal *) g_steal_pointer (&answer->proposal))->fits ? GW_FIT_ON_AIM : GW_FIT_HOPELESS;
}

static void
run_task (int index, gpointer data)
{
  GwFitting *fitting = data;
  Task *task = &g_array_index (fitting->tasks, Task, index);
  task->answer.state = task->text != NULL ? propose (fitting, task) : GW_FIT_FAULTY;
  task->answer.wanted = task->answer.state == GW_FIT_PROPOSED || task->answer.state == GW_FIT_ON_AIM;
  if (!gw_progress_is_canceled (&fitting->progress))
    g_async_queue_push (fitting->answers, task);
}

static void
run_tasks (gpointer data)
{
  GwFitting *fitting = data;
  gw_parallel_for ((int) fitting->tasks->len, 0, run_task, fitting, &fitting->progress);
}

static gboolean
take_answers (gpointer data)
{
  GwFitting *fitting = data;
  for (Task *task; (task = g_async_queue_try_pop (fitting->answers)) != NULL;) {
    task->level = task->answer;
    fitting->fitted (fitting->data, &task->level);
  }
  return G_SOURCE_CONTINUE;
}

static void
on_finished (gpointer data)
{
  GwFitting *fitting = data;
  take_answers (fitting);
  g_clear_handle_id (&fitting->timer, g_source_remove);
  fitting->fitted (fitting->data, NULL);
}

/* The curve is that of the whole chapter, also where only some of its levels are fitted. */
static void
suggest_for_chapter (GwFitting *fitting, const GwEntry *member)
{
  GwWorkspace *workspace = gw_editor_get_workspace (fitting->editor);
  g_autoptr (GPtrArray) files = gw_chapter_list_levels (workspace, member->shelf, member->chapter);
  GwMechanics known = { 0 };
  for (int i = 0; i < gw_workspace_get_position (workspace, files->pdata[0]); i++) {
    const GwEntry *earlier = gw_level_file_get_entry (gw_workspace_get_level (workspace, i));
    known.obstacles |= earlier->shelf == member->shelf ? earlier->debuts.obstacles : 0;
    known.others |= earlier->shelf == member->shelf ? earlier->debuts.others : 0;
  }
  /* A variant has the place of its level, and so its rate. */
  int first = gw_workspace_get_place (workspace, files->pdata[0]);
  int count = gw_workspace_get_place (workspace, files->pdata[files->len - 1]) - first + 1;
  g_autofree const GwSummary **summaries = g_new (const GwSummary *, count);
  g_autofree double *rates = g_new (double, count);
  for (int i = 0; i < count; i++)
    summaries[i] = gw_level_file_get_entry (gw_workspace_get_level_in_place (workspace, first + i))->summary;
  gw_suggest_curve (member->shelf->settings, summaries, count, known, rates);
  for (guint i = 0; i < files->len; i++) {
    Task *task = g_hash_table_lookup (fitting->by_file, files->pdata[i]);
    if (task != NULL)
      task->suggested = rates[gw_workspace_get_place (workspace, files->pdata[i]) - first];
  }
}

static GwAim
aim_of (GwFitting *fitting, const Task *task)
{
  const GwEntry *entry = gw_level_file_get_entry (task->level.file);
  if (fitting->curve == GW_FIT_OWN_AIMS || (entry->summary != NULL && entry->summary->locked))
    return gw_entry_aim (entry);
  if (fitting->curve >= GW_FIT_RATING)
    return gw_aim (task->settings, fitting->curve - GW_FIT_RATING, GW_UNSET);
  if (isnan (task->suggested))
    suggest_for_chapter (fitting, entry);
  return gw_aim (task->settings, GW_NO_RATING, task->suggested);
}

GwFitting *
gw_fitting_start (GwEditor *editor, const GPtrArray *files, int curve, gboolean keeps_budgets, GwFitted fitted,
                  gpointer data)
{
  GwFitting *fitting = g_new (GwFitting, 1);
  *fitting = (GwFitting){ g_object_ref (editor),
                          curve,
                          keeps_budgets,
                          fitted,
                          data,
                          g_array_sized_new (FALSE, FALSE, sizeof (Task), files->len),
                          g_hash_table_new (NULL, NULL),
                          g_async_queue_new () };
  g_array_set_clear_func (fitting->tasks, task_clear);
  gw_workspace_settle (gw_editor_get_workspace (editor));
  for (guint i = 0; i < files->len; i++) {
    const GwShelf *shelf = gw_level_file_get_entry (files->pdata[i])->shelf;
    Task task = { { files->pdata[i], .pass_rate = NAN },
                  .suggested = NAN,
                  .text = g_strdup (gw_level_file_get_text (files->pdata[i])),
                  .settings = gw_settings_ref (shelf->settings),
                  .batch = gw_shelf_batch_options (shelf, &GW_RUN_OPTIONS_INIT) };
    task.batch.jobs = MAX (gw_parallel_jobs (0) / (int) files->len, 1);
    task.batch.progress = &fitting->progress;
    if (gw_workspace_get_position (gw_editor_get_workspace (editor), files->pdata[i]) >= 0)
      g_array_append_val (fitting->tasks, task);
    else
      task_clear (&task);
  }
  Task *tasks = (Task *) fitting->tasks->data;
  for (guint i = 0; i < fitting->tasks->len; i++)
    g_hash_table_insert (fitting->by_file, tasks[i].level.file, &tasks[i]);
  for (guint i = 0; i < fitting->tasks->len; i++) {
    tasks[i].level.aim = aim_of (fitting, &tasks[i]);
    tasks[i].answer = tasks[i].level;
  }
  fitting->timer = g_timeout_add (REPORT_MS, take_answers, fitting);
  gw_job_start (&fitting->job, run_tasks, on_finished, fitting);
  return fitting;
}

void
gw_fitting_stop (GwFitting *fitting)
{
  g_atomic_int_set (&fitting->progress.canceled, TRUE);
}

gboolean
gw_fitting_is_running (const GwFitting *fitting)
{
  return fitting->timer != 0;
}

void
gw_fitting_free (GwFitting *fitting)
{
  gw_fitting_stop (fitting);
  gw_job_join (&fitting->job);
  g_clear_handle_id (&fitting->timer, g_source_remove);
  g_async_queue_unref (fitting->answers);
  g_hash_table_unref (fitting->by_file);
  g_array_unref (fitting->tasks);
  g_object_unref (fitting->editor);
  g_free (fitting);
}

guint
gw_fitting_count (const GwFitting *fitting)
{
  return fitting->tasks->len;
}

GwFittedLevel *
gw_fitting_get (const GwFitting *fitting, guint index)
{
  return &g_array_index (fitting->tasks, Task, index).level;
}

gboolean
gw_fitting_would_change (const GwFitting *fitting, const GwFittedLevel *level)
{
  if (level->state != GW_FIT_ON_AIM)
    return level->proposal != NULL;
  GwAim own = gw_entry_aim (gw_level_file_get_entry (level->file));
  return !own.known || !g_str_equal (own.name, level->aim.name);
}

static gboolean
apply (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer data)
{
  const GwFitting *fitting = data;
  const Task *task = g_hash_table_lookup (fitting->by_file, file);
  if (!g_str_equal (task->text, gw_level_file_get_text (file))
      || gw_settings_differ_for_levels (task->settings, document->settings))
    return FALSE;
  GwStars stars = level->stars;
  if (task->level.proposal != NULL)
    gw_proposal_apply (task->level.proposal, level);
  if (stars.n_thresholds == 0)
    level->stars = stars;
  if (fitting->curve == GW_FIT_SUGGESTED_CURVE) {
    gw_level_aim_at (level, document->settings, task->suggested);
  } else if (fitting->curve >= GW_FIT_RATING) {
    level->expected = fitting->curve - GW_FIT_RATING;
    level->expected_pass_rate = GW_UNSET;
  }
  return TRUE;
}

static char *
phrase_fitted (guint count)
{
  return g_strdup_printf (ngettext ("%u level fitted", "%u levels fitted", count), count);
}

void
gw_fitting_apply (GwFitting *fitting)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (guint i = 0; i < fitting->tasks->len; i++)
    if (gw_fitting_get (fitting, i)->wanted && gw_fitting_would_change (fitting, gw_fitting_get (fitting, i)))
      g_ptr_array_add (files, gw_fitting_get (fitting, i)->file);
  gw_bulk_start (
      fitting->editor, files,
      (GwBulkJob){ apply, .phrase = phrase_fitted, .data = fitting, .free_data = (GDestroyNotify) gw_fitting_free });
}
