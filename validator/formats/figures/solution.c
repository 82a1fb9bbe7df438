#include "formats/figures/solution.h"

#include <glib/gi18n.h>

#include "finding/phrase.h"
#include "foresight/chance.h"
#include "formats/figures/figures.h"
#include "sim/verdict.h"

static void
write_first_moves (GwTerminal *terminal, const char *title, const GwFirstMove *first_moves, int count, int stars)
{
  if (count == 0)
    return;
  g_autoptr (GwTable) table = gw_table_new ("lrrrl");
  g_autofree char *top = g_strdup_printf (ngettext ("%d star", "%d stars", stars), stars);
  const char *const headings[] = { title, _ ("Chosen"), _ ("Wins"), stars > 0 ? top : "", "" };
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    gw_table_add (table, GW_STYLE_STRONG, "%s", headings[i]);
  for (const GwFirstMove *beginning = first_moves; beginning < first_moves + count; beginning++) {
    g_autofree char *moves = gw_phrase_moves (beginning->moves, beginning->n_moves);
    gw_table_add (table, GW_STYLE_PLAIN, "  %s", moves);
    gw_add_rate (table, beginning->share > 0 ? beginning->share : NAN);
    gw_add_rate (table, beginning->win_rate);
    if (stars > 0)
      gw_add_rate (table, beginning->top_stars_rate);
    else
      gw_table_add (table, GW_STYLE_PLAIN, "%s", "");
    gw_table_add (table, GW_STYLE_WARNING, "%s", gw_phrase_trap (beginning));
  }
  gw_terminal_newline (terminal);
  gw_table_write (table, terminal);
}

void
gw_write_solved (GwTerminal *terminal, const GwSolved *solved)
{
  const GwLevel *level = solved->plan->level;
  const GwSolution *solution = solved->solution;
  const GwFirstMoves *first_moves = solved->first_moves;
  g_autofree char *budget = gw_phrase_budget (level->budget), *verdict = gw_phrase_verdict (solution, level);
  g_autofree char *moves = gw_phrase_moves ((const GwMove *) solution->moves->data, (int) solution->moves->len);
  g_autofree char *scope = gw_phrase_search_scope (solution, solved->plan, solved->seed);
  gw_terminal_line (terminal, GW_STYLE_STRONG, "%s: %s", level->name ? level->name : level->id, budget);
  gw_terminal_paragraph (terminal, 0, scope);
  gw_terminal_newline (terminal);
  gw_terminal_line (terminal,
                    solution->verdict == GW_WINNABLE     ? GW_STYLE_GOOD
                    : solution->verdict == GW_UNWINNABLE ? GW_STYLE_ERROR
                                                         : GW_STYLE_WARNING,
                    "%s", verdict);
  if (*moves)
    gw_terminal_paragraph (terminal, 2, moves);
  gw_terminal_line (terminal, GW_STYLE_DIM, _ ("Positions tried: %lld of at most %lld (--positions)."),
                    (long long) MIN (solution->positions, solved->bounds->most_positions),
                    (long long) solved->bounds->most_positions);
  if (solution->verdict == GW_UNWINNABLE)
    return;

  write_first_moves (terminal, _ ("First move"), first_moves->firsts, first_moves->n_firsts, level->stars.n_thresholds);
  write_first_moves (terminal, _ ("Likeliest beginnings"), first_moves->sequences, first_moves->n_sequences,
                     level->stars.n_thresholds);
  gw_terminal_newline (terminal);
  gw_terminal_line (terminal, GW_STYLE_DIM, "%s", gw_phrase_first_move_method ());
}

static void
build_first_moves (JsonBuilder *json, const char *key, const GwFirstMove *first_moves, int count)
{
  gw_build_array (json, key);
  for (const GwFirstMove *beginning = first_moves; beginning < first_moves + count; beginning++) {
    gw_build_object (json, NULL);
    gw_build_moves (json, "moves", beginning->moves, beginning->n_moves);
    gw_build_number (json, "share", beginning->share);
    gw_build_number (json, "win_rate", beginning->win_rate);
    gw_build_number (json, "top_stars_rate", beginning->top_stars_rate);
    gw_build_boolean (json, "proved_lost", beginning->lost);
    gw_build_boolean (json, "trap", beginning->trap);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

/* Keys may be added here, and never changed or removed. */
void
gw_build_solved (JsonBuilder *json, const GwSolved *solved)
{
  const GwSolution *solution = solved->solution;
  gw_build_object (json, NULL);
  gw_build_string (json, "id", solved->plan->level->id);
  gw_build_int (json, "seed", solved->seed);
  gw_build_budget (json, solved->plan->level->budget);
  gw_build_chances (json, gw_plan_chances (solved->plan));
  gw_build_string (json, "result", gw_verdict_words[solution->verdict]);
  gw_build_moves (json, "moves", (const GwMove *) solution->moves->data, (int) solution->moves->len);
  gw_build_boolean (json, "shortest", solution->shortest);
  gw_build_int (json, "no_win_within", solution->ruled_out);
  gw_build_boolean (json, "met_a_shuffle", solution->met_chance);
  gw_build_int (json, "positions", solution->positions);
  gw_build_int (json, "most_positions", solved->bounds->most_positions);
  gw_build_int (json, "games", solved->bounds->games);
  build_first_moves (json, "openings", solved->first_moves->firsts, solved->first_moves->n_firsts);
  build_first_moves (json, "sequences", solved->first_moves->sequences, solved->first_moves->n_sequences);
  json_builder_end_object (json);
}
