/* What can be done to the chosen levels. It shows while there are several. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_SELECTION_BAR (gw_selection_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwSelectionBar, gw_selection_bar, GW, SELECTION_BAR, GwPanel)
