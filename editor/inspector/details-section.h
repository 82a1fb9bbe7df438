/* The level's name, expected rating and budget. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_DETAILS_SECTION (gw_details_section_get_type ())
G_DECLARE_FINAL_TYPE (GwDetailsSection, gw_details_section, GW, DETAILS_SECTION, GwPanel)
