/* The window's Play view. It plays the level on show for as long as it is on screen, and starts again if that changes.
 */
#pragma once

#include "editor/model/play/play.h"
#include "editor/widgets/panel.h"
#include "editor/widgets/window.h"

#define GW_TYPE_PLAY_PAGE (gw_play_page_get_type ())
G_DECLARE_FINAL_TYPE (GwPlayPage, gw_play_page, GW, PLAY_PAGE, GwPanel)

/* Shows the legal moves of a game, under a name. FALSE if it cannot be dealt. The page must have a game. */
gboolean gw_play_page_watch (GwPlayPage *page, const GwPlaythrough *replay, const char *name);

/* The rest is for the page's actions, which are named "play.…". */

/* NULL while nothing can be played. */
GwPlay *gw_play_page_get_play (GwPlayPage *self);
GwWindow *gw_play_page_get_window (GwPlayPage *self);

/* The window's actions that enter and leave the Play view. */
void gw_play_actions_attach (GwWindow *window);

/* An edit that is made while this is set leaves the game as it is. */
void gw_play_page_keep_game (GwPlayPage *self, gboolean keep);

/* What the status line calls the replay that has just been started. */
void gw_play_page_name_replay (GwPlayPage *self, const char *name);

GActionMap *gw_play_actions_new (GwPlayPage *page, GSettings *preferences);
void gw_play_actions_update (GActionMap *actions, GwPlayPage *page);
void gw_replay_actions_add (GActionMap *actions, GwPlayPage *page);
