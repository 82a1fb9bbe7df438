/* A level in a list: its thumbnail, name, rating, and a badge for its problems. */
#pragma once

#include "editor/panels/panel.h"

#define GW_TYPE_LEVEL_ROW (gw_level_row_get_type ())
G_DECLARE_FINAL_TYPE (GwLevelRow, gw_level_row, GW, LEVEL_ROW, GwPanel)

/* file may be NULL. */
void gw_level_row_set_file (GwLevelRow *self, GwLevelFile *file);
