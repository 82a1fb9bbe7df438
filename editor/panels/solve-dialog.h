/* Searches the level on show, lists what each opening leads to, and offers to play the solution. */
#pragma once

#include "editor/window.h"

void gw_solve_dialog_present (GwWindow *window);
