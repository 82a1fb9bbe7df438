/* A library as a game ships it. */
#pragma once

#include "library/library.h"

/* Whether it has an error that keeps the library from being exported. A draft never does. */
gboolean gw_shelf_blocks_shipping (const GwShelf *shelf);
gboolean gw_entry_blocks_shipping (const GwEntry *entry);

/* The resolved form of these GwEntry, without drafts; NULL if there are no others. None may block shipping. */
char *gw_entries_resolve (const GPtrArray *entries);
