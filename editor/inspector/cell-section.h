/* All that the selected cell holds. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_CELL_SECTION (gw_cell_section_get_type ())
G_DECLARE_FINAL_TYPE (GwCellSection, gw_cell_section, GW, CELL_SECTION, GwPanel)
