/* The limits of each spreader that the level has. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_SPREAD_SECTION (gw_spread_section_get_type ())
G_DECLARE_FINAL_TYPE (GwSpreadSection, gw_spread_section, GW, SPREAD_SECTION, GwPanel)
