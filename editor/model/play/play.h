/* A play-test of one level. The engine makes each move at once; what is on show follows it step by step, as
 * gw_play_advance lets time pass. Nothing about the showing reaches the game, so the result is the same at any speed.
 *
 * Signals: "changed" when anything but a pose has changed; "step" when a step begins that is not being skipped;
 * "finished" when a move or the clock has ended the game and all is shown; "leaving" before a game that is not over is
 * given up, rewound or handed to a bot. */
#pragma once

#include <glib-object.h>

#include "editor/model/play/play-progress.h"
#include "editor/model/play/play-step.h"
#include "format/values/playthrough-json.h"
#include "sim/batch.h"

typedef enum {
  GW_PLAYER_PERSON,
  GW_PLAYER_BOT,
  GW_PLAYER_REPLAY
} GwPlayer;

#define GW_TYPE_PLAY (gw_play_get_type ())
G_DECLARE_FINAL_TYPE (GwPlay, gw_play, GW, PLAY, GObject)

/* Deals the level's own seed, on a copy. NULL if that cannot be dealt. */
GwPlay *gw_play_new (const GwLevel *level, const GwCatalog *catalog);

/* Begins another game, or shows the replay of one. FALSE, and no change, if the seeds cannot be dealt. */
gboolean gw_play_start (GwPlay *self, GwSeeds seeds);
gboolean gw_play_watch (GwPlay *self, const GwPlaythrough *replay);

/* Emits "leaving" if the game is not over, for a caller that is about to drop it. */
void gw_play_leave (GwPlay *self);

/* A person's move. It waits its turn behind what is on show and what was offered before; an illegal one is then
 * refused. It takes the game over from a bot or a replay. */
void gw_play_offer (GwPlay *self, GwMove move);

/* The booster that the next cell or swap is for, until a move is offered; or GW_NO_BOOSTER. */
#define GW_NO_BOOSTER GW_MOVE_DRAG
void gw_play_pick_booster (GwPlay *self, GwMoveKind booster);
GwMoveKind gw_play_get_booster (GwPlay *self);

/* Of a game that is going on: whether its level has those boosters, and a bit for each GwSpecialKind that it has. */
gboolean gw_play_has_boosters (const GwGame *game);
unsigned gw_play_loadable (const GwGame *game);

/* The specials that a person starts this game and the next ones with, as a bit for each GwSpecialKind. It can be
 * changed until a move is made that no tutorial forces. Taking one away begins the game again. */
void gw_play_set_loadout (GwPlay *self, unsigned kinds);
unsigned gw_play_get_loadout (GwPlay *self);
gboolean gw_play_can_load (GwPlay *self);

/* Lets a lost game go on, with the move of gw_verdict_more. */
void gw_play_continue (GwPlay *self);

/* Lets real time pass: for the step on show, or else for the player's thinking. */
void gw_play_advance (GwPlay *self, double seconds);

/* Shows the end of the move under way and of all that are waiting. */
void gw_play_skip (GwPlay *self);

/* Skips the part of a move that the pointer has shown already, by carrying its things there. */
void gw_play_skip_travel (GwPlay *self);

/* Takes back the last move, and its time. A replay is paused there, and a bot stops. */
void gw_play_rewind (GwPlay *self);

/* While paused, the clock stands and each step waits for gw_play_step, which also pauses. */
void gw_play_set_paused (GwPlay *self, gboolean paused);
gboolean gw_play_is_paused (GwPlay *self);
void gw_play_step (GwPlay *self);

/* A speed of 1 is the steps' own. Without animation a step takes no time. */
void gw_play_set_pace (GwPlay *self, double speed, gboolean animated);
double gw_play_get_speed (GwPlay *self);
gboolean gw_play_is_animated (GwPlay *self);

/* GW_UNSET gives the game back to the person. */
void gw_play_set_bot (GwPlay *self, int kind);
GwPlayer gw_play_get_player (GwPlay *self);

/* Whether a person has made every move of this game, with no booster, and taken none back. */
gboolean gw_play_is_unaided (GwPlay *self);
gboolean gw_play_is_boosted (GwPlay *self);

/* The engine's game, which is ahead of what is on show until gw_play_is_still. */
const GwGame *gw_play_get_game (GwPlay *self);
const GwBoard *gw_play_get_board (GwPlay *self); /* as it is shown between steps */
const GwPlaythrough *gw_play_get_record (GwPlay *self);
gboolean gw_play_is_still (GwPlay *self);
gboolean gw_play_is_over (GwPlay *self);

/* The step that is moving, or NULL; and the same or else the latest, until the game is restarted or rewound. */
const GwStep *gw_play_get_step (GwPlay *self);
const GwStep *gw_play_get_last_step (GwPlay *self);

/* The level with the board on show in its layers. Both count the moving step as done. */
const GwLevel *gw_play_get_shown (GwPlay *self);
GwPlayProgress gw_play_get_progress (GwPlay *self);

/* A copy of the game with the pieces that wait, as far as the showing has come. */
void gw_play_show_waiting (GwPlay *self, GwGame *copy);

/* Why the move of the last step was refused, or NULL. */
const char *gw_play_get_refusal (GwPlay *self);

/* Appends a GwPose for all that is in view now. */
void gw_play_pose (GwPlay *self, GArray *poses);

/* Once the person has been idle for a few seconds, or has asked: a good move, and how long it has been pointed at. */
gboolean gw_play_get_hint (GwPlay *self, GwMove *move, double *seconds);
void gw_play_ask_hint (GwPlay *self);
