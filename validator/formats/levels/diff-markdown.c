/* A diff for a pull request: one table to skim, then each level. */
#include <glib/gi18n.h>

#include "finding/escape.h"
#include "formats/levels/comparison.h"

/* GitHub drops a job summary of more than 1 MiB whole. These leave room for the rest of the page. */
enum {
  MOST_TABLE_BYTES = 500000,
  MOST_DESCRIPTION_BYTES = 500000
};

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
    append (out, i == 0 ? "\n- %s\n" : "- %s\n", g_array_index (comparison->changes, GwDifference, i).text);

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

static void
add (GwDiff *diff, const GwComparison *comparison)
{
  GString *out = diff->out.text;
  gsize table_length = diff->table->len, length = out->len;
  write_row (diff->table, comparison);
  if (diff->unlisted > 0 || diff->table->len > MOST_TABLE_BYTES) {
    g_string_truncate (diff->table, table_length);
    diff->unlisted++;
  }
  write_comparison (out, comparison);
  if (out->len > MOST_DESCRIPTION_BYTES) {
    g_string_truncate (out, length);
    diff->undescribed++;
  }
}

static void
finish (GwDiff *diff)
{
  g_autofree char *summary = gw_diff_summary (diff);
  g_autoptr (GString) head = g_string_new (NULL);
  g_string_append_printf (head, "## %s\n\n%s\n", _ ("Level changes"), summary);
  if (diff->unlisted + diff->undescribed > 0) {
    g_string_append_c (head, '\n');
    g_string_append_printf (
        head,
        ngettext ("This page has no room to describe %d of the levels; “gemwright diff” shows it as text.",
                  "This page has no room to describe %d of the levels; “gemwright diff” shows them as text.",
                  diff->undescribed),
        diff->undescribed);
    g_string_append_c (head, '\n');
  }
  if (diff->table->len > 0)
    g_string_append_printf (head, "\n| %s | | %s | %s | |\n|---|---|--:|--:|---|\n%s%s", _ ("Level"),
                            _ ("Bot’s pass rate before"), _ ("After"), diff->table->str,
                            diff->unlisted > 0 ? "| … | | | | |\n" : "");
  g_string_prepend (diff->out.text, head->str);
}

const GwDiffFormat gw_diff_as_markdown = { add, finish };
