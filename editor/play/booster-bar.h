/* The boosters that a level has, and the specials that a game of it can start with. */
#pragma once

#include <adwaita.h>

#include "editor/model/play/play.h"

#define GW_TYPE_BOOSTER_BAR (gw_booster_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwBoosterBar, gw_booster_bar, GW, BOOSTER_BAR, AdwBin)

/* For a game that has just been dealt. It hides itself if the level has nothing to offer. */
void gw_booster_bar_set_level (GwBoosterBar *self, const GwGame *game, const char *folder);
void gw_booster_bar_show (GwBoosterBar *self, GwPlay *play);

/* What to do with a booster that has been picked. */
const char *gw_booster_instruction (GwMoveKind booster);
