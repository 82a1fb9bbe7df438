/* What the editor remembers between runs. */
#pragma once

#include <gio/gio.h>

GSettings *gw_preferences_new (void);

/* The folder of the running program, or NULL. In a build tree its data lies there. */
char *gw_program_folder (void);
