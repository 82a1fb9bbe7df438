/* The JSON files of a Git repository as they were at an earlier commit. Paths are those of the working tree. */
#pragma once

#include "library/library.h"

typedef struct GwRevision GwRevision;

/* The commit at which HEAD and ref parted, in the repository that holds `path`; with no such commit, as in a shallow
 * clone, ref itself. On failure it has told the user why. */
GwRevision *gw_revision_open (const char *ref, const char *path);
void gw_revision_free (GwRevision *revision);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRevision, gw_revision_free)

/* The file as it was, read with the library file of its day. NULL if it did not exist or was left out of the library.
 */
GwDocument *gw_revision_load (GwRevision *revision, const char *path);

/* The files under a path, outside hidden folders, each spelled as it would be found from there: an array of char. */
GPtrArray *gw_revision_list (GwRevision *revision, const char *path);

/* Whether the level has changed since, or something in its library file that bears on it. */
gboolean gw_revision_affects (GwRevision *revision, const GwEntry *entry);
