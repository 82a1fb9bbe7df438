/* A square of cells that are switched on and off by clicking or dragging. */
#pragma once

#include <gtk/gtk.h>

/* `places` is as from gw_pattern_parse. `middle` is the picture for the cell of the thing itself. */
GtkWidget *gw_pattern_grid_new (unsigned long long places, GtkWidget *middle);
unsigned long long gw_pattern_grid_get_places (GtkWidget *grid);

/* The same at the size of an icon, only to look at. */
GtkWidget *gw_pattern_picture_new (unsigned long long places);
