/* The pass rate of each bot as a bar, the library's own first. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_LADDER_BARS (gw_ladder_bars_get_type ())
G_DECLARE_FINAL_TYPE (GwLadderBars, gw_ladder_bars, GW, LADDER_BARS, GwPanel)

/* The bars of any ladder, which may be NULL, in its order. That of `own` stands out. */
GtkWidget *gw_ladder_grid_new (const GwLadder *ladder, GwSkill own);
