/* What a change to a library's catalog means for its levels. These read every level of the shelf. */
#pragma once

#include "editor/model/files/workspace.h"

/* How many levels use an obstacle, item, collectible or chain. */
guint gw_usage_count (GwWorkspace *workspace, const GwShelf *shelf, int kind);

/* How many levels play with the set of that name, and, unless `special` is NULL, place or drop that special. */
guint gw_usage_count_set (GwWorkspace *workspace, const GwShelf *shelf, const char *set, const char *special);

/* Whether the game has stars: some level has tiers. Where it has none, tuning should add none unasked. */
gboolean gw_usage_has_stars (GwWorkspace *workspace, const GwShelf *shelf);

/* How many levels have gained errors because a kind lies elsewhere or has another size than under the `old` settings.
 */
guint gw_usage_count_broken (GwWorkspace *workspace, const GwShelf *shelf, GwSettings *old);

/* Whether the library file would gain an error without the entry at a pointer. This reads no level. */
gboolean gw_usage_is_needed (const GwSettings *settings, const char *entry);
