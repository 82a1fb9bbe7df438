/* The level's objectives, a row for each. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_OBJECTIVES_SECTION (gw_objectives_section_get_type ())
G_DECLARE_FINAL_TYPE (GwObjectivesSection, gw_objectives_section, GW, OBJECTIVES_SECTION, GwPanel)
