/* Searches the level on show, lists what each first move leads to, and offers to play the solution. */
#pragma once

#include "editor/widgets/window.h"

void gw_solve_dialog_present (GwWindow *window);
