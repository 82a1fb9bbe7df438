#include "editor/figures/ladder-bars.h"

#include <glib/gi18n.h>

#include "editor/widgets/controls.h"
#include "finding/phrase.h"

struct _GwLadderBars {
  GwPanel parent_instance;
};

G_DEFINE_FINAL_TYPE (GwLadderBars, gw_ladder_bars, GW_TYPE_PANEL)

static void
add_rung (GtkGrid *grid, int row, const GwRung *rung, gboolean is_own)
{
  g_autofree char *percent = gw_phrase_short_percent (rung->pass_rate);
  g_autofree char *detail
      = g_strdup_printf (ngettext ("The %s bot wins %.0f–%.0f%%, judged by %d game",
                                   "The %s bot wins %.0f–%.0f%%, judged by %d games", rung->games),
                         gw_bot_name (rung->bot), 100 * rung->interval.low, 100 * rung->interval.high, rung->games);
  GtkWidget *name = gw_label_new (gw_bot_name (rung->bot), is_own ? "caption-heading" : "dim-label"),
            *rate = gw_label_new (percent, "numeric");
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", rung->pass_rate, "hexpand", TRUE, "valign",
                                 GTK_ALIGN_CENTER, "tooltip-text", detail, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, detail, -1);
  gw_widget_set_style (bar, "other-bot", !is_own);
  g_object_set (name, "wrap", FALSE, NULL);
  g_object_set (rate, "xalign", 1.0, "wrap", FALSE, "width-chars", 4, NULL);
  gtk_grid_attach (grid, name, 0, row, 1, 1);
  gtk_grid_attach (grid, bar, 1, row, 1, 1);
  gtk_grid_attach (grid, rate, 2, row, 1, 1);
}

GtkWidget *
gw_ladder_grid_new (const GwLadder *ladder, GwSkill own)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 8, NULL);
  for (int row = 0; ladder != NULL && row < ladder->count; row++)
    add_rung (grid, row, &ladder->rungs[row], ladder->rungs[row].bot == own);
  return GTK_WIDGET (grid);
}

/* While a new ladder is on its way, the old one stays, faded. */
static void
gw_ladder_bars_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwLadderBars *self = GW_LADDER_BARS (panel);
  GwLive *live = gw_editor_get_live (editor);
  const GwLadder *ladder = gw_live_get_ladder (live);
  const GwFigures *figures = gw_live_get_figures (live);
  gw_widget_set_style (self, "stale", ladder == NULL);
  if (ladder == NULL && figures != NULL && !figures->endless)
    return;
  adw_bin_set_child (ADW_BIN (self),
                     gw_ladder_grid_new (ladder, ladder != NULL ? ladder->rungs[0].bot : GW_BOT_GREEDY));
}

static void
on_seen (GtkWidget *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor != NULL)
    gw_live_want_ladder (gw_editor_get_live (editor), gtk_widget_get_mapped (self));
}

static void
gw_ladder_bars_class_init (GwLadderBarsClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_ladder_bars_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_FIGURES;
}

static void
gw_ladder_bars_init (GwLadderBars *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "figure-list");
  g_signal_connect_after (self, "map", G_CALLBACK (on_seen), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_seen), NULL);
}
