/* The option --loadout. */
#pragma once

#include "format/library/settings.h"

/* The names in the typed list; NULL after an error has been shown. `settings` is of GwSettings, of which one at least
 * must have each special. */
char **gw_run_read_loadout (const char *typed, const GPtrArray *settings);
