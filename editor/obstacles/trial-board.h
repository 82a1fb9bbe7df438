/* A small game in which an obstacle or a special is tried. It is dealt again whenever the library changes. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_TRIAL_BOARD (gw_trial_board_get_type ())
G_DECLARE_FINAL_TYPE (GwTrialBoard, gw_trial_board, GW, TRIAL_BOARD, GwPanel)

/* `obstacle` is the pointer to its entry in the library file, or NULL for a board that tries specials. */
GtkWidget *gw_trial_board_new (const char *obstacle);

/* By their names, which are as for gw_trial_special_level. */
void gw_trial_board_try_specials (GwTrialBoard *self, const char *set, const char *first, const char *second);
