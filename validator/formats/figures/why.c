/* What `simulate --why` adds. */
#include "design/why.h"

#include <glib/gi18n.h>

#include "finding/phrase.h"
#include "formats/figures/figures.h"

void
gw_write_part_costs (GwTerminal *terminal, const GwEntry *entry, const GArray *costs)
{
  gw_write_heading (terminal, _ ("What each part costs"));
  if (costs->len == 0) {
    gw_terminal_paragraph (terminal, 2, _ ("This level has no part that can be taken away."));
    return;
  }

  const char *const headings[]
      = { _ ("Cost in points"), _ ("Without it"),
          entry->figures->budget.unit == GW_BUDGET_MOVES ? _ ("Moves") : _ ("Seconds"), _ ("Cells") };
  g_autoptr (GwTable) table = gw_table_new ("lrrrl");
  gw_table_add (table, GW_STYLE_DIM, "  %s", _ ("Part"));
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    gw_table_add (table, GW_STYLE_DIM, "%s", headings[i]);
  for (guint i = 0; i < costs->len; i++) {
    const GwPartCost *cost = &g_array_index (costs, GwPartCost, i);
    g_autofree char *cells = gw_cells_any (cost->cells) ? gw_phrase_cells (&cost->cells) : g_strdup ("");
    gw_table_add (table, cost->certain ? GW_STYLE_PLAIN : GW_STYLE_DIM, "  %s", cost->name);
    gw_table_add (table, cost->certain ? GW_STYLE_STRONG : GW_STYLE_DIM, cost->certain ? "%d" : "~%d",
                  (int) round (100 * cost->cost));
    gw_add_rate (table, cost->pass_rate);
    gw_add_mean (table, cost->moves, 1);
    gw_table_add (table, GW_STYLE_DIM, "%s", cells);
  }
  gw_table_write (table, terminal);
  gw_terminal_paragraph (
      terminal, 2, _ ("Each part was taken away alone, so the costs do not add up. A “~” marks what may be chance."));
}

void
gw_build_part_costs (JsonBuilder *json, const GArray *costs)
{
  gw_build_array (json, "why");
  for (guint i = 0; i < costs->len; i++) {
    const GwPartCost *cost = &g_array_index (costs, GwPartCost, i);
    gw_build_object (json, NULL);
    gw_build_string (json, "part", cost->name);
    gw_build_cells (json, "cells", &cost->cells);
    gw_build_number (json, "pass_rate_without", cost->pass_rate);
    gw_build_number (json, "cost", cost->cost);
    gw_build_number (json, "moves", cost->moves);
    gw_build_boolean (json, "more_than_chance", cost->certain);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}
