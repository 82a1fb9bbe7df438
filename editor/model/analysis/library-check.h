/* Checks a whole library as `gemwright check` does, bots included, while the editor stays in use. Each level gets its
 * figures as they come. */
#pragma once

#include "editor/model/files/workspace.h"

typedef struct GwLibraryCheck GwLibraryCheck;

/* Called a few times a second, and last with `finished`, when the caller should free the check. */
typedef void (*GwLibraryCheckProgress) (gpointer data, guint done, guint total, gboolean finished);

/* Whether a level can be played, and has not been checked since it last changed. The others count as done. */
gboolean gw_library_check_wants (GwLevelFile *file);

/* `files` is NULL for the whole library, on all cores; or some levels that have been read, which get one core. */
GwLibraryCheck *gw_library_check_start (GwWorkspace *workspace, const GPtrArray *files, GwLibraryCheckProgress progress,
                                        gpointer data);

/* Neither takes back the figures that are in. Canceling does not wait, and `finished` follows; freeing waits. */
void gw_library_check_cancel (GwLibraryCheck *check);
void gw_library_check_free (GwLibraryCheck *check);
