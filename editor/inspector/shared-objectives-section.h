/* The objectives of several levels: a row for each that any of them has. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_SHARED_OBJECTIVES_SECTION (gw_shared_objectives_section_get_type ())
G_DECLARE_FINAL_TYPE (GwSharedObjectivesSection, gw_shared_objectives_section, GW, SHARED_OBJECTIVES_SECTION, GwPanel)
