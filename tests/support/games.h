/* Playing and comparing the engine's games. */
#pragma once

#include "sim/batch.h"
#include "support/sample.h"

/* Random, but drawn to specials, so that combinations come up. The game must not be over. */
GwMove games_choose_move (Sample *sample, const GwGame *game);

/* A drag, a tap or a tilt, legal or not. */
GwMove games_any_move (Sample *sample, const GwLevel *level);

/* Each prints both sides and aborts if they differ. */
void games_assert_board (const GwBoard *expected, const GwGame *game);
void games_assert_same_board (const GwGame *expected, const GwGame *actual);
void games_assert_same (const GwGame *expected, const GwGame *actual);
