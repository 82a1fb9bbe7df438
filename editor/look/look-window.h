/* Names and Art: all that a library can give a look of its own, as tiles beside the card of the chosen one. */
#pragma once

#include "editor/widgets/window.h"

/* `word` is a key of the library's "look" to show, or NULL. Returns the window. */
GtkWidget *gw_look_window_present (GwWindow *owner, GtkWindow *over, const char *word);
