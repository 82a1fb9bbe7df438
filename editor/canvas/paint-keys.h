/* The keys for painting. They work anywhere in the window while the widget that has this controller is on screen.
 * Unlike the application's accelerators they come after the focused widget, so that a text field keeps its keys. */
#pragma once

#include <gtk/gtk.h>

GtkEventController *gw_paint_keys_new (void);
