/* What `init` does in a Git repository. */
#pragma once

#include "cli/create.h"

/* The branch that requests are merged into, as far as the repository tells. */
char *gw_git_guess_main_branch (const char *top);

/* Lets Git merge the files in a library's folder with `merge-file`. On failure it has told the user why. */
gboolean gw_git_set_up_merging (GwCreated *created, const char *folder);
