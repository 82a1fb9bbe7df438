/* Budget, objectives, score and stars, beside the board of a play-test. */
#pragma once

#include <adwaita.h>

#include "editor/model/play/play.h"

#define GW_TYPE_HUD (gw_hud_get_type ())
G_DECLARE_FINAL_TYPE (GwHud, gw_hud, GW, HUD, AdwBin)

/* `folder` is the library's, for a studio's own art. */
void gw_hud_set_level (GwHud *self, const GwPlan *plan, const char *title, const char *folder);
void gw_hud_show (GwHud *self, GwPlay *play);

/* For the end panel too. */
GtkWidget *gw_hud_new_star (int size);
GtkWidget *gw_hud_new_objective_icon (const GwPlan *plan, int objective, const char *folder, int size);
