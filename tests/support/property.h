/* Runs a check on generated levels. If it fails, by an assertion or a crash, the seed and the level are printed.
 *
 * GW_ROUNDS=N plays N levels instead of the test's own number, and GW_SEED=N starts at that seed instead of 1. */
#pragma once

#include "support/coverage.h"
#include "support/sample.h"

typedef void (*Property) (Sample *sample);

void property_run (Property property, int rounds, SampleStyle style);

/* Adds a line to what a failure in this round prints. */
void property_remark (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Whether fewer rounds ran than the test asked for, as when one seed is replayed. */
gboolean property_is_narrowed (void);
