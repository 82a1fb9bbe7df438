/* The step of a run in which the bots play. */
#include "library/cross-check.h"
#include "library/players.h"
#include "library/remembered.h"
#include "library/spreadsheet.h"
#include "rulesets/registry.h"

GwBatchOptions
gw_run_batch_options (const GwRunOptions *options, const GwSettings *settings, const GwPlayers *players)
{
  GwBatchOptions batch = {
    .bot = options->bot == GW_UNSET ? gw_rung_skill (settings->rung) : (GwSkill) options->bot,
    .games = options->games > 0 ? options->games : settings->games,
    .jobs = options->jobs,
    .has_seed = options->has_seed,
    .seed = options->seed,
    .progress = options->progress,
    .predictor = gw_players_predictor (players),
    .until_certain = options->until_certain && options->games == 0,
    .caching = options->caching,
  };
  if (batch.bot == GW_BOT_CALIBRATED && !gw_predictor_is_known (&batch.predictor))
    batch.bot = GW_BOT_GREEDY;
  /* No finding shows a prediction. */
  if (batch.bot != GW_BOT_CALIBRATED && (options->until_certain || batch.bot != batch.predictor.bot))
    batch.predictor = (GwPredictor){ 0 };
  return batch;
}

GwBatchOptions
gw_shelf_batch_options (const GwShelf *shelf, const GwRunOptions *options)
{
  GwBatchOptions batch = gw_run_batch_options (options, shelf->settings, shelf->players);
  /* Drift is a few points either way, which takes nearly all the games to rule out. */
  batch.until_certain = batch.until_certain && !gw_shelf_has_table (shelf);
  return batch;
}

GwFigures *
gw_entry_recall_figures (const GwEntry *entry)
{
  GwRunOptions options = GW_RUN_OPTIONS_INIT;
  GwFigures *figures = NULL;
  for (int tries = 0; tries < 2 && entry->sound && figures == NULL; tries++, options.until_certain = TRUE) {
    GwBatchOptions batch = gw_shelf_batch_options (entry->shelf, &options);
    figures = gw_recall_figures (entry->text, entry->shelf->settings, &batch);
  }
  return figures;
}

typedef struct {
  GPtrArray *entries;
  const GwRunOptions *options;
  int jobs_per_level;
  gboolean in_full;
} Run;

/* Reading has found the level sound, so its checks need not run again. */
static GwFigures *
measure (const GwEntry *entry, const GwBatchOptions *batch)
{
  GwFigures *figures = gw_recall_figures (entry->text, entry->shelf->settings, batch);
  if (figures)
    return figures;
  g_autoptr (GwDocument) document = gw_document_parse (entry->text, entry->shelf->settings);
  g_autoptr (GwPlan) plan = gw_plan_new (document->level, &document->settings->catalog);
  return gw_document_simulate (document, plan, batch);
}

static GwFigures *
measure_and_judge (GwEntry *entry, const GwRunOptions *options, const GwBatchOptions *batch)
{
  g_autoptr (GwAnalysis) analysis = gw_entry_analyze (entry, options);
  if (!gw_analysis_simulate (analysis, batch))
    return NULL;
  gw_analysis_check_balance (analysis, batch);
  gw_entry_take_findings (entry, analysis);
  return g_steal_pointer (&analysis->figures);
}

static void
simulate_entry (int index, gpointer data)
{
  Run *run = data;
  GwEntry *entry = run->entries->pdata[index];
  GwBatchOptions batch = gw_shelf_batch_options (entry->shelf, run->options);
  batch.jobs = run->jobs_per_level;
  batch.until_certain &= !run->in_full;

  GwFigures *figures
      = run->options->check_balance ? measure_and_judge (entry, run->options, &batch) : measure (entry, &batch);
  if (figures == NULL)
    return;
  gw_figures_free (entry->figures);
  entry->figures = figures;
  gw_progress_count (run->options->progress);
}

static gboolean
simulate_entries (GPtrArray *entries, const GwRunOptions *options, gboolean in_full)
{
  /* Threads share out levels where there are plenty, and else each level's games. */
  int jobs = gw_parallel_jobs (options->jobs);
  gboolean by_level = (int) entries->len >= 16 * jobs;
  Run run = { entries, options, by_level ? 1 : jobs, in_full };
  gw_progress_begin (options->progress, (int) entries->len);
  return gw_parallel_for ((int) entries->len, by_level ? jobs : 1, simulate_entry, &run, options->progress);
}

gboolean
gw_library_simulate (GwLibrary *library, const GwRunOptions *options)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  for (guint i = 0; i < library->entries->len; i++) {
    GwEntry *entry = library->entries->pdata[i];
    if (entry->sound && !entry->skip_simulation)
      g_ptr_array_add (chosen, entry);
  }
  return simulate_entries (chosen, options, FALSE);
}

gboolean
gw_library_complete (GwLibrary *library, const GwRunOptions *options)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  for (guint i = 0; i < library->entries->len && !options->until_certain; i++) {
    GwEntry *entry = library->entries->pdata[i];
    if (entry->figures && entry->figures->cut_short)
      g_ptr_array_add (chosen, entry);
  }
  for (guint i = 0; i < library->shelves->len && options->until_certain; i++)
    gw_list_maybe_flat (library->shelves->pdata[i], chosen);
  if (!simulate_entries (chosen, options, TRUE))
    return FALSE;
  if (chosen->len > 0)
    gw_library_cross_check (library);
  return TRUE;
}
