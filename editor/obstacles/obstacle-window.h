/* The window in which one obstacle of the library is edited, beside a board on which to try it. */
#pragma once

#include "editor/widgets/window.h"

/* Presents the owner's own over a window, for a place in the library file's "obstacles", and returns it. */
GtkWidget *gw_obstacle_window_present (GwWindow *owner, GtkWindow *over, int place);
