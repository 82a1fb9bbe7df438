/* Keeps a window's work safe: from a crash, and from changes made outside. */
#pragma once

#include "editor/widgets/window.h"

/* Once the window has its library. It brings back what an earlier run left unsaved. */
void gw_safeguards_start (GwWindow *window);

/* If files are in conflict, asks about each, saves once all are settled, and returns TRUE. */
gboolean gw_safeguards_ask_before_saving (GwWindow *window);

/* The user has given up the unsaved work, so it must not come back. */
void gw_safeguards_discard (GwWindow *window);
