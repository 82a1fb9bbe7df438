/* How a play-test ended. It stands beside the board, which shows what was left. */
#pragma once

#include <adwaita.h>

#include "editor/model/play/play.h"

#define GW_TYPE_END_PANEL (gw_end_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwEndPanel, gw_end_panel, GW, END_PANEL, AdwBin)

void gw_end_panel_show (GwEndPanel *self, GwPlay *play, const char *folder);
