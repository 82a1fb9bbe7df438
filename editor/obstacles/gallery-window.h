/* New Obstacle: the gallery as pictures, of which one is added to the library. */
#pragma once

#include "editor/widgets/window.h"

void gw_gallery_window_present (GwWindow *owner, GtkWindow *over);
