/* A switch for each special of the level, which puts it into the loadout that the figures are measured with too. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_LOADOUT_CHOICE (gw_loadout_choice_get_type ())
G_DECLARE_FINAL_TYPE (GwLoadoutChoice, gw_loadout_choice, GW, LOADOUT_CHOICE, GwPanel)
