#include "editor/obstacles/pattern-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/controls.h"
#include "model/rule.h"

enum {
  SIDE = GW_PATTERN_SIDE,
  N_PLACES = SIDE * SIDE,
  DOT = 3
};

static GtkToggleButton *
cell_at (GtkWidget *grid, int column, int row)
{
  return GTK_TOGGLE_BUTTON (gtk_grid_get_child_at (GTK_GRID (grid), column, row));
}

/* Or NULL. */
static GtkToggleButton *
cell_under (GtkGestureDrag *drag, double across, double down)
{
  GtkWidget *grid = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (drag));
  double x = 0, y = 0;
  gtk_gesture_drag_get_start_point (drag, &x, &y);
  return cell_at (grid, (int) floor ((x + across) * SIDE / gtk_widget_get_width (grid)),
                  (int) floor ((y + down) * SIDE / gtk_widget_get_height (grid)));
}

static void
on_drag_update (GtkGestureDrag *drag, double across, double down)
{
  GtkToggleButton *first = cell_under (drag, 0, 0), *cell = cell_under (drag, across, down);
  if (first != NULL && cell != NULL)
    gtk_toggle_button_set_active (cell, gtk_toggle_button_get_active (first));
}

static void
on_drag_begin (GtkGestureDrag *drag)
{
  GtkToggleButton *cell = cell_under (drag, 0, 0);
  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  if (cell != NULL)
    gtk_toggle_button_set_active (cell, !gtk_toggle_button_get_active (cell));
}

GtkWidget *
gw_pattern_grid_new (unsigned long long places, GtkWidget *middle)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  gtk_widget_add_css_class (grid, "pattern");
  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  for (int place = 0; place < N_PLACES; place++) {
    GtkWidget *cell = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "active", (gboolean) (places >> place & 1), "child",
                                    place == N_PLACES / 2 ? middle : NULL, NULL);
    /* Translators: a cell of a pattern, by how far it is from the middle. */
    g_autofree char *name
        = g_strdup_printf (_ ("%d across, %d down"), place % SIDE - SIDE / 2, place / SIDE - SIDE / 2);
    gw_field_set_label (cell, name);
    gtk_grid_attach (GTK_GRID (grid), cell, place % SIDE, place / SIDE, 1, 1);
  }
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), NULL);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), NULL);
  gtk_widget_add_controller (grid, drag);
  return grid;
}

unsigned long long
gw_pattern_grid_get_places (GtkWidget *grid)
{
  unsigned long long places = 0;
  for (int place = 0; place < N_PLACES; place++)
    places |= (unsigned long long) gtk_toggle_button_get_active (cell_at (grid, place % SIDE, place / SIDE)) << place;
  return places;
}

GtkWidget *
gw_pattern_picture_new (unsigned long long places, gboolean large)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (grid, large ? "area-picture" : "pattern-picture");
  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  /* The diagonal gives every row and column its size. */
  for (int place = 0; place < N_PLACES; place++)
    if (large || places >> place & 1 || place % (SIDE + 1) == 0) {
      GtkWidget *dot = g_object_new (GTK_TYPE_BOX, "width-request", DOT, "height-request", DOT, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gw_widget_set_style (dot, "on", (places >> place & 1) != 0);
      gw_widget_set_style (dot, "middle", place == N_PLACES / 2);
      gtk_grid_attach (GTK_GRID (grid), dot, place % SIDE, place / SIDE, 1, 1);
    }
  return grid;
}
