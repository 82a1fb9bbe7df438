/* The level on which an obstacle or a special is tried while it is edited. */
#pragma once

#include "format/level/document.h"

/* A small board with the obstacle, what its rules ask about, and the obstacles whose rules name it. `example` is NULL,
 * or a level to start from; it is passed over unless it has the obstacle, and no error. */
GwLevel *gw_trial_level (GwSettings *settings, int kind, const char *example);

/* A small board with each special of a set, on which the one called `first` can be fired, or combined with `second`, in
 * one move. `second` is NULL for no combination, and empty for any other special. */
GwLevel *gw_trial_special_level (const GwSettings *settings, const GwSpecialSet *set, GwRuleSetId rules,
                                 const char *first, const char *second);
