/* A library as a game ships it. */
#pragma once

#include "library/library.h"

/* Whether it is a draft or a variant. */
gboolean gw_entry_is_left_out (const GwEntry *entry);

/* Whether it has an error that keeps the library from being exported. One that is left out never does. */
gboolean gw_shelf_blocks_shipping (const GwShelf *shelf);
gboolean gw_entry_blocks_shipping (const GwEntry *entry);

/* The resolved form of these GwEntry, but for those that are left out; NULL if there are no others. None may block
 * shipping. */
char *gw_entries_resolve (const GPtrArray *entries);

/* The text of one level in another's place: with that one's id and name, and as much a draft or a variant. */
char *gw_document_write_in_place_of (const GwDocument *document, const GwDocument *other);

/* Whether an export with the variant of this name takes `variant` in the place of `level`. */
gboolean gw_entry_stands_in_for (const GwEntry *variant, const GwEntry *level, const char *name);

/* For an export: each level that has a variant of this name takes that one's contents. Returns how many do. */
int gw_library_choose_variant (GwLibrary *library, const char *name);
