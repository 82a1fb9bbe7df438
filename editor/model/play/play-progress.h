/* How a game stands, in figures while it is played and in words once it is over. */
#pragma once

#include <glib.h>

#include "engine/game.h"

typedef struct {
  int budget_left;
  int bonus; /* how much of that rules have added */
  gint64 score;
  int remaining[GW_MAX_OBJECTIVES];
} GwPlayProgress;

/* Partway through a move, when `shown` events of its script have been seen. The engine tells only the figures before
 * and after, so each event is credited with its share of the difference. What rules do to the budget shows at the end.
 */
GwPlayProgress gw_play_progress_between (const GwGame *before, const GwGame *after, const GwScript *script, int shown);
GwPlayProgress gw_play_progress_of (const GwGame *game);

/* What the level's stars count, so far. */
gint64 gw_play_progress_star_value (const GwPlayProgress *progress, const GwLevel *level);

/* The rest is for a game that is over. The caller frees what is not const. */

/* "Level Complete", "Out of Moves". */
const char *gw_verdict_title (const GwGame *game);

/* "3 more red to collect"; NULL if the objective is met. */
char *gw_verdict_shortfall (const GwGame *game, int objective);

/* Five more moves, or 15 seconds on a timed level. FALSE unless the game is lost and those would let it go on. */
gboolean gw_verdict_more (const GwGame *game, GwMove *move);

/* Sentences, a line each: what a win had to spare and what the next star needed, or how far off a win was. */
char *gw_verdict_details (const GwGame *game);
