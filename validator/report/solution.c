#include "report/solution.h"

#include <glib/gi18n.h>

#include "engine/chance.h"
#include "finding/phrase.h"
#include "finding/verdict.h"
#include "report/figures.h"

static void
write_openings (GwTerminal *terminal, const char *title, const GwOpening *openings, int count, int stars)
{
  if (count == 0)
    return;
  g_autoptr (GwTable) table = gw_table_new ("lrrrl");
  g_autofree char *top = g_strdup_printf (ngettext ("%d star", "%d stars", stars), stars);
  const char *const headings[] = { title, _ ("Chosen"), _ ("Wins"), stars > 0 ? top : "", "" };
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    gw_table_add (table, GW_STYLE_STRONG, "%s", headings[i]);
  for (const GwOpening *opening = openings; opening < openings + count; opening++) {
    g_autofree char *moves = gw_phrase_moves (opening->moves, opening->n_moves);
    gw_table_add (table, GW_STYLE_PLAIN, "  %s", moves);
    gw_add_rate (table, opening->share > 0 ? opening->share : NAN);
    gw_add_rate (table, opening->win_rate);
    if (stars > 0)
      gw_add_rate (table, opening->top_stars_rate);
    else
      gw_table_add (table, GW_STYLE_PLAIN, "%s", "");
    gw_table_add (table, GW_STYLE_WARNING, "%s", gw_phrase_trap (opening));
  }
  gw_terminal_newline (terminal);
  gw_table_write (table, terminal);
}

void
gw_write_solved (GwTerminal *terminal, const GwSolved *solved)
{
  const GwLevel *level = solved->plan->level;
  const GwSolution *solution = solved->solution;
  const GwOpenings *openings = solved->openings;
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

  write_openings (terminal, _ ("First move"), openings->firsts, openings->n_firsts, level->stars.n_tiers);
  write_openings (terminal, _ ("Likeliest beginnings"), openings->sequences, openings->n_sequences,
                  level->stars.n_tiers);
  gw_terminal_newline (terminal);
  gw_terminal_line (terminal, GW_STYLE_DIM, "%s", gw_phrase_opening_method ());
}

static void
build_moves (JsonBuilder *json, const GwMove *moves, int count)
{
  char name[GW_MOVE_NAME_SIZE];
  gw_build_array (json, "moves");
  for (int i = 0; i < count; i++)
    gw_build_string (json, NULL, gw_move_name (moves[i], name));
  json_builder_end_array (json);
}

static void
build_openings (JsonBuilder *json, const char *key, const GwOpening *openings, int count)
{
  gw_build_array (json, key);
  for (const GwOpening *opening = openings; opening < openings + count; opening++) {
    gw_build_object (json, NULL);
    build_moves (json, opening->moves, opening->n_moves);
    gw_build_number (json, "share", opening->share);
    gw_build_number (json, "win_rate", opening->win_rate);
    gw_build_number (json, "top_stars_rate", opening->top_stars_rate);
    gw_build_boolean (json, "proved_lost", opening->lost);
    gw_build_boolean (json, "trap", opening->trap);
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
  build_moves (json, (const GwMove *) solution->moves->data, (int) solution->moves->len);
  gw_build_boolean (json, "shortest", solution->shortest);
  gw_build_int (json, "no_win_within", solution->ruled_out);
  gw_build_boolean (json, "met_a_shuffle", solution->met_chance);
  gw_build_int (json, "positions", solution->positions);
  gw_build_int (json, "most_positions", solved->bounds->most_positions);
  gw_build_int (json, "games", solved->bounds->games);
  build_openings (json, "openings", solved->openings->firsts, solved->openings->n_firsts);
  build_openings (json, "sequences", solved->openings->sequences, solved->openings->n_sequences);
  json_builder_end_object (json);
}
