#include "editor/figures/histograms.h"

#include <glib/gi18n.h>

#include "editor/widgets/controls.h"

enum {
  HEIGHT = 56
};

struct _GwHistograms {
  GwPanel parent_instance;
};

G_DEFINE_FINAL_TYPE (GwHistograms, gw_histograms, GW_TYPE_PANEL)

static void
draw_bars (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GwSpreadOfValues *spread = data;
  int most = 1, bins = (int) ((spread->most - spread->least) / spread->bin_width) + 1;
  for (int bin = 0; bin < bins; bin++)
    most = MAX (most, spread->bins[bin]);
  for (int bin = 0; bin < bins; bin++)
    cairo_rectangle (cr, (double) bin * width / bins, height, (double) width / bins - 1,
                     -1 - (height - 1.0) * spread->bins[bin] / most);
  cairo_set_source_rgb (cr, 0.21, 0.52, 0.89);
  cairo_fill (cr);
}

/* `caption` has a place for the least and the most. */
static GtkWidget *
histogram_new (const GwSpreadOfValues *spread, const char *caption)
{
  g_autofree char *text = g_strdup_printf (caption, (long long) spread->least, (long long) spread->most);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *bars = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bars), draw_bars, g_memdup2 (spread, sizeof *spread), g_free);
  gtk_box_append (GTK_BOX (box), bars);
  gtk_box_append (GTK_BOX (box), gw_label_new (text, "caption"));
  return box;
}

static void
gw_histograms_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  const GwFigures *figures = gw_live_get_figures (gw_editor_get_live (editor));
  if (figures == NULL)
    return;
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, "margin-top", 6, NULL);
  gtk_box_append (GTK_BOX (row), histogram_new (&figures->moves, _ ("%lld to %lld moves")));
  gtk_box_append (GTK_BOX (row), histogram_new (&figures->score, _ ("%lld to %lld points")));
  adw_bin_set_child (ADW_BIN (panel), row);
}

static void
gw_histograms_class_init (GwHistogramsClass *class)
{
  GW_PANEL_CLASS (class)->refresh = gw_histograms_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_FIGURES;
}

static void
gw_histograms_init (GwHistograms *self)
{
}
