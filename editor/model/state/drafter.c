#include "editor/model/state/drafter.h"

#include <glib/gi18n.h>

#include "editor/model/state/tuner.h"

typedef struct {
  GwDraftBrief brief;
  GwSettings *settings;
  GPtrArray *others;
  int count;
  GwBatchOptions options;
  GwProgress progress;
  GwDraftFound found;
  gpointer data;
} Job;

typedef struct {
  GTask *task;
  GwDraft draft;
} Find;

static void
free_job (gpointer data)
{
  Job *job = data;
  gw_draft_brief_clear (&job->brief);
  gw_settings_unref (job->settings);
  g_ptr_array_unref (job->others);
  g_free (job);
}

static gboolean
deliver (gpointer data)
{
  g_autofree Find *find = data;
  g_autoptr (GTask) task = find->task;
  const Job *job = g_task_get_task_data (task);
  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    job->found (&find->draft, job->data);
  gw_level_free (find->draft.level);
  return G_SOURCE_REMOVE;
}

static void
on_found (const GwDraft *draft, gpointer task)
{
  Find find = { g_object_ref (task), { gw_level_copy (draft->level), draft->pass_rate } };
  /* At the task's own priority, so that it comes before the end. */
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver, g_memdup2 (&find, sizeof find), NULL);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  gulong handler = gw_progress_follow (&job->progress, cancellable);
  job->options.progress = &job->progress;
  GwDrafts *drafts
      = gw_draft_levels (&job->brief, job->settings, job->others, job->count, &job->options, on_found, task);
  g_cancellable_disconnect (cancellable, handler);
  g_task_return_pointer (task, drafts, drafts ? (GDestroyNotify) gw_drafts_free : NULL);
}

void
gw_drafter_run (GwEditor *editor, const GwShelf *shelf, GwDraftBrief *brief, const GPtrArray *others, int count,
                GCancellable *cancellable, GwDraftFound found, GAsyncReadyCallback done, gpointer data)
{
  GPtrArray *texts
      = gw_draft_brief_survey (brief, gw_workspace_get_library (gw_editor_get_workspace (editor)), shelf->settings);
  for (guint i = 0; i < others->len; i++)
    g_ptr_array_add (texts, g_strdup (others->pdata[i]));
  Job job = { *brief,
              gw_settings_ref (shelf->settings),
              texts,
              count,
              gw_shelf_batch_options (shelf, &GW_RUN_OPTIONS_INIT),
              .found = found,
              .data = data };
  *brief = (GwDraftBrief){ 0 };
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, done, data);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);
  g_task_run_in_thread (task, work);
}

GwDrafts *
gw_drafter_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

/* The first such name after `number` that no level has. */
static char *
name_draft (GwWorkspace *workspace, guint *number)
{
  for (;;) {
    g_autofree char *name = g_strdup_printf (_ ("Draft %u"), ++*number);
    gboolean taken = FALSE;
    for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++)
      taken |= g_str_equal (gw_level_file_get_title (gw_workspace_get_level (workspace, i)), name);
    if (!taken)
      return g_steal_pointer (&name);
  }
}

GwLevelFile *
gw_drafter_add (GwEditor *editor, const GPtrArray *levels)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  GwLevelFile *first = NULL;
  gw_workspace_settle (workspace);
  guint number = 0;
  gw_workspace_begin_step (workspace, NULL);
  for (guint i = 0; i < levels->len; i++) {
    g_autofree char *name = name_draft (workspace, &number);
    GwLevelFile *file = gw_workspace_add_level (workspace, gw_editor_get_file (editor), name, levels->pdata[i]);
    first = first ? first : file;
  }
  gw_workspace_end_step (workspace);
  return first;
}
