#include <glib/gi18n.h>
#include <math.h>

#include "finding/phrase.h"
#include "formats/figures/figures.h"
#include "formats/figures/tuning.h"

static const GwProposal *
proposal_at (const GwTuned *tuned, guint index)
{
  return &g_array_index (tuned->tuning->proposals, GwProposal, index);
}

static char *
slack_text (double slack)
{
  return isnan (slack) ? g_strdup ("–") : g_strdup_printf ("%.2f", slack);
}

static char *
stars_text (const GwStars *stars)
{
  GString *text = g_string_new (stars->n_thresholds > 0 ? "" : "–");
  for (int rank = 0; rank < stars->n_thresholds; rank++)
    g_string_append_printf (text, rank > 0 ? " / %d" : "%d", stars->at[rank]);
  return g_string_free (text, FALSE);
}

static void
add_prediction (GwTable *table, const GwTuned *tuned, gboolean stays)
{
  double now = tuned->tuning->predicted;
  if (isnan (now))
    gw_table_add (table, GW_STYLE_DIM, "–");
  else if (stays)
    gw_table_add (table, GW_STYLE_PLAIN, "%.0f%%", 100 * now);
  else
    gw_table_add (table, GW_STYLE_PLAIN, "%.0f%% → %2.0f%%", 100 * now, 100 * proposal_at (tuned, 0)->predicted);
}

/* Where the budget stays, nothing else in a row would show why its file changes. */
static void
add_marked (GwTable *table, const char *text, gboolean is_new)
{
  if (is_new)
    gw_table_add (table, GW_STYLE_STRONG, _ ("%s (new)"), text);
  else
    gw_table_add (table, GW_STYLE_PLAIN, "%s", text);
}

static void
add_row (GwTable *table, const GwTuned *tuned, gboolean predicts)
{
  const GwProposal *first = proposal_at (tuned, 0);
  GwBudget own = tuned->entry->summary->budget;
  const char *unit = own.unit == GW_BUDGET_SECONDS ? C_ ("seconds", " s") : "";
  g_autofree char *slack = slack_text (tuned->tuning->slack), *new_slack = slack_text (first->slack);
  g_autofree char *stars = stars_text (&first->stars);

  gboolean stays
      = tuned->status == GW_TUNED_NO_FIT || (first->tweak.kind == GW_TWEAK_NONE && first->budget.amount == own.amount);
  gw_table_add (table, GW_STYLE_PLAIN, "%s", tuned->entry->id);
  add_marked (table, tuned->aim.known ? tuned->aim.name : "–", stays && tuned->aims_anew);
  if (stays) {
    gw_table_add (table, GW_STYLE_PLAIN, "%d%s", own.amount, unit);
    gw_table_add (table, GW_STYLE_PLAIN, "%.0f%%", 100 * tuned->tuning->pass_rate);
    gw_table_add (table, GW_STYLE_PLAIN, "%s", slack);
  } else {
    if (first->budget.amount == own.amount)
      gw_table_add (table, GW_STYLE_PLAIN, "%d%s", own.amount, unit);
    else
      gw_table_add (table, GW_STYLE_STRONG, "%d → %2d%s", own.amount, first->budget.amount, unit);
    gw_table_add (table, GW_STYLE_PLAIN, "%.0f%% → %2.0f%%", 100 * tuned->tuning->pass_rate, 100 * first->pass_rate);
    gw_table_add (table, GW_STYLE_PLAIN, "%s → %s", slack, new_slack);
  }
  if (predicts)
    add_prediction (table, tuned, stays);
  if (tuned->status == GW_TUNED_NO_FIT)
    gw_table_add (table, GW_STYLE_WARNING, "%s", _ ("nothing fits"));
  else if (first->tweak.kind != GW_TWEAK_NONE)
    gw_table_add (table, GW_STYLE_PLAIN, "%s *", stars);
  else
    add_marked (table, stars, stays && tuned->moves_stars);
}

static void
write_no_fit (GwTerminal *terminal, const GwTuned *tuned)
{
  const GwProposal *nearest = proposal_at (tuned, 0);
  g_autofree char *budget = gw_phrase_budget (nearest->budget), *rate = gw_phrase_percent (nearest->pass_rate);
  g_autofree char *advice
      = nearest->pass_rate == 0
            ? g_strdup (
                _ ("No sensible budget wins a game. “gemwright simulate” on this level shows what is left over."))
            : g_strdup_printf (
                tuned->goal.slack == 0 && nearest->pass_rate > tuned->goal.band.high
                    ? _ ("The nearest that a sensible budget comes is %s with %s. Change the board, or allow a smaller "
                         "budget in the library’s “budgets”.")
                    : _ ("The nearest that a sensible budget comes is %s with %s. Change the board, or allow a "
                         "larger budget with --max-budget."),
                rate, budget);
  gw_terminal_line (terminal, GW_STYLE_WARNING, _ ("%s: neither the budget nor any one other change fits"),
                    tuned->entry->id);
  gw_terminal_paragraph (terminal, 2, advice);
}

static void
write_choices (GwTerminal *terminal, const GwTuned *tuned)
{
  g_autoptr (GwDocument) document = gw_document_parse (tuned->entry->text, tuned->entry->shelf->settings);
  g_autoptr (GwTable) table = gw_table_new ("rrrrl");
  for (guint i = 0; i < tuned->tuning->proposals->len; i++) {
    const GwProposal *proposal = proposal_at (tuned, i);
    g_autofree char *change = gw_proposal_phrase (proposal, document->level, &document->settings->catalog);
    g_autofree char *budget = gw_phrase_budget (proposal->budget), *slack = slack_text (proposal->slack);
    gw_table_add (table, GW_STYLE_DIM, "  %u.", i + 1);
    gw_table_add (table, GW_STYLE_PLAIN, "%s", budget);
    gw_table_add (table, GW_STYLE_PLAIN, "%.0f%%", 100 * proposal->pass_rate);
    gw_table_add (table, GW_STYLE_PLAIN, _ ("slack %s"), slack);
    gw_table_add (table, i == 0 ? GW_STYLE_STRONG : GW_STYLE_PLAIN, "%s", change ? change : _ ("the budget alone"));
  }
  gw_terminal_line (terminal, GW_STYLE_PLAIN, _ ("* %s needs more than a new budget. Best first:"), tuned->entry->id);
  gw_table_write (table, terminal);
}

static void
write_edits (GwTerminal *terminal, const GwTuned *tuned)
{
  gboolean fits = tuned->status != GW_TUNED_NO_FIT, any = proposal_at (tuned, 0)->change != NULL;
  gw_terminal_line (terminal, fits ? GW_STYLE_PLAIN : GW_STYLE_WARNING,
                    fits  ? _ ("* %s keeps its budget with these edits. The least visible first:")
                    : any ? _ ("%s: no small edits reach the aim. The nearest that they come:")
                          : _ ("%s: no small edit helps. Change the budget, unpin cells, or remove its proof."),
                    tuned->entry->id);
  for (guint i = 0; any && i < tuned->tuning->proposals->len; i++) {
    g_autofree char *line = g_strdup_printf ("%u. %.0f%%", i + 1, 100 * proposal_at (tuned, i)->pass_rate);
    gw_terminal_line (terminal, i == 0 ? GW_STYLE_STRONG : GW_STYLE_PLAIN, "  %s", line);
    gw_terminal_paragraph (terminal, 5, proposal_at (tuned, i)->change);
  }
}

static void
write_table (GwTerminal *terminal, const GArray *levels)
{
  static const char *const headings[] = { N_ ("Level"), N_ ("Rating"), N_ ("Budget"), N_ ("Pass rate"), N_ ("Slack") };
  gboolean predicts = FALSE;
  for (guint i = 0; i < levels->len; i++)
    predicts |= gw_predictor_is_known (&g_array_index (levels, GwTuned, i).batch.predictor);
  g_autoptr (GwTable) table = gw_table_new (predicts ? "llrrrrl" : "llrrrl");
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    gw_table_add (table, GW_STYLE_STRONG, "%s", _ (headings[i]));
  if (predicts)
    gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Players, predicted"));
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Stars at"));
  for (guint i = 0; i < levels->len; i++)
    if (g_array_index (levels, GwTuned, i).tuning)
      add_row (table, &g_array_index (levels, GwTuned, i), predicts);
  gw_table_write (table, terminal);

  for (guint i = 0; i < levels->len; i++) {
    const GwTuned *tuned = &g_array_index (levels, GwTuned, i);
    if (tuned->tuning && (tuned->status == GW_TUNED_NO_FIT || proposal_at (tuned, 0)->tweak.kind != GW_TWEAK_NONE)) {
      gw_terminal_newline (terminal);
      if (tuned->keeps_budget)
        write_edits (terminal, tuned);
      else
        (tuned->status == GW_TUNED_NO_FIT ? write_no_fit : write_choices) (terminal, tuned);
    }
  }
  gw_terminal_newline (terminal);

  GwBatchOptions named = { 0 };
  for (guint i = 0; i < levels->len; i++) {
    const GwTuned *tuned = &g_array_index (levels, GwTuned, i);
    if (named.bot != tuned->batch.bot || named.games != tuned->batch.games)
      gw_write_bot_note (terminal, tuned->batch.bot, tuned->batch.games);
    named = tuned->batch;
    if (tuned->tuning && tuned->tuning->games < named.games)
      gw_terminal_line (terminal, GW_STYLE_WARNING,
                        _ ("%s cascades for so long that it got only %d games; --games asks for more."),
                        tuned->entry->id, tuned->tuning->games);
  }
  gw_terminal_line (terminal, GW_STYLE_DIM, "%s", _ ("Slack is the budget divided by the mean that winning takes."));
}

static void
write_count (GwTerminal *terminal, GwStyle style, const char *format, int count)
{
  if (count > 0)
    gw_terminal_line (terminal, style, format, count);
}

void
gw_write_tunings (GwTerminal *terminal, const GArray *levels, gboolean written)
{
  int counts[GW_N_TUNED] = { 0 }, files = 0;
  for (guint i = 0; i < levels->len; i++) {
    counts[g_array_index (levels, GwTuned, i).status]++;
    files += g_array_index (levels, GwTuned, i).text != NULL;
  }
  int unchanged = counts[GW_TUNED_UNCHANGED], no_fit = counts[GW_TUNED_NO_FIT];
  int locked = counts[GW_TUNED_LOCKED], unrated = counts[GW_TUNED_UNRATED], no_budget = counts[GW_TUNED_NO_BUDGET];
  if (locked + unrated + no_budget < (int) levels->len)
    write_table (terminal, levels);

  write_count (terminal, GW_STYLE_GOOD,
               ngettext ("%d level is in tune already.", "%d levels are in tune already.", unchanged), unchanged);
  write_count (
      terminal, GW_STYLE_PLAIN,
      ngettext ("%d level is locked, and was left alone.", "%d levels are locked, and were left alone.", locked),
      locked);
  write_count (terminal, GW_STYLE_PLAIN,
               ngettext ("%d level has no budget to tune.", "%d levels have no budget to tune.", no_budget), no_budget);
  write_count (terminal, GW_STYLE_WARNING,
               ngettext ("%d level has no rating to aim at; give it one with --rating, or use --slack.",
                         "%d levels have no rating to aim at; give them one with --rating, or use --slack.", unrated),
               unrated);
  write_count (terminal, GW_STYLE_WARNING,
               ngettext ("%d level cannot be tuned, and keeps its budget.",
                         "%d levels cannot be tuned, and keep their budgets.", no_fit),
               no_fit);
  write_count (terminal, GW_STYLE_STRONG,
               written ? ngettext ("Changed %d level.", "Changed %d levels.", files)
                       : ngettext ("--write would change %d level.", "--write would change %d levels.", files),
               files);
}
