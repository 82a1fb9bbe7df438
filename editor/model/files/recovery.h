/* Keeps a copy of a library's unsaved work outside the library, from which it comes back after a crash. */
#pragma once

#include "editor/model/files/workspace.h"

typedef struct GwRecovery GwRecovery;

/* Called when copies cannot be written, and not again until one has been. */
typedef void (*GwRecoveryFailed) (gpointer data, const GError *error);

/* Puts back what an earlier run left unsaved, and follows the workspace from then on. `failed` may be NULL. */
GwRecovery *gw_recovery_new (GwWorkspace *workspace, GwRecoveryFailed failed, gpointer data);

/* Brings the copies up to date, and leaves them; with `discard`, removes them. */
void gw_recovery_finish (GwRecovery *recovery, gboolean discard);

/* The roots of the libraries that were left with unsaved work. */
GStrv gw_recovery_list (void);
