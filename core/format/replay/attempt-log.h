/* The local log of attempts: a CSV file with a row for each game that somebody played. */
#pragma once

#include <glib.h>

#include "engine/game.h"

#define GW_ATTEMPT_LOG_HEADER "time,level,seed,result,moves,moves_left,missing,player"

/* Adds a row with the present time, making the file and its folder if need be. A game that is not over was quit. `seed`
 * is the one that differs from attempt to attempt, GwSeeds.draws; `player` may be NULL. A file that begins with another
 * header is left alone. */
gboolean gw_attempt_log_append (const char *path, const GwGame *game, uint32_t seed, const char *player,
                                GError **error);

/* A row of the log that a play-test page saves, which has the further column "replay". */
typedef struct {
  char *level, *result, *moves, *player, *replay;
} GwLoggedAttempt;

/* An array of the rows that have a replay, or NULL if the file is no log of attempts. */
GArray *gw_attempt_log_read (const char *path);
