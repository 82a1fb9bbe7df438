/* Renaming, duplicating, deleting and ordering the level on show, and editing chapters. */
#pragma once

#include "editor/widgets/window.h"

void gw_library_actions_attach (GwWindow *window);

/* As gw_workspace_move_level, and says so if it cannot be done. */
void gw_library_move_shown (GwWindow *window, int chapter, GwLevelFile *before);
