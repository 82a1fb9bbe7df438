/* What can be done to the chosen levels. It shows while there are several. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_SELECTION_BAR (gw_selection_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwSelectionBar, gw_selection_bar, GW, SELECTION_BAR, GwPanel)

/* The levels that a filter lets through, or NULL without one. The bar says how many chosen ones are not among them. */
void gw_selection_bar_set_listed (GwSelectionBar *self, GPtrArray *files);
