/* The sets of specials that a library offers, and the names that lead to them. */
#pragma once

#include "format/library/settings.h"

/* Of GwSpecialSet: the built-in one unless the library has its own of that name, and then the library's. */
GPtrArray *gw_special_sets_list (const GwSettings *settings);

/* `root` is a library file with a new value at `pointer`, and `before` the tree that it was made from, or NULL. If that
 * value is the name of a set or a special, all that used the old name in the file takes the new one. */
void gw_special_sets_follow (GwJson *root, const GwJson *before, const char *pointer);
