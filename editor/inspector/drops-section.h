/* The level's drop weights. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_DROPS_SECTION (gw_drops_section_get_type ())
G_DECLARE_FINAL_TYPE (GwDropsSection, gw_drops_section, GW, DROPS_SECTION, GwPanel)
