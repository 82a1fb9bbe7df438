#include "library/analysis.h"

#include "check/certainty.h"
#include "check/checks.h"
#include "format/level/level-properties.h"
#include "games/named-format.h"
#include "library/policy.h"
#include "library/remembered.h"
#include "rulesets/registry.h"

static void
admit (GwAnalysis *analysis, GPtrArray *found)
{
  const GwLevel *level = analysis->document->level;
  gw_policy_apply (analysis->document->settings, level ? level->id : NULL, level && level->draft, found,
                   analysis->findings, analysis->ignored);
}

/* An error that the library ignores or plays down does not keep a level from being measured; a draft's does. */
static gboolean
admit_without_error (GwAnalysis *analysis, GPtrArray *found)
{
  const GwLevel *level = analysis->document->level;
  guint errors = gw_findings_count (found, GW_SEVERITY_ERROR);
  admit (analysis, found);
  return level && level->draft ? errors == 0 : gw_findings_count (analysis->findings, GW_SEVERITY_ERROR) == 0;
}

static void
add_file_findings (const GwDocument *document, GPtrArray *found)
{
  for (guint i = 0; i < document->findings->len; i++) {
    const GwFinding *finding = document->findings->pdata[i];
    /* A broken library file may be what defines them, and has a finding of its own. */
    gboolean may_follow = finding->code == GW_CODE_TOKEN_UNKNOWN || finding->code == GW_CODE_REFERENCE_UNKNOWN;
    if (!(may_follow && document->settings->broken))
      g_ptr_array_add (found, gw_finding_copy (finding));
  }
}

/* What a larger budget or smaller counts would mend goes into `too_tight`. */
static void
check_generation (GwAnalysis *analysis, GPtrArray *found, GPtrArray *too_tight, uint32_t seed)
{
  GwCheck check = { analysis->document, analysis->plan, found },
          tight = { analysis->document, analysis->plan, too_tight };
  if (!gw_check_rules (&check) || !gw_check_flow (&check))
    return;

  analysis->deal = gw_check_opening (&check, seed);
  /* On a board where no move can be made, all else that is out of reach follows from that. */
  if (analysis->deal == GW_DEAL_DEAD)
    return;
  if (gw_level_has (analysis->plan->level, GW_HAS_CHAINS)) {
    gw_check_orders (&check);
    if (!gw_findings_find (found, GW_CODE_ORDER_IMPOSSIBLE))
      gw_check_order_budget (&tight);
  } else {
    gw_check_targets (&check, analysis->reach);
    gw_check_supply (&check, analysis->reach);
  }
  gw_check_budget (&tight, analysis->reach);
  if (gw_findings_count (found, GW_SEVERITY_ERROR) + too_tight->len == 0)
    gw_check_countdowns (&check, analysis->reach);
  if (analysis->deal == GW_DEAL_OK)
    gw_check_tutorial (&check, seed);
}

GwAnalysis *
gw_analysis_new (GwDocument *document, const uint32_t *seed)
{
  GwAnalysis *analysis = g_new0 (GwAnalysis, 1);
  const GwLevel *level = document->level;
  analysis->document = document;
  analysis->findings = gw_findings_new ();
  analysis->ignored = gw_findings_new ();

  g_autoptr (GPtrArray) found = gw_findings_new ();
  g_autoptr (GPtrArray) too_tight = gw_findings_new ();
  add_file_findings (document, found);
  if (level && level->width > 0) {
    analysis->plan = gw_plan_new (level, &document->settings->catalog);
    if (!gw_cells_any (analysis->plan->flow.loop)) {
      analysis->reach = g_new (GwReach, 1);
      gw_reach_init (analysis->reach, analysis->plan);
    }
    if (document->board_ok && !document->settings->broken)
      check_generation (analysis, found, too_tight, seed ? *seed : level->seed);
  }

  analysis->playable = analysis->deal == GW_DEAL_OK && gw_findings_count (document->findings, GW_SEVERITY_ERROR) == 0;
  if (analysis->playable)
    gw_check_proof (&(GwCheck){ document, analysis->plan, found });
  analysis->tunable = admit_without_error (analysis, found) && analysis->playable;
  analysis->sound = admit_without_error (analysis, too_tight) && analysis->tunable;

  /* What the game cannot hold can still be played and measured. */
  g_autoptr (GPtrArray) unheld = gw_findings_new ();
  if (level)
    gw_check_properties (document, unheld);
  if (analysis->plan && !document->settings->broken && gw_findings_count (document->findings, GW_SEVERITY_ERROR) == 0)
    gw_check_against_format (document, unheld);
  if (analysis->plan && !document->settings->broken)
    gw_check_hidden (&(GwCheck){ document, analysis->plan, unheld });
  admit (analysis, unheld);
  return analysis;
}

void
gw_analysis_free (GwAnalysis *analysis)
{
  if (analysis == NULL)
    return;
  gw_figures_free (analysis->figures);
  g_free (analysis->reach);
  gw_plan_free (analysis->plan);
  g_ptr_array_unref (analysis->findings);
  g_ptr_array_unref (analysis->ignored);
  gw_document_free (analysis->document);
  g_free (analysis);
}

GwFigures *
gw_document_simulate (const GwDocument *document, const GwPlan *plan, const GwBatchOptions *options)
{
  GwFigures *figures
      = gw_batch_run_until (plan, options, options->until_certain ? gw_findings_are_certain : NULL, document->settings);
  if (figures)
    gw_remember_figures (document->text, document->settings, options, figures);
  return figures;
}

gboolean
gw_analysis_simulate (GwAnalysis *analysis, const GwBatchOptions *options)
{
  const GwDocument *document = analysis->document;
  g_clear_pointer (&analysis->figures, gw_figures_free);
  if (analysis->sound)
    analysis->figures = gw_recall_figures (document->text, document->settings, options);
  if (analysis->sound && analysis->figures == NULL)
    analysis->figures = gw_document_simulate (document, analysis->plan, options);
  return analysis->figures != NULL;
}

void
gw_analysis_check_balance (GwAnalysis *analysis, const GwBatchOptions *options)
{
  g_return_if_fail (analysis->figures != NULL);
  const GwDocument *document = analysis->document;
  gboolean slow = gw_balance_is_slow (analysis->plan, analysis->figures);
  g_autoptr (GPtrArray) found = slow ? gw_recall_findings (document->text, document->settings, options) : NULL;
  if (found == NULL) {
    found = gw_findings_new ();
    gw_check_balance (&(GwCheck){ analysis->document, analysis->plan, found }, analysis->figures, options);
    if (slow)
      gw_remember_findings (document->text, document->settings, options, found);
  }
  admit (analysis, found);
}
