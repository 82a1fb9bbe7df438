/* The level on which an obstacle is tried while it is edited. */
#pragma once

#include "format/level/document.h"

/* A small board with the obstacle, what its rules ask about, and the obstacles whose rules name it. `example` is NULL,
 * or a level to start from; it is passed over unless it has the obstacle, and no error. */
GwLevel *gw_trial_level (GwSettings *settings, int kind, const char *example);
