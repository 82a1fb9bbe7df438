/* The pass rate of each bot as a bar, the library's own first. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_LADDER_BARS (gw_ladder_bars_get_type ())
G_DECLARE_FINAL_TYPE (GwLadderBars, gw_ladder_bars, GW, LADDER_BARS, GwPanel)
