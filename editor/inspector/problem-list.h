/* The problems of the level on show. Selecting one lights its cells. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_PROBLEM_LIST (gw_problem_list_get_type ())
G_DECLARE_FINAL_TYPE (GwProblemList, gw_problem_list, GW, PROBLEM_LIST, GwPanel)
