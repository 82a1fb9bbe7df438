#include <glib/gi18n.h>

#include "finding/phrase.h"
#include "formats/figures/figures.h"
#include "library/review.h"
#include "sim/verdict.h"

void
gw_add_mean (GwTable *table, double mean, int decimals)
{
  if (isnan (mean))
    gw_table_add (table, GW_STYLE_DIM, "–");
  else
    gw_table_add (table, GW_STYLE_PLAIN, "%.*f", decimals, mean);
}

void
gw_add_rate (GwTable *table, double rate)
{
  if (isnan (rate))
    gw_table_add (table, GW_STYLE_DIM, "–");
  else
    gw_table_add (table, GW_STYLE_PLAIN, "%.1f%%", 100 * rate);
}

void
gw_add_bar (GwTable *table, GwStyle style, double share, int width)
{
  static const char *const parts[] = { "", "▏", "▎", "▍", "▌", "▋", "▊", "▉" };
  int eighths = share > 0 ? (int) ceil (fmin (share, 1) * width * 8) : 0;
  g_autoptr (GString) bar = g_string_new (NULL);
  for (; eighths >= 8; eighths -= 8)
    g_string_append (bar, "█");
  gw_table_add (table, style, "%s%s", bar->str, parts[eighths]);
}

void
gw_add_verdict (GwTable *table, const GwEntry *entry)
{
  GwAim aim = gw_entry_aim (entry);
  if (!aim.known || entry->figures->endless)
    gw_table_add (table, GW_STYLE_DIM, "%s", _ ("unrated"));
  else if (entry->figures->interval.high < aim.band.low)
    gw_table_add (table, GW_STYLE_WARNING, _ ("too hard for %s"), aim.name);
  else if (entry->figures->interval.low > aim.band.high)
    gw_table_add (table, GW_STYLE_WARNING, _ ("too easy for %s"), aim.name);
  else
    gw_table_add (table, GW_STYLE_PLAIN, "%s", aim.name);
}

void
gw_write_heading (GwTerminal *terminal, const char *title)
{
  gw_terminal_newline (terminal);
  gw_terminal_line (terminal, GW_STYLE_STRONG, "%s", title);
}

static void
add_row (GwTable *table, guint number, const GwEntry *entry)
{
  const GwFigures *figures = entry->figures;
  g_autofree char *budget
      = figures->endless ? g_strdup (_ ("endless")) : gw_phrase_level_budget (entry->summary->budget);
  gw_table_add (table, GW_STYLE_DIM, "%u", number);
  gw_table_add (table, GW_STYLE_PLAIN, "%s", entry->id);
  gw_table_add (table, GW_STYLE_PLAIN, "%s", budget);
  g_autofree char *needed = gw_phrase_needed (figures);
  gw_table_add (table, GW_STYLE_PLAIN, "%s", needed);
  if (figures->endless) {
    g_autofree char *usual = gw_phrase_budget ((GwBudget){ GW_BUDGET_MOVES, (int) figures->moves.median });
    gw_add_rate (table, NAN);
    /* Translators: as in "lasts 40 moves". */
    gw_table_add (table, GW_STYLE_DIM, _ ("lasts %s"), usual);
  } else {
    gw_table_add (table, GW_STYLE_STRONG, "%.1f%%", 100 * figures->pass_rate);
    gw_table_add (table, GW_STYLE_DIM, "%.0f–%.0f%%", 100 * figures->interval.low, 100 * figures->interval.high);
  }
  gw_add_mean (table, figures->moves_left, 1);
  gw_table_add (table, GW_STYLE_PLAIN, "%.0f%%", 100 * figures->near_miss_rate);
  gw_add_mean (table, figures->shuffles_per_game, 2);
  if (entry->shelf->players) {
    gw_add_rate (table, gw_entry_players (entry) ? gw_players_pass_rate (gw_entry_players (entry)) : NAN);
    gw_add_rate (table, gw_entry_predict (entry));
  }
  gw_add_verdict (table, entry);
}

/* Libraries may differ in their bot, games and players, so each stretch that shares them gets a table. Returns where
 * the next one starts. */
static guint
write_stretch (GwTerminal *terminal, const GPtrArray *entries, guint next)
{
  /* xgettext:no-c-format */
  static const char *const headings[] = { N_ ("Level"),        N_ ("Budget"),     N_ ("Needs"),       N_ ("Pass rate"),
                                          N_ ("95% interval"), N_ ("Moves left"), N_ ("Near misses"), N_ ("Shuffles") };
  const GwEntry *first = entries->pdata[next];
  g_autoptr (GwTable) table = gw_table_new (first->shelf->players ? "rlrrrrrrrrrl" : "rlrrrrrrrl");
  gw_table_add (table, GW_STYLE_DIM, "#");
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    gw_table_add (table, GW_STYLE_STRONG, "%s", _ (headings[i]));
  if (first->shelf->players) {
    gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Players"));
    gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Predicted"));
  }
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Rating"));

  for (; next < entries->len; next++) {
    const GwEntry *entry = entries->pdata[next];
    if (entry->figures->bot != first->figures->bot || entry->figures->games != first->figures->games
        || entry->shelf->players != first->shelf->players)
      break;
    add_row (table, next + 1, entry);
  }
  gw_table_write (table, terminal);
  gw_terminal_newline (terminal);
  gw_write_bot_note (terminal, first->figures->bot, first->figures->games);
  gw_terminal_line (terminal, GW_STYLE_DIM, "%s",
                    _ ("“Needs” is the budget with which the bot wins half of its games."));
  if (first->shelf->players)
    gw_terminal_line (
        terminal, GW_STYLE_DIM, "%s",
        _ ("Only “Players” is their measured pass rate; “Predicted” is what the bot’s suggests for them."));
  return next;
}

static void
add_review_row (GwTable *table, const GwReviewItem *item)
{
  const GwFigures *figures = item->entry->figures;
  GwAim aim = gw_entry_aim (item->entry);
  gboolean certain = item->certain || item->reason == GW_REVIEW_NEVER_PASSED;
  GwBudget fitting = gw_fitting_budget (figures, item->entry->shelf->settings, &aim);
  g_autofree char *off = gw_review_phrase (item), *budget = gw_phrase_budget (fitting);

  gw_table_add (table, GW_STYLE_PLAIN, "  %s", item->entry->id);
  gw_add_rate (table, figures->pass_rate);
  gw_table_add (table, certain ? GW_STYLE_WARNING : GW_STYLE_PLAIN, "%s", off);
  if (aim.known)
    gw_table_add (table, GW_STYLE_DIM, "%s %.0f–%.0f%%", aim.name, 100 * aim.band.low, 100 * aim.band.high);
  else
    gw_table_add (table, GW_STYLE_DIM, "–");
  if (!certain)
    gw_table_add (table, GW_STYLE_DIM, "%s", _ ("may be chance"));
  else if (fitting.amount > 0)
    gw_table_add (table, GW_STYLE_PLAIN, _ ("%s would fit"), budget);
  else
    gw_table_add (table, GW_STYLE_PLAIN, "%s", _ ("see “gemwright tune”"));
}

static void
write_review (GwTerminal *terminal, const GPtrArray *entries)
{
  g_autoptr (GArray) queue = gw_review_queue (entries);
  g_autoptr (GwTable) table = gw_table_new ("lrlll");
  gboolean any = FALSE;
  for (guint i = 0; i < queue->len; i++)
    if (gw_review_is_measured (&g_array_index (queue, GwReviewItem, i))) {
      add_review_row (table, &g_array_index (queue, GwReviewItem, i));
      any = TRUE;
    }
  gw_write_heading (terminal, any ? _ ("Review queue, worst first")
                                  : _ ("Review queue: no level lies outside the band of its rating"));
  gw_table_write (table, terminal);
}

void
gw_write_figures (GwTerminal *terminal, const GPtrArray *entries)
{
  if (entries->len == 0)
    return;
  for (guint next = 0; next < entries->len;) {
    if (next > 0)
      gw_terminal_newline (terminal);
    next = write_stretch (terminal, entries, next);
  }
  g_autoptr (GPtrArray) sequence = g_ptr_array_new ();
  for (guint i = 0; i < entries->len; i++)
    if (!gw_entry_is_variant (entries->pdata[i]))
      g_ptr_array_add (sequence, entries->pdata[i]);
  if (sequence->len > 0)
    gw_write_curve (terminal, sequence);
  write_review (terminal, entries);
}

void
gw_write_bot_note (GwTerminal *terminal, GwSkill bot, int games)
{
  if (bot == GW_BOT_CALIBRATED)
    gw_terminal_line (terminal, GW_STYLE_DIM, "%s",
                      _ ("The pass rates are predicted for players. All other figures are those of bots."));
  else
    gw_terminal_line (terminal, GW_STYLE_DIM,
                      ngettext ("These are the %s bot’s figures, from %d game a level; players will differ.",
                                "These are the %s bot’s figures, from %d games a level; players will differ.", games),
                      gw_bot_name (bot), games);
}
