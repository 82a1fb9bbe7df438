/* A play-test as one HTML page that needs no other file. Its sources are in data/web. */
#pragma once

#include "library/library.h"

/* NULL, or a sentence that says why this build cannot write one. */
const char *gw_play_test_tell_lack (void);

/* Whether a GwEntry has no error that keeps it from being played. Drafts and variants can be. */
gboolean gw_play_test_takes (const GwEntry *entry);

/* The page of at least one GwEntry that it takes, in the user's language. */
GString *gw_play_test_write (const GPtrArray *entries);
