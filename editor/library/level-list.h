/* The library's levels under their chapters. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_LEVEL_LIST (gw_level_list_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelList, gw_level_list, GW, LEVEL_LIST, GwPanel)

/* Unfolds the list if need be, and takes a name to go to. */
void gw_level_list_start_search (GwLevelList *self);
