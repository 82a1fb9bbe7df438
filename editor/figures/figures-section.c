#include "editor/figures/figures-section.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/figures/budget-chart.h"
#include "editor/figures/compare-button.h"
#include "editor/figures/figure-list.h"
#include "editor/figures/histograms.h"
#include "editor/figures/ladder-bars.h"
#include "editor/figures/loadout-choice.h"
#include "editor/figures/why-button.h"
#include "editor/model/files/level-phrases.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"
#include "library/players.h"
#include "sim/aim.h"

struct _GwFiguresSection {
  GwPanel parent_instance;
  GtkLabel *rate, *interval, *verdict, *source, *predicted, *loaded;
  GtkWidget *headline, *chart, *histograms, *list;
  GtkStack *charts;
};

G_DEFINE_FINAL_TYPE (GwFiguresSection, gw_figures_section, GW_TYPE_PANEL)

/* By the interval, as rating-mismatch judges. */
static void
show_verdict (GwFiguresSection *self, const GwFigures *figures, GwAim aim)
{
  gboolean rated = aim.known;
  gboolean hard = rated && figures->interval.high < aim.band.low;
  gboolean easy = rated && figures->interval.low > aim.band.high;
  gboolean edge = rated && gw_band_distance (aim.band, figures->pass_rate) != 0;
  g_autofree char *verdict = !rated      ? g_strdup (_ ("No rating to aim at"))
                             : aim.exact ? g_strdup_printf (hard   ? _ ("Too hard for an aim of %s")
                                                            : easy ? _ ("Too easy for an aim of %s")
                                                            : edge ? _ ("Near its aim of %s")
                                                                   : _ ("On its aim of %s"),
                                                            aim.name)
                                         : g_strdup_printf (hard   ? _ ("Too hard for “%s”")
                                                            : easy ? _ ("Too easy for “%s”")
                                                            : edge ? _ ("Barely “%s”")
                                                                   : _ ("Right for “%s”"),
                                                            aim.name);
  gtk_label_set_text (self->verdict, verdict);
  gw_widget_set_style (self->verdict, "warning", edge);
  gw_widget_set_style (self->verdict, "success", rated && !edge);
}

static void
show_figures (GwFiguresSection *self, const GwFigures *figures)
{
  g_autofree char *rate = gw_phrase_short_percent (figures->pass_rate);
  g_autofree char *interval
      /* Translators: the 95% confidence interval. */
      = g_strdup_printf (_ ("pass rate, %.0f–%.0f%%"), 100 * figures->interval.low, 100 * figures->interval.high);
  gtk_label_set_text (self->rate, rate);
  gtk_label_set_text (self->interval, interval);
}

static void
show_survival (GwFiguresSection *self, const GwSpreadOfValues *moves)
{
  g_autofree char *median = g_strdup_printf ("%d", (int) moves->median);
  /* Translators: the range in which four games in five end. */
  g_autofree char *range = g_strdup_printf (_ ("moves survived, %d–%d"), (int) moves->low, (int) moves->high);
  gtk_label_set_text (self->rate, median);
  gtk_label_set_text (self->interval, range);
  gtk_label_set_text (self->verdict, _ ("Endless"));
  gw_widget_set_style (self->verdict, "warning", FALSE);
  gw_widget_set_style (self->verdict, "success", FALSE);
}

static void
show_nothing (GwFiguresSection *self, gboolean measuring)
{
  gtk_label_set_text (self->rate, "–");
  gtk_label_set_text (self->interval, _ ("pass rate"));
  gtk_label_set_text (self->verdict, measuring ? _ ("Measuring…") : _ ("Mend the errors first"));
  gw_widget_set_style (self->verdict, "warning", FALSE);
  gw_widget_set_style (self->verdict, "success", FALSE);
}

/* What players did counts only while the level is the one that they played. */
static char *
phrase_players (GwEditor *editor, const GwFigures *figures)
{
  GwLevelFile *file = gw_editor_get_file (editor);
  const GwPlayerFigures *players = gw_entry_players (gw_level_file_get_entry (file));
  if (players == NULL || isnan (gw_players_pass_rate (players)))
    return gw_level_phrase_prediction (file, figures->predicted);
  gboolean outdated = gw_players_are_outdated (players, gw_editor_get_analysis (editor)->document);
  g_autofree char *won = gw_phrase_short_percent (gw_players_pass_rate (players));
  if (isnan (figures->predicted))
    return g_strdup_printf (outdated ? _ ("Players won %s before the edits") : _ ("Players win %s"), won);
  g_autofree char *predicted = gw_phrase_short_percent (figures->predicted);
  return outdated ? gw_level_phrase_prediction (file, figures->predicted)
                  : g_strdup_printf (_ ("Players win %s, predicted %s"), won, predicted);
}

static void
show_prediction (GwFiguresSection *self, GwEditor *editor, const GwFigures *figures)
{
  g_autofree char *text = figures != NULL && !figures->endless ? phrase_players (editor, figures) : NULL;
  gtk_label_set_text (self->predicted, text != NULL ? text : "");
  /* The line keeps its place while there is nothing to predict, so that the fields below do not jump. */
  GwLevelFile *file = gw_editor_get_file (editor);
  gtk_widget_set_visible (GTK_WIDGET (self->predicted),
                          file != NULL && gw_level_file_get_entry (file)->shelf->players != NULL);
}

/* It shares its line with the comparison, and is short while that shows. */
static void
show_source (GwFiguresSection *self, const GwFigures *figures, gboolean compares)
{
  g_autofree char *whole = figures == NULL
                               ? g_strdup (_ ("A bot’s figures"))
                               : g_strdup_printf (ngettext ("The %s bot’s figures, %d game",
                                                            "The %s bot’s figures, %d games", figures->games),
                                                  gw_bot_name (figures->bot), figures->games);
  /* Translators: short for "More Figures". */
  gtk_label_set_text (self->source, compares ? C_ ("figures", "More") : whole);
  gw_widget_set_tooltip (self->source, compares ? whole : NULL);
}

static void
show_loaded (GwFiguresSection *self, GwLive *live)
{
  double rate = gw_live_get_loaded_rate (live);
  g_autofree char *percent = isnan (rate) ? g_strdup ("–") : gw_phrase_short_percent (rate);
  /* Translators: a pass rate. */
  g_autofree char *text = g_strdup_printf (_ ("%s with the loadout"), percent);
  gtk_label_set_text (self->loaded, text);
  gtk_widget_set_visible (GTK_WIDGET (self->loaded), *gw_live_get_loadout (live) != NULL);
}

static void
gw_figures_section_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwFiguresSection *self = GW_FIGURES_SECTION (panel);
  GwLive *live = gw_editor_get_live (editor);
  const GwFigures *figures = gw_live_get_figures (live);
  gboolean measuring = gw_live_get_state (live) == GW_LIVE_MEASURING;
  if (figures != NULL) {
    show_figures (self, figures);
    show_verdict (self, figures,
                  gw_level_aim (gw_editor_get_level (editor), gw_editor_get_analysis (editor)->document->settings));
    if (figures->endless)
      show_survival (self, &figures->moves);
  } else {
    show_nothing (self, measuring);
  }
  show_prediction (self, editor, figures);
  show_loaded (self, live);
  show_source (self, figures, gw_compare_is_possible (editor));
  gtk_stack_set_visible_child (self->charts, figures != NULL && figures->endless ? self->histograms : self->chart);
  gw_widget_set_style (self->histograms, "stale", measuring);
  gw_widget_set_style (self->headline, "stale", measuring);
  gw_widget_set_style (self->verdict, "stale", measuring);
  gw_widget_set_style (self->predicted, "stale", measuring);
  gw_widget_set_style (self->loaded, "stale", measuring);
  gw_widget_set_style (self->chart, "stale", measuring);
  gw_widget_set_style (self->list, "stale", measuring);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->headline), GTK_ACCESSIBLE_STATE_BUSY, measuring, -1);
}

static void
gw_figures_section_class_init (GwFiguresSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_figures_section_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_FIGURES | GW_CHANGE_STATUS;
  g_type_ensure (GW_TYPE_BUDGET_CHART);
  g_type_ensure (GW_TYPE_COMPARE_BUTTON);
  g_type_ensure (GW_TYPE_FIGURE_LIST);
  g_type_ensure (GW_TYPE_HISTOGRAMS);
  g_type_ensure (GW_TYPE_LADDER_BARS);
  g_type_ensure (GW_TYPE_LOADOUT_CHOICE);
  g_type_ensure (GW_TYPE_WHY_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("figures/figures-section"));
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, rate);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, interval);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, verdict);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, source);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, predicted);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, loaded);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, headline);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, chart);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, charts);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, histograms);
  gtk_widget_class_bind_template_child (widget_class, GwFiguresSection, list);
}

static void
gw_figures_section_init (GwFiguresSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
