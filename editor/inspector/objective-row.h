/* One objective of the level on show: its type, target and count. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_OBJECTIVE_ROW (gw_objective_row_get_type ())
G_DECLARE_FINAL_TYPE (GwObjectiveRow, gw_objective_row, GW, OBJECTIVE_ROW, GwPanel)

GtkWidget *gw_objective_row_new (int index);
