/* Asks a new library which kind of game it is for. The answer is the state of the action "win.game-kind", and counts
 * when the first level is made. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_GAME_CHOOSER (gw_game_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GwGameChooser, gw_game_chooser, GW, GAME_CHOOSER, GwPanel)
