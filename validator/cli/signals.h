/* Ctrl+C and a closed pipe end the process at once, except that a file being saved is finished first. */
#pragma once

#include <glib.h>

void gw_signals_init (void);

/* Whether an interrupt has a progress bar to wipe from the terminal. */
void gw_signals_set_bar_shown (gboolean shown);

/* Holds interrupts back, and lets them through again. No other thread of ours may be running. */
void gw_signals_hold (gboolean hold);

/* gw_file_save, with interrupts held back so that not even its temporary file is left. No other thread of ours may be
 * running. */
gboolean gw_save_uninterrupted (const char *path, const char *text, GError **error);
