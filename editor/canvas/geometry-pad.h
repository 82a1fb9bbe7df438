/* Buttons that add and remove rows and columns on each side of the board, and flip or turn all of it. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *gw_geometry_pad_new (void);
