/* The lists `obstacles`, `items`, `collectibles` and `chains`, which the built-in catalog and library files share. */
#pragma once

#include "format/values/reader.h"

const GwCatalog *gw_built_in_catalog (void);

/* An entry with a known name changes the keys that it gives; any other adds a row. */
void gw_read_catalog (GwReader *reader, GwJson *root, GwCatalog *catalog);
