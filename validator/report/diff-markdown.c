/* A diff for a pull request: one table to skim, then each level. */
#include <glib/gi18n.h>

#include "report/comparison.h"
#include "report/escape.h"

/* `format` has one %s, for the text. */
static void
append (GString *out, const char *format, const char *text)
{
  g_autoptr (GString) escaped = g_string_new (NULL);
  if (!text)
    return;
  gw_append_markdown (escaped, text);
  g_string_append_printf (out, format, escaped->str);
}

static void
append_rate (GString *out, const GwFigures *figures)
{
  if (figures && !figures->endless)
    g_string_append_printf (out, " %.1f%% |", 100 * figures->pass_rate);
  else
    g_string_append (out, " – |");
}

static void
write_row (GString *out, const GwComparison *comparison)
{
  const GwFigures *old = gw_side_figures (&comparison->before), *now = gw_side_figures (&comparison->after);
  g_autoptr (GPtrArray) errors = gw_comparison_errors (comparison);
  append (out, "| %s |", gw_comparison_name (comparison));
  append (out, " %s |", gw_comparison_label (comparison));
  append_rate (out, old);
  append_rate (out, now);
  if (errors->len > 0)
    append (out, " **%s** |\n", _ ("has errors"));
  else if (gw_comparison_is_significant (comparison))
    append (out, " **%s** |\n", now->pass_rate < old->pass_rate ? _ ("harder") : _ ("easier"));
  else
    append (out, " %s |\n", old && now && !old->endless && !now->endless ? _ ("within chance") : "");
}

static void
write_comparison (GString *out, const GwComparison *comparison)
{
  append (out, "\n### %s", gw_comparison_name (comparison));
  append (out, ": %s\n\n", gw_comparison_label (comparison));
  append (out, _ ("File: %s\n"), comparison->after.analysis ? comparison->after.path : comparison->before.path);
  for (guint i = 0; comparison->changes && i < comparison->changes->len; i++)
    append (out, i == 0 ? "\n- %s\n" : "- %s\n", g_array_index (comparison->changes, GwChange, i).text);

  g_autofree char *rates = gw_comparison_rates (comparison), *remark = gw_comparison_remark (comparison);
  append (out, "\n%s\n", rates);
  append (out, "\n> %s\n", remark);
  g_autoptr (GPtrArray) errors = gw_comparison_errors (comparison);
  for (guint i = 0; i < errors->len; i++) {
    const GwFinding *error = errors->pdata[i];
    g_string_append_printf (out, "\n**%s** `%s`", _ ("error"), gw_code_words[error->code]);
    append (out, ": %s\n", error->message);
  }

  /* A grid holds only tokens, so nothing in it can close the fence. */
  g_auto (GwTerminal) boards = GW_TERMINAL_INIT (FALSE);
  gw_write_boards (&boards, comparison);
  if (boards.text->len > 0)
    g_string_append_printf (out, "\n```text%s```\n", boards.text->str);
}

void
gw_write_diff_markdown (GString *out, const GwDiff *diff)
{
  g_autofree char *summary = gw_diff_summary (diff);
  g_string_append_printf (out, "## %s\n\n%s\n", _ ("Level changes"), summary);
  if (diff->levels->len > 0)
    g_string_append_printf (out, "\n| %s | | %s | %s | |\n|---|---|--:|--:|---|\n", _ ("Level"),
                            _ ("Bot’s pass rate before"), _ ("After"));
  for (guint i = 0; i < diff->levels->len; i++)
    write_row (out, diff->levels->pdata[i]);
  for (guint i = 0; i < diff->levels->len; i++)
    write_comparison (out, diff->levels->pdata[i]);
}
