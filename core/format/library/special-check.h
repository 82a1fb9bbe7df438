/* Sets of specials in a library file, and the one that a level chooses. */
#pragma once

#include "format/library/settings.h"
#include "format/values/reader.h"

/* Reads the sets and gives their own specials their kinds. This comes before the catalog, whose rules may name them. */
void gw_read_special_sets (GwReader *reader, GwJson *root, GwSettings *settings);

/* Reports what makes no sense in them. This comes after the catalog. */
void gw_check_special_sets (GwReader *reader, const GwJson *root, const GwSettings *settings);

/* The set that `options` name, which `node` states, if any file does; the classic one after reporting that there is no
 * such. While no file gives the option `specials`, as `stated` tells, it becomes the set's default. */
const GwSpecialSet *gw_choose_special_set (GwReader *reader, const GwJson *node, const GwSettings *settings,
                                           GwOptions *options, gboolean stated);

/* The name of the special that has this title, or whose name is nearly this word; or NULL. */
const char *gw_special_meant (const GwSpecialSet *set, const char *word);
