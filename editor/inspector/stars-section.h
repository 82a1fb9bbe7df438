/* The star thresholds, and thresholds proposed from the bot's games. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_STARS_SECTION (gw_stars_section_get_type ())
G_DECLARE_FINAL_TYPE (GwStarsSection, gw_stars_section, GW, STARS_SECTION, GwPanel)
