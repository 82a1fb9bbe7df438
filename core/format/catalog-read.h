/* The lists `obstacles`, `items`, `collectibles` and `chains`, which the built-in catalog and library files share. */
#pragma once

#include "format/reader.h"

extern const char *const gw_obstacle_keys[], *const gw_item_keys[], *const gw_collectible_keys[],
                                                                        *const gw_chain_keys[];

const GwCatalog *gw_built_in_catalog (void);

/* An entry with a known name changes the keys that it gives; any other adds a row. */
void gw_read_catalog (GwReader *reader, GwJson *root, GwCatalog *catalog);
