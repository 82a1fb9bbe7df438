/* Replacing one obstacle or color by another in the chosen levels. */
#pragma once

#include "editor/widgets/window.h"

void gw_replace_dialog_present (GwWindow *window);
