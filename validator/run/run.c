#include "run/run.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/progress.h"
#include "formats/findings/findings.h"
#include "library/own-files.h"
#include "library/players.h"

const char *const *
gw_run_paths (const GwInvocation *invocation)
{
  static const char *const here[] = { ".", NULL };
  return invocation->n_arguments > 0 ? (const char *const *) invocation->arguments : here;
}

void
gw_run_step (const GwInvocation *invocation, GwLibrary *library, const char *label,
             gboolean (*step) (GwLibrary *, const GwRunOptions *))
{
  GwProgress progress = { 0 };
  GwRunOptions options = invocation->run;
  options.progress = &progress;
  G_GNUC_UNUSED g_autoptr (GwProgressBar) bar = gw_progress_bar_new (label, &progress);
  step (library, &options);
}

static gboolean
bot_can_play (const GwInvocation *invocation, const GwPlayers *players)
{
  GwPredictor predictor = gw_players_predictor (players);
  if (invocation->run.bot != GW_BOT_CALIBRATED || gw_predictor_is_known (&predictor))
    return TRUE;
  gw_fail (_ ("the calibrated bot needs a calibration that predicts, and this library has none"));
  gw_hint (_ ("make one with “gemwright calibrate attempts.csv LIBRARY”"));
  return FALSE;
}

GwLibrary *
gw_run_read_any (const GwInvocation *invocation, const char *const *paths)
{
  g_autoptr (GError) error = NULL;
  GwLibrary *library = gw_library_open (paths, &error);
  if (!library) {
    gw_fail ("%s", error->message);
    gw_hint_at_grant ();
    return NULL;
  }
  gw_run_step (invocation, library, _ ("Reading"), gw_library_read);
  if (invocation->output && gw_library_owns_file (library, invocation->output)) {
    gw_fail (_ ("“%s” is a file of the library that is being read; choose another --output"), invocation->output);
    gw_library_free (library);
    return NULL;
  }
  for (guint i = 0; i < library->shelves->len; i++) {
    if (!bot_can_play (invocation, ((const GwShelf *) library->shelves->pdata[i])->players)) {
      gw_library_free (library);
      return NULL;
    }
  }
  gw_library_cross_check (library);
  return library;
}

int
gw_run_fail_empty (const char *const *paths)
{
  g_autofree char *places = g_strjoinv (", ", (char **) paths);
  gw_fail (_ ("no level found in “%s”"), places);
  gw_hint_at_grant ();
  gw_hint (_ ("a level is a .json file with a board; “gemwright init” starts a library"));
  return GW_EXIT_TROUBLE;
}

GwLibrary *
gw_run_read (const GwInvocation *invocation, const char *const *paths)
{
  g_autoptr (GwLibrary) library = gw_run_read_any (invocation, paths);
  if (!library || library->entries->len > 0)
    return g_steal_pointer (&library);
  gw_run_fail_empty (paths);
  return NULL;
}

void
gw_run_simulate (const GwInvocation *invocation, GwLibrary *library)
{
  for (guint i = 0; i < library->entries->len; i++) {
    GwEntry *entry = library->entries->pdata[i];
    entry->skip_simulation |= !gw_invocation_owns (invocation, i);
  }
  gw_run_step (invocation, library, _ ("Simulating"), gw_library_simulate);
  if (invocation->n_shards > 0)
    return;
  gw_library_cross_check (library);
  gw_run_step (invocation, library, _ ("Simulating"), gw_library_complete);
}

GwBatchOptions
gw_run_lone_batch (const GwInvocation *invocation, const GwSettings *settings)
{
  GwRunOptions options = invocation->run;
  gboolean calibrated
      = (options.bot == GW_UNSET ? (int) gw_rung_skill (settings->rung) : options.bot) == GW_BOT_CALIBRATED;
  g_autoptr (GwPlayers) players = calibrated ? gw_settings_load_players (settings) : NULL;
  return gw_run_batch_options (&options, settings, players);
}

typedef struct {
  GwLevelTask task;
  gpointer data;
  int jobs_per_level;
  GwProgress progress;
} Each;

static void
run_one (int index, gpointer data)
{
  Each *each = data;
  each->task (index, each->jobs_per_level, each->data);
  g_atomic_int_inc (&each->progress.done);
}

void
gw_run_each (const GwInvocation *invocation, const char *label, guint count, GwLevelTask task, gpointer data)
{
  int jobs = gw_parallel_jobs (invocation->run.jobs);
  gboolean by_level = (int) count >= 16 * jobs;
  Each each = { task, data, by_level ? 1 : jobs, { .total = (int) count } };
  G_GNUC_UNUSED g_autoptr (GwProgressBar) bar = gw_progress_bar_new (label, &each.progress);
  gw_parallel_for ((int) count, by_level ? jobs : 1, run_one, &each, NULL);
}

int
gw_run_report_unsound (const GwInvocation *invocation, const GwLibrary *library)
{
  int status = GW_EXIT_OK;
  for (guint i = 0; i < library->shelves->len; i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    const GwSettings *settings = shelf->settings;
    if (shelf->players && gw_findings_count (shelf->players->findings, GW_SEVERITY_ERROR) > 0) {
      g_autofree char *path = g_build_filename (shelf->folder, GW_PLAYERS_FILE, NULL);
      gw_print_errors (invocation, path, NULL, shelf->players->findings);
      status = GW_EXIT_FINDINGS;
    }
    if (settings->broken) {
      gw_print_errors (invocation, settings->path, settings->text, settings->findings);
      status = GW_EXIT_FINDINGS;
    }
  }
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (entry->sound || !gw_invocation_owns (invocation, i))
      continue;
    gw_print_errors (invocation, entry->path, entry->text, entry->findings);
    gw_print_errors (invocation, entry->path, entry->text, entry->ignored);
    if (gw_findings_count (entry->findings, GW_SEVERITY_ERROR) > 0)
      status = GW_EXIT_FINDINGS;
  }
  return status;
}

gboolean
gw_run_bot_can_play (const GwInvocation *invocation, const GwSettings *settings)
{
  g_autoptr (GwPlayers) players = invocation->run.bot == GW_BOT_CALIBRATED ? gw_settings_load_players (settings) : NULL;
  return bot_can_play (invocation, players);
}

GwAnalysis *
gw_run_load_playable (const GwInvocation *invocation, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GwSettings) settings = gw_settings_find (folder);
  g_autoptr (GwAnalysis) analysis
      = gw_analysis_new (gw_document_load (path, settings), invocation->run.has_seed ? &invocation->run.seed : NULL);
  if (analysis->playable)
    return g_steal_pointer (&analysis);

  const GwJson *root = analysis->document->root;
  if (!gw_json_member (root, "board") && (gw_json_member (root, "resolved") || gw_json_member (root, "replay"))) {
    gw_fail (_ ("“%s” is an export or a replay, not a level"), path);
    gw_hint (_ ("name the level’s own file; a replay goes after --verify or --replay of “gemwright play”"));
    return NULL;
  }
  gw_print_errors (invocation, settings->path, settings->text, settings->findings);
  gw_print_errors (invocation, path, analysis->document->text, analysis->findings);
  gw_print_errors (invocation, path, analysis->document->text, analysis->ignored);
  gw_fail (_ ("“%s” cannot be played"), path);
  return NULL;
}
