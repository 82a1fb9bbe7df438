#include <glib/gi18n.h>

#include "report/comparison.h"
#include "support/output.h"
#include "support/pairing.h"
#include "support/progress.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON,
  FORMAT_MARKDOWN
};

static struct {
  char *since;
  gboolean no_sim;
} typed;

static const GOptionEntry options[] = {
  { "since", 0, 0, G_OPTION_ARG_FILENAME, &typed.since, N_ ("Compare the paths with what they were at a Git revision"),
    "REF" },
  { "no-sim", 0, 0, G_OPTION_ARG_NONE, &typed.no_sim, N_ ("Leave the pass rates out"), NULL },
  { 0 },
};

static void
free_comparison (gpointer data)
{
  GwComparison *comparison = data;
  g_free (comparison->before.path);
  g_free (comparison->after.path);
  g_clear_pointer (&comparison->before.analysis, gw_analysis_free);
  g_clear_pointer (&comparison->after.analysis, gw_analysis_free);
  g_clear_pointer (&comparison->changes, g_array_unref);
  g_free (comparison);
}

static GwSide
make_side (const GwCall *call, const GwVersionOfLevel *version, GwDocument *document)
{
  if (!version)
    return (GwSide){ 0 };
  return (GwSide){ g_strdup (version->path), gw_analysis_new (document, call->run.has_seed ? &call->run.seed : NULL) };
}

static gboolean
loads (const GwDocument *document)
{
  return document->level && gw_findings_count (document->findings, GW_SEVERITY_ERROR) == 0;
}

/* Either version may be NULL. */
static void
compare (GwDiff *diff, const GwCall *call, const GwVersionOfLevel *before, const GwVersionOfLevel *after)
{
  g_autoptr (GwDocument) old = before ? gw_version_load (before) : NULL, now = after ? gw_version_load (after) : NULL;
  g_autoptr (GArray) changes = old && now && old->level && now->level ? gw_level_changes (old, now) : NULL;
  /* What is in error is not part of the level, so there only the text can tell. */
  if (old && now && (!changes || changes->len == 0)
      && ((loads (old) && loads (now)) || (loads (old) == loads (now) && g_strcmp0 (old->text, now->text) == 0))) {
    diff->unchanged++;
    return;
  }
  GwComparison *comparison = g_new (GwComparison, 1);
  comparison->before = make_side (call, before, g_steal_pointer (&old));
  comparison->after = make_side (call, after, g_steal_pointer (&now));
  comparison->changes = g_steal_pointer (&changes);
  g_ptr_array_add (diff->levels, comparison);
}

static void
measure (const GwCall *call, GwComparison *comparison)
{
  GwAnalysis *old = comparison->before.analysis, *now = comparison->after.analysis;
  if (!now || (comparison->changes && gw_changes_dials (comparison->changes) == 1U << GW_DIAL_NONE))
    return;

  GwBatchOptions batch = gw_run_batch_options (&call->run, now->document->settings);
  /* A level's seed is part of its design only if players get that very opening. */
  const GwLevel *was = old ? old->document->level : NULL, *is = now->document->level;
  if (!batch.has_seed && was && is && was->randomness == GW_FRESH && is->randomness == GW_FRESH) {
    batch.has_seed = TRUE;
    batch.seed = is->seed;
  }
  if (old)
    gw_analysis_simulate (old, &batch);
  gw_analysis_simulate (now, &batch);
}

static void
measure_all (const GwCall *call, GwDiff *diff)
{
  GwProgress progress = { .total = (int) diff->levels->len };
  G_GNUC_UNUSED g_autoptr (GwProgressBar) bar = gw_progress_bar_new (_ ("Simulating"), &progress);
  for (guint i = 0; i < diff->levels->len; i++) {
    measure (call, diff->levels->pdata[i]);
    g_atomic_int_inc (&progress.done);
  }
}

static int
finish (const GwCall *call, const GwDiff *diff)
{
  int status = GW_EXIT_OK;
  for (guint i = 0; i < diff->levels->len; i++) {
    g_autoptr (GPtrArray) errors = gw_comparison_errors (diff->levels->pdata[i]);
    status = errors->len > 0 ? GW_EXIT_FINDINGS : status;
  }

  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (call->color);
  if (call->format == FORMAT_JSON)
    gw_write_diff_json (terminal.text, diff);
  else if (call->format == FORMAT_MARKDOWN)
    gw_write_diff_markdown (terminal.text, diff);
  else
    gw_write_diff (&terminal, diff);
  return gw_output (call, terminal.text, status);
}

static int
run (GwCall *call)
{
  if (!typed.since && call->n_arguments != 2)
    return gw_fail (_ ("name two files or two folders, or use --since"));
  g_auto (GwPairing) pairing = { 0 };
  if (typed.since ? !gw_pair_since (&pairing, call, typed.since)
                  : !gw_pair_paths (&pairing, call, call->arguments[0], call->arguments[1]))
    return GW_EXIT_TROUBLE;

  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func (free_comparison);
  GwDiff diff = { .levels = levels, .reordered = gw_pairing_is_reordered (&pairing) };
  for (guint i = 0; i < pairing.after->len; i++) {
    const GwVersionOfLevel *after = pairing.after->pdata[i];
    compare (&diff, call, after->other, after);
  }
  for (guint i = 0; i < pairing.before->len; i++) {
    const GwVersionOfLevel *before = pairing.before->pdata[i];
    if (!before->other)
      compare (&diff, call, before, NULL);
  }
  if (!typed.no_sim)
    measure_all (call, &diff);
  return finish (call, &diff);
}

const GwCommand gw_diff_command = {
  .name = "diff",
  .arguments = "OLD NEW | --since REF [PATH…]",
  .summary = N_ ("Say what changed in levels, and what it did to them"),
  .description = N_ ("Compares two level files, two folders, or levels with an earlier commit: what\n"
                     "changed, the boards side by side, and a bot’s pass rate before and after."),
  .examples = "gemwright diff old/07.json new/07.json\n"
              "gemwright diff --since origin/main levels --format markdown",
  .formats = (const char *const[]){ "text", "json", "markdown", NULL },
  .takes = GW_TAKES_BATCH,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
