/* A square of cells that are switched on and off by clicking or dragging. */
#pragma once

#include <gtk/gtk.h>

/* `places` is as from gw_pattern_parse. `middle` is the picture for the cell of the thing itself. */
GtkWidget *gw_pattern_grid_new (unsigned long long places, GtkWidget *middle);
unsigned long long gw_pattern_grid_get_places (GtkWidget *grid);

/* The same only to look at: at the size of an icon, or `large` with each cell and the middle told apart. */
GtkWidget *gw_pattern_picture_new (unsigned long long places, gboolean large);
