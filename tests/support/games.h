/* Playing and comparing the engine's games. */
#pragma once

#include "sim/batch.h"
#include "support/sample.h"

/* Random, but drawn to specials, so that combinations come up. The game must not be over. */
GwMove games_choose_move (Sample *sample, const GwGame *game);

/* Any booster, whether or not the game takes it. */
GwMove games_any_booster (Sample *sample, const GwLevel *level);

/* True of a third of all samples. */
gboolean games_have_boosters (const Sample *sample);

/* Like games_choose_move, but on those there are boosters among the moves, and a lost game may go on. FALSE if the game
 * is over. */
gboolean games_next_move (Sample *sample, const GwGame *game, GwMove *move);

/* A drag, a tap or a tilt, legal or not. */
GwMove games_any_move (Sample *sample, const GwLevel *level);

/* By the kind of booster, for coverage_require_kinds ("booster", …). */
extern const char *const games_booster_words[];

/* Each prints both sides and aborts if they differ. */
void games_assert_board (const GwBoard *expected, const GwGame *game);
void games_assert_same_board (const GwGame *expected, const GwGame *actual);
void games_assert_same (const GwGame *expected, const GwGame *actual);
