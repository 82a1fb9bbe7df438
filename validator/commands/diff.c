#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/progress.h"
#include "formats/levels/comparison.h"
#include "run/pairing.h"
#include "run/run.h"

/* In the order of the command's formats. */
static const GwDiffFormat *const formats[] = { &gw_diff_as_text, &gw_diff_as_json, &gw_diff_as_markdown };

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
clear_comparison (GwComparison *comparison)
{
  g_free (comparison->before.path);
  g_free (comparison->after.path);
  g_clear_pointer (&comparison->before.analysis, gw_analysis_free);
  g_clear_pointer (&comparison->after.analysis, gw_analysis_free);
  g_clear_pointer (&comparison->changes, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwComparison, clear_comparison)

static GwSide
make_side (const GwInvocation *invocation, const GwVersionOfLevel *version, GwDocument *document)
{
  if (!version)
    return (GwSide){ 0 };
  return (GwSide){ g_strdup (version->path),
                   gw_analysis_new (document, invocation->run.has_seed ? &invocation->run.seed : NULL) };
}

static gboolean
loads (const GwDocument *document)
{
  return document->level && gw_findings_count (document->findings, GW_SEVERITY_ERROR) == 0;
}

static void
measure (const GwInvocation *invocation, GwComparison *comparison)
{
  GwAnalysis *old = comparison->before.analysis, *now = comparison->after.analysis;
  if (!now || (comparison->changes && gw_changes_dials (comparison->changes) == 1U << GW_DIAL_NONE))
    return;

  GwBatchOptions batch = gw_run_lone_batch (invocation, now->document->settings);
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

/* Either version may be NULL. Returns whether the level changed and has an error. */
static gboolean
compare (GwDiff *diff, const GwInvocation *invocation, const GwVersionOfLevel *before, const GwVersionOfLevel *after)
{
  g_autoptr (GwDocument) old = before ? gw_version_load (before) : NULL, now = after ? gw_version_load (after) : NULL;
  g_autoptr (GArray) changes = old && now && old->level && now->level ? gw_level_changes (old, now) : NULL;
  /* What is in error is not part of the level, so there only the text can tell. */
  if (old && now && (!changes || changes->len == 0)
      && ((loads (old) && loads (now)) || (loads (old) == loads (now) && g_strcmp0 (old->text, now->text) == 0))) {
    diff->unchanged++;
    return FALSE;
  }
  diff->added += !before;
  diff->removed += !after;
  diff->changed += before && after;

  g_auto (GwComparison) comparison
      = { make_side (invocation, before, g_steal_pointer (&old)), make_side (invocation, after, g_steal_pointer (&now)),
          g_steal_pointer (&changes) };
  if (!typed.no_sim)
    measure (invocation, &comparison);
  formats[invocation->format]->add (diff, &comparison);
  g_autoptr (GPtrArray) errors = gw_comparison_errors (&comparison);
  return errors->len > 0;
}

/* Returns the exit status. */
static int
compare_all (GwDiff *diff, const GwInvocation *invocation, const GwPairing *pairing)
{
  gboolean has_errors = FALSE;
  GwProgress progress = { .total = (int) pairing->after->len };
  G_GNUC_UNUSED g_autoptr (GwProgressBar) bar = gw_progress_bar_new (_ ("Comparing"), &progress);
  for (guint i = 0; i < pairing->after->len; i++) {
    const GwVersionOfLevel *after = pairing->after->pdata[i];
    has_errors |= compare (diff, invocation, after->other, after);
    g_atomic_int_inc (&progress.done);
  }
  for (guint i = 0; i < pairing->before->len; i++) {
    const GwVersionOfLevel *before = pairing->before->pdata[i];
    if (!before->other)
      compare (diff, invocation, before, NULL);
  }
  return has_errors ? GW_EXIT_FINDINGS : GW_EXIT_OK;
}

static int
run (GwInvocation *invocation)
{
  if (!typed.since && invocation->n_arguments != 2)
    return gw_fail (_ ("name two files or two folders, or use --since"));
  g_auto (GwPairing) pairing = { 0 };
  if (typed.since ? !gw_pair_since (&pairing, invocation, typed.since)
                  : !gw_pair_paths (&pairing, invocation, invocation->arguments[0], invocation->arguments[1]))
    return GW_EXIT_TROUBLE;

  g_auto (GwTerminal) out = GW_TERMINAL_INIT (invocation->color);
  g_autoptr (GString) table = g_string_new (NULL);
  GwDiff diff = { out, table, .reordered = gw_pairing_is_reordered (&pairing) };
  int status = compare_all (&diff, invocation, &pairing);
  formats[invocation->format]->finish (&diff);
  return gw_output (invocation, out.text, status);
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
