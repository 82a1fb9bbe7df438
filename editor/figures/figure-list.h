/* The figures beyond the pass rate: near misses, what holds the bot back, scores and stars. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_FIGURE_LIST (gw_figure_list_get_type ())
G_DECLARE_FINAL_TYPE (GwFigureList, gw_figure_list, GW, FIGURE_LIST, GwPanel)
