/* The window in which the library file is edited. Each change is a step of the library's history. */
#pragma once

#include "editor/widgets/window.h"

/* Presents the window's own, and returns it. */
GtkWidget *gw_library_settings_present (GwWindow *parent);

/* That one while it is on screen, and else the window itself. */
GtkWindow *gw_library_settings_or_owner (GwWindow *owner);
