/* The `options` object, which level and library files share. */
#pragma once

#include "format/reader.h"

extern const char *const gw_option_keys[];

/* Over the options that are already in force; afterwards `given` names those of this file alone. */
void gw_read_options (GwReader *reader, GwJson *node, GwOptions *options);

/* For gw_merge. */
void gw_put_options (GwJson *root, const GwOptions *options);
