/* For a replay from an engine with another random generator: what chance decided is read from its boards. */
#pragma once

#include "format/replay/replay.h"

/* A member of an object, or NULL if the file does not state it. */
const GwJson *gw_replay_stated (const GwJson *object, const char *key);

/* The token of a cell in the rows of a layer; it is empty if they have none there. */
char *gw_replay_token (const GwJson *rows, int cell);

/* Gives a game that was just dealt the things of the stated opening, wherever chance could have put them. FALSE if no
 * game begins so, because a match stands or no move is legal. */
gboolean gw_replay_take_opening (GwGame *game, const GwJson *state);

typedef struct {
  uint32_t salt;      /* where several draws give the same boards, another salt finds another of them */
  gint64 events_left; /* that the search may still play */
} GwReplayEffort;

/* Makes a legal move with the draws that bring it nearest to the boards of the turn. */
void gw_replay_take_turn (GwGame *game, const GwJson *turn, const GwPlayedMove *played, GwReplayEffort *effort,
                          GwScript *script);
