/* The entry that an obstacle of one's own starts as. What the designer has not chosen yet follows what they choose. */
#pragma once

#include "editor/model/forms/values.h"

/* With a free name and symbol, and a color that as few others have as can be. */
GwJson *gw_blank_new (const GwCatalog *catalog);

/* The same under a name, or the first free one like it. With one that no obstacle can have, or NULL, it is blank. */
GwJson *gw_blank_new_named (const GwCatalog *catalog, const char *name);

const char *gw_blank_color (const GwCatalog *catalog);

/* The names of what an obstacle, which may be NULL, can become or else yield. The first is empty, for nothing, and
 * `chosen` is among them whatever it is. */
char **gw_blank_list_outcomes (const GwCatalog *catalog, const GwObstacle *owner, gboolean yields, const char *chosen);

/* Puts a collectible's name at the pointer, and gives the library that collectible if it has none, as one step. */
gboolean gw_blank_add_yield (GwEditor *editor, const char *pointer, const char *name, GError **error);

/* `root` is the library file of `before`, with a new value at `pointer`. A first name brings a symbol to match, another
 * layer its usual causes, and another class the layer and the causes that make it one. */
void gw_blank_follow (GwJson *root, const GwSettings *before, const char *pointer);
