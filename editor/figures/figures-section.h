/* What the bot measures on the level on show. Figures from before the last edit are faded. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_FIGURES_SECTION (gw_figures_section_get_type ())
G_DECLARE_FINAL_TYPE (GwFiguresSection, gw_figures_section, GW, FIGURES_SECTION, GwPanel)
