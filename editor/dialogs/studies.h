/* What the validator's `calibrate`, `simulate --luck` and `report` do, as dialogs. */
#pragma once

#include "editor/widgets/window.h"

/* For the library of the level on show. */
void gw_results_window_present (GwWindow *parent, const char *const *paths);

/* The level on show must be sound. */
void gw_luck_dialog_present (GwWindow *window);

void gw_report_dialog_present (GwWindow *window, GFile *target);
