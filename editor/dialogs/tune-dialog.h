/* Shows what `gemwright tune` proposes for the level on show, and applies the chosen proposal. */
#pragma once

#include "editor/widgets/window.h"

/* The level must be sound, and not locked. */
void gw_tune_dialog_present (GwWindow *window);
