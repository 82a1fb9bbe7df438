/* Keeps what a program writes from replacing the library that it has read. */
#pragma once

#include "library/library.h"

/* Whether a path leads to one of its levels, library files or calibrations, however it is spelled. */
gboolean gw_library_owns_file (const GwLibrary *library, const char *path);
