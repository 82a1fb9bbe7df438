/* One spawner at a time: the selected cell's, or one chosen from a list. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_SPAWNERS_SECTION (gw_spawners_section_get_type ())
G_DECLARE_FINAL_TYPE (GwSpawnersSection, gw_spawners_section, GW, SPAWNERS_SECTION, GwPanel)
