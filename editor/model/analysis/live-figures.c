#include "editor/model/analysis/live-figures.h"

#include <math.h>

#include "library/packed-results.h"
#include "sim/loadout.h"

/* A library may ask CI for millions of games, which nobody waits for while painting. */
enum {
  MOST_GAMES = 20000,
  PAUSE_MS = 40
};

/* Counted, because the worker and each result on its way to the main loop hold it. */
typedef struct {
  GwLive *live; /* NULL once canceled; only the main thread reads it */
  GwProgress progress;
  GwDocument *document;
  GwBatchOptions options;
  gboolean wants_ladder;
  GwLadder ladder;
  GwFigures *figures;
  GPtrArray *findings;
  char **loadout;
  double loaded_rate;
  GwDocument *saved_document; /* or NULL */
  GwFigures *saved;
  char *saved_key;
} Job;

struct _GwLive {
  GObject parent_instance;
  GwLevelFile *file;
  guint revision;
  GwLiveState state;
  GwFigures *figures;
  GPtrArray *findings;
  char **loadout;
  double loaded_rate;
  gboolean wants_ladder;
  GwLadder ladder;
  GwFigures *saved;
  char *saved_key; /* all that they depend on */
  guint start_source;
  Job *job;
  GThreadPool *worker;
};

G_DEFINE_FINAL_TYPE (GwLive, gw_live, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_job (gpointer data)
{
  Job *job = data;
  g_clear_pointer (&job->document, gw_document_free);
  g_clear_pointer (&job->saved_document, gw_document_free);
  gw_figures_free (job->figures);
  gw_figures_free (job->saved);
  g_free (job->saved_key);
  g_strfreev (job->loadout);
  g_ptr_array_unref (job->findings);
}

static void
release_job (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

static GwBatchOptions
batch_options (const GwShelf *shelf, GwProgress *progress)
{
  GwBatchOptions options = gw_shelf_batch_options (shelf, &GW_RUN_OPTIONS_INIT);
  options.games = MIN (options.games, MOST_GAMES);
  /* One core is left for painting. */
  options.jobs = MAX (gw_parallel_jobs (0) - 1, 1);
  options.progress = progress;
  return options;
}

/* Forgets the saved version's figures if they no longer hold. A level without edits gives its own. */
static void
update_saved (GwLive *self)
{
  const char *text = self->file != NULL ? gw_level_file_get_disk (self->file)->known.text : NULL;
  char *key = NULL;
  if (text != NULL) {
    const GwShelf *shelf = gw_level_file_get_entry (self->file)->shelf;
    GwBatchOptions options = batch_options (shelf, NULL);
    g_autofree char *batch = gw_pack_batch (&options);
    key = g_strjoin ("\n", shelf->settings->digest, batch, text, NULL);
  }
  if (g_strcmp0 (key, self->saved_key) != 0)
    g_clear_pointer (&self->saved, gw_figures_free);
  g_free (self->saved_key);
  self->saved_key = key;
  if (key != NULL && self->saved == NULL && self->state > GW_LIVE_MEASURING && !gw_level_file_is_modified (self->file))
    self->saved = gw_figures_copy (self->figures);
}

static gboolean
on_saved_figures (gpointer data)
{
  Job *job = data;
  GwLive *self = job->live;
  if (self != NULL && self->saved == NULL && g_strcmp0 (self->saved_key, job->saved_key) == 0) {
    self->saved = g_steal_pointer (&job->saved);
    g_signal_emit (self, changed_signal, 0);
  }
  return G_SOURCE_REMOVE;
}

static gboolean
on_figures (gpointer data)
{
  Job *job = data;
  GwLive *self = job->live;
  if (self != NULL) {
    gw_figures_free (self->figures);
    self->figures = g_steal_pointer (&job->figures);
    self->loaded_rate = job->loaded_rate;
    self->state = self->figures != NULL ? GW_LIVE_JUDGING : GW_LIVE_NONE;
    update_saved (self);
    g_signal_emit (self, changed_signal, 0);
  }
  return G_SOURCE_REMOVE;
}

static gboolean
on_findings (gpointer data)
{
  Job *job = data;
  GwLive *self = job->live;
  if (self != NULL) {
    g_ptr_array_unref (self->findings);
    self->findings = g_ptr_array_ref (job->findings);
    self->state = self->figures != NULL ? GW_LIVE_DONE : GW_LIVE_NONE;
    g_signal_emit (self, changed_signal, 0);
  }
  return G_SOURCE_REMOVE;
}

static gboolean
on_ladder (gpointer data)
{
  Job *job = data;
  if (job->live != NULL) {
    job->live->ladder = job->ladder;
    g_signal_emit (job->live, changed_signal, 0);
  }
  return G_SOURCE_REMOVE;
}

static void
deliver (Job *job, GSourceFunc receive)
{
  if (!gw_progress_is_canceled (&job->progress))
    g_idle_add_full (G_PRIORITY_DEFAULT, receive, g_atomic_rc_box_acquire (job), release_job);
}

static double
measure_loaded (const GwPlan *plan, GwBatchOptions options, const char *const *loadout)
{
  GwMove moves[GW_MAX_LOADOUT];
  options.loadout = loadout;
  g_autoptr (GwFigures) figures
      = gw_loadout_moves (plan, loadout, moves) > 0 && !plan->endless ? gw_batch_run (plan, &options) : NULL;
  return figures != NULL ? figures->pass_rate : NAN;
}

/* The cache usually has them. */
static void
measure_saved (Job *job)
{
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (g_steal_pointer (&job->saved_document), NULL);
  if (gw_analysis_simulate (analysis, &job->options))
    job->saved = g_steal_pointer (&analysis->figures);
  deliver (job, on_saved_figures);
}

static void
measure (Job *job)
{
  GwBatchOptions options = job->options;
  options.heat = TRUE;
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (g_steal_pointer (&job->document), NULL);
  if (gw_analysis_simulate (analysis, &options))
    job->figures = gw_figures_copy (analysis->figures);
  job->loaded_rate
      = job->figures != NULL ? measure_loaded (analysis->plan, options, (const char *const *) job->loadout) : NAN;
  deliver (job, on_figures);
  if (job->saved_document != NULL)
    measure_saved (job);

  if (analysis->figures != NULL) {
    g_ptr_array_set_size (analysis->findings, 0);
    gw_analysis_check_balance (analysis, &options);
    gw_findings_append_copies (job->findings, analysis->findings);
  }
  deliver (job, on_findings);

  if (job->wants_ladder && analysis->figures != NULL && !analysis->figures->endless
      && gw_sketch_ladder (&job->ladder, analysis->plan, analysis->figures, &options))
    deliver (job, on_ladder);
}

static void
work (gpointer data, gpointer unused)
{
  Job *job = data;
  if (!gw_progress_is_canceled (&job->progress))
    measure (job);
  release_job (job);
}

static gboolean
on_start (gpointer data)
{
  GwLive *self = data;
  self->start_source = 0;
  self->job = g_atomic_rc_box_new0 (Job);
  *self->job = (Job){ .live = self,
                      .document = gw_level_file_parse (self->file),
                      .findings = gw_findings_new (),
                      .wants_ladder = self->wants_ladder,
                      .loadout = g_strdupv (self->loadout) };
  self->job->options = batch_options (gw_level_file_get_entry (self->file)->shelf, &self->job->progress);
  if (self->saved == NULL && self->saved_key != NULL && gw_level_file_is_modified (self->file)) {
    self->job->saved_key = g_strdup (self->saved_key);
    self->job->saved_document = gw_document_parse (gw_level_file_get_disk (self->file)->known.text,
                                                   gw_level_file_get_entry (self->file)->shelf->settings);
  }
  g_thread_pool_push (self->worker, g_atomic_rc_box_acquire (self->job), NULL);
  return G_SOURCE_REMOVE;
}

static void
cancel (GwLive *self)
{
  g_clear_handle_id (&self->start_source, g_source_remove);
  if (self->job == NULL)
    return;
  self->job->live = NULL;
  g_atomic_int_set (&self->job->progress.canceled, TRUE);
  g_clear_pointer (&self->job, release_job);
}

void
gw_live_follow (GwLive *self, GwLevelFile *file)
{
  guint revision = file != NULL ? gw_level_file_get_revision (file) : 0;
  if (file == self->file && revision == self->revision) {
    update_saved (self);
    return;
  }
  cancel (self);
  self->revision = revision;
  self->ladder.count = 0;

  gboolean sound = file != NULL && gw_level_file_get_level (file) != NULL && gw_level_file_get_analysis (file)->sound;
  if (g_set_object (&self->file, file) || !sound) {
    g_clear_pointer (&self->figures, gw_figures_free);
    g_ptr_array_set_size (self->findings, 0);
  }
  self->state = sound ? GW_LIVE_MEASURING : GW_LIVE_NONE;
  update_saved (self);
  /* In the middle of a stroke, a batch would only take time from painting, and be canceled. */
  if (sound)
    self->start_source = g_timeout_add (PAUSE_MS, on_start, self);
}

static void
start_again (GwLive *self)
{
  if (self->state == GW_LIVE_NONE)
    return;
  cancel (self);
  self->state = GW_LIVE_MEASURING;
  on_start (self);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_live_want_ladder (GwLive *self, gboolean wanted)
{
  gboolean missing = wanted && !self->wants_ladder && self->ladder.count == 0;
  self->wants_ladder = wanted;
  if (missing)
    start_again (self);
}

const GwLadder *
gw_live_get_ladder (GwLive *self)
{
  return self->ladder.count > 0 ? &self->ladder : NULL;
}

void
gw_live_set_loadout (GwLive *self, const char *const *names)
{
  g_strfreev (self->loadout);
  self->loadout = g_strdupv ((char **) names);
  self->loaded_rate = NAN;
  start_again (self);
}

const char *const *
gw_live_get_loadout (GwLive *self)
{
  return (const char *const *) self->loadout;
}

double
gw_live_get_loaded_rate (GwLive *self)
{
  return self->figures != NULL ? self->loaded_rate : NAN;
}

GwLiveState
gw_live_get_state (GwLive *self)
{
  return self->state;
}

const GwFigures *
gw_live_get_figures (GwLive *self)
{
  return self->figures;
}

const GPtrArray *
gw_live_get_findings (GwLive *self)
{
  return self->findings;
}

const GwFigures *
gw_live_get_saved (GwLive *self)
{
  return self->file != NULL && gw_level_file_is_modified (self->file) ? self->saved : NULL;
}

static void
gw_live_finalize (GObject *object)
{
  GwLive *self = GW_LIVE (object);
  cancel (self);
  g_thread_pool_free (self->worker, FALSE, TRUE);
  g_clear_object (&self->file);
  g_strfreev (self->loadout);
  gw_figures_free (self->figures);
  gw_figures_free (self->saved);
  g_free (self->saved_key);
  g_ptr_array_unref (self->findings);
  G_OBJECT_CLASS (gw_live_parent_class)->finalize (object);
}

static void
gw_live_class_init (GwLiveClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_live_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_LIVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_live_init (GwLive *self)
{
  self->findings = gw_findings_new ();
  self->loadout = g_new0 (char *, 1);
  self->worker = g_thread_pool_new (work, NULL, 1, FALSE, NULL);
}

GwLive *
gw_live_new (void)
{
  return g_object_new (GW_TYPE_LIVE, NULL);
}
