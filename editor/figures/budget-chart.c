#include "editor/figures/budget-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/controls.h"
#include "finding/phrase.h"
#include "sim/aim.h"

enum {
  HEIGHT = 104,
  RIGHT = 14,
  TOP = 8,
  BOTTOM = 18,
  DOT = 4
};

struct _GwBudgetChart {
  GwPanel parent_instance;
  GtkWidget *area;
  int left; /* the room for the scale */
  int span; /* the largest budget on the axis; 0 with no figures */
};

G_DEFINE_FINAL_TYPE (GwBudgetChart, gw_budget_chart, GW_TYPE_PANEL)

static const GwFigures *
figures_of (GwBudgetChart *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  return editor != NULL ? gw_live_get_figures (gw_editor_get_live (editor)) : NULL;
}

static double
x_of (GwBudgetChart *self, int budget)
{
  return self->left + (double) (gtk_widget_get_width (self->area) - self->left - RIGHT) * budget / self->span;
}

static double
y_of (double rate)
{
  return HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * rate;
}

static int
budget_at (GwBudgetChart *self, double x)
{
  double budget = round ((x - self->left) / (x_of (self, self->span) - self->left) * self->span);
  return (int) CLAMP (budget, 1, self->span);
}

static void
set_ink (cairo_t *cr, double alpha)
{
  double gray = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 1 : 0;
  cairo_set_source_rgba (cr, gray, gray, gray, alpha);
}

static void
set_accent (cairo_t *cr, double alpha)
{
  if (adw_style_manager_get_dark (adw_style_manager_get_default ()))
    cairo_set_source_rgba (cr, 0.47, 0.68, 0.93, alpha);
  else
    cairo_set_source_rgba (cr, 0.11, 0.44, 0.85, alpha);
}

/* `across` is 0.5 to center the text on x, and 1 to end it there. */
static void
draw_text (GwBudgetChart *self, cairo_t *cr, const char *text, double x, double y, double across)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->area, text);
  int width, height;
  pango_layout_get_pixel_size (layout, &width, &height);
  set_ink (cr, 0.62);
  cairo_move_to (cr, round (x - across * width), round (y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
}

static void
draw_axes (GwBudgetChart *self, cairo_t *cr, int width)
{
  static const int steps[] = { 1, 2, 5, 10, 20, 30, 50, 100, 200, 500, 1000, 2000 };
  for (int half = 0; half <= 2; half++) {
    g_autofree char *rate = gw_phrase_percent (half / 2.0);
    set_ink (cr, half == 0 ? 0.35 : 0.1);
    cairo_rectangle (cr, self->left, round (y_of (half / 2.0)), width - self->left - RIGHT, 1);
    cairo_fill (cr);
    draw_text (self, cr, rate, self->left - 4, y_of (half / 2.0), 1);
  }
  gsize step = 0;
  while (step + 1 < G_N_ELEMENTS (steps) && self->span > 6 * steps[step])
    step++;
  for (int budget = steps[step]; budget <= self->span; budget += steps[step]) {
    g_autofree char *number = g_strdup_printf ("%d", budget);
    draw_text (self, cr, number, x_of (self, budget), HEIGHT - BOTTOM / 2.0 + 1, 0.5);
  }
}

static void
draw_curve (GwBudgetChart *self, cairo_t *cr, const GwFigures *figures)
{
  cairo_new_path (cr);
  for (int budget = 0; budget <= self->span; budget++)
    cairo_line_to (cr, x_of (self, budget), y_of (gw_figures_interval_at (figures, budget).high));
  for (int budget = self->span; budget >= 0; budget--)
    cairo_line_to (cr, x_of (self, budget), y_of (gw_figures_interval_at (figures, budget).low));
  set_accent (cr, 0.25);
  cairo_fill (cr);
  for (int budget = 0; budget <= self->span; budget++)
    cairo_line_to (cr, x_of (self, budget), y_of (gw_figures_pass_rate_at (figures, budget)));
  set_accent (cr, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_saved_curve (GwBudgetChart *self, cairo_t *cr, const GwFigures *saved)
{
  cairo_save (cr);
  cairo_new_path (cr);
  for (int budget = 0; budget <= MIN (self->span, saved->horizon); budget++)
    cairo_line_to (cr, x_of (self, budget), y_of (gw_figures_pass_rate_at (saved, budget)));
  set_ink (cr, 0.5);
  cairo_set_line_width (cr, 1.2);
  cairo_set_dash (cr, (double[]){ 3 }, 1, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_arc (cr, x_of (self, saved->budget.amount), y_of (saved->pass_rate), DOT - 0.5, 0, 2 * G_PI);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwBudgetChart *self = data;
  const GwFigures *figures = figures_of (self);
  g_autofree char *widest = gw_phrase_percent (1);
  self->left = gw_text_width (area, widest) + 5;
  draw_axes (self, cr, width);
  if (figures == NULL || self->span == 0)
    return;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  const GwLevel *level = gw_editor_get_level (editor);
  GwAim aim = gw_level_aim (level, gw_editor_get_analysis (editor)->document->settings);
  if (aim.known) {
    GwBand band = aim.band;
    cairo_set_source_rgba (cr, 0.18, 0.76, 0.49, 0.22);
    cairo_rectangle (cr, self->left, y_of (band.high), width - self->left - RIGHT, y_of (band.low) - y_of (band.high));
    cairo_fill (cr);
  }
  const GwFigures *saved = gw_live_get_saved (gw_editor_get_live (editor));
  if (saved != NULL && !saved->endless && saved->budget.unit == figures->budget.unit)
    draw_saved_curve (self, cr, saved);
  draw_curve (self, cr, figures);

  int budget = MIN (level->budget.amount, self->span);
  double x = round (x_of (self, budget)) + 0.5;
  set_ink (cr, 0.45);
  cairo_rectangle (cr, x - 0.5, TOP, 1, HEIGHT - TOP - BOTTOM);
  cairo_fill (cr);
  set_ink (cr, 0.9);
  cairo_arc (cr, x, y_of (gw_figures_pass_rate_at (figures, budget)), DOT, 0, 2 * G_PI);
  cairo_fill (cr);
}

static char *
phrase_point (const GwFigures *figures, int amount)
{
  g_autofree char *budget = gw_phrase_budget ((GwBudget){ figures->budget.unit, amount });
  g_autofree char *rate = gw_phrase_percent (gw_figures_pass_rate_at (figures, amount));
  /* Translators: a pass rate and a budget, as in "46% with 22 moves". */
  return g_strdup_printf (_ ("%s with %s"), rate, budget);
}

/* The axis ends where the curve has flattened, and stays while it suits, so that a click does not move it. */
static int
choose_span (const GwFigures *figures, int old)
{
  int flat = 1;
  while (flat < figures->horizon && figures->wins_by_budget[flat] < 0.98 * figures->games)
    flat++;
  int span = MIN (MAX (flat * 11 / 10, figures->budget.amount * 5 / 4 + 2), figures->horizon);
  gboolean suits = old <= figures->horizon && old >= figures->budget.amount && old > span * 3 / 4 && old < span * 3 / 2;
  return suits ? old : span;
}

static void
gw_budget_chart_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwBudgetChart *self = GW_BUDGET_CHART (panel);
  const GwFigures *figures = figures_of (self);
  self->span = figures != NULL ? choose_span (figures, self->span) : 0;
  g_autofree char *point = figures != NULL ? phrase_point (figures, figures->budget.amount) : g_strdup ("");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, point, -1);
  gtk_widget_queue_draw (self->area);
}

static void
set_budget (GwBudgetChart *self, int amount, const char *step)
{
  g_autoptr (GwLevel) level = gw_panel_edit (GW_PANEL (self));
  if (level == NULL || self->span == 0)
    return;
  level->budget.amount
      = CLAMP (amount, 1, level->budget.unit == GW_BUDGET_MOVES ? GW_MAX_BUDGET_MOVES : GW_MAX_BUDGET_SECONDS);
  gw_panel_apply (GW_PANEL (self), level, step);
}

static void
on_pressed (GwBudgetChart *self, int presses, double x)
{
  if (self->span > 0)
    set_budget (self, budget_at (self, x), NULL);
}

static gboolean
on_key (GwBudgetChart *self, guint key)
{
  if ((key != GDK_KEY_Left && key != GDK_KEY_Right) || self->span == 0)
    return GDK_EVENT_PROPAGATE;
  const GwLevel *level = gw_editor_get_level (gw_panel_get_editor (GW_PANEL (self)));
  set_budget (self, level->budget.amount + (key == GDK_KEY_Right ? 1 : -1), "budget");
  return GDK_EVENT_STOP;
}

static gboolean
on_tooltip (GwBudgetChart *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const GwFigures *figures = figures_of (self);
  if (figures == NULL || by_keyboard)
    return FALSE;
  g_autofree char *point = phrase_point (figures, budget_at (self, x));
  g_autofree char *text = g_strjoin ("\n", point, _ ("Click to set this budget"), NULL);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
gw_budget_chart_class_init (GwBudgetChartClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_budget_chart_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_FIGURES;
}

static void
gw_budget_chart_init (GwBudgetChart *self)
{
  self->area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "focusable", TRUE, "has-tooltip", TRUE,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gw_field_set_label (self->area, _ ("Pass Rate by Budget"));
  gtk_widget_add_css_class (self->area, "budget-chart");
  gtk_widget_set_cursor_from_name (self->area, "pointer");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_tooltip), self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (gtk_widget_queue_draw),
                           self->area, G_CONNECT_SWAPPED);

  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (self->area, keys);
  adw_bin_set_child (ADW_BIN (self), self->area);
}
