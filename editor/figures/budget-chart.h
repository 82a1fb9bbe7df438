/* Pass rate by budget, over the band of the expected rating. A click or the arrow keys set the budget. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_BUDGET_CHART (gw_budget_chart_get_type ())
G_DECLARE_FINAL_TYPE (GwBudgetChart, gw_budget_chart, GW, BUDGET_CHART, GwPanel)
