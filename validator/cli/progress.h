/* A progress bar on standard error. It shows only on a terminal, and only once the work has taken a moment. */
#pragma once

#include "sim/parallel.h"

typedef struct GwProgressBar GwProgressBar;

/* Follows progress until it is freed. NULL if there is no terminal. */
GwProgressBar *gw_progress_bar_new (const char *label, const GwProgress *progress);
void gw_progress_bar_free (GwProgressBar *bar);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProgressBar, gw_progress_bar_free)
