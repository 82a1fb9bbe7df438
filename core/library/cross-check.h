/* The parts of gw_library_cross_check. */
#pragma once

#include "library/library.h"

/* Adds a finding about a level, as the library's severities and ignores have it. It takes `help`. */
void gw_entry_report (GwEntry *entry, GwCode code, GwMark place, char *help, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

/* The shelf is in order. Also sets each level's debuts. */
void gw_check_sequence (GwShelf *shelf);

/* Adds the levels that stopped early, and lie in a stretch that all their games might show to be flat. */
void gw_list_maybe_flat (const GwShelf *shelf, GPtrArray *doubtful);

/* Adds findings about the library file. */
void gw_check_art (const GwShelf *shelf, GPtrArray *findings);

/* Of GwJson: the strings of the library file that name a picture. */
GPtrArray *gw_settings_list_art (const GwSettings *settings);
