/* The look of one subject: its name, whether the game has it, and a picture for it and for each of its parts. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_LOOK_CARD (gw_look_card_get_type ())
G_DECLARE_FINAL_TYPE (GwLookCard, gw_look_card, GW, LOOK_CARD, GwPanel)

/* GW_NO_TARGET shows nothing. */
void gw_look_card_show (GwLookCard *self, int subject);

void gw_look_card_focus_name (GwLookCard *self);
