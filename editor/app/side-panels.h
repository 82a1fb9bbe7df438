/* The level list and the inspector, on either side of the board. Where there is no room for both, they take turns. */
#pragma once

#include "editor/widgets/folding-bin.h"
#include "editor/widgets/window.h"

/* Gives the window the actions "show-levels" and "show-inspector", and remembers what the designer chose with them. */
void gw_side_panels_attach (GwWindow *window, GwFoldingBin *room, GtkRevealer *levels, GtkRevealer *inspector);
