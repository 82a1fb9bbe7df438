/* The JSON files of a Git repository as they were at an earlier commit. Paths are those of the working tree. */
#pragma once

#include "library/library.h"

typedef struct GwRevision GwRevision;

/* The commit at which HEAD and ref parted, in the repository that `path` means; with no such commit, as in a shallow
 * clone, ref itself. On failure it has told the user why. */
GwRevision *gw_revision_open (const char *ref, const char *path);
void gw_revision_free (GwRevision *revision);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRevision, gw_revision_free)

/* The real path of the repository's folder. */
const char *gw_revision_top (const GwRevision *revision);

/* The file as it was, read with the library file of its day. NULL if it did not exist or was left out of the library.
 */
GwDocument *gw_revision_load (GwRevision *revision, const char *path);

/* The files under a path, outside hidden folders, each spelled as it would be found from there: an array of char. */
GPtrArray *gw_revision_list (GwRevision *revision, const char *path);

/* Whether the revision can tell what this file was. If not, it has told the user why. */
gboolean gw_revision_covers (GwRevision *revision, const char *path);

/* Sets whether the level has changed since, and lets simulation skip it unless it or its library's rules have. */
void gw_revision_mark (GwRevision *revision, GwEntry *entry);
