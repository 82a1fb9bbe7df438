/* The board of a play-test. It draws the poses that a GwPlay gives, and lets time pass for it while on screen. */
#pragma once

#include "editor/model/play/play-hand.h"
#include "editor/widgets/panel.h"

#define GW_TYPE_PLAY_VIEW (gw_play_view_get_type ())
G_DECLARE_FINAL_TYPE (GwPlayView, gw_play_view, GW, PLAY_VIEW, GwPanel)

/* play may be NULL. */
void gw_play_view_set_play (GwPlayView *self, GwPlay *play);
GwPlay *gw_play_view_get_play (GwPlayView *self);

/* For a game of another level than the one on show. */
void gw_play_view_hide_overlays (GwPlayView *self);

/* For play-input.c. Taking the hand brings the game's clock up to now; putting it back shows what it did. */
GwPlayHand *gw_play_view_take_hand (GwPlayView *self);
void gw_play_view_show_hand (GwPlayView *self, gboolean with_cursor);
GwPoint gw_play_view_locate (GwPlayView *self, double x, double y);
void gw_play_view_hover (GwPlayView *self, int cell);

void gw_play_input_attach (GwPlayView *view);
