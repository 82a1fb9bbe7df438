/* Every figure of one level, as text. */
#include <glib/gi18n.h>

#include "finding/phrase.h"
#include "formats/figures/figures.h"

enum {
  MOST_BUDGET_ROWS = 14,
  BAR_WIDTH = 24
};

static void
add_label (GwTable *table, const char *label)
{
  gw_table_add (table, GW_STYLE_PLAIN, "  %s", label);
}

static void
add_rate_row (GwTable *table, const char *label, double rate, const char *remark)
{
  if (isnan (rate))
    return;
  add_label (table, label);
  gw_add_rate (table, rate);
  gw_table_add (table, GW_STYLE_DIM, "%s", remark);
}

static void
add_mean_row (GwTable *table, const char *label, double mean, int decimals, const char *remark)
{
  if (isnan (mean))
    return;
  add_label (table, label);
  gw_add_mean (table, mean, decimals);
  gw_table_add (table, GW_STYLE_DIM, "%s", remark);
}

static void
add_spread_row (GwTable *table, const char *label, const GwSpreadOfValues *spread)
{
  g_autofree char *remark
      = g_strdup_printf (_ ("the median; %lld to %lld in 8 games of 10, and %lld at most"), (long long) spread->low,
                         (long long) spread->high, (long long) spread->most);
  add_mean_row (table, label, isnan (spread->mean) ? NAN : (double) spread->median, 0, remark);
}

static void
add_winning_rows (GwTable *table, const GwEntry *entry)
{
  const GwFigures *figures = entry->figures;
  g_autofree char *interval = g_strdup_printf (_ ("%.0f–%.0f%% with 95%% confidence"), 100 * figures->interval.low,
                                               100 * figures->interval.high);
  add_label (table, _ ("Pass rate"));
  gw_table_add (table, GW_STYLE_STRONG, "%.1f%%", 100 * figures->pass_rate);
  gw_table_add (table, GW_STYLE_DIM, "%s", interval);
  add_label (table, _ ("Rating"));
  gw_table_add (table, GW_STYLE_PLAIN, "%s", "");
  gw_add_verdict (table, entry);
  add_rate_row (table, _ ("With five more moves"), figures->extra_moves_rate, "");
  add_rate_row (table, _ ("Near misses"), figures->near_miss_rate,
                _ ("lost with at most a tenth of each objective to go"));
  add_spread_row (table, figures->budget.unit == GW_BUDGET_MOVES ? _ ("Moves to win") : _ ("Seconds to win"),
                  &figures->budget_to_win);
  const char *need = figures->needed > figures->horizon
                         ? _ ("to win half of all games; an estimate, from how far they came")
                         : _ ("to win half of all games");
  add_mean_row (table, figures->budget.unit == GW_BUDGET_MOVES ? _ ("Moves needed") : _ ("Seconds needed"),
                figures->needed, 1, need);
  add_mean_row (table, _ ("Moves left in a win"), figures->moves_left, 1, "");
  add_mean_row (table, _ ("Slack"), gw_figures_slack_at (figures, figures->budget.amount), 2,
                _ ("the budget over the mean that winning takes"));
}

static void
write_summary (GwTerminal *terminal, const GwEntry *entry)
{
  const GwFigures *figures = entry->figures;
  g_autoptr (GwTable) table = gw_table_new ("lrl");
  g_autofree char *budget
      = figures->endless ? g_strdup (_ ("endless")) : gw_phrase_level_budget (entry->summary->budget);
  g_autofree char *chances = gw_phrase_chances (figures->chances);
  gw_terminal_put (terminal, GW_STYLE_STRONG, "%s", entry->summary->name ? entry->summary->name : entry->id);
  gw_terminal_line (terminal, GW_STYLE_PLAIN, "  %s, %s", entry->path, budget);
  gw_write_bot_note (terminal, figures->bot, figures->games);
  gw_terminal_newline (terminal);

  if (figures->endless)
    add_spread_row (table, _ ("Moves survived"), &figures->moves);
  else
    add_winning_rows (table, entry);
  add_spread_row (table, _ ("Score"), &figures->score);
  add_mean_row (table, _ ("Legal moves on offer"), figures->legal_moves, 1, "");
  add_mean_row (table, _ ("Pieces a move"), figures->pieces_per_move, 1, "");
  add_mean_row (table, _ ("Beats a move"), figures->beats_per_move, 2, "");
  add_mean_row (table, _ ("Shuffles a game"), figures->shuffles_per_game, 2, "");
  if (figures->stuck > 0 && !figures->endless)
    add_rate_row (table, _ ("Stuck"), (double) figures->stuck / figures->games, _ ("lost for want of a legal move"));
  if (figures->runaway > 0)
    add_rate_row (table, _ ("Endless cascades"), (double) figures->runaway / figures->games, "");
  add_label (table, _ ("Chance"));
  gw_table_add (table, GW_STYLE_PLAIN, "%s", "");
  gw_table_add (table, GW_STYLE_PLAIN, "%s", chances);
  gw_table_write (table, terminal);
}

static void
write_distribution (GwTerminal *terminal, const char *title, const GwSpreadOfValues *spread, int games)
{
  g_autoptr (GwTable) table = gw_table_new ("rrl");
  int most = 0;
  for (int bin = 0; bin < GW_BINS; bin++)
    most = MAX (most, spread->bins[bin]);
  for (int bin = 0; bin < GW_BINS && spread->least + bin * spread->bin_width <= spread->most; bin++) {
    long long first = spread->least + bin * spread->bin_width;
    gw_table_add (table, GW_STYLE_PLAIN, "  %lld–%lld", first,
                  (long long) MIN (first + spread->bin_width - 1, spread->most));
    gw_add_rate (table, (double) spread->bins[bin] / games);
    gw_add_bar (table, GW_STYLE_PLAIN, (double) spread->bins[bin] / most, BAR_WIDTH);
  }
  gw_write_heading (terminal, title);
  gw_table_write (table, terminal);
}

static void
write_budgets (GwTerminal *terminal, const GwFigures *figures)
{
  if (figures->winnable == 0) {
    g_autofree char *most = gw_phrase_budget ((GwBudget){ figures->budget.unit, figures->horizon });
    g_autofree char *title = g_strdup_printf (_ ("No game is won, even with %s"), most);
    gw_write_heading (terminal, title);
    return;
  }

  /* The rows cover all but the slowest wins, and one of them is the level's own budget. */
  int own = figures->budget.amount, first = (int) MIN (figures->budget_to_win.least, own), last = own;
  while (last < figures->horizon && figures->wins_by_budget[last] < figures->winnable - figures->winnable / 50)
    last++;
  int step = (last - first) / MOST_BUDGET_ROWS + 1;
  first = own - (own - first) / step * step;
  last = MIN (last + step - 1, figures->horizon);
  double most_gained = 0;
  for (int budget = first; budget <= last; budget += step)
    most_gained = fmax (most_gained,
                        gw_figures_pass_rate_at (figures, budget) - gw_figures_pass_rate_at (figures, budget - step));

  g_autoptr (GwTable) table = gw_table_new ("rrlrl");
  for (int budget = first; budget <= last; budget += step) {
    double rate = gw_figures_pass_rate_at (figures, budget);
    double gained = rate - gw_figures_pass_rate_at (figures, budget - step);
    g_autofree char *amount = gw_phrase_budget ((GwBudget){ figures->budget.unit, budget });
    gw_table_add (table, budget == own ? GW_STYLE_STRONG : GW_STYLE_PLAIN, "%s %s", budget == own ? "›" : " ", amount);
    gw_add_rate (table, rate);
    gw_add_bar (table, budget == own ? GW_STYLE_NOTE : GW_STYLE_PLAIN, rate, BAR_WIDTH);
    gw_table_add (table, GW_STYLE_DIM, "%+.1f", 100 * gained);
    gw_add_bar (table, GW_STYLE_DIM, gained / most_gained, BAR_WIDTH / 2);
  }
  gw_write_heading (terminal, _ ("Pass rate by budget, and the games first won at each step"));
  gw_table_write (table, terminal);
}

static void
write_losses (GwTerminal *terminal, const GwEntry *entry, const GwLevel *level)
{
  const GwFigures *figures = entry->figures;
  int lost = figures->games - figures->wins;
  if (lost == 0 || figures->n_objectives == 0)
    return;

  g_autoptr (GwTable) table = gw_table_new ("lrl");
  for (int i = 0; i < figures->n_objectives; i++) {
    g_autofree char *wish
        = gw_phrase_level_objective (level, &entry->shelf->settings->catalog, &entry->summary->objectives[i]);
    g_autofree char *missing = g_strdup_printf (_ ("%.1f missing on average"), figures->objectives[i].mean_missing);
    add_rate_row (table, wish, (double) figures->objectives[i].held_back / lost, missing);
  }
  gw_write_heading (terminal, _ ("The objective furthest from met, in lost games"));
  gw_table_write (table, terminal);
}

static void
write_leftovers (GwTerminal *terminal, const GwFigures *figures, const GwLevel *level)
{
  int most = 0, lost = figures->games - figures->wins;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    most = MAX (most, figures->left_at[cell]);
  if (most == 0 || lost == 0)
    return;

  gw_write_heading (terminal, _ ("Where targets are left, in percent of lost games"));
  gw_terminal_put (terminal, GW_STYLE_PLAIN, "    ");
  for (int column = 0; column < level->width; column++)
    gw_terminal_put (terminal, GW_STYLE_DIM, "%4c", 'A' + column);
  gw_terminal_newline (terminal);
  for (int row = 0; row < level->height; row++) {
    gw_terminal_put (terminal, GW_STYLE_DIM, "%4d", row + 1);
    for (int column = 0; column < level->width; column++) {
      int cell = gw_cell (column, row), left = figures->left_at[cell];
      if (left > 0)
        gw_terminal_put (terminal, left > most - most / 4 - 1 ? GW_STYLE_WARNING : GW_STYLE_PLAIN, "%4.0f",
                         fmax (100.0 * left / lost, 1));
      else
        gw_terminal_put (terminal, GW_STYLE_DIM, "   %s", gw_level_is_floor (level, cell) ? "·" : " ");
    }
    gw_terminal_newline (terminal);
  }
}

static void
write_stars (GwTerminal *terminal, const GwFigures *figures, const GwStars *stars)
{
  static const char *const marks[GW_MAX_STARS + 1] = { "–", "★", "★★", "★★★" };
  if (stars->n_thresholds == 0 || figures->wins == 0)
    return;

  g_autoptr (GwTable) table = gw_table_new ("lrrl");
  for (int count = 0; count <= stars->n_thresholds; count++) {
    double share = (double) figures->stars[count] / figures->wins;
    add_label (table, marks[count]);
    gw_table_add (table, GW_STYLE_DIM, count > 0 ? "≥ %d" : "< %d", stars->at[MAX (count - 1, 0)]);
    gw_add_rate (table, share);
    gw_add_bar (table, GW_STYLE_PLAIN, share, BAR_WIDTH);
  }
  gw_write_heading (terminal, stars->by == GW_STARS_BY_SCORE ? _ ("Stars in won games, by score")
                                                             : _ ("Stars in won games, by moves left"));
  gw_table_write (table, terminal);
}

static void
write_players (GwTerminal *terminal, const GwEntry *entry, const GwDocument *document)
{
  const GwPlayerFigures *known = gw_entry_players (entry), *players = known ? known : &GW_NO_PLAYERS;
  if (known == NULL && isnan (gw_entry_predict (entry)))
    return;

  g_autoptr (GwTable) table = gw_table_new ("lrl");
  GwBand interval = gw_prediction_interval (&entry->figures->predictor, gw_entry_predict (entry));
  g_autofree char *range
      = g_strdup_printf (_ ("%.0f–%.0f%% on 9 levels of 10 like this one"), 100 * interval.low, 100 * interval.high);
  add_rate_row (table, _ ("Predicted pass rate"), gw_entry_predict (entry), range);
  add_mean_row (table, _ ("Attempts"), known ? (double) known->attempts : NAN, 0,
                known && gw_players_are_outdated (known, document) ? _ ("the level has changed since") : "");
  add_rate_row (table, _ ("Pass rate"), gw_players_pass_rate (players), "");
  add_rate_row (table, _ ("At the first attempt"), gw_players_first_pass_rate (players), "");
  add_mean_row (table, _ ("Moves left in a win"), players->moves_left, 1, "");
  add_rate_row (table, _ ("Gave up"), gw_players_quit_rate (players), "");
  add_mean_row (table, _ ("Moves before quitting"), players->quit_move, 0, _ ("the median"));
  gw_write_heading (terminal, _ ("Players"));
  gw_table_write (table, terminal);
}

void
gw_write_level_figures (GwTerminal *terminal, const GwInvocation *invocation, const GwEntry *entry,
                        const GwExtras *extras)
{
  g_autoptr (GwDocument) document = gw_document_parse (entry->text, entry->shelf->settings);
  write_summary (terminal, entry);
  if (entry->figures->endless) {
    write_distribution (terminal, _ ("Games by the moves that they last"), &entry->figures->moves,
                        entry->figures->games);
    write_distribution (terminal, _ ("Games by score"), &entry->figures->score, entry->figures->games);
  } else {
    write_budgets (terminal, entry->figures);
  }
  write_losses (terminal, entry, document->level);
  write_leftovers (terminal, entry->figures, document->level);
  write_stars (terminal, entry->figures, &document->level->stars);
  if (extras->costs)
    gw_write_part_costs (terminal, entry, extras->costs);
  if (extras->luck)
    gw_write_luck (terminal, entry, extras->luck);
  write_players (terminal, entry, document);
  gw_write_games (terminal, invocation, entry, extras);
}
