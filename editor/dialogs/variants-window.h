/* The level on show and its variants, side by side with their figures. */
#pragma once

#include "editor/widgets/window.h"

/* Adds "win.new-variant" and "win.compare-variants". */
void gw_variant_actions_attach (GwWindow *window);
