/* The library of examples that comes with the editor. */
#pragma once

#include <gio/gio.h>

/* The folder of the user's own copy, which is made if there is none. `program_folder` may be NULL. */
char *gw_starter_copy (const char *program_folder, GError **error);
