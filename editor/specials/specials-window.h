/* The window in which a library's sets of specials are edited and tried. */
#pragma once

#include "editor/widgets/window.h"

/* Shows the set of that name, or if it is empty the one that the level on show has. */
void gw_specials_window_present (GwWindow *owner, GtkWindow *over, const char *name);

/* Shows what is at a pointer into the library file's "special_sets", and returns the control for it or NULL. */
GtkWidget *gw_specials_window_reveal (GwWindow *owner, GtkWindow *over, const char *pointer);
