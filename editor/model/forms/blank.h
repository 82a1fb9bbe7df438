/* The entry that an obstacle of one's own starts as. What the designer has not chosen yet follows what they choose. */
#pragma once

#include "format/library/settings.h"

/* With a free name and symbol, and a color that as few others have as can be. */
GwJson *gw_blank_new (const GwCatalog *catalog);

/* `root` is the library file of `before`, with a new value at `pointer`. A first name brings a symbol to match, and
 * another layer brings its usual causes. */
void gw_blank_follow (GwJson *root, const GwSettings *before, const char *pointer);
