#include <glib/gi18n.h>

#include "formats/findings/findings.h"
#include "formats/levels/comparison.h"

static void
add (GwDiff *diff, const GwComparison *comparison)
{
  GwTerminal *terminal = &diff->out;
  const char *path = comparison->after.analysis ? comparison->after.path : comparison->before.path;
  gw_terminal_put (terminal, GW_STYLE_STRONG, "%s: %s", gw_comparison_name (comparison),
                   gw_comparison_label (comparison));
  gw_terminal_line (terminal, GW_STYLE_DIM, "  (%s)", path);
  for (guint i = 0; comparison->changes && i < comparison->changes->len; i++)
    gw_terminal_line (terminal, GW_STYLE_PLAIN, "  • %s", g_array_index (comparison->changes, GwDifference, i).text);

  g_autofree char *rates = gw_comparison_rates (comparison), *remark = gw_comparison_remark (comparison);
  if (rates)
    gw_terminal_line (terminal, gw_comparison_is_significant (comparison) ? GW_STYLE_WARNING : GW_STYLE_PLAIN, "  %s",
                      rates);
  if (remark)
    gw_terminal_line (terminal, GW_STYLE_NOTE, "  %s", remark);
  gw_write_boards (terminal, comparison);
  gw_terminal_newline (terminal);

  if (!comparison->after.analysis)
    return;
  g_autoptr (GPtrArray) errors = gw_comparison_errors (comparison);
  for (guint i = 0; i < errors->len; i++)
    gw_write_finding (terminal, path, comparison->after.analysis->document->text, errors->pdata[i]);
}

static void
finish (GwDiff *diff)
{
  g_autofree char *summary = gw_diff_summary (diff);
  gw_terminal_line (&diff->out, GW_STYLE_STRONG, "%s", summary);
}

const GwDiffFormat gw_diff_as_text = { add, finish };
