/* What the tables of keys can do with a file's tree, whether or not the reader could use all of it. `key` is the row of
 * the whole file, such as gw_level_key. */
#pragma once

#include "keys/key.h"
#include "json/json.h"

/* The row that a JSON pointer leads to, or NULL. */
const GwKey *gw_key_find (const GwKey *key, const char *pointer);

/* Puts the keys of each object in the order of their table, with unknown ones last. */
void gw_tree_sort (const GwKey *key, GwJson *root);

/* Sets `format` to the lowest version that has all that the tree says, so that no older Gemwright takes the file for
 * less than it is, and each takes it that can. */
void gw_tree_state_format (const GwKey *key, GwJson *root);

/* Makes every name and token of one kind those of another. */
void gw_tree_rename (const GwKey *key, GwJson *root, const GwObstacle *old, const GwObstacle *now);

/* The same for a special that has a name of its own. */
void gw_tree_rename_special (const GwKey *key, GwJson *root, const char *old, const char *now);
