#include "editor/figures/figure-list.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/controls.h"
#include "finding/phrase.h"
#include "foresight/chance.h"
#include "sim/verdict.h"

struct _GwFigureList {
  GwPanel parent_instance;
  GtkGrid *grid;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (GwFigureList, gw_figure_list, GW_TYPE_PANEL)

/* Takes the value. */
static void
add_row (GwFigureList *self, const char *name, char *value, const char *meaning)
{
  GtkWidget *label = gw_label_new (name, "dim-label"), *figure = gw_label_new (value, "numeric");
  g_object_set (label, "hexpand", TRUE, "valign", GTK_ALIGN_START, "tooltip-text", meaning, NULL);
  g_object_set (figure, "xalign", 1.0, "wrap", FALSE, "valign", GTK_ALIGN_START, NULL);
  gtk_grid_attach (self->grid, label, 0, self->n_rows, 1, 1);
  gtk_grid_attach (self->grid, figure, 1, self->n_rows++, 1, 1);
  g_free (value);
}

static void
add_losses (GwFigureList *self, const GwFigures *figures, const GwLevel *level, const GwCatalog *catalog)
{
  int lost = figures->games - figures->wins;
  add_row (self, _ ("Near misses"), gw_phrase_percent (figures->near_miss_rate),
           _ ("Of all games: lost with at most a tenth of each objective missing"));
  g_autofree char *extra
      = g_strdup_printf (ngettext ("Won with %d more move", "Won with %d more moves", GW_EXTRA_MOVES), GW_EXTRA_MOVES);
  if (!isnan (figures->extra_moves_rate))
    add_row (self, extra, gw_phrase_percent (figures->extra_moves_rate), NULL);
  for (int i = 0; lost > 0 && i < figures->n_objectives && i < level->n_objectives; i++) {
    if (figures->objectives[i].held_back == 0)
      continue;
    g_autofree char *objective = gw_phrase_level_objective (level, catalog, &level->objectives[i]);
    /* Translators: %s is an objective, such as "clear all jelly". */
    g_autofree char *name = g_strdup_printf (_ ("Held back by “%s”"), objective);
    g_autofree char *meaning = g_strdup_printf (
        _ ("Of lost games: those in which this objective was the furthest from met. On average %.1f were missing"),
        figures->objectives[i].mean_missing);
    add_row (self, name, gw_phrase_percent ((double) figures->objectives[i].held_back / lost), meaning);
  }
}

static void
add_wins (GwFigureList *self, const GwFigures *figures, const GwLevel *level)
{
  if (!isnan (figures->needed))
    add_row (self, figures->budget.unit == GW_BUDGET_MOVES ? _ ("Moves needed") : _ ("Seconds needed"),
             gw_phrase_needed (figures), _ ("The budget with which the bot wins half of its games"));
  if (!isnan (figures->moves_left))
    add_row (self, _ ("Moves left after a win"), g_strdup_printf ("%.1f", figures->moves_left), NULL);
  double slack = gw_figures_slack_at (figures, figures->budget.amount);
  if (!isnan (slack))
    add_row (self, _ ("Slack"), g_strdup_printf ("%.2f", slack),
             _ ("The budget divided by the mean that winning takes"));
  add_row (self, _ ("Usual score"),
           g_strdup_printf ("%'lld–%'lld", (long long) figures->score.low, (long long) figures->score.high),
           _ ("Four games in five end within this range"));
  for (int stars = 1; figures->wins > 0 && stars <= level->stars.n_thresholds; stars++) {
    g_autofree char *name = g_strdup_printf (ngettext ("Wins with %d star", "Wins with %d stars", stars), stars);
    add_row (self, name, gw_phrase_percent ((double) figures->stars[stars] / figures->wins), NULL);
  }
}

/* While new figures are on their way, the old ones stay. */
static void
gw_figure_list_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwFigureList *self = GW_FIGURE_LIST (panel);
  const GwFigures *figures = gw_editor_get_figures (editor);
  if (figures == NULL && !(changes & GW_CHANGE_LEVEL) && gw_live_get_figures (gw_editor_get_live (editor)) != NULL)
    return;
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 12, NULL);
  self->n_rows = 0;
  if (figures != NULL) {
    g_autofree char *chances = gw_phrase_chances (figures->chances);
    add_row (self, _ ("Chance"), g_strdup (figures->chances != 0 ? chances : C_ ("chance", "None")), NULL);
    g_object_set (gtk_grid_get_child_at (self->grid, 1, 0), "wrap", TRUE, "max-width-chars", 18, "justify",
                  GTK_JUSTIFY_RIGHT, NULL);
    if (!figures->endless)
      add_losses (self, figures, gw_editor_get_level (editor), gw_editor_get_catalog (editor));
    add_wins (self, figures, gw_editor_get_level (editor));
    add_row (self, _ ("Shuffles a game"), g_strdup_printf ("%.2f", figures->shuffles_per_game), NULL);
  }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->grid));
}

static void
gw_figure_list_class_init (GwFigureListClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_figure_list_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_FIGURES;
}

static void
gw_figure_list_init (GwFigureList *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "figure-list");
}
