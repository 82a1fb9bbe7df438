#include <glib/gi18n.h>
#include <math.h>

#include "finding/phrase.h"
#include "report/figures.h"

static void
add_mean (GwTable *table, double mean, int decimals)
{
  if (isnan (mean))
    gw_table_add (table, GW_STYLE_DIM, "–");
  else
    gw_table_add (table, GW_STYLE_PLAIN, "%.*f", decimals, mean);
}

static void
add_verdict (GwTable *table, const GwEntry *entry)
{
  GwRating expected = entry->summary->expected;
  const GwBand *bands = entry->shelf->settings->bands;
  if (expected == GW_NO_RATING)
    gw_table_add (table, GW_STYLE_DIM, "%s", _("unrated"));
  else if (entry->figures->interval.high < bands[expected].low)
    gw_table_add (table, GW_STYLE_WARNING, _("too hard for %s"), gw_phrase_rating (expected));
  else if (entry->figures->interval.low > bands[expected].high)
    gw_table_add (table, GW_STYLE_WARNING, _("too easy for %s"), gw_phrase_rating (expected));
  else
    gw_table_add (table, GW_STYLE_PLAIN, "%s", gw_phrase_rating (expected));
}

static void
add_row (GwTable *table, const GwEntry *entry)
{
  const GwFigures *figures = entry->figures;
  g_autofree char *budget = gw_phrase_budget (figures->budget);
  gw_table_add (table, GW_STYLE_PLAIN, "%s", entry->id);
  gw_table_add (table, GW_STYLE_PLAIN, "%s", budget);
  gw_table_add (table, GW_STYLE_STRONG, "%.1f%%", 100 * figures->pass_rate);
  gw_table_add (table, GW_STYLE_DIM, "%.0f–%.0f%%", 100 * figures->interval.low, 100 * figures->interval.high);
  add_mean (table, figures->moves_left, 1);
  gw_table_add (table, GW_STYLE_PLAIN, "%.0f%%", 100 * figures->near_miss_rate);
  add_mean (table, figures->shuffles_per_game, 2);
  add_verdict (table, entry);
}

void
gw_write_figures (GwTerminal *terminal, const GPtrArray *entries)
{
  static const char *const headings[] = { N_ ("Level"),      N_ ("Budget"),      N_ ("Pass rate"), N_ ("95% interval"),
                                          N_ ("Moves left"), N_ ("Near misses"), N_ ("Shuffles"),  N_ ("Rating") };

  /* Libraries may differ in their bot and games, so each stretch that shares them gets a table. */
  for (guint next = 0; next < entries->len;) {
    const GwFigures *first = ((const GwEntry *) entries->pdata[next])->figures;
    if (next > 0)
      gw_terminal_newline (terminal);
    g_autoptr (GwTable) table = gw_table_new ("lrrrrrrl");
    for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
      gw_table_add (table, GW_STYLE_STRONG, "%s", _(headings[i]));
    for (; next < entries->len; next++) {
      const GwEntry *entry = entries->pdata[next];
      if (entry->figures->bot != first->bot || entry->figures->games != first->games)
        break;
      add_row (table, entry);
    }
    gw_table_write (table, terminal);
    gw_terminal_newline (terminal);
    gw_write_bot_note (terminal, first->bot, first->games);
  }
}

void
gw_write_bot_note (GwTerminal *terminal, GwBotKind bot, int games)
{
  gw_terminal_line (terminal, GW_STYLE_DIM,
                    ngettext ("These are the %s bot’s figures, from %d game a level; players will differ.",
                              "These are the %s bot’s figures, from %d games a level; players will differ.", games),
                    gw_bot_words[bot], games);
}
