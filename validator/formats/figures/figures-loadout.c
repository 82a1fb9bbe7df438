/* What a loadout is worth on each level, as text. */
#include <glib/gi18n.h>

#include "formats/figures/figures.h"

void
gw_write_loadouts (GwTerminal *terminal, const GPtrArray *entries, const GwExtras *extras)
{
  g_autoptr (GwTable) table = gw_table_new ("lrrrl");
  gw_table_add (table, GW_STYLE_STRONG, "  %s", _ ("Level"));
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("With"));
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Without"));
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Gain"));
  gw_table_add (table, GW_STYLE_STRONG, "%s", _ ("Loadout"));
  for (guint i = 0; i < entries->len; i++) {
    const GwEntry *entry = entries->pdata[i];
    if (extras[i].loaded == NULL || entry->figures->endless)
      continue;
    g_autofree char *names = g_strjoinv (", ", extras[i].loadout);
    gw_table_add (table, GW_STYLE_PLAIN, "  %s", entry->id);
    gw_add_rate (table, extras[i].loaded->pass_rate);
    gw_add_rate (table, entry->figures->pass_rate);
    gw_table_add (table, GW_STYLE_PLAIN, "%+.1f", 100 * (extras[i].loaded->pass_rate - entry->figures->pass_rate));
    gw_table_add (table, GW_STYLE_DIM, "%s", *names ? names : _ ("this level can have none of it"));
  }
  gw_write_heading (terminal, _ ("Pass rates with the loadout. All other figures are without it"));
  gw_table_write (table, terminal);
}
