/* Renaming, duplicating, deleting and ordering the chosen levels, and editing chapters. */
#pragma once

#include "editor/widgets/window.h"

void gw_library_actions_attach (GwWindow *window);

/* As gw_workspace_move_levels, and says so if it cannot be done. */
void gw_library_move_chosen (GwWindow *window, int chapter, GwLevelFile *before);
