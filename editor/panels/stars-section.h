/* The star tiers, and tiers proposed from the bot's games. */
#pragma once

#include "editor/panels/panel.h"

#define GW_TYPE_STARS_SECTION (gw_stars_section_get_type ())
G_DECLARE_FINAL_TYPE (GwStarsSection, gw_stars_section, GW, STARS_SECTION, GwPanel)
