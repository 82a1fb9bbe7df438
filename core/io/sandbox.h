/* What differs when the programs run from the Flatpak. */
#pragma once

#include <glib.h>

gboolean gw_is_flatpak (void);

/* Whether a file written here would be gone when the program ends, since its folder was not granted. */
gboolean gw_sandbox_would_lose (const char *path);

/* How to grant a folder. */
const char *gw_sandbox_advice (void);
