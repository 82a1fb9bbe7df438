/* Which mechanic is used where: a row for each, in the order of their debuts, with a mark for each level that has it.
 */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_MECHANIC_CHART (gw_mechanic_chart_get_type ())
G_DECLARE_FINAL_TYPE (GwMechanicChart, gw_mechanic_chart, GW, MECHANIC_CHART, GwPanel)

/* Of GwLevelFile: those that pass the filters; the others are pale. While it is on screen, call this again whenever any
 * level has changed. */
void gw_mechanic_chart_set_files (GwMechanicChart *self, const GPtrArray *files);
