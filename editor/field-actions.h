/* Tuning, the library's settings, and the way from a problem to its field. */
#pragma once

#include "editor/model/values.h"
#include "editor/window.h"

void gw_field_actions_attach (GwWindow *window);

/* Shows and focuses the control that edits a value of the level on show, or of its library file, and returns it. NULL
 * if there is none. The selected cell's values are under "/cell". */
GtkWidget *gw_window_reveal_field (GwWindow *window, GwScope scope, const char *pointer);
