/* Running the program `git`. */
#pragma once

#include <gio/gio.h>

#include "io/same-file.h"

/* Its standard output is a pipe. */
GSubprocess *gw_git_start (const char *folder, const char *const *arguments, GSubprocessFlags flags, GError **error);

/* All that Git prints, without the last newline; or else NULL, with its first line of complaint. */
GString *gw_git_ask (const char *folder, const char *const *arguments, GError **error);
#define GW_GIT(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* The real path of the repository that a command means by `path`: the one that holds it or, if that is a submodule, the
 * one around it in which the command runs. */
char *gw_git_find_top (const char *path, GError **error);

/* Tells the user that an option cannot work, for an error from the functions above. */
void gw_git_fail (const char *option, const GError *error);
