/* Luck against skill, and the games of a batch by their seeds, as text. */
#include <glib/gi18n.h>

#include "finding/phrase.h"
#include "formats/figures/figures.h"
#include "sim/outcome.h"

void
gw_write_luck (GwTerminal *terminal, const GwEntry *entry, const GwLuck *luck)
{
  g_autoptr (GwTable) table = gw_table_new ("lrrl");
  for (const GwRung *sample = luck->ladder.rungs; sample < luck->ladder.rungs + luck->ladder.count; sample++) {
    gw_table_add (table, GW_STYLE_PLAIN, "  %s", gw_bot_name (sample->bot));
    gw_add_rate (table, sample->pass_rate);
    gw_table_add (table, GW_STYLE_DIM, "%.0f–%.0f%%", 100 * sample->interval.low, 100 * sample->interval.high);
    gw_add_bar (table, GW_STYLE_PLAIN, sample->pass_rate, 24);
  }
  gw_write_heading (terminal, _ ("Luck against skill"));
  gw_table_write (table, terminal);

  g_autofree char *skill
      = g_strdup_printf (_ ("Skill: from the random bot to the expert is %+.0f points."), 100 * luck->skill_gap);
  g_autofree char *opening
      = luck->openings == 0
            ? g_strdup (_ ("Luck: every game has the same opening."))
            : g_strdup_printf (
                _ ("Luck: the opening alone moves the %s bot’s pass rate by about ±%.0f points. Of those tried, the "
                   "one of seed %u gives %.0f%%, and that of seed %u gives %.0f%%."),
                gw_bot_name (entry->figures->bot), 100 * luck->opening_spread, luck->worst_seed, 100 * luck->worst_rate,
                luck->best_seed, 100 * luck->best_rate);
  gw_terminal_paragraph (terminal, 2, skill);
  gw_terminal_paragraph (terminal, 2, opening);
}

static void
write_every_game (GwTerminal *terminal, GwBudgetUnit unit, const GArray *outcomes)
{
  static const char *const headings[] = { N_ ("Seed"), N_ ("Result"), N_ ("Budget to win"), N_ ("Score") };
  g_autoptr (GwTable) table = gw_table_new ("rlrr");
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    gw_table_add (table, GW_STYLE_DIM, "%s", _ (headings[i]));
  for (guint i = 0; i < outcomes->len; i++) {
    const GwOutcome *outcome = &g_array_index (outcomes, GwOutcome, i);
    g_autofree char *budget = gw_phrase_budget ((GwBudget){ unit, outcome->won_with });
    gw_table_add (table, GW_STYLE_PLAIN, "  %u", outcome->seed);
    gw_table_add (table, GW_STYLE_PLAIN, "%s", outcome->won ? _ ("won") : _ ("lost"));
    gw_table_add (table, GW_STYLE_PLAIN, "%s", outcome->won_with > 0 ? budget : "–");
    gw_table_add (table, GW_STYLE_PLAIN, "%lld", (long long) outcome->score);
  }
  gw_table_write (table, terminal);
}

static void
add_seeds (GwTable *table, const char *label, const uint32_t *seeds, int count)
{
  enum {
    MOST_SHOWN = 5
  };

  if (count == 0)
    return;
  g_autoptr (GString) list = g_string_new (NULL);
  for (int i = 0; i < MIN (count, MOST_SHOWN); i++)
    g_string_append_printf (list, "%-11u", seeds[i]);
  gw_table_add (table, GW_STYLE_PLAIN, "  %s", label);
  gw_table_add (table, GW_STYLE_PLAIN, "%s", list->str);
}

void
gw_write_games (GwTerminal *terminal, const GwInvocation *invocation, const GwEntry *entry, const GwExtras *extras)
{
  gboolean loaded = extras->loaded && *extras->loadout;
  const GwFigures *figures = loaded ? extras->loaded : entry->figures;
  gw_write_heading (terminal,
                    loaded ? _ ("Games with the loadout to replay, by seed") : _ ("Games to replay, by seed"));
  if (extras->outcomes) {
    write_every_game (terminal, figures->budget.unit, extras->outcomes);
  } else {
    g_autoptr (GwTable) table = gw_table_new ("ll");
    add_seeds (table, _ ("won"), figures->won_seeds, figures->n_won_seeds);
    add_seeds (table, _ ("lost"), figures->lost_seeds, figures->n_lost_seeds);
    gw_table_write (table, terminal);
  }

  gboolean plain = entry->path[strspn (entry->path, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-/")] == '\0';
  g_autofree char *path = plain ? g_strdup (entry->path) : g_shell_quote (entry->path);
  gw_terminal_put (terminal, GW_STYLE_PLAIN, "  gemwright play %s --bot %s", path, gw_bot_name (figures->bot));
  g_autofree char *loadout = loaded ? g_strjoinv (",", extras->loadout) : NULL;
  if (loaded)
    gw_terminal_put (terminal, GW_STYLE_PLAIN, " --loadout %s", loadout);
  if (invocation->run.has_seed)
    gw_terminal_put (terminal, GW_STYLE_PLAIN, " --seed %u", figures->seed);
  gw_terminal_line (terminal, GW_STYLE_PLAIN, " --game %u",
                    figures->n_lost_seeds > 0 ? figures->lost_seeds[0] : figures->won_seeds[0]);
}
